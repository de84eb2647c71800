import { shareOf } from '../../util/lists';
import { lengthText } from '../../util/time';
import { t } from '../../words/words';
import { cellLength, isNumber } from '../clues/cells';
import { readClock, readSpan, secondsBetween } from '../clues/clock';
import { colonIn, meaningOf, unitIn } from '../clues/header-words';
import { type ColonReading, type Length, type LengthOptions, type LengthUnit, readLength } from '../clues/length';
import { namesDay } from '../clues/section-words';
import { type Columns, excerpt, type Layout } from '../reading';
import { cellOf, filledCount, type Row, textOf } from './row';

/** A gap this long between two times means that they are out of order. */
const LONGEST_GAP = 12 * 3600;
/** A start that is earlier than the last, and further on than this, is on another day. */
const LONGEST_NIGHT_STEP = 4 * 3600;
const TWO_PARTS = /^\d+:\d\d$/;

/** A row's length, and what is wrong with it, as the rest of a sentence that begins with the row. */
export interface Timing {
  length: Length | null;
  /** With no length, this is only the cause, and has no full stop. */
  problem: string | null;
  /** Below zero when it starts before the row above ends. */
  gapBefore?: number;
}

/** In a column of times, `1800` and `18` are times too, and a spreadsheet's date alone is its midnight. */
function timeIn(cell: string): number | null {
  if (/^\d{4}-\d\d-\d\d$/.test(cell)) return 0;
  return readClock(cell.replace(/^(\d{1,2})(\d\d)$/, '$1:$2').replace(/^\d{1,2}$/, '$&:00'));
}

const startOf = (row: Row, { start }: Columns): number | null =>
  readSpan(cellOf(row, start))?.start ?? timeIn(cellOf(row, start));
const beginsDay = (row: Row, { start, length }: Columns): boolean =>
  timeIn(cellOf(row, start)) === null && !cellOf(row, length) && namesDay(textOf(row)) && filledCount(row) === 1;

function secondsToNext(start: number | null, next: number | null): number | null {
  if (start === null || next === null) return null;
  const seconds = secondsBetween(start, next);
  return next < start && seconds > LONGEST_NIGHT_STEP ? null : seconds;
}

/** For each row, the seconds from its start to its end, or else to the next start. */
function spansOf(rows: readonly Row[], columns: Columns): (number | null)[] {
  const spans: (number | null)[] = [];
  let nextStart: number | null = null;
  for (const row of [...rows].reverse()) {
    const written = cellOf(row, columns.start);
    const start = startOf(row, columns);
    const end = readSpan(written)?.end ?? timeIn(cellOf(row, columns.end));
    spans.push(start === null || end === null ? secondsToNext(start, nextStart) : secondsBetween(start, end));
    // The time up to the next start is not all this row's when a timed row lies between.
    if (written || cellOf(row, columns.length) || beginsDay(row, columns)) nextStart = start;
  }
  return spans.reverse();
}

/** Compares each start with the end of the rows above it. */
function withGaps(rows: readonly Row[], timings: readonly Timing[], columns: Columns): Timing[] {
  let [lastStart, filled]: [number | null, number] = [null, 0];
  return timings.map((timing, index) => {
    const row = rows[index] as Row;
    // An untimed row with the start of a whole section would count that section twice.
    const start = timing.length || cellOf(row, columns.end) === '' ? startOf(row, columns) : null;
    const gap = (secondsToNext(lastStart, start) ?? filled) - filled;
    if (start !== null || beginsDay(row, columns)) [lastStart, filled] = [start, 0];
    filled += timing.length?.seconds ?? 0;
    if (gap > 0) return { ...timing, gapBefore: gap };
    // Starts are written to the minute.
    if (gap > -60 || timing.problem) return timing;
    return {
      ...timing,
      gapBefore: gap,
      problem: t('starts {length} before the row above ends, so it will start late.|follows “Row 3 (Mirror)”', {
        length: lengthText(-gap),
      }),
    };
  });
}

export function hasColonLengths(rows: readonly Row[], columns: Columns): boolean {
  const differs = (cell: string): boolean =>
    cell.includes(':') && cellLength(cell)?.seconds !== cellLength(cell, { colon: 'h:mm' })?.seconds;
  return rows.some((row) => differs(cellOf(row, columns.length)));
}

/** `1:30` is a minute and a half, unless the header, the start times or the other lengths show hours and minutes. */
export function guessColon(header: string, rows: readonly Row[], columns: Columns): ColonReading {
  const named = colonIn(header);
  if (named) return named;
  const gaps = spansOf(rows, columns);
  let lead = 0;
  for (const [index, row] of rows.entries()) {
    const [cell, gap] = [cellOf(row, columns.length), gaps[index]];
    const asMinutes = TWO_PARTS.test(cell) ? readLength(cell)?.seconds : undefined;
    // The two readings differ sixtyfold, so the gap need only be nearer to one of them.
    if (gap && asMinutes) lead += gap >= asMinutes * 30 ? 1 : -1;
  }
  // Nobody plans a block of `0:05` as five seconds.
  const lengths = rows.map((row) => cellOf(row, columns.length)).filter((cell) => TWO_PARTS.test(cell));
  const areTiny = shareOf(lengths, (cell) => (readLength(cell)?.seconds ?? 0) <= 20) > 0.5 && lengths.length > 1;
  return lead > 0 || (lead === 0 && areTiny) ? 'h:mm' : 'm:ss';
}

const untimed = (problem: string): Timing => ({ length: null, problem });

function fromTimes(row: Row, gap: number | null, { start, end }: Columns): Timing {
  const unread = [cellOf(row, start), cellOf(row, end)].find(
    (cell) => cell && timeIn(cell) === null && !readSpan(cell),
  );
  if (unread)
    return untimed(t('has “{cell}” where a time of day should be|follows “Row 3 (Mirror)”', { cell: excerpt(unread) }));
  if (gap === null)
    return untimed(
      cellOf(row, start)
        ? t('has a start but no end|follows “Row 3 (Mirror)”')
        : t('has no length|follows “Row 3 (Mirror)”'),
    );
  if (gap === 0) return untimed(t('ends as it starts|follows “Row 3 (Mirror)”'));
  return gap > LONGEST_GAP
    ? untimed(t('ends before it starts|follows “Row 3 (Mirror)”'))
    : { length: { seconds: gap }, problem: null };
}

function fromLength(cell: string, options: LengthOptions): Timing {
  const length = cellLength(cell, options);
  if (!length)
    return untimed(
      t('has “{cell}” where a length such as 5 min should be|follows “Row 3 (Mirror)”', { cell: excerpt(cell) }),
    );
  return length.seconds > 0
    ? { length, problem: null }
    : untimed(t('has a length of “{cell}”|follows “Row 3 (Mirror)”', { cell: excerpt(cell) }));
}

function withMinimum(timing: Timing, cell: string, options: LengthOptions): Timing {
  if (!timing.length || !cell) return timing;
  const { seconds } = timing.length;
  const minimum = cellLength(cell, options)?.seconds;
  if (minimum === seconds) return timing;
  if (minimum !== undefined && minimum < seconds) return { ...timing, length: { seconds, minimum } };
  const problem =
    minimum === undefined
      ? t('has a minimum of “{cell}”, which is not a length and is left out.|follows “Row 3 (Mirror)”', {
          cell: excerpt(cell),
        })
      : t('has a minimum of “{cell}”, which is more than its length and is left out.|follows “Row 3 (Mirror)”', {
          cell: excerpt(cell),
        });
  return { ...timing, problem };
}

/** A length may run on into the next column: `Duration` and `Unit`, or `Minutes` and `Seconds`. */
export function continuesLength(
  headers: readonly string[],
  { columns: { length }, unit }: Layout,
): 'unit' | LengthUnit | undefined {
  const next = length === null ? '' : (headers[length + 1] ?? '');
  if (/^units?$/i.test(next)) return 'unit';
  return meaningOf(next) === 'unit' && unitIn(next) !== unit ? unitIn(next) : undefined;
}

function lengthCells(headers: readonly string[], choices: Layout): (row: Row) => string {
  const {
    columns: { length },
    unit,
  } = choices;
  const next = continuesLength(headers, choices);
  const [isUnit, smaller] = [next === 'unit', next === 'unit' ? undefined : next];
  return (row) => {
    const [cell, more] = [cellOf(row, length), length === null ? '' : cellOf(row, length + 1)];
    if (isUnit && isNumber(cell) && more) return `${cell} ${more}`;
    // Sixty or more is the whole length again, in the smaller unit.
    return smaller && /^[0-5]?\d$/.test(more) && /^\d*$/.test(cell) ? `${cell || 0} ${unit} ${more} ${smaller}` : cell;
  };
}

/** `0-5 min`, `5-20 min` and so on are times from the start, since each begins where the last ended. */
function withoutElapsed(timings: Timing[]): Timing[] {
  const lengths = timings.flatMap(({ length }) => length ?? []);
  const goesOn = ({ minimum }: Length, index: number): boolean =>
    [0, 60].includes((minimum ?? -1) - (lengths[index - 1]?.seconds ?? 0));
  // `1-10`, `11-40` and `41-55` count whole minutes, but `1-2 min` and `3-5 min` are lengths.
  const isCounted = lengths.length > 2 && lengths.every(goesOn) && (lengths.at(-1)?.seconds ?? 0) > 15 * 60;
  if (lengths.length < 2 || !(lengths[0]?.minimum === 0 || isCounted) || shareOf(lengths.map(goesOn), Boolean) <= 0.5)
    return timings;
  return timings.map(({ length, problem }) => {
    if (!length) return { length, problem };
    const index = lengths.indexOf(length);
    const start = goesOn(length, index) ? lengths[index - 1]?.seconds : length.minimum;
    return { problem, length: { seconds: length.seconds - (start ?? 0) } };
  });
}

/** The minutes at which rows start, when their lengths would otherwise rise from nothing: `0`, `10`, `40`. */
function elapsedStarts(cells: readonly string[], options: LengthOptions): number[] | undefined {
  const starts = cells.map((cell) => cellLength(cell, options)?.seconds ?? Number.NaN);
  const rise = starts.every((start, index) => (index === 0 ? start === 0 : start > (starts[index - 1] ?? 0)));
  return rise && starts.length > 3 ? starts : undefined;
}

/** A written length comes first, then the row's own times, then the time until the next row starts. */
export function timingsOf(rows: readonly Row[], choices: Layout, headers: readonly string[]): Timing[] {
  const { columns, unit, colon } = choices;
  const gaps = spansOf(rows, columns);
  const lengthIn = lengthCells(headers, choices);
  const minimumOptions = { unit: unitIn(headers[columns.minimum ?? -1]?.replace(/^min\b/i, '') ?? '') ?? unit, colon };
  const starts = columns.start === null ? elapsedStarts(rows.map(lengthIn), choices) : undefined;
  const written = rows.map((row, index) => {
    const cell = lengthIn(row);
    if (starts) {
      const seconds = (starts[index + 1] ?? 0) - (starts[index] ?? 0);
      return seconds > 0
        ? { length: { seconds }, problem: null }
        : untimed(t('has a start but no end|follows “Row 3 (Mirror)”'));
    }
    const timing = cell ? fromLength(cell, choices) : fromTimes(row, gaps[index] ?? null, columns);
    return withMinimum(timing, cellOf(row, columns.minimum), minimumOptions);
  });
  const timings = withoutElapsed(written);
  return choices.kind === 'plan' ? withGaps(rows, timings, columns) : timings;
}
