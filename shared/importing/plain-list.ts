import { isLength, isNumber, isNumbering, isTiming } from './cell-clues';
import { meaningOf } from './header-words';
import { type Row, shareOf, tidy } from './sheet';

const MARKER = /^(?:[-*+–—]\s+|[•◦▪‣·●○■☐]\s*|\(?\d{1,4}(?:\)\s*|\.\s+|\.(?=\p{L}{2}))|[a-z]\)\s+)(?:\[[ xX]\]\s+)?/u;
const SEPARATOR = /\s[-–—|=]+\s|[–—]|:\s|\t/;
const EDGE = ' \t-–—:,;|=·…';
/** No length is written longer, so only this much of each end of a line is searched. */
const REACH = 32;
const LONGEST_LINE = 2000;

export const hasMarker = (line: string): boolean => MARKER.test(line.trimStart());

function withoutEdges(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && EDGE.includes(text.charAt(start))) start++;
  while (start < end && EDGE.includes(text.charAt(end - 1))) end--;
  return text.slice(start, end).replace(/\s?\.{2,40}$/, '');
}

/** `18:00 Welcome`, `09.00 - 09.15 Welcome` or `10 min - Warm-up`, but not `3 Line Scenes` or `60 Second Story`. */
function leadingTime(line: string): [time: string, rest: string] | null {
  for (let end = Math.min(REACH, line.length - 1); end > 0; end--) {
    const isWordEnd = /^(?:\s|[:,]\D)/.test(line.slice(end, end + 2));
    if (!isWordEnd) continue;
    const [time, rest] = [line.slice(0, end).trim(), line.slice(end)];
    if (!/^[([~]?\d/.test(time) || !isTiming(time)) continue;
    const isSetApart = /^\s*[-–—:,|\t]/.test(rest);
    const isPlainly = /\d[:.]\d\d|[ap]m$/i.test(time) || !(isNumber(time) || /(?:minute|second|hour)$/i.test(time));
    return isSetApart || isPlainly ? [time, withoutEdges(rest)] : null;
  }
  return null;
}

/** `Warm-up - 10`, `Warm-up 10 min` or `Warm-up (10)`, but not `Scene 2` or `Catch-22`. */
function trailingLength(text: string): [title: string, length: string] | null {
  for (let start = Math.max(1, text.length - REACH); start < text.length; start++) {
    const [before, length] = [text.slice(0, start), text.slice(start)];
    const isWordStart = /^[([]/.test(length) || /(?:[\s–—]|\D[-:,;.])$/.test(before.slice(-2));
    if (!isWordStart || /^[\s.,:]/.test(length) || !isLength(length)) continue;
    // In `Scene 1 - 10 min` the 1 belongs to the title.
    const isSetApart = /^[([]/.test(length) || /(?:[\t–—:,;|=…]|\s-|\.\.)\s*$/.test(before.slice(-8));
    if (!isSetApart && (isNumber(length) || /^\d+(?: [-–—] |[,:] )/.test(length))) continue;
    const title = withoutEdges(before);
    if (title) return [title, length];
  }
  return null;
}

/** The title, its length, and any words after them. */
function partsOf(line: string): string[] {
  const marks = [...line.matchAll(new RegExp(`${SEPARATOR.source}|[,.]\\s|(?<=[)\\]])\\s`, 'g'))].slice(0, 6);
  const whole = trailingLength(line);
  const ends = whole ? [] : marks.map(({ index = 0 }) => index);
  for (const end of ends) {
    const timed = trailingLength(line.slice(0, end));
    if (timed) return [...timed, withoutEdges(line.slice(end).replace(/^\./, ''))];
  }
  const [text, length] = whole ?? [line, ''];
  const at = whole ? -1 : text.search(SEPARATOR);
  if (at <= 0) return [text, length, ''];
  const [title, after] = [text.slice(0, at), withoutEdges(text.slice(at))];
  // The header `Drill - Minutes` must line up with the lengths below it.
  const headsLengths = meaningOf(title) && ['length', 'time', 'unit', 'min'].includes(meaningOf(after) ?? '');
  return headsLengths ? [title, after, ''] : [title, '', after];
}

function plainRow({ number, cells: [written = ''] }: Row): Row {
  const line = written
    .replace(/^#{1,6}\s+/, '')
    .replace(MARKER, '')
    .replace(/\*\*([^*]+)\*\*/g, '$1');
  if (line.length > LONGEST_LINE) return { number, cells: ['', line] };
  const [time, rest] = leadingTime(line) ?? ['', line];
  const [title = '', length = '', words = ''] = partsOf(rest);
  const isHeading = !time && !length && (/^#{1,6}\s/.test(written) || line.endsWith(':'));
  if (isHeading) return { number, cells: ['', line.replace(/:$/, '')], isHeading };
  // `10 min Warm-up` and `Pairs 12 min` keep their lengths in one column.
  const isLeadingLength = !length && !/\d[:.h]\d\d|[ap]\.?m/i.test(time);
  return { number, cells: (isLeadingLength ? ['', title, time, words] : [time, title, length, words]).map(tidy) };
}

/** `1 - Ines` and `2 Kofi` are numbered only when the lines count up from 1. */
function withoutNumbering(lines: Row[]): Row[] {
  const numbers = lines.map(({ cells: [line = ''] }) => /^\d+(?=[ :])/.exec(line)?.[0] ?? '');
  if (!isNumbering(numbers) || lines.some(({ cells: [line = ''] }) => /^\d+ min/i.test(line))) return lines;
  return lines.map(({ number, cells: [line = ''] }) => ({ number, cells: [line.replace(/^\d+[ :–—-]+/, '')] }));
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
  const written = lines.filter(({ cells: [line = ''] }) => !/^[-=_*]{3,}$/.test(line));
  const rows = withBareLengths(
    withoutNumbering(written)
      .map(plainRow)
      .filter(({ cells }) => cells.some(Boolean)),
  );
  const used = [0, 1, 2, 3].filter((column) => rows.some(({ cells }) => cells[column]));
  return rows.map((row) => {
    const cells = used.map((column) => row.cells[column] ?? '');
    while (cells.at(-1) === '') cells.pop();
    return { ...row, cells };
  });
}
