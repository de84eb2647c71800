import * as z from 'zod';
import type { Option } from '../engine/offer';
import { type Ruling, refuse } from '../engine/ruling';
import { LONGEST_NAME, MOST_PEOPLE } from '../util/limits';
import { patchById } from '../util/lists';
import { remembering } from '../util/remember';
import { appearanceOf, firstRepeat, listOf } from '../util/text';
import { t } from '../words/words';

export const idSchema = z.string().regex(/^[\w-]{1,64}$/);
const NAME_TOO_LONG = { error: () => t('A name can have up to {most} letters.', { most: LONGEST_NAME }) };

/** A name in a form, which may be blank while it is being typed. */
export const draftNameSchema = z.string().max(LONGEST_NAME, NAME_TOO_LONG);

export const nameSchema = z
  .string()
  .trim()
  .min(1, { error: () => t('Type a name first.') })
  .max(LONGEST_NAME, NAME_TOO_LONG);

export const playerSchema = z.object({
  id: idSchema,
  name: nameSchema,
  /** The names of those who go with them, and do not play. */
  companions: z.array(nameSchema).optional(),
  /** Their share of earlier runs, on average, which only breaks ties; and how many turns they are ahead `today`. */
  history: z
    .object({ stageTime: z.number(), turns: z.number(), holds: z.number(), today: z.number().optional() })
    .optional(),
});

export type Player = z.infer<typeof playerSchema>;
export type PlayerId = Player['id'];
/** Those who leave stay on the roster, so that the past keeps their names. */
export type Member = Player & { present: boolean };

export type RosterCommand = { type: 'arrive'; person: Player } | { type: 'leave'; player: PlayerId };

export const rosterOf = (players: readonly Player[]): Member[] => players.map((one) => ({ ...one, present: true }));
export const presentIn = <T extends Member>(roster: readonly T[]): T[] => roster.filter(({ present }) => present);

const byId = remembering((roster: readonly Player[]) => new Map(roster.map((one) => [one.id, one])));

export const nameIn = (roster: readonly Player[], id: PlayerId): string => byId(roster).get(id)?.name ?? t('Someone');

const presentIds = remembering((roster: readonly Member[]) => new Set(presentIn(roster).map(({ id }) => id)));

export const isHere = (roster: readonly Member[], id: PlayerId): boolean => presentIds(roster).has(id);

/** Those who are here, as the answers to a question. */
export const playerOptions = remembering((roster: readonly Member[]): Option[] =>
  presentIn(roster).map(({ id, name }) => ({ value: id, label: name })),
);

export function changeRoster(roster: readonly Member[], command: RosterCommand): Member[] {
  if (command.type === 'leave') return patchById(roster, command.player, { present: false });
  const isReturning = roster.some(({ id }) => id === command.person.id);
  return isReturning
    ? patchById(roster, command.person.id, { present: true })
    : [...roster, ...rosterOf([command.person])];
}

export function describeRosterChange(roster: readonly Member[], command: RosterCommand): string {
  return command.type === 'arrive'
    ? t('{name} arrives', { name: command.person.name })
    : t('{name} leaves', { name: nameIn(roster, command.player) });
}

export const alreadyHere = (names: readonly string[]): string =>
  t(
    '{count, plural, one {{names} is already here.} other {{names} are already here.}} If this is someone else, add an initial.',
    { count: names.length, names: listOf(names) },
  );

export function reviewRosterChange(roster: readonly Member[], command: RosterCommand): Ruling | null {
  const present = presentIn(roster);
  if (command.type === 'leave') {
    return present.some(({ id }) => id === command.player) ? null : refuse(() => t('That player has already left.'));
  }
  const { id, name } = command.person;
  if (appearanceOf(name) === '') return refuse(() => t('Type a name first.'));
  if (present.some((member) => member.id === id || appearanceOf(member.name) === appearanceOf(name)))
    return refuse(() => alreadyHere([name]));
  return present.length < MOST_PEOPLE
    ? null
    : refuse(() => t('There is room for {most} people at most.', { most: MOST_PEOPLE }));
}

export function standIns(count: number): Player[] {
  return Array.from({ length: count }, (_, index) => ({
    id: `stand-in-${index + 1}`,
    name: t('Player {number}', { number: index + 1 }),
  }));
}

export const isStandIn = ({ id }: Pick<Player, 'id'>): boolean => id.startsWith('stand-in-');

/** Why these people cannot begin, or null. */
export function companyProblem(players: readonly Player[], title: string, fewest: number): string | null {
  const names = players.map(({ name }) => name);
  const blank = names.findIndex((name) => appearanceOf(name) === '');
  if (blank >= 0) return t('Player {number} has no name. Type one, or remove them.', { number: blank + 1 });
  const repeat = firstRepeat(names);
  if (repeat) return t('Two players are called {name}. Add an initial to one of them.', { name: repeat.trim() });
  const missing = fewest - players.length;
  return missing > 0
    ? t('{title} needs at least {fewest} players. Add {missing} more.', { title, fewest, missing })
    : null;
}

/** How many stand-ins there are when no names have been entered. */
export const USUAL_COMPANY = 6;
