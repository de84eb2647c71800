import { type RunTime, SECOND } from '../../../util/time';
import type { Context, Item } from '../context';
import { flexOf, giveOf, hasRounds, leastFlexOf, resized } from './lengths';

/** A block's new length (in turns, that of the notes), or null to drop it. */
export type Change = { item: string; seconds: number | null };

export const mayDrop = ({ planned, progress }: Item): boolean => giveOf(planned) === 'optional' && !progress;

/** A break under way stays as it is, because the room has been told when to be back. */
export function mayResize({ planned, progress }: Item): boolean {
  return giveOf(planned) === 'shrink' && !(progress && planned.kind === 'break');
}

export function withNewLength<Changed extends Item>(item: Changed, seconds: number | null, now: RunTime): Changed {
  if (seconds === null) return { ...item, out: 'dropped' };
  const block = resized(item.planned, seconds);
  const { progress } = item;
  if (!progress || hasRounds(block)) return { ...item, block, out: null };
  // A block of one timer is changed as it runs, though never to end in the past or under its minimum.
  const { start, length } = progress.timer;
  const wanted = (length ?? 0) + (flexOf(block) - flexOf(item.block)) * SECOND;
  const least = Math.min(length ?? 0, Math.max((progress.pausedAt ?? now) - start, leastFlexOf(item.planned) * SECOND));
  return { ...item, block, progress: { ...progress, timer: { start, length: Math.max(wanted, least) } } };
}

export function withNewLengths(
  { current, ahead }: Context,
  changes: readonly Change[],
  now: RunTime,
): Partial<Context> {
  const wanted = new Map(changes.map(({ item, seconds }) => [item, seconds]));
  const apply = <Changed extends Item>(item: Changed): Changed => {
    const seconds = wanted.get(item.id);
    return seconds === undefined ? item : withNewLength(item, seconds, now);
  };
  return { current: current && apply(current), ahead: ahead.map(apply) };
}
