import { areNames, areTimesOfDay, isLength, isName, isNumber, isNumbering, isText, isTiming } from './cell-clues';
import { type Meaning, meaningOf } from './header-words';
import type { Columns, ListKind } from './reading';
import { cellOf, type Row, shareOf, valuesIn, widthOf } from './sheet';

/** Enough rows to judge a column by. */
const SAMPLE_ROWS = 200;

/** Hands out a table's columns, each once: by what its header means, or by what its cells look like. */
class ColumnPool {
  readonly meanings: (Meaning | undefined)[];
  private readonly values: string[][];
  private readonly taken: Set<number | null>;

  constructor(header: Row | undefined, body: readonly Row[], taken: (number | null)[] = []) {
    const width = Math.max(widthOf(body), header?.cells.length ?? 0);
    this.meanings = Array.from({ length: width }, (_, column) => meaningOf(header?.cells[column] ?? ''));
    this.values = this.meanings.map((_, column) => valuesIn(body, column).slice(0, SAMPLE_ROWS));
    this.taken = new Set(taken);
  }

  take(meaning: Meaning | undefined, suits: (values: string[], column: number) => boolean = () => true): number | null {
    const column = this.values.findIndex(
      (values, index) => !this.taken.has(index) && this.meanings[index] === meaning && suits(values, index),
    );
    this.taken.add(column);
    return column < 0 ? null : column;
  }
}

const mostly =
  (test: (cell: string) => boolean) =>
  (values: string[]): boolean =>
    shareOf(values, test) > 0.5;
const areLengths = (values: string[]): boolean => shareOf(values, isLength) >= 0.5 && !isNumbering(values);
const haveUnits = mostly((cell) => isLength(cell) && !/^[\d\s.,+–-]+$/.test(cell));
const areWords = (values: string[]): boolean => !mostly(isNumber)(values) && values.length > 0;

function timingColumns(pool: ColumnPool): Pick<Columns, 'length' | 'minimum' | 'start' | 'end'> {
  // Under a header that we understand, a column of bare numbers is more likely ages or scores.
  const isUnderstood = pool.meanings.some(Boolean);
  const named = pool.take('length') ?? pool.take('unit');
  const start =
    pool.take('start') ??
    pool.take('time', (values) => (named === null ? areTimesOfDay(values) : mostly(isTiming)(values))) ??
    pool.take(undefined, areTimesOfDay);
  const end = pool.take('end') ?? (start === null ? null : pool.take(undefined, areTimesOfDay));
  const length =
    named ??
    pool.take('time') ??
    pool.take(undefined, haveUnits) ??
    (isUnderstood ? null : pool.take(undefined, areLengths));
  return { length, start, end, minimum: pool.take('minimum') };
}

function titleColumn(pool: ColumnPool, body: readonly Row[], kind: ListKind | undefined): number | null {
  const meanings: Meaning[] = kind === 'people' ? ['person', 'name', 'drill'] : ['drill', 'name', 'person'];
  const isFull = (values: string[]): boolean => values.length >= Math.min(body.length, SAMPLE_ROWS) / 2;
  // A column of categories repeats itself, and one of titles does not.
  const areTitles = (values: string[]): boolean =>
    isFull(values) && mostly(isText)(values) && new Set(values).size > values.length / 2;
  for (const meaning of meanings) {
    const column = pool.take(meaning, areWords);
    if (column !== null) return column;
  }
  return (
    pool.take(undefined, areTitles) ??
    pool.take('words', areTitles) ??
    pool.take('drill') ??
    pool.take(undefined, areWords) ??
    pool.take('category', areWords) ??
    pool.take(undefined, (values) => values.length > 0)
  );
}

/** With no header, a surname is a short name beside a first name. */
function areSurnames(values: string[], firstNames: string[]): boolean {
  const isOneWord = (cell: string): boolean => !cell.includes(' ');
  const areDistinct = new Set(values).size > values.length / 2;
  return (
    areDistinct &&
    shareOf(values, isName) > 0.8 &&
    mostly(isOneWord)(firstNames) &&
    mostly((cell) => cell.split(' ').length < 3)(values)
  );
}

/** What the list is and what its columns are, given the choices that have been made already. */
export function guessColumns(
  header: Row | undefined,
  body: readonly Row[],
  wantedKind: ListKind | undefined,
  wanted: Partial<Columns> = {},
): { kind: ListKind; columns: Columns } {
  const pool = new ColumnPool(header, body, Object.values(wanted));
  const timing = { ...timingColumns(pool), ...wanted };
  const title = wanted.title ?? titleColumn(pool, body, wantedKind);
  const titles = valuesIn(body, title).slice(0, SAMPLE_ROWS);
  const titleMeaning = title === null ? undefined : pool.meanings[title];
  const has = (meaning: Meaning): boolean => pool.meanings.includes(meaning);

  const timedShare = shareOf(body, (row) => cellOf(row, timing.length) || isTiming(cellOf(row, timing.start)));
  const isPlan = timedShare > (header ? 0 : 0.15);
  const saysPeople = titleMeaning === 'person' || has('surname') || (titleMeaning !== 'drill' && has('contact'));
  const saysDrills = titleMeaning === 'drill' || has('words') || has('category');
  const isDescribed =
    !header && shareOf(body, ({ cells }) => cells.some((cell) => /^(?:\p{L}+\W+){4}/u.test(cell))) > 0.5;
  const isPeople = saysPeople || (!saysDrills && !isDescribed && areNames(titles));
  const kind = wantedKind ?? (isPlan ? 'plan' : isPeople ? 'people' : 'drills');

  const untimed = { length: null, minimum: null, start: null, end: null };
  const [notes, category] = [pool.take('notes'), pool.take('category')];
  if (kind === 'people') {
    const isBeside = (values: string[], column: number): boolean =>
      !header && column - 1 === title && areSurnames(values, titles);
    const isFirstName = header && /first|given|fore|vor|pr[eé]nom/i.test(cellOf(header, title));
    const surname =
      pool.take('surname') ??
      (isFirstName
        ? pool.take(
            'name',
            mostly((cell) => !cell.includes(' ')),
          )
        : pool.take(undefined, isBeside));
    return { kind, columns: { ...untimed, title, surname, words: null, notes, category, ...wanted } };
  }
  const isUnderstood = pool.meanings.some(Boolean);
  const words =
    pool.take('words') ??
    (isUnderstood ? null : pool.take(undefined, (values, column) => column > (title ?? 0) && mostly(isText)(values)));
  return { kind, columns: { surname: null, words, notes, category, title, ...timing } };
}
