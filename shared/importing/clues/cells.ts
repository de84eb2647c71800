import { shareOf } from '../../util/lists';
import { DAWN, readClock, readSpan, secondsBetween } from './clock';
import { type Length, type LengthOptions, readLength } from './length';

const ROUNDS = /^(\d{1,2}) ?[x×*] ?(.+)$/i;
const SCIENTIFIC = /^\d(?:\.\d+)?e[+-]\d+$/i;
const EMAIL = /^[^\s@]+@[^\s@]+$/;
const LONGEST_STEP = 6 * 3600;
const DATE = /^\d{1,4}([-/.])\d{1,2}\1\d{1,4}$/;

/** A length, rounds of one (`3 x 2 min`), or a number as a spreadsheet may show it (`1.5E+01`). */
export function cellLength(cell: string, options?: LengthOptions): Length | null {
  const [, rounds, each] = ROUNDS.exec(cell) ?? [];
  const length = readLength(each ?? (SCIENTIFIC.test(cell) ? String(Number(cell)) : cell), options);
  if (!length || !rounds) return length;
  const times = Number(rounds);
  return { seconds: length.seconds * times, ...(length.minimum ? { minimum: length.minimum * times } : {}) };
}

/** Stricter than `cellLength`, for which a drill called `Ten` would do. */
export const isLength = (cell: string): boolean =>
  /[\d¼½¾]|min|hour|heure|hora|stunde/i.test(cell) && cellLength(cell) !== null;
export const isNumber = (cell: string): boolean => /^\d+(?:[.,]\d*)?$/.test(cell);
export const isTiming = (cell: string): boolean =>
  isLength(cell) || readClock(cell) !== null || readSpan(cell) !== null;
export const isText = (cell: string): boolean => /\p{L}/u.test(cell) && !isTiming(cell) && !EMAIL.test(cell);

/** 1, 2, 3: the rows' numbers. */
export function isNumbering(values: readonly string[]): boolean {
  const counts = values.every((value, index) => /^\d+\.?$/.test(value) && Number.parseInt(value, 10) === index + 1);
  return counts && values.length > 1;
}

/**
 * Whether `10:00`, `10:15` and so on are times of day rather than lengths. Times move forward in modest steps,
 * and begin when people are awake. A twelve-hour afternoon is believed only in a column before the titles.
 */
export function areTimesOfDay(values: readonly string[], isBeforeTitles: boolean): boolean {
  const starts = values.flatMap((value) => readSpan(value)?.start ?? readClock(value) ?? []);
  const [first] = starts;
  if (first === undefined || starts.length <= values.length / 2) return false;
  if (values.some((value) => /\d ?[ap]\.?m\b/i.test(value))) return true;
  const steps = starts.slice(1).map((start, index) => secondsBetween(starts[index] ?? start, start));
  const longest = isBeforeTitles ? LONGEST_STEP : LONGEST_STEP / 3;
  const forward = shareOf(steps, (step) => step > 0 && step <= longest);
  // Times from `0:00` are counted from the start.
  if (first === 0 && steps.length > 0) return steps.every((step) => step <= LONGEST_STEP / 3);
  // Two groups may start together.
  const neverBack = forward >= 0.75 && steps.every((step) => step <= longest);
  const isDaytime = first >= DAWN;
  if (values.some(readSpan)) return isDaytime || forward === 1;
  return isDaytime ? forward >= 0.6 : isBeforeTitles && first >= 3600 && steps.length > 1 && neverBack;
}

/** A number, a time, a date or an address: what a header is not. */
export const isDatum = (cell: string): boolean =>
  isNumber(cell) || isTiming(cell) || DATE.test(cell) || EMAIL.test(cell);
