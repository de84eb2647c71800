import type { AfterHold, Deadline } from '../../engine/activity';
import { waveDeadlines } from '../../stagecraft/trickle-in';
import { wrapDeadlines } from '../../stagecraft/wrap';
import { endOf, type RunTime, SECOND } from '../../util/time';
import type { State, Structures } from './context';
import { comingExit } from './moves/playing';

export function deadlines(state: State): (Deadline | AfterHold)[] {
  const { current, countdown, wrap, nextWave, rulesVersion } = state.context;
  if (state.matches('places.showingRoom') && rulesVersion > 2) return [{ type: 'interrupted', at: 'afterHold' }];
  if (!state.matches('playing') || current?.startedAt == null) return [];
  const { wrapSeconds, finishItSeconds } = current.beat.clock;
  // A countdown that has a wrap ends in it.
  const wrapAt = countdown && wrapSeconds && Math.max(countdown.start, endOf(countdown) - wrapSeconds * SECOND);
  const pending: [Structures['deadline'], RunTime | null | false][] = [
    ['wrapIsDue', !wrap && wrapAt],
    ['timeIsUp', state.hasTag('timing') && wrapSeconds === null && countdown && endOf(countdown)],
    ['exitIsDue', comingExit(state.context).length > 0 && nextWave && endOf(nextWave)],
    ['finishIsDue', state.hasTag('awaitingFinish') && finishItSeconds && current.startedAt + finishItSeconds * SECOND],
  ];
  const own = pending.flatMap(([type, at]) => (typeof at === 'number' ? { type, at } : []));
  return [...own, ...wrapDeadlines(state), ...waveDeadlines(state)];
}
