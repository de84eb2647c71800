import { joinedLines, splitAsides } from '../asides';
import { readClock, readSpan } from '../clock';
import { tidy } from '../sources/blocks';
import { isNumber, isNumbering, isTiming } from '../table/cell-clues';
import { cellOf, type Row, shareOf, widthOf } from '../table/row';
import { weekIn } from '../table/weeks';
import type { Candidate } from './candidates';
import { asidesOf, blocksIn, lineParts, namesIn, withoutMarker } from './line';
import { ancestorsOf, holderOf, type Part } from './outline';

/** A line as a row of one cell, before it is split. */
interface Line extends Row {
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

/** Where most lines begin with a time of day, so does one that has it last or alone, as in `Break 16.00-16.30`. */
function withTimesFirst(rows: Row[]): Row[] {
  if (shareOf(rows, ({ cells }) => cells[0]) < 0.5) return rows;
  return rows.map((row) => {
    const [time, title = '', length = '', words = ''] = row.cells;
    const [, before = title, last = length] = (!length && /^(.*?) ?(?<!\S)(\d[\d:.h–-]+)$/.exec(title)) || [];
    return !time && (readSpan(last) ?? readClock(last)) !== null ? { ...row, cells: [last, before, '', words] } : row;
  });
}

/** Splits lines into a time, a title, a length and words. Unused columns are left out. */
export function splitLines(written: readonly Line[]): Row[] {
  const lines = withoutNumbering(written).flatMap(({ under, ...row }) =>
    (namesIn(row.cells[0] ?? '') ?? blocksIn(row.cells[0] ?? '')).map((block, place, { length }) => ({
      ...row,
      cells: [block],
      ...(under && place === length - 1 && { under }),
    })),
  );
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

/** What is written under each row: all that it holds, and what follows it up to the next, unless that is a footer. */
function textsUnder(outline: readonly Part[], rows: readonly Part[]): Part[][] {
  let areFollowed = false;
  return rows.map((row, place) => {
    const next = rows[place + 1];
    const limit = Math.min(next?.index ?? outline.length, row.parent?.end ?? outline.length);
    const isItsOwn = ({ kind, isNumbered }: Part): boolean =>
      kind === 'line' || (kind === 'item' && (row.kind === 'line' || (row.isNumbered === true && !isNumbered)));
    let end = row.end;
    if ((next && next.parent === row.parent) || areFollowed || row.kind === 'line')
      while (end < limit && isItsOwn(outline[end] as Part)) end = (outline[end] as Part).end;
    areFollowed ||= outline.slice(row.end, end).some(({ isPrivate }) => !isPrivate);
    return outline.slice(row.index + 1, end).filter((part) => !part.isPrivate && part !== row.stated?.by);
  });
}

/** A candidate as rows, with the headings that divide them. */
export interface Listing {
  rows: Row[];
  /** For each part that is brought in under a row, that row's number. */
  under: Map<number, number>;
}

function lineRows(outline: readonly Part[], parts: readonly Part[], areWhole: boolean): Listing {
  const texts = textsUnder(outline, parts);
  const under = new Map<number, number>();
  const lines = parts.map((part, place): Line => {
    // An aside belongs to the row above it, or else to the first.
    const reach = outline.slice(place === 0 ? 0 : part.index, parts[place + 1]?.index);
    const [asides, own] = [reach.filter((one) => one.isPrivate && one !== part), texts[place] ?? []];
    for (const { number } of [...own, ...asides, ...(part.stated ? [part.stated.by] : [])])
      under.set(number, part.number);
    const line = part.isPrivate ? { words: part.text, notes: '' } : asidesOf(part.text);
    // Nothing says that a table's columns are for the room.
    const [cells, prose] = [own.filter((one) => one.cells), own.filter((one) => !one.cells)];
    const words = joinedLines(...prose.map(({ text }) => text));
    const notes = joinedLines(line.notes, ...[...asides, ...cells].map(({ text }) => text));
    const title = line.words.replace(/ ?:$/, '');
    return {
      number: part.number,
      cells: [part.stated && !areWhole ? `${title}\t${part.stated.length}` : title],
      ...(part.kind === 'heading' && { isTitle: true }),
      ...((words || notes) && { under: { words, notes } }),
    };
  });
  const whole = (): Row[] => lines.map(({ number, cells }) => ({ number, cells: cells.map(withoutMarker) }));
  return { rows: areWhole ? whole() : splitLines(lines), under };
}

/** In a document's table a time may have a remark after it, and a length may share its title's cell. */
function withTimesApart(written: readonly Row[]): Row[] {
  const bare = (cell: string): string =>
    readSpan(cell) ? cell : ([cell.replace(/\s*[(\n][\s\S]*/, '')].find(isTiming) ?? cell);
  const rows = written.map((row) => ({ ...row, cells: row.cells.map(bare) }));
  const columnOf = (test: (cell: string) => boolean): number =>
    Array.from({ length: widthOf(rows) }).findIndex(
      (_, column) => shareOf(rows, (row) => test(cellOf(row, column))) >= 0.5,
    );
  const partsOf = (cell: string): ReturnType<typeof lineParts> => lineParts(cell.replace(/\n(?=\(?\d)/, ' '));
  const column = columnOf((cell) => /\p{L}/u.test(partsOf(cell).length));
  if (column < 0 || columnOf((cell) => isTiming(cell) && !isNumber(cell)) >= 0) return rows;
  return rows.map((row, place) => {
    const { title, length, words } = partsOf(cellOf(row, column));
    // Not translated: a header for the reader itself.
    const split = length ? [joinedLines(title, words), length] : [cellOf(row, column), place === 0 ? 'Length' : ''];
    return { ...row, cells: [...row.cells.slice(0, column), ...split, ...row.cells.slice(column + 1)] };
  });
}

function tableRows(parts: readonly Part[]): Row[] {
  const rows = parts
    .filter(({ isHeader, cells }, place) => place === 0 || !isHeader || cells?.[0] !== parts[0]?.cells?.[0])
    .map(({ number, cells = [], isHeader, group }) => ({ number, cells, isHeader, isWritten: group !== undefined }));
  if (widthOf(rows) === 1) return splitLines(rows);
  return rows[0]?.isWritten ? withTimesApart(rows) : rows;
}

/** With `areWhole`, as for cards, a line is not searched for a length or words. */
export function listingOf(outline: readonly Part[], { of, parts }: Candidate, areWhole: boolean): Listing {
  const { rows, under } =
    of === 'row' ? { rows: tableRows(parts), under: new Map() } : lineRows(outline, parts, areWhole);
  const from = holderOf(parts)?.index ?? -1;
  const headings = [...new Set(parts.flatMap(ancestorsOf))]
    .filter(({ index }) => index > from)
    .map(({ number, text }) => ({ number, cells: [titleOf(text)], isHeading: true }));
  return { rows: [...headings, ...rows].sort((a, b) => a.number - b.number), under };
}

/** A heading less its aside, its colon and its number, unless that is the 1 of `1. Woche`. */
export function titleOf(heading: string): string {
  const title = (splitAsides(heading).words || heading).replace(/ ?:$/, '');
  return weekIn(title) === undefined ? withoutMarker(title) : title;
}
