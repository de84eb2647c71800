// Not translated, in this file: these are the words that the reader looks for.
import { cellOf, type Row } from './row';

const NUMBERS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const WORD = '(?:week|wk|semaine|semana|woche)';
const WEEK = new RegExp(
  `^[^\\p{L}\\d]*(?:${WORD}[ .#]*(\\d{1,3}|${NUMBERS.join('|')})\\b|(\\d{1,2})\\S{0,3} ${WORD}\\b)`,
  'iu',
);

/** The 2 of `Week 2: Listening`, `Week two` or `2. Woche`. */
export function weekIn(text: string): number | undefined {
  const [, after, before] = WEEK.exec(text) ?? [];
  const written = after ?? before;
  return written === undefined ? undefined : NUMBERS.indexOf(written.toLowerCase()) + 1 || Number(written);
}

/** Each row's week, which holds until another is named. A column with no numbers, such as one of dates, is counted through. */
export function weeksOf(rows: readonly Row[], column: number | null, title: number | null): (number | undefined)[] {
  const numberIn = (cell: string): number | undefined =>
    weekIn(cell) ?? weekIn(`Week ${/^[ws]? ?(\w+)(?:$|[:. ]+\p{L}|\.$)/iu.exec(cell)?.[1]}`);
  const written = [...new Set(rows.map((row) => cellOf(row, column)).filter(Boolean))];
  const areNumbered = written.some((cell) => numberIn(cell) !== undefined);
  let week: number | undefined;
  return rows.map((row) => {
    const cell = cellOf(row, column);
    const counted = areNumbered ? numberIn(cell) : written.indexOf(cell) + 1 || undefined;
    week = counted ?? weekIn(cellOf(row, title) || (row.cells.find(Boolean) ?? '')) ?? week;
    return week;
  });
}
