import { joinedLines, splitAsides } from '../asides';
import { readClock, readSpan } from '../clock';
import { tidy } from '../sources/blocks';
import { isNumber, isNumbering, isText, isTiming } from '../table/cell-clues';
import { meaningOf } from '../table/header-words';
import { hasGivenName, namesSide } from '../table/names';
import { readRows } from '../table/read-rows';
import { cellOf, filledCount, type Row, shareOf, widthOf } from '../table/row';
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

const ROLE_MARK =
  /\s?(?:\.{3,}|…+|(?:\. ){3,}|_{3,}|[|–—\t])[\s.]*|\s[-=·•]+\s|:\s|,? (?:as|plays|playing|dans le rôle d[eu]|joue|como|als|spielt) /;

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
  const lines = withoutNumbering(written).flatMap(({ under, ...row }) =>
    (namesIn(row.cells[0] ?? '') ?? blocksIn(row.cells[0] ?? '')).map((block, place, { length }) => ({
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

/** The rows of these parts' tables as lines, by their numbers, so that tables with different columns can be one list. */
function tableLines(outline: readonly Part[], parts: readonly Part[]): Map<number, Line> {
  const groups = new Set(parts.filter(({ cells }) => cells).map(({ group }) => group));
  const lines = [...groups].flatMap((group) => {
    const rows = tableRows(outline.filter((part) => part.cells && part.group === group));
    const { items, table, choices } = readRows(rows, { headings: [], opening: [] }, { kind: 'plan' });
    return items.map(({ row, title, words, notes, cells, isHeading }): Line => {
      const cell = (role: 'start' | 'end' | 'length'): string =>
        cells[table.headers[choices.columns[role] ?? -1] ?? ''] ?? '';
      const time = [cell('start'), cell('end')].filter(Boolean).join(' - ');
      const text = isHeading ? title : `${time} ${title}\t${cell('length')}`.trim();
      return {
        number: row,
        cells: [text],
        isTitle: true,
        ...(isHeading && { isHeading }),
        ...((words || notes) && { under: { words, notes } }),
      };
    });
  });
  return new Map(lines.map((line) => [line.number, line]));
}

function lineRows(outline: readonly Part[], parts: readonly Part[], areWhole: boolean): Listing {
  const texts = textsUnder(outline, parts);
  const under = new Map<number, number>();
  const fromTables = tableLines(outline, parts);
  const lines = parts.flatMap((part, place): Line | Line[] => {
    if (part.cells) return fromTables.get(part.number) ?? [];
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
  const rows = written.map((row) => ({ ...row, cells: row.isWritten ? row.cells.map(bare) : row.cells }));
  const columnOf = (test: (cell: string) => boolean): number =>
    Array.from({ length: widthOf(rows) }).findIndex(
      (_, column) => shareOf(rows, (row) => test(cellOf(row, column))) >= 0.5,
    );
  const partsOf = (cell: string): ReturnType<typeof lineParts> => lineParts(cell.replace(/\n(?=\(?\d)/, ' '));
  const column = columnOf((cell) => /\p{L}/u.test(partsOf(cell).length));
  const isTime = (cell: string): boolean => (readSpan(cell) ?? readClock(cell)) !== null;
  const hasLengths =
    columnOf((cell) => isTiming(cell) && !isNumber(cell) && !isTime(cell)) >= 0 ||
    rows[0]?.cells.some((cell) => ['length', 'unit', 'min'].includes(meaningOf(cell) ?? ''));
  // Beside a start, a length in a later column is only part of what is said there.
  const isWanted = columnOf(isTime) >= 0 ? column === columnOf(isText) : rows[0]?.isWritten;
  if (column < 0 || hasLengths || !isWanted) return rows;
  const top = rows.findIndex((row) => filledCount(row) > 1);
  return rows.map((row, place) => {
    const { title, length, words } = partsOf(cellOf(row, column));
    if (row.isHeading) return row;
    // Not translated: a header for the reader itself.
    const split = length ? [joinedLines(title, words), length] : [cellOf(row, column), place === top ? 'Length' : ''];
    return { ...row, cells: [...row.cells.slice(0, column), ...split, ...row.cells.slice(column + 1)] };
  });
}

/** The rows that head a section or the whole table: one cell among wider rows, set apart as theirs are not. */
function headingRows(parts: readonly Part[]): Part[] {
  const wide = new Set(parts.filter(({ cells = [] }) => cells.filter(Boolean).length > 1));
  if (
    wide.size < parts.length / 2 ||
    shareOf([...wide], ({ isBold, cells = [] }) => isBold && isText(cells[0] ?? '')) > 0.5
  )
    return [];
  return parts.filter((part) => {
    if (!part.isBold || wide.has(part)) return false;
    const { time, length } = lineParts(part.text);
    return isText(part.text) && !time && !length && !hasGivenName(part.text);
  });
}

function tableRows(parts: readonly Part[]): Row[] {
  const headings = new Set(headingRows(parts).map(({ number }) => number));
  const rows = parts
    .filter(({ isHeader, cells }, place) => place === 0 || !isHeader || cells?.[0] !== parts[0]?.cells?.[0])
    .map(({ number, cells = [], isHeader, group }) => ({
      number,
      cells,
      isHeader,
      isWritten: group !== undefined,
      ...(headings.has(number) && { isHeading: true }),
    }));
  if (widthOf(rows) === 1) return splitLines(rows);
  return withTimesApart(rows);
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
