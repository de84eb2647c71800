import type { AfterHold, Deadline } from '../../../engine/activity';
import { endOf, MINUTE, type RunTime, SECOND } from '../../../util/time';
import { type OpenItem, type State, stepAt, type Workshop } from '../context';
import { nextLeadChange } from '../groups/who-leads';

/** A minute before the end of a long step, 15 seconds before that of a middling one, and never in a short one. */
export function warningTime({ block, progress: { place, timer } }: OpenItem): RunTime | null {
  const length = timer.length ?? 0;
  if (length < MINUTE || stepAt(block, place)?.role === 'change') return null;
  return endOf(timer) - (length >= 4 * MINUTE ? MINUTE : 15 * SECOND);
}

type Due = Deadline<Workshop['deadline']> | AfterHold<Workshop['deadline']>;

export function deadlines(state: State): Due[] {
  const { current } = state.context;
  if (!current) return [];
  const isTicking = state.matches('live.running');
  const pending: [Workshop['deadline'], Due['at'] | null | undefined | false][] = [
    ['leadPasses', isTicking && nextLeadChange(current)?.at],
    ['warningIsDue', state.matches('live.running.counting') && warningTime(current)],
    ['timeIsUp', (isTicking || state.matches('live.explaining.untilTimeIsUp')) && endOf(current.progress.timer)],
    ['holdEnds', current.progress.clockOffset !== undefined && 'afterHold'],
  ];
  return pending.flatMap(([type, at]) => (at || at === 0 ? { type, at } : []));
}
