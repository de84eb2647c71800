import * as z from 'zod';
import type { EventOf, Variant } from '../../../engine/move';
import { type Ruling, refuse } from '../../../engine/ruling';
import { idSchema, isHere, nameIn, playerOptions } from '../../../people/roster';
import { MOST_POINTS } from '../../../show/score';
import { askOne } from '../../../stagecraft/questions';
import { patchById } from '../../../util/lists';
import { msg, t } from '../../../words/words';
import { type Context, move, pointsInWords, pointsOf, type Score, type State, withCast, withMatch } from '../context';
import { PENALTIES, PENALTY_IDS, type PenaltyId } from '../match/penalties';

const FOULS_TO_A_POINT = 3;
const SEVERAL = [2, 3, 4, 5, 10];
const group = (): string => t('Score|noun');

/** A team's number, from 1. */
const team = z.int();
const nameOf = ({ teams }: Context, number: number): string =>
  teams[number - 1]?.name ?? t('Team {number}', { number });

const noSuchTeam = ({ context: { teams } }: State, { team: number }: { team: number }): Ruling | null =>
  teams[number - 1]
    ? null
    : refuse(() => t('There is no team {number}. The teams are 1 to {count}.', { number, count: teams.length }));

function awardLabel(context: Context, number: number, points: number): string {
  const values = { count: Math.abs(points), team: nameOf(context, number) };
  return points < 0
    ? t('{count, plural, one {Take a point back from {team}} other {Take # points back from {team}}}', values)
    : t('{count, plural, one {Give a point to {team}} other {Give # points to {team}}}', values);
}

interface Foul {
  team: number;
  isTakenBack?: boolean | undefined;
  penalty?: PenaltyId | undefined;
}

function foulLabel({ context }: State, { team: number, isTakenBack }: Foul): string {
  const values = { team: nameOf(context, number) };
  if (context.match)
    return isTakenBack ? t('Take a penalty back from {team}', values) : t('Penalty against {team}', values);
  return isTakenBack ? t('Take a foul back from {team}', values) : t('Call a foul on {team}', values);
}

/** A match has two teams, so the keys of the other two are free. */
const penaltyOffer = (context: Context, number: number): Variant<Foul> => ({
  id: `${number}`,
  label: t('Penalty against {team}', { team: nameOf(context, number) }),
  key: `F${number + 2}`,
  group: t('A penalty'),
  with: { team: number },
  asks: [
    askOne(
      'penalty',
      t('For what?|a penalty'),
      PENALTY_IDS.map((value) => ({ value, label: t(PENALTIES[value]) })),
    ),
  ],
});

/** Casts the team whose turn it is, or with none left in `turns` a mixed side. */
export function castTurn(context: Context, { choose, sizeOfGame }: EventOf<Score>): Partial<Context> {
  return withCast(
    context,
    choose.teamCast(context, context.turns[0] ?? null, () => sizeOfGame?.() ?? null),
  );
}

export const teamMoves = {
  award: move({
    fields: { team, points: z.int().min(-MOST_POINTS).max(MOST_POINTS) },
    label: (state, { team: number, points }) =>
      state.matches('teams.vote') && points === 1
        ? t('Give the vote to {team}', { team: nameOf(state.context, number) })
        : awardLabel(state.context, number, points),
    ruling: (state, command) =>
      noSuchTeam(state, command) ?? (command.points ? null : refuse(() => t('That is no points.'))),
    effect: ({ awards }, { team: number, points }) => ({ awards: [...awards, { to: [`team-${number}`], points }] }),
    offers: ({ context }) =>
      context.teams.flatMap(({ id, name }, place): Variant<{ team: number; points: number }>[] => {
        const number = place + 1;
        const options = SEVERAL.map((value) => ({ value, label: pointsInWords(value) }));
        const takeBack = {
          id: `${number}.back`,
          group: group(),
          isRare: true as const,
          with: { team: number, points: -1 },
        };
        return [
          { id: `${number}`, key: `F${number}`, with: { team: number, points: 1 } },
          {
            id: `${number}.several`,
            label: t('Give several to {team}|points', { team: name }),
            group: group(),
            isRare: true,
            with: { team: number },
            asks: [askOne('points', t('How many?'), options)],
          },
          ...(pointsOf(context, id) > 0 ? [takeBack] : []),
        ];
      }),
  }),

  foul: move({
    fields: { team, isTakenBack: z.boolean().optional(), penalty: z.enum(PENALTY_IDS).optional() },
    label: foulLabel,
    ruling: (state, command) =>
      noSuchTeam(state, command) ??
      (command.isTakenBack && state.context.teams[command.team - 1]?.fouls === 0
        ? refuse(() => t('That team has no fouls.'))
        : null),
    effect(context, { team: number, isTakenBack, penalty: name = null }) {
      const { teams, awards, foulsCost, rulesVersion } = context;
      const { id = '', fouls: before = 0 } = teams[number - 1] ?? {};
      const change = isTakenBack ? -1 : 1;
      const isThird = Math.max(before, before + change) % FOULS_TO_A_POINT === 0;
      // The foul's point may have been taken back already.
      const hasNone = (other: string): boolean => rulesVersion > 1 && change < 0 && pointsOf(context, other) <= 0;
      const penalty = {
        to: teams.flatMap((other) => (other.id === id || hasNone(other.id) ? [] : other.id)),
        points: change,
      };
      return {
        teams: patchById(teams, id, { fouls: before + change }),
        awards: foulsCost && isThird ? [...awards, penalty] : awards,
        ...withMatch(context, ({ penalties, improvisations }) => {
          const latest = penalties.filter((one) => one.team === number - 1).at(-1);
          const called = { team: number - 1, name, during: improvisations.length, givesPoint: isThird };
          return { penalties: isTakenBack ? penalties.filter((one) => one !== latest) : [...penalties, called] };
        }),
      };
    },
    offers: ({ context }) =>
      context.teams.flatMap((_, place): Variant<Foul>[] => [
        context.match
          ? penaltyOffer(context, place + 1)
          : { id: `${place + 1}`, group: group(), isRare: true, with: { team: place + 1 } },
        { id: `${place + 1}.back`, group: group(), isRare: true, with: { team: place + 1, isTakenBack: true } },
      ]),
  }),

  changeTeam: move({
    fields: { team, who: idSchema },
    label: ({ context }, { team: number, who }) =>
      t('Move {player} to {team}', { player: nameIn(context.roster, who), team: nameOf(context, number) }),
    ruling(state, command) {
      const { context } = state;
      if (!isHere(context.roster, command.who)) return refuse(() => t('Only those who are here can join a team.'));
      const isInIt = context.teams[command.team - 1]?.players.includes(command.who);
      return isInIt ? refuse(() => t('They are in that team already.')) : noSuchTeam(state, command);
    },
    effect: ({ teams }, { team: number, who }) => ({
      teams: teams.map((one, place) => ({
        ...one,
        players: [...one.players.filter((id) => id !== who), ...(place + 1 === number ? [who] : [])],
      })),
    }),
    isRare: true,
    offers: ({ context }) =>
      context.teams.map(({ name }, place) => ({
        id: `${place + 1}`,
        label: t('Move someone to {team}', { team: name }),
        group: group(),
        with: { team: place + 1 },
        asks: [askOne('who', t('Who?'), playerOptions(context.roster))],
      })),
  }),

  nextTeam: move({
    topic: 'go',
    label: ({ context }) => t('Call up {team}', { team: nameOf(context, (context.turns[1] ?? 0) + 1) }),
    effect(context, event) {
      const turns = context.turns.slice(1);
      return { turns, ...castTurn({ ...context, turns }, event) };
    },
  }),

  giveResult: move({ topic: 'go', label: msg('Give the result') }),
};
