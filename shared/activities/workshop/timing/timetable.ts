import { capitalised } from '../../../util/text';
import { type Hours, inHours, lengthText, type TimeOfDay } from '../../../util/time';
import { t } from '../../../words/words';
import { withTurnsFor } from '../groups/who-plays';
import type { Block, Plan } from '../plan/plan';
import { isTimed, leastBeforeItsEnd, runsUntilItsEnd, secondsOf } from './lengths';

const DAY = 24 * 3600;
const withinDay = (seconds: number): number => ((seconds % DAY) + DAY) % DAY;
const secondsAt = (time: TimeOfDay): number => Number(time.slice(0, 2)) * 3600 + Number(time.slice(3)) * 60;

function hoursAndMinutes(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}`;
}

/** From seconds since midnight. */
export const timeAt = (seconds: number): TimeOfDay => hoursAndMinutes(withinDay(seconds)).padStart(5, '0');

export interface Timetable {
  /** Times of day, or hours and minutes in when the plan names no time at all. */
  starts: string[];
  /** In seconds, as fixed ends leave them. */
  lengths: number[];
  /** What each block's fixed times come to. Empty for a block that has none. */
  remarks: { text: string; isLate: boolean }[];
  total: string;
  /** The total, with the gaps before fixed starts. */
  seconds: number;
  isTooLong: boolean;
}

const inWords = (seconds: number): string => lengthText(seconds < 60 ? seconds : Math.round(seconds / 60) * 60);
const endOf = (block: Block): TimeOfDay | undefined => (isTimed(block) ? block.endsAt : undefined);
/** On whichever day is nearest. Negative when it has passed. */
const secondsUntil = (time: TimeOfDay, from: number): number => withinDay(secondsAt(time) - from + DAY / 2) - DAY / 2;

/** With no start time, a plan is counted back from its first fixed time, or else from its finish. */
function startOf({ startTime, finishTime, blocks }: Plan, heads: number): number | null {
  if (startTime) return secondsAt(startTime);
  let before = 0;
  for (const block of blocks) {
    if (block.startsAt) return secondsAt(block.startsAt) - before;
    before += secondsOf(block, heads);
    const end = endOf(block);
    if (end) return secondsAt(end) - before;
  }
  return finishTime ? secondsAt(finishTime) - before : null;
}

/** A plan on paper, before it runs. */
export function timetableOf(plan: Plan, heads: number, hours?: Hours): Timetable {
  const start = startOf(plan, heads);
  let reached = start ?? 0;
  const rows = plan.blocks.map((block) => {
    const { startsAt } = block;
    const endsAt = endOf(block);
    const gap = startsAt ? secondsUntil(startsAt, reached) : 0;
    const begins = reached + Math.max(0, gap);
    const planned = secondsOf(block, heads);
    const room = planned + (endsAt ? secondsUntil(endsAt, begins + planned) : 0);
    const length = runsUntilItsEnd(block) ? Math.max(leastBeforeItsEnd(block), room) : planned;
    reached = begins + length;
    const words = [
      startsAt && gap >= 0 && (gap === 0 ? t('fixed start') : t('after a gap of {length}', { length: inWords(gap) })),
      startsAt && gap < 0 && t('{length} late for {time}', { length: inWords(-gap), time: inHours(startsAt, hours) }),
      endsAt &&
        (length > room
          ? t('{length} past {time}|it ends that much too late', {
              length: inWords(length - room),
              time: inHours(endsAt, hours),
            })
          : t('until {time}', { time: inHours(endsAt, hours) })),
    ];
    const text = capitalised(words.filter(Boolean).join(', '));
    return { begins, length, remark: { text, isLate: gap < 0 || length > room } };
  });
  const total = reached - (start ?? 0);
  const over = start === null || !plan.finishTime ? 0 : total - withinDay(secondsAt(plan.finishTime) - start);
  // Counted back from the finish, a plan of a day or more still fits.
  const excess = plan.startTime || over % DAY !== 0 ? over : 0;
  const by = { length: inWords(Math.abs(excess)) };
  const margin = excess > 0 ? t('{length} too long', by) : t('{length} to spare', by);
  return {
    starts: rows.map(({ begins }) => (start === null ? hoursAndMinutes(begins) : inHours(timeAt(begins), hours))),
    lengths: rows.map(({ length }) => length),
    remarks: rows.map(({ remark }) => remark),
    seconds: total,
    total: t('{length} in all', { length: inWords(total) }) + (excess === 0 ? '' : ` · ${margin}`),
    isTooLong: excess > 0,
  };
}

/** The editor's total, for a list of plans. */
export const minutesOf = (plan: Plan, headsIn: (block: Block) => number): number =>
  Math.round(timetableOf(withTurnsFor(plan, headsIn), 0).seconds / 60);
