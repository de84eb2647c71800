import type { Moment } from '../../../engine/activity';
import { excerpt } from '../../../importing/reading';
import { sum } from '../../../util/lists';
import { remembering } from '../../../util/remember';
import {
  type Duration,
  endOf,
  type Hours,
  type Instant,
  inHours,
  isLongPast,
  MINUTE,
  type RunTime,
  SECOND,
} from '../../../util/time';
import { t } from '../../../words/words';
import { type Context, headsIn, type Item, type OpenItem, roundsIn } from '../context';
import { titleOf } from '../plan/blocks';
import { fixedTimesOf, keptToItsEnd, untilItsEnd } from './fixed-times';
import { runsUntilItsEnd, secondsOf, secondsOfRounds, stepsOf, totalOf } from './lengths';

/** A block in overtime has nothing left: it could end at any moment. */
export function remainingOf(item: Item, heads: number, now: RunTime): Duration {
  const { block, progress, out } = item;
  if (out) return 0;
  if (!progress) return secondsOf(block, item.heads ?? heads) * SECOND;
  const { round, step } = progress.place ?? { round: 0, step: -1 };
  const later =
    totalOf(stepsOf(block, round).slice(step + 1)) + secondsOfRounds(block, round + 1, roundsIn(item, heads));
  return Math.max(0, endOf(progress.timer) - (progress.pausedAt ?? now)) + later * SECOND;
}

type Now = Pick<Moment, 'now' | 'wall'>;

/** A time to be met: a block's fixed start or end, or the finish. */
export interface Aim {
  /** The block and its edge. Null for the finish. */
  of: { item: Item; edge: 'starts' | 'ends' } | null;
  /** By the clock on the wall, so 19:30 and 40 seconds is on time for 19:30. Negative when ahead. */
  minutesOver: number;
  /** Of the blocks that are left, those whose lengths decide it: the ones since the last fixed time. */
  range: [from: number, to: number];
}

const minutesPast = (aim: Instant, reached: Instant): number => Math.floor(reached / MINUTE) - Math.floor(aim / MINUTE);

interface Layout {
  spans: Map<Item, { start: Instant; length: Duration }>;
  endsAt: Instant;
  fixedAims: Aim[];
  /** The blocks after the last fixed time. */
  last: Aim['range'];
}

const isOpen = (item: Item): item is OpenItem => item.progress?.pausedAt === null;

/** Blocks in a row that have no fixed time, and so take as long whenever they begin. */
interface Stretch {
  count: number;
  length: Duration;
}

/** Once for each running order, so that a forecast's cost follows its fixed times and not its length. */
const inStretches = remembering((ahead: readonly Item[], heads: number): (Item | Stretch)[] => {
  const pieces: (Item | Stretch)[] = [];
  for (const item of ahead) {
    const last = pieces.at(-1);
    const length = remainingOf(item, heads, 0);
    if (item.fixed) pieces.push(item);
    else if (last && 'count' in last)
      pieces[pieces.length - 1] = { count: last.count + 1, length: last.length + length };
    else pieces.push({ count: 1, length });
  }
  return pieces;
});

function layOut(pieces: readonly (Item | Stretch | null)[], heads: number, { now, wall }: Now): Layout {
  const spans: Layout['spans'] = new Map();
  const fixedAims: Aim[] = [];
  let [from, to, reached] = [0, 0, wall];
  for (const item of pieces) {
    if (!item) continue;
    if ('count' in item) {
      [to, reached] = [to + item.count, reached + item.length];
      continue;
    }
    const { start, end } = fixedTimesOf(item, wall);
    if (start !== null) {
      fixedAims.push({ of: { item, edge: 'starts' }, minutesOver: minutesPast(start, reached), range: [from, to] });
      [from, reached] = [to, Math.max(reached, start)];
    }
    // The open block's timer has been set already, and the leader may have changed it since.
    const length = isOpen(item)
      ? remainingOf(keptToItsEnd(item, now, wall), heads, now)
      : (untilItsEnd(item, reached, wall) ?? remainingOf(item, heads, now));
    spans.set(item, { start: reached, length });
    reached += length;
    const isPinned = end !== null && runsUntilItsEnd(item.planned);
    const range: Aim['range'] = [from, isPinned ? to : to + 1];
    if (end !== null) fixedAims.push({ of: { item, edge: 'ends' }, minutesOver: minutesPast(end, reached), range });
    to += 1;
    if (isPinned) from = to;
  }
  return { spans, endsAt: reached, fixedAims, last: [from, to] };
}

/** When each of the next blocks would start, and how long it would take. */
export const spansOf = (context: Context, next: readonly Item[], moment: Now): Layout['spans'] =>
  layOut([context.current, ...next], headsIn(context), moment).spans;

/** With no finish time, the aim is to take as long as the plan says, counted from its first block. */
export function finishFor(context: Context, wall: Instant): Instant {
  const { finishAt, begunAt, plan, ahead } = context;
  if (finishAt !== null) return finishAt;
  const heads = headsIn(context);
  const ownHeads = new Map(ahead.map((item) => [item.planned, item.heads]));
  const seconds = sum(plan.blocks.map((block) => secondsOf(block, ownHeads.get(block) ?? heads)));
  if (!ahead.some(({ fixed }) => fixed)) return (begunAt ?? wall) + seconds * SECOND;
  const planned = ahead.filter(({ isAdded }) => !isAdded).map((item) => ({ ...item, block: item.planned, out: null }));
  return layOut(planned, heads, { now: 0, wall }).endsAt;
}

export interface Forecast extends Pick<Layout, 'endsAt'> {
  /** Null when the finish time is long past, as in a run that is picked up another day. */
  finishAt: Instant | null;
  minutesOver: number;
  /** In order, with the finish last. */
  aims: Aim[];
}

export function forecast(context: Context, moment: Now): Forecast {
  const heads = headsIn(context);
  const { endsAt, fixedAims, last } = layOut([context.current, ...inStretches(context.ahead, heads)], heads, moment);
  const finish = finishFor(context, moment.wall);
  const finishAt = isLongPast(finish, moment.wall) ? null : finish;
  const minutesOver = finishAt === null ? 0 : minutesPast(finishAt, endsAt);
  return { endsAt, finishAt, minutesOver, aims: [...fixedAims, { of: null, minutesOver, range: last }] };
}

export const isLate = ({ aims }: Forecast): boolean => aims.some(({ minutesOver }) => minutesOver > 0);

function marginOf({ finishAt, minutesOver }: Forecast): string {
  if (finishAt === null) return t('set a new finish');
  if (minutesOver === 0) return t('on time');
  const minutes = Math.abs(minutesOver);
  return minutesOver > 0 ? t('{minutes} min over', { minutes }) : t('{minutes} min to spare', { minutes });
}

/** The finish, and the first fixed time that will be missed. */
export function outlookText(ahead: Forecast, { guests }: Context, hours?: Hours): string {
  const missed = ahead.aims.find(({ minutesOver }) => minutesOver > 0);
  const warning =
    missed?.of &&
    t('{edge, select, starts {{block} starts {minutes} min late} other {{block} ends {minutes} min late}}', {
      block: excerpt(titleOf(missed.of.item.block, guests)),
      edge: missed.of.edge,
      minutes: missed.minutesOver,
    });
  return [t('Ends {time}', { time: inHours(ahead.endsAt, hours) }), marginOf(ahead), warning]
    .filter(Boolean)
    .join(' · ');
}
