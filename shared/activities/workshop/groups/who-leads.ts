import type { PlayerId } from '../../../people/roster';
import { unique } from '../../../util/lists';
import type { RunTime } from '../../../util/time';
import { type OpenItem, type Place, stepAt } from '../context';
import type { Block } from '../plan/plan';
import { stepsOf, totalOf } from '../timing/lengths';
import type { Group } from './groups';

// A round's lead steps make one span, from 0 to 1. A group with a member for each step follows the
// steps. Any other, such as the trio among pairs, splits the span evenly among its members.

const EPSILON = 1e-9;

export function leadSpan(
  block: Block,
  { round, step }: Place,
): { from: number; to: number; index: number; of: number } {
  const steps = stepsOf(block, round);
  const [all, before, through] = [steps.length, step, step + 1].map((end) =>
    steps.slice(0, end).filter(({ role }) => role === 'lead'),
  );
  const whole = totalOf(all ?? []) || 1;
  return {
    from: totalOf(before ?? []) / whole,
    to: totalOf(through ?? []) / whole,
    index: before?.length ?? 0,
    of: all?.length ?? 0,
  };
}

export function leaderOf({ block, progress: { place, leadShare } }: OpenItem, group: Group): PlayerId | null {
  if (!place || stepAt(block, place)?.role !== 'lead') return null;
  const { index, of } = leadSpan(block, place);
  return group[group.length === of ? index : Math.floor(leadShare * group.length + EPSILON)] ?? null;
}

/** When the lead next passes in a group that does not follow the steps, if it does so within this step. */
export function nextLeadChange({ block, progress }: OpenItem): { share: number; at: RunTime } | null {
  const { place, groups, leadShare, timer } = progress;
  if (!place || stepAt(block, place)?.role !== 'lead') return null;
  const { from, to, of } = leadSpan(block, place);
  const sizes = unique(groups.map(({ length }) => length)).filter((size) => size !== of);
  const share = Math.min(...sizes.map((size) => (Math.floor(leadShare * size + EPSILON) + 1) / size));
  if (share > to - EPSILON) return null;
  return { share, at: timer.start + Math.round(((timer.length ?? 0) * (share - from)) / (to - from)) };
}
