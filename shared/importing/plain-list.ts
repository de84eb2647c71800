import { joinedLines, splitAsides } from './asides';
import { isLength, isNumber, isNumbering, isTiming } from './cell-clues';
import { meaningOf } from './header-words';
import { type Row, shareOf, tidy } from './sheet';

const MARKER = /^(?:[-*+–—]\s+|[•◦▪‣·●○■☐]\s*|\(?\d{1,4}(?:\)\s*|\.\s+|\.(?=\p{L}{2}))|[a-z]\)\s+)(?:\[[ xX]\]\s+)?/u;
const SEPARATOR = /\s[-–—|=]+\s|[–—]|:\s|\t/;
const EDGE = ' \t-–—:,;|=·…';
/** No length is written longer, so only this much of each end of a line is searched. */
const REACH = 32;
const LONGEST_LINE = 2000;
/** `Lucky 7s` and `Dance of the 80s` are titles in any list. */
const PLURAL_NUMBER = /(?:\b\d|\bthe ['’]?\d+|\b(?:19|20)\d0)['’]?s$/i;
/** `Roaring 20s` and `Gone in 60 Seconds` are titles, unless most lines beside them are timed. */
const DOUBTFUL = /^\d+['’]?s$|(?:seconds?|minute|hour)$/i;
const NUMBERED_PART = /^(?:part|act|week|round|step|day|session|lesson) \w{1,5}$/i;

export const hasMarker = (line: string): boolean => MARKER.test(line.trimStart());

function withoutEdges(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && EDGE.includes(text.charAt(start))) start++;
  while (start < end && EDGE.includes(text.charAt(end - 1))) end--;
  return text.slice(start, end).replace(/\s?\.{2,40}$/, '');
}

/** `18:00 Welcome`, `09.00 - 09.15 Welcome` or `10 min - Warm-up`, but not `3 Line Scenes` or `60 Second Story`. */
function leadingTime(line: string, isWary: boolean): [time: string, rest: string] | null {
  for (let end = Math.min(REACH, line.length - 1); end > 0; end--) {
    const isWordEnd = /^(?:\s|[:,]\D)/.test(line.slice(end, end + 2));
    if (!isWordEnd) continue;
    const [time, rest] = [line.slice(0, end).trim(), line.slice(end)];
    if (!/^[([~]?\d/.test(time) || !isTiming(time)) continue;
    const isSetApart = /^\s*[-–—:,|\t]/.test(rest);
    if (!isSetApart && DOUBTFUL.test(time) && (isWary || trailingLength(line, true))) return null;
    const isPlainly = /\d[:.]\d\d|[ap]m$/i.test(time) || !(isNumber(time) || /(?:minute|second|hour)$/i.test(time));
    return isSetApart || isPlainly ? [time, withoutEdges(rest)] : null;
  }
  return null;
}

/** `Warm-up - 10`, `Warm-up 10 min` or `Warm-up (10)`, but not `Scene 2` or `Catch-22`. */
function trailingLength(text: string, isWary: boolean): [title: string, length: string] | null {
  for (let start = Math.max(1, text.length - REACH); start < text.length; start++) {
    const [before, length] = [text.slice(0, start), text.slice(start)];
    const isWordStart = /^[([]/.test(length) || /(?:[\s–—]|\D[-:,;.])$/.test(before.slice(-2));
    if (!isWordStart || /^[\s.,:]/.test(length) || !isLength(length)) continue;
    // In `Scene 1 - 10 min` the 1 belongs to the title.
    const isSetApart = /^[([]/.test(length) || /(?:[\t–—:,;|=…]|\s-|\.\.)\s*$/.test(before.slice(-8));
    if (!isSetApart && (isNumber(length) || /^\d+(?: [-–—] |[,:] )/.test(length))) continue;
    const isOfTitle =
      PLURAL_NUMBER.test(text.slice(-REACH)) || (isWary && (DOUBTFUL.test(length) || / in $/i.test(before)));
    if (!isSetApart && isOfTitle) continue;
    const title = withoutEdges(before);
    if (title) return [title, length];
  }
  return null;
}

/** The title, its length, and any words after them. */
function partsOf(line: string, isWary: boolean): string[] {
  const marks = [...line.matchAll(new RegExp(`${SEPARATOR.source}|[,.]\\s|(?<=[)\\]])\\s`, 'g'))].slice(0, 6);
  const whole = trailingLength(line, isWary);
  const ends = whole ? [] : marks.map(({ index = 0 }) => index);
  for (const end of ends) {
    const timed = trailingLength(line.slice(0, end), isWary);
    if (timed) return [...timed, withoutEdges(line.slice(end).replace(/^\./, ''))];
  }
  const [text, length] = whole ?? [line, ''];
  const at = whole ? -1 : text.search(SEPARATOR);
  if (at <= 0 || NUMBERED_PART.test(text.slice(0, at))) return [text, length, ''];
  const [title, after] = [text.slice(0, at), withoutEdges(text.slice(at))];
  // The header `Drill - Minutes` must line up with the lengths below it.
  const headsLengths = meaningOf(title) && ['length', 'time', 'unit', 'min'].includes(meaningOf(after) ?? '');
  return headsLengths ? [title, after, ''] : [title, '', after];
}

/** A line's time of day, title, length and words. A wary reading leaves a doubtful length in the title. */
export function lineParts(written: string, isWary = true): Record<'time' | 'title' | 'length' | 'words', string> {
  const line = written.replace(MARKER, '');
  if (line.length > LONGEST_LINE) return { time: '', title: line, length: '', words: '' };
  const [time, rest] = leadingTime(line, isWary) ?? ['', line];
  const [title = '', length = '', words = ''] = partsOf(rest, isWary || time !== '');
  // `10 min Warm-up` and `Pairs 12 min` keep their lengths in one column.
  const isLeadingLength = !length && !/\d[:.h]\d\d|[ap]\.?m/i.test(time);
  return isLeadingLength ? { time: '', title, length: time, words } : { time, title, length, words };
}

/** `Notes: 10 min` and `20:30 - Notes: in a circle` are blocks of a rehearsal, and hold no aside. */
export function asidesOf(line: string): ReturnType<typeof splitAsides> {
  const split = splitAsides(line.replace(MARKER, ''));
  if (!split.notes) return { words: line, notes: '' };
  const { time, title, length } = lineParts(line);
  return /^notes$/i.test(title) && (time || length) ? { words: line, notes: '' } : split;
}

/** An aside becomes a reminder of its line's. With a line to itself it goes to the row above, or else the first. */
function withoutAsides(lines: readonly Row[]): Row[] {
  const rows: Row[] = [];
  const remind = (row: Row, notes: string): Row =>
    notes ? { ...row, under: { words: row.under?.words ?? '', notes: joinedLines(row.under?.notes, notes) } } : row;
  let opening = '';
  for (const row of lines) {
    const { words, notes } = asidesOf(row.cells[0] ?? '');
    const above = rows.at(-1);
    if (words || !notes) {
      rows.push(remind({ ...row, cells: [words] }, joinedLines(opening, notes)));
      opening = '';
    } else if (above) rows[rows.length - 1] = remind(above, notes);
    else opening = joinedLines(opening, notes);
  }
  return rows.length > 0 ? rows : [...lines];
}

function plainRow(row: Row, isWary: boolean): Row {
  const [line = ''] = row.cells;
  const { time, title, length, words } = lineParts(line, isWary);
  if (row.isHeading || (!time && !length && line.endsWith(':')))
    return { ...row, cells: ['', line.replace(MARKER, '').replace(/:$/, '')], isHeading: true };
  return { ...row, cells: [time, title, length, words].map(tidy) };
}

function splitRows(lines: readonly Row[]): Row[] {
  const rows = lines.map((line) => plainRow(line, false));
  const entries = rows.filter(({ isHeading }) => !isHeading);
  return shareOf(entries, ({ cells }) => cells[0] || cells[2]) > 0.5 ? rows : lines.map((line) => plainRow(line, true));
}

/** `1 - Ines` and `2 Kofi` are numbered only when the lines count up from 1. */
function withoutNumbering(lines: Row[]): Row[] {
  const numbers = lines.map(({ cells: [line = ''] }) => /^\d+(?=[ :])/.exec(line)?.[0] ?? '');
  if (!isNumbering(numbers) || lines.some(({ cells: [line = ''] }) => /^\d+ min/i.test(line))) return lines;
  return lines.map((row) => ({ ...row, cells: row.cells.map((line) => line.replace(/^\d+[ :–—-]+/, '')) }));
}

/** When nearly every title ends in a number, as in `Warm-up 10`, those are lengths, unless they count `Player 1` on. */
function withBareLengths(rows: Row[]): Row[] {
  const endings = rows.map(({ cells }) => (cells[2] ? undefined : / (\d+(?:[.,]\d+)?)$/.exec(cells[1] ?? '')?.[1]));
  const numbers = endings.flatMap((ending) => ending ?? []);
  const stems = new Set(rows.filter((_, index) => endings[index]).map(({ cells }) => cells[1]?.split(' ')[0]));
  if (shareOf(endings, Boolean) < 0.75 || stems.size < 2 || isNumbering(numbers)) return rows;
  return rows.map((row, index) => {
    const [[time = '', title = '', , words = ''], ending] = [row.cells, endings[index]];
    return ending ? { ...row, cells: [time, title.slice(0, -ending.length).trim(), ending, words] } : row;
  });
}

/** Splits lines, each a row of one cell, into a time, a title, a length and words. Unused columns are left out. */
export function plainRows(lines: readonly Row[]): Row[] {
  const written = withoutAsides(lines.filter(({ cells: [line = ''] }) => !/^[-=_*]{3,}$/.test(line)));
  const rows = withBareLengths(splitRows(withoutNumbering(written)).filter(({ cells }) => cells.some(Boolean)));
  const used = [0, 1, 2, 3].filter((column) => rows.some(({ cells }) => cells[column]));
  return rows.map((row) => {
    const cells = used.map((column) => row.cells[column] ?? '');
    while (cells.at(-1) === '') cells.pop();
    return { ...row, cells, isLine: true };
  });
}
