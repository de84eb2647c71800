import { readClock, readSpan, secondsBetween } from './clock';
import { type Length, type LengthOptions, readLength } from './length';
import { shareOf } from './sheet';

const ROUNDS = /^(\d{1,2}) ?[x×*] ?(.+)$/i;
const LONGEST_STEP = 6 * 3600;
const NAME = /^[\p{L}\p{M}'’.-]+(?:,? +[\p{L}\p{M}'’.-]+){0,3}$/u;
/** Words that turn up in the titles of drills, and hardly ever in a name. */
const DRILL_WORDS = new Set(
  (
    'the and of in on at up you your my it is are what yes no one two three word words game games scene scenes story ' +
    'stories circle tag freeze zip zap zop mirror mirrors mirroring warm warmup warmups break welcome closing intro ' +
    'check ball clap walk status gibberish object character characters emotion emotions emotional party machine ' +
    'expert experts line lines pairs trios switch pass sound sounds song rhyme alphabet questions monologue harold ' +
    'montage space work exercise drill name names hot spot bunny whoosh samurai hitchhiker life time choice debrief'
  ).split(' '),
);

/** A length, or rounds of one: `3 x 2 min`. */
export function cellLength(cell: string, options?: LengthOptions): Length | null {
  const [, rounds, each] = ROUNDS.exec(cell) ?? [];
  const length = readLength(each ?? cell, options);
  if (!length || !rounds) return length;
  const times = Number(rounds);
  return { seconds: length.seconds * times, ...(length.minimum ? { minimum: length.minimum * times } : {}) };
}

/** Stricter than `cellLength`, for which a drill called `Ten` would do. */
export const isLength = (cell: string): boolean => /[\d¼½¾]|min|hour/i.test(cell) && cellLength(cell) !== null;
export const isNumber = (cell: string): boolean => /^\d+(?:[.,]\d*)?$/.test(cell);
export const isTiming = (cell: string): boolean =>
  isLength(cell) || readClock(cell) !== null || readSpan(cell) !== null;
export const isText = (cell: string): boolean => /\p{L}/u.test(cell) && !isTiming(cell);

/** 1, 2, 3: the rows' numbers. */
export function isNumbering(values: readonly string[]): boolean {
  const counts = values.every((value, index) => /^\d+\.?$/.test(value) && Number.parseInt(value, 10) === index + 1);
  return counts && values.length > 1;
}

/** Times of day move forward in modest steps, and start at an hour when people are awake. Lengths do neither. */
export function areTimesOfDay(values: readonly string[]): boolean {
  const starts = values.flatMap((value) => readSpan(value)?.start ?? readClock(value) ?? []);
  const [first] = starts;
  if (first === undefined || starts.length <= values.length / 2) return false;
  if (values.some((value) => /\d ?[ap]\.?m\b/i.test(value))) return true;
  const steps = starts.slice(1).map((start, index) => secondsBetween(starts[index] ?? start, start));
  const forward = shareOf(steps, (step) => step > 0 && step < LONGEST_STEP);
  // 5:00, 10:00, 12:00 are minutes: no workshop moves only in whole hours from dawn.
  const areWhole = starts.every((start) => start % 3600 === 0);
  const areSpans = values.some(readSpan);
  if (areSpans) return first >= 6 * 3600 || (steps.length > 0 && forward === 1);
  if (areWhole) return first >= 8 * 3600 && steps.length > 0 && steps.every((step) => step > 0 && step <= 7200);
  return first >= 6 * 3600 ? forward >= 0.6 : forward === 1 && steps.length >= 3 && !values.some((v) => /^0/.test(v));
}

export const isName = (cell: string): boolean => cell.length <= 60 && NAME.test(cell);

const soundsLikeDrill = (cell: string): boolean =>
  cell
    .toLowerCase()
    .split(/[^\p{L}]+/u)
    .some((word) => DRILL_WORDS.has(word));

export function areNames(values: readonly string[]): boolean {
  const bare = values.map((value) => value.slice(0, 100).replace(/ ?(?:[("“<].*[)"”>]|\d+$)/, ''));
  return shareOf(bare, isName) >= 0.75 && shareOf(bare, soundsLikeDrill) < 0.2;
}
