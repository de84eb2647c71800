import { shareOf, unique } from '../../util/lists';
import { t } from '../../words/words';
import { isDatum, isText, isTiming } from '../clues/cells';
import { meaningOf } from '../clues/header-words';
import { HEADER_DEPTH } from '../limits';
import { cellOf, filledCount, type Row, valuesIn } from './row';

const TITLES = ['drill', 'person', 'forename', 'surname', 'name', 'card'];
const ESSENTIALS = [...TITLES, 'length', 'unit', 'min', 'time', 'start'];

/** A register's dates, such as `04.09.`, are no times. */
const hasTimes = (cells: readonly string[]): boolean =>
  cells.some(isTiming) && !cells.some((cell) => ['name', 'forename', 'surname'].includes(meaningOf(cell) ?? ''));

function meaningsIn({ cells, under, isLine }: Row): string[] {
  // The line `Name: Ines` is one of the list.
  const isEntry = under || hasTimes(cells) || (isLine && cells.some((cell) => cell && !meaningOf(cell)));
  return isEntry ? [] : unique(cells.flatMap((cell) => meaningOf(cell) ?? []));
}

/** One familiar word is a header only where the table begins: lower down, `Game` is a block of the plan. */
function loneHeader(top: readonly Row[]): Row | undefined {
  const firstWide = top.find((row) => filledCount(row) > 1);
  if (firstWide && shareOf(top, (row) => filledCount(row) > 1) >= 0.5) {
    const isHeader =
      ESSENTIALS.includes(meaningsIn(firstWide)[0] ?? '') &&
      firstWide.cells.every((cell) => cell.split(' ', 5).length < 5);
    return isHeader ? firstWide : undefined;
  }
  return top.slice(0, 5).find((row, index) => {
    const above = top[index - 1];
    const isAtStart = !above || above.number < row.number - 1 || /name/i.test(row.cells.join());
    return isAtStart && !row.isHeading && TITLES.includes(meaningsIn(row)[0] ?? '');
  });
}

/** The top row, if its document marks it as a header. Markdown has to, even when it is the first of the list. */
export function markedHeader(rows: readonly Row[]): Row | undefined {
  const top = rows.find(({ isHeading }) => !isHeading);
  // One cell over a row that names the columns is the table's title.
  const isTitle = top && filledCount(top) === 1 && meaningsIn(rows[rows.indexOf(top) + 1] ?? top).length > 1;
  return top?.isHeader && !isTitle && !hasTimes(top.cells) ? top : undefined;
}

/** The row that names its columns in words that we know. */
export function namedHeader(rows: readonly Row[]): Row | undefined {
  const top = rows.slice(0, HEADER_DEPTH);
  const counts = top.map((row) => meaningsIn(row).length);
  const most = Math.max(...counts);
  return most > 1 ? top[counts.indexOf(most)] : loneHeader(top);
}

/** A header in words that we do not know shows as text at the top of a column of numbers, times, dates or addresses. */
export function unnamedHeader(rows: readonly Row[]): Row | undefined {
  const at = rows.slice(0, HEADER_DEPTH).findIndex((row) => filledCount(row) > 1);
  const [row, below] = [rows[at], rows.slice(at + 1, at + HEADER_DEPTH)];
  if (!row || row.under || row.isLine || row.cells.some((cell) => isTiming(cell) || /\d:\d\d/.test(cell)))
    return undefined;
  const headsData = (column: number): boolean =>
    isText(cellOf(row, column)) &&
    !/^(?:tb[acd]|n\/?a)$/i.test(cellOf(row, column)) &&
    shareOf(valuesIn(below, column), isDatum) > 0.6;
  return row.cells.some((_, column) => headsData(column)) ? row : undefined;
}

function columnLetters(column: number): string {
  return (column < 26 ? '' : columnLetters(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
}

export function headersOf(header: Row | undefined, width: number): string[] {
  const taken = new Set<string>();
  return Array.from({ length: width }, (_, column) => {
    const letters = columnLetters(column);
    let name = header?.cells[column] || t('Column {letters}', { letters });
    while (taken.has(name)) name += ` (${letters})`;
    taken.add(name);
    return name;
  });
}
