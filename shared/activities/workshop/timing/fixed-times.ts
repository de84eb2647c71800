import type { Opening } from '../../../engine/activity';
import { type Duration, type Instant, isLongPast, MINUTE, type RunTime, SECOND } from '../../../util/time';
import { t } from '../../../words/words';
import { type Choices, type Context, type Item, nextItem, type OpenItem, withProgress } from '../context';
import { newBlock } from '../plan/blocks';
import { isTimed, leastBeforeItsEnd, runsUntilItsEnd, secondsOf } from './lengths';

/** Chooses the instants once, so that the journal keeps them. */
export function withFixedTimes(items: Item[], { wall, choose, players }: Opening<unknown, Choices>): Item[] {
  let reached = wall;
  return items.map((item) => {
    const { block } = item;
    const start = block.startsAt && choose.fixedAt(block.startsAt, reached);
    reached = (start || reached) + secondsOf(block, players.length) * SECOND;
    const end = isTimed(block) && block.endsAt && choose.fixedAt(block.endsAt, reached);
    reached = end || reached;
    return start || end ? { ...item, fixed: { ...(start && { start }), ...(end && { end }) } } : item;
  });
}

/** The fixed times that still apply. A start no longer does once the block has begun. */
export function fixedTimesOf({ fixed, progress, out }: Item, wall: Instant): Record<'start' | 'end', Instant | null> {
  const binding = (instant?: Instant): Instant | null =>
    instant && !out && !isLongPast(instant, wall) ? instant : null;
  return { start: progress ? null : binding(fixed?.start), end: binding(fixed?.end) };
}

/** How long a block that runs until its fixed end would go on from `from`. Null for any other. */
export function untilItsEnd(item: Item, from: Instant, wall: Instant): Duration | null {
  const { end } = fixedTimesOf(item, wall);
  if (end === null || !runsUntilItsEnd(item.planned)) return null;
  const { progress } = item;
  const spent = progress ? (progress.pausedAt ?? progress.timer.start) - progress.timer.start : 0;
  return Math.max(0, leastBeforeItsEnd(item.planned) * SECOND - spent, end - from);
}

/** `open` is `waiting` as it has just been opened or resumed. */
export function timedToItsEnd(waiting: Item, open: OpenItem, at: RunTime, wall: Instant): OpenItem {
  const left = untilItsEnd(waiting, wall, wall);
  const { start } = open.progress.timer;
  if (left === null) return open;
  return withProgress(open, { timer: { start, length: at - start + Math.max(SECOND, left) }, clockOffset: wall - at });
}

/** Takes the time spent on Hold off the open block, down to its minimum. Time that the leader added stays. */
export function keptToItsEnd(open: OpenItem, at: RunTime, wall: Instant): OpenItem {
  const { timer, clockOffset = wall - at } = open.progress;
  const held = wall - at - clockOffset;
  if (held < SECOND || timer.length === null || fixedTimesOf(open, wall).end === null) return open;
  const least = Math.max(leastBeforeItsEnd(open.planned) * SECOND, at - timer.start + SECOND);
  const length = Math.min(timer.length, Math.max(least, timer.length - held));
  return withProgress(open, { timer: { ...timer, length }, clockOffset: wall - at });
}

const gapIdOf = ({ id }: Item): string => `before-${id}`;

/** The break that fills the time until the next block's fixed start. There is one at most, so GO can start early. */
export function gapAhead(context: Context, wall: Instant, runsOn = false): Item | null {
  const { past, current, ahead } = context;
  const next = nextItem(context);
  const start = next && fixedTimesOf(next, wall).start;
  if (!next || !start || start - wall < MINUTE) return null;
  const id = gapIdOf(next);
  if ([...past, current, ...ahead].some((item) => item?.id === id)) return null;
  const title = context.begunAt === null ? t('Starting soon') : '';
  const seconds = Math.round((start - wall) / SECOND);
  const block = { ...newBlock('break', seconds), title, runsOn, endsAt: next.planned.startsAt };
  return { id, planned: block, block, out: null, isAdded: true, progress: null, fixed: { end: start } };
}
