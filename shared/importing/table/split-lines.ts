import { shareOf } from '../../util/lists';
import { isNumbering, isText } from '../clues/cells';
import { readClock, readSpan } from '../clues/clock';
import { blocksIn, drillsIn, lineParts, namesIn, withoutMarker } from '../clues/line';
import { hasGivenName, namesSide } from '../clues/names';
import { tidy } from '../clues/tidy';
import type { Row } from './row';

/** A line as a row of one cell, before it is split. */
export interface Line extends Row {
  /** A heading is a title throughout, with no words after a dash or a colon. */
  isTitle?: boolean;
}

/** `1 - Ines` and `2 Kofi` are numbered only when the lines count up from 1. */
function withoutNumbering(lines: readonly Line[]): readonly Line[] {
  const numbers = lines.map(({ cells: [line = ''] }) => /^\d+(?=[ :])/.exec(line)?.[0] ?? '');
  if (!isNumbering(numbers) || lines.some(({ cells: [line = ''] }) => /^\d+ min/i.test(line))) return lines;
  return lines.map((row) => ({ ...row, cells: row.cells.map((line) => line.replace(/^\d+[ :–—-]+/, '')) }));
}

/** When nearly every title ends in a number, as in `Warm-up 10`, those are lengths, unless they count `Player 1` on. */
function withBareLengths(rows: Row[]): Row[] {
  const endings = rows.map(({ cells }) => (cells[2] ? undefined : / (\d{1,3}(?:[.,]\d+)?)$/.exec(cells[1] ?? '')?.[1]));
  const numbers = endings.flatMap((ending) => ending ?? []);
  const stems = new Set(rows.filter((_, index) => endings[index]).map(({ cells }) => cells[1]?.split(' ')[0]));
  if (shareOf(endings, Boolean) < 0.75 || stems.size < 2 || isNumbering(numbers)) return rows;
  return rows.map((row, index) => {
    const [[time = '', title = '', , words = ''], ending] = [row.cells, endings[index]];
    return ending ? { ...row, cells: [time, title.slice(0, -ending.length).trim(), ending, words] } : row;
  });
}

/** Where most lines begin with a time of day, so does one that has it last or alone, as in `Break 16.00-16.30`, or as a bare hour. */
function withTimesFirst(rows: Row[]): Row[] {
  if (shareOf(rows, ({ cells }) => cells[0]) < 0.5) return rows;
  return rows.map((row, place) => {
    const [time, title = '', length = '', words = ''] = row.cells;
    const [earlier, later] = [place - 1, place + 1].map((at) => readClock(rows[at]?.cells[0] ?? '') ?? Number.NaN);
    const isHour = !time && /^\d+$/.test(length) && Number(earlier) < +length * 3600 && +length * 3600 < Number(later);
    if (isHour) return { ...row, cells: [`${length}:00`, title, '', words] };
    const [, before = title, last = length] = (!length && /^(.*?) ?(?<!\S)(\d[\d:.h–-]+)$/.exec(title)) || [];
    return !time && (readSpan(last) ?? readClock(last)) !== null ? { ...row, cells: [last, before, '', words] } : row;
  });
}

const ROLE_MARK =
  /\s?(?:\.{3,}|…+|(?:\. ){3,}|_{3,}|[|–—\t])[\s.]*|\s[-=·•]+\s|-\s(?=[A-Z][a-z])|:\s|,? (?:as|plays|playing|dans le rôle d[eu]|joue|como|als|spielt) /;

/** A cast list is split at the mark between role and name, whatever either side looks like alone. */
function castRows(lines: readonly Line[]): Row[] | undefined {
  const texts = lines.map(({ cells: [line = ''] }) => withoutMarker(line));
  if (texts.some((text) => text.length > 200 || lineParts(text).time || /\p{L}/u.test(lineParts(text).length)))
    return undefined;
  const bracketed = texts.map((text) => /^([^()]+) \(([^()]+)\)$/.exec(text)?.slice(1));
  // A role in brackets stays with its name, as any other remark does.
  const areInBrackets =
    namesSide(
      bracketed.map((pair) => pair?.[0] ?? ''),
      bracketed.map((pair) => pair?.[1] ?? ''),
    ) === 1;
  const sides = texts.map((text, place) => {
    if (areInBrackets && bracketed[place]) return bracketed[place];
    const { index = text.length, 0: mark = '' } = ROLE_MARK.exec(text) ?? {};
    return [text.slice(0, index), text.slice(index + mark.length)].map(tidy);
  });
  const pairs = sides.filter((pair) => pair.every(isText));
  const side = namesSide(
    pairs.map(([left = '']) => left),
    pairs.map(([, right = '']) => right),
  );
  if (side === undefined || pairs.length < Math.max(2, 0.6 * lines.length)) return undefined;
  return lines.map(({ isTitle: _, ...row }, place) => {
    const cells = sides[place]?.filter(Boolean) ?? [];
    return {
      ...row,
      isLine: true,
      cells: side === 1 && cells.length === 1 && hasGivenName(cells[0] ?? '') ? ['', ...cells] : cells,
    };
  });
}

/** Splits lines into a time, a title, a length and words. Unused columns are left out. */
export function splitLines(written: readonly Line[]): Row[] {
  const lines = withoutNumbering(written).flatMap(({ under, cells: [line = ''], ...row }) =>
    (namesIn(line) ?? drillsIn(line) ?? blocksIn(line)).map((block, place, { length }) => ({
      ...row,
      cells: [block],
      ...(under && place === length - 1 && { under }),
    })),
  );
  const cast = castRows(lines);
  if (cast) return cast;
  const split = (isWary: boolean): Row[] =>
    lines.map(({ isTitle, ...row }) => {
      const { time, title, length, words } = lineParts(row.cells[0] ?? '', { isWary, isTitle });
      return { ...row, cells: [time, title, length, words].map(tidy) };
    });
  const bold = split(false);
  const rows = withBareLengths(
    withTimesFirst(shareOf(bold, ({ cells }) => cells[0] || cells[2]) > 0.5 ? bold : split(true)),
  );
  const used = [0, 1, 2, 3].filter((column) => rows.some(({ cells }) => cells[column]));
  return rows.flatMap((row) => {
    const cells = used.map((column) => row.cells[column] ?? '');
    while (cells.at(-1) === '') cells.pop();
    return cells.length > 0 ? { ...row, cells, isLine: true } : [];
  });
}
