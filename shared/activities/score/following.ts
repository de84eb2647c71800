import type { EventOf } from '../../engine/move';
import type { LineUp, ScoreCall } from '../../evening/scoring';
import { teamOfPart } from '../../show/score';
import { rotatedAfter, unique } from '../../util/lists';
import { type Context, type Score, type State, withMatch } from './context';
import { castTurn } from './moves/teams';

// The score follows the plan that it is kept beside, block by block.

/** The teams that play a block, in order: none for a mixed game, and null if it is not for teams at all. */
export function turnsFor({ kind, teams, blocksInTurn }: Context, call: ScoreCall | null): number[] | null {
  if (kind !== 'teams' || !call?.part) return null;
  const places = teams.map((_, place) => place);
  const only = teamOfPart(call.part);
  if (only !== null) return places.includes(only) ? [only] : null;
  if (call.part === 'inTurn') return rotatedAfter(places, (place) => place + 1 === blocksInTurn % places.length);
  return call.part === 'mixed' ? [] : null;
}

export function follow(before: Context, event: EventOf<Score, { call: ScoreCall | null }>): Context {
  const { call } = event;
  const turns = turnsFor(before, call);
  const blocksInTurn = before.blocksInTurn + (call?.part === 'inTurn' ? 1 : 0);
  const context = {
    ...before,
    call,
    cast: null,
    turns: turns ?? [],
    blocksInTurn,
    awardsBeforeCall: before.awards.length,
    ...withMatch(before, ({ periods }) => ({
      timer: null,
      periods: call?.part === 'period' ? unique([...periods, call.key]) : periods,
    })),
  };
  return turns ? { ...context, ...castTurn(context, event) } : context;
}

export function lineUp(state: State): LineUp | null {
  const { cast, casts, call, kind } = state.context;
  const isContest = kind === 'standing' && call?.part === 'contest';
  if (isContest && !state.matches('standing.scene')) return { turn: casts.length, players: null };
  return cast && { turn: casts.length, players: [...cast.players, ...cast.helpers] };
}
