import { advise, type Ruling } from '../../../engine/ruling';
import { changeRoster, type Player, reviewRosterChange } from '../../../people/roster';
import { rosterMoves } from '../../../people/roster-moves';
import { unique } from '../../../util/lists';
import { t } from '../../../words/words';
import { type Choices, type Context, move, type Score, type State } from '../context';
import { matchMoves } from '../match/moves';
import { standingMoves } from './standing';
import { teamMoves } from './teams';

/** Everyone who is here and has no team joins one. */
export function dealt(context: Context, choose: Choices): Context {
  if (context.kind !== 'teams') return context;
  const sides = choose.teams(context);
  return { ...context, teams: context.teams.map((team, place) => ({ ...team, players: sides[place] ?? [] })) };
}

/** After the first cut a latecomer does not compete: with no points, they would be the next to go out. */
const takesContestants = ({ kind, cuts }: Context): boolean => kind === 'standing' && cuts.length === 0;

const { arrive, leave } = rosterMoves<Score>((before, event) => {
  const context = { ...before, roster: changeRoster(before.roster, event) };
  if (event.type === 'leave') return context;
  const contestants = takesContestants(context)
    ? unique([...context.contestants, event.person.id])
    : context.contestants;
  return dealt({ ...context, contestants }, event.choose);
});

function reviewArrival(state: State, { person }: { person: Player }): Ruling | null {
  const { context } = state;
  const isTooLate = state.matches('standing') && !takesContestants(context) && !context.contestants.includes(person.id);
  return (
    reviewRosterChange(context.roster, { type: 'arrive', person }) ??
    (isTooLate
      ? advise(() => t('{name} is here, but not in the contest: its first round is over.', { name: person.name }))
      : null)
  );
}

export const moves = {
  arrive: { ...arrive, ruling: reviewArrival },
  leave,
  start: move({
    topic: 'go',
    label: ({ context }) => (context.kind === 'teams' ? t('Start the match') : t('Start the contest')),
    effect: () => ({ hasWalkIn: false }),
  }),
  ...teamMoves,
  ...standingMoves,
  ...matchMoves,
};
