import { shareOf } from '../../util/lists';
import { isText } from '../clues/cells';
import { readClock, readSpan } from '../clues/clock';
import { isAside, lineParts } from '../clues/line';
import { hasGivenName, isName, peopleIn } from '../clues/names';
import type { Layout } from '../reading';
import { cellOf, filledCount, type Row, textOf, valuesIn } from './row';
import { weekIn } from './weeks';

// What each row below the header is, now that the columns are known: an entry, several, a heading or a footer.

const FEWEST_ABOVE_FOOTER = 3;

/** A row with no title may have it in the cell of its start, as in `18.00 Close`. */
function withStartApart(row: Row, { columns: { start, title } }: Layout): Row {
  if (start === null || title === null || row.isHeading || cellOf(row, title) || !isText(cellOf(row, start)))
    return row;
  const parts = lineParts(cellOf(row, start), { isTitle: true });
  const time = parts.time || parts.length;
  if ((readSpan(time) ?? readClock(time)) === null) return row;
  const cells = Array.from({ length: Math.max(row.cells.length, title + 1) }, (_, column) => cellOf(row, column));
  return { ...row, cells: Object.assign(cells, { [start]: time, [title]: parts.title }) };
}

/** A row for each of the people who share one. Where most names have a comma, it follows the surname. */
function eachPerson(rows: readonly Row[], { kind, columns: { title, surname } }: Layout): readonly Row[] {
  if (kind !== 'people' || title === null || surname !== null) return rows;
  const partsAtCommas = shareOf(valuesIn(rows, title), (cell) => cell.includes(',')) <= 0.5;
  return rows.flatMap((row) =>
    row.isHeading
      ? row
      : peopleIn(cellOf(row, title), partsAtCommas).map((name) => ({
          ...row,
          cells: row.cells.map((cell, column) => (column === title ? name : cell)),
        })),
  );
}

/** A lone cell that names a week, or has words where a start or the row's number would be. */
function withLoneHeadings(rows: readonly Row[], { kind, columns }: Layout): Row[] {
  const isLoneWeek = (row: Row): boolean => !row.under && weekIn(textOf(row)) !== undefined;
  const areAllWeeks = rows.every((row) => filledCount(row) === 1 && isLoneWeek(row));
  const isFirstSpare = kind !== 'people' && ![columns.title ?? 0, columns.words, columns.notes].includes(0);
  const isHeading = (row: Row): boolean =>
    (isLoneWeek(row) && !areAllWeeks) ||
    isText(cellOf(row, columns.start)) ||
    (isFirstSpare && !row.isLine && isText(cellOf(row, 0)) && !isAside(textOf(row)));
  // A heading has no columns of its own, so its text goes where the titles are.
  return rows.map((row) =>
    row.isHeading || (filledCount(row) === 1 && isHeading(row))
      ? { ...row, isHeading: true, cells: [...Array<string>(columns.title ?? 0).fill(''), textOf(row)] }
      : row,
  );
}

/** Whether the last row is a count, a key or a remark. Such a row lacks a cell that the first rows all have. */
function endsInFooter(rows: readonly Row[], { kind, columns }: Layout): boolean {
  const [top, before, last] = [rows.slice(0, FEWEST_ABOVE_FOOTER), rows.at(-2), rows.at(-1)];
  if (!before || !last || last.isLine || kind === 'deck' || top.includes(last)) return false;
  if (!top[0]?.cells.some((_, column) => !cellOf(last, column) && top.every((row) => cellOf(row, column))))
    return false;
  const name = `${cellOf(last, columns.title)} ${cellOf(last, columns.surname)}`.trim();
  if (kind !== 'people') return !name && filledCount(last) === 1 && isText(cellOf(last, 0)) && columns.notes !== 0;
  const isSetApart = last.number > before.number + 1;
  return !hasGivenName(name) && (!isName(name) || (isSetApart && !name.includes(' ')));
}

export function bodyOf(written: readonly Row[], layout: Layout): { rows: Row[]; footer: Row[] } {
  const rows = [
    ...eachPerson(
      written.map((row) => withStartApart(row, layout)),
      layout,
    ),
  ];
  const footer: Row[] = [];
  while (endsInFooter(rows, layout)) footer.unshift(...rows.splice(-1));
  return { rows: withLoneHeadings(rows, layout), footer };
}
