import { isHere, type PlayerId, presentIn } from '../../../people/roster';
import { sortBy, sum } from '../../../util/lists';
import { Latest, remembering } from '../../../util/remember';
import { named, SERVANT } from '../characters';
import { type Casting, type CharacterId, type Context, characterOf, type Role } from '../context';
import { characterMayHold, isAmong, isFreshCharacter } from '../holding';
import { careerOf, lastPlayerOf } from '../past';
import { hasTies, tieBetween } from './ties';

/** A spare character is chosen before one of the main cast only if its ties are stronger by more than this. */
const SPARES_WAIT = 2;

/** The living characters, by who last played each, or else who claimed it. */
const livingByPlayer = remembering((characters: Context['characters'], scenes: Context['scenes']) => {
  const byPlayer = new Map<PlayerId, Context['characters'][number][]>();
  for (const character of named(characters)) {
    const player = lastPlayerOf({ scenes }, character.id) ?? character.claimant;
    if (player && character.fate !== 'dead') byPlayer.set(player, [...(byPlayer.get(player) ?? []), character]);
  }
  return byPlayer;
});

/** The character that a player has chosen, made or raised and not yet played, or else the last one that is still theirs. */
export function keptCharacter(context: Context, player: PlayerId): CharacterId | undefined {
  const theirs = livingByPlayer(context.characters, context.scenes).get(player) ?? [];
  const { played, characters } = careerOf(context, player);
  const claimed = theirs.find(({ id, raisedAfter = -1 }) => !lastPlayerOf(context, id) || played.last < raisedAfter);
  return claimed?.id ?? [...characters].filter((character) => theirs.some(({ id }) => id === character)).at(-1);
}

/** The character that the opening slide gave a player, while nobody has chosen or played it. */
function billedCharacter(context: Context, player: PlayerId): CharacterId | undefined {
  const id = context.billed.find((role) => role.player === player)?.character;
  const isFree = id && !lastPlayerOf(context, id) && !isHere(context.roster, characterOf(context, id)?.claimant ?? '');
  return isFree && !characterOf(context, id)?.isNameless ? id : undefined;
}

export const ownCharacter = (context: Context, player: PlayerId): CharacterId | undefined =>
  keptCharacter(context, player) ?? billedCharacter(context, player);

/** The living characters who are nobody's, and were not in the last scene. The lowest `wait` is cast first. */
const unowned = remembering((context: Context): { id: CharacterId; wait: number }[] => {
  const owned = new Set(presentIn(context.roster).map(({ id }) => ownCharacter(context, id)));
  return named(context.characters).flatMap(({ id, fate }, place) =>
    fate === 'alive' && isFreshCharacter(context, id) && !owned.has(id)
      ? { id, wait: place >= context.setup.cast.characters.length ? SPARES_WAIT : 0 }
      : [],
  );
});

type Free = ReturnType<typeof unowned>;

/** Those who are still free once `taken` are on. Each tie to one of `taken` lowers the `wait`. */
function freeBeside(context: Context, free: Free, taken: readonly Role[]): Free {
  const onStage = new Set(taken.map(({ character }) => character));
  const left = free.filter(({ id }) => !onStage.has(id));
  // In a crowd nearly everyone is a stranger, and this is asked once for each of them.
  const tied = taken.filter(({ character }) => hasTies(context, character));
  if (tied.length === 0) return left;
  return left.map(({ id, wait }) => ({
    id,
    wait: wait - sum(tied.map(({ character }) => tieBetween(context, id, character))),
  }));
}

const firstOf = (free: Free): CharacterId =>
  free.reduce((best, one) => (one.wait < best.wait ? one : best), { id: SERVANT, wait: Infinity }).id;

/** The free character who is most tied to those in `taken`. Or a servant. */
const freeCharacter = (context: Context, taken: readonly Role[]): CharacterId =>
  firstOf(freeBeside(context, unowned(context), taken));

/** Gives each of these players a character that none of `taken` has. Newcomers are fitted to those who have one. */
export function rolesFor(context: Context, players: readonly PlayerId[], taken: readonly Role[] = []): Role[] {
  const roles = players.flatMap((player) => {
    const character = ownCharacter(context, player);
    return character && !isAmong(context, character, taken) ? { player, character } : [];
  });
  let free = freeBeside(context, unowned(context), [...taken, ...roles]);
  for (const player of players.filter((one) => roles.every((role) => role.player !== one))) {
    const role = { player, character: firstOf(free) };
    roles.push(role);
    free = freeBeside(context, free, [role]);
  }
  return sortBy(roles, ({ player }) => [players.indexOf(player)]);
}

/** The holder's character did not hold last time, and someone in the scene was not in the last one. */
export function withLawfulCharacters(context: Context, { roles, holder }: Casting): Casting {
  const recast = (all: Role[], isWrong: (role: Role) => boolean): Role[] =>
    all.map((role) => (isWrong(role) ? { ...role, character: freeCharacter(context, all) } : role));
  const held = recast(roles, ({ player, character }) => player === holder && !characterMayHold(context, character));
  const hasFresh = held.some(({ character }) => isFreshCharacter(context, character));
  return { roles: recast(held, (role) => !hasFresh && role === held.at(-1)), holder };
}

const latestEveryone = new Latest<Role[]>();

/** These roles, and then everyone else who is here, as whoever they would come on as. */
export function withEveryone(context: Context, roles: readonly Role[]): readonly Role[] {
  return latestEveryone.of([context, ...roles.flatMap(({ player, character }) => [player, character])], () => {
    const others = presentIn(context.roster).flatMap(({ id }) => (roles.some(({ player }) => player === id) ? [] : id));
    return [...roles, ...rolesFor(context, others, roles)];
  });
}
