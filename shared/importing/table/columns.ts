import { shareOf } from '../../util/lists';
import { areTimesOfDay, isLength, isNumber, isNumbering, isText, isTiming } from '../clues/cells';
import { type Meaning, meaningOf } from '../clues/header-words';
import { isSentence } from '../clues/line';
import { areSurelyNames, isName, namesSide } from '../clues/names';
import { isFact, isOfSession } from '../clues/section-words';
import type { Columns, ListKind } from '../reading';
import { type KindGuess, untimedKind } from './kind';
import { cellOf, type Row, valuesIn, widthOf } from './row';
import type { Table } from './table';

/** Enough rows to judge a column by. */
const SAMPLE_ROWS = 200;
const PLAN_MEANINGS: Meaning[] = ['drill', 'act', 'length', 'unit', 'min', 'time', 'start'];
const UNTIMED = { length: null, minimum: null, start: null, end: null };

/** Hands out a table's columns, each once: by what its header means, or by what its cells look like. */
class ColumnPool {
  readonly meanings: (Meaning | undefined)[];
  readonly firstText: number;
  /** Whether the header has any word that we know. */
  readonly isUnderstood: boolean;
  readonly values: string[][];
  readonly taken: Set<number | null>;

  constructor(header: Row | undefined, body: readonly Row[], taken: (number | null)[] = []) {
    const width = Math.max(widthOf(body), header?.cells.length ?? 0);
    this.meanings = Array.from({ length: width }, (_, column) => meaningOf(header?.cells[column] ?? ''));
    this.values = this.meanings.map((_, column) => valuesIn(body, column).slice(0, SAMPLE_ROWS));
    this.firstText = this.values.findIndex(mostly(isText));
    this.isUnderstood = this.meanings.some(Boolean);
    this.taken = new Set(taken);
  }

  has(meaning: Meaning): boolean {
    return this.meanings.includes(meaning);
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

const haveUnits = mostly((cell) => isLength(cell) && !/^[\d\s.,+()–-]+$/.test(cell));
const areOneWord = mostly((cell) => !cell.includes(' '));
const areVaried = (values: string[]): boolean => new Set(values).size > values.length / 2;
const areWords = (values: string[]): boolean => !mostly(isNumber)(values) && values.length > 0;

function timingColumns(pool: ColumnPool): Pick<Columns, 'length' | 'minimum' | 'start' | 'end'> {
  const areTimes = (values: string[], column: number): boolean => areTimesOfDay(values, column < pool.firstText);
  const areLengths = (values: string[], column: number): boolean =>
    shareOf(values, isLength) >= 0.5 && !(column < pool.firstText && isNumbering(values));
  const named = pool.take('length');
  // `Min` is minutes on its own, and a minimum beside `Max` or a length.
  const stated = named ?? pool.take('unit') ?? (pool.has('min') ? (pool.take('max') ?? pool.take('min')) : null);
  const start =
    pool.take('start') ??
    pool.take('time', stated === null ? areTimes : mostly(isTiming)) ??
    pool.take(undefined, areTimes);
  const areEnds = (values: string[], column: number): boolean =>
    areTimes(values, column) || (values.length > 0 && values[0] === pool.values[start ?? -1]?.[1]);
  const end = pool.take('end') ?? (start === null ? null : pool.take(undefined, areEnds));
  // Bare numbers are more likely ages or marks under a header that we understand, or beside people's names.
  const hasBlocks = pool.values.some((values) => values.filter(isOfSession).length > 1);
  const needsUnits = pool.isUnderstood || (areSurelyNames(pool.values[pool.firstText] ?? []) && !hasBlocks);
  const length = stated ?? pool.take('time') ?? pool.take(undefined, needsUnits ? haveUnits : areLengths);
  // Beside a length, `Min` and `Max` count players.
  const minimum =
    pool.take('minimum') ?? (pool.meanings[length ?? -1] === 'max' || !pool.has('max') ? pool.take('min') : null);
  return { length, start, end, minimum };
}

/** In a running order, what is played beats who plays it. Beside a surname, `Title` is Mr or Ms. */
function titleMeanings(pool: ColumnPool, kind: ListKind | undefined, isTimed: boolean): Meaning[] {
  if (kind === 'people' || (!kind && !isTimed && pool.has('surname')))
    return ['forename', 'person', 'name', 'surname', 'drill'];
  if (kind === 'deck' || (!kind && !isTimed && areVaried(pool.values[pool.meanings.indexOf('card')] ?? [])))
    return ['card', 'drill', 'name'];
  // A plan's titles are any other text before they are its speakers.
  return isTimed || kind ? ['drill', 'act', 'name'] : ['drill', 'forename', 'name', 'person', 'act'];
}

function titleColumn(pool: ColumnPool, body: readonly Row[], meanings: Meaning[], isPlan: boolean): number | null {
  const isHalfFull = (values: string[]): boolean => values.length >= Math.min(body.length, SAMPLE_ROWS) / 2;
  // A column of categories repeats itself, and one of titles does not. Lines are passed over only for one label, such as `Name:`.
  const differ = (values: string[]): boolean =>
    body.some(({ isLine }) => isLine) ? new Set(values).size > 1 || values.length < 2 : areVaried(values);
  const areTitles = (values: string[]): boolean => isHalfFull(values) && mostly(isText)(values) && differ(values);
  for (const meaning of meanings) {
    const column = pool.take(meaning, (values) => areWords(values) && (meaning !== 'act' || areVaried(values)));
    if (column !== null) return column;
  }
  return (
    pool.take(undefined, (values) => areTitles(values) && !(isPlan && !body[0]?.isLine && areSurelyNames(values))) ??
    pool.take(undefined, areTitles) ??
    pool.take('words', areTitles) ??
    pool.take('other', (values) => isPlan && areTitles(values) && !areSurelyNames(values)) ??
    pool.take('person', areWords) ??
    pool.take('forename', areWords) ??
    pool.take('drill') ??
    pool.take('act', areWords) ??
    pool.take(undefined, areWords) ??
    pool.take('category', areWords) ??
    pool.take(undefined, (values) => values.length > 0)
  );
}

/** Numbers aside, since `Part 1` and `Part 2` say the same. */
const varietyOf = (rows: readonly Row[], column: number): number =>
  new Set(valuesIn(rows, column).flatMap((cell) => (isText(cell) ? cell.replace(/\d/g, '') : []))).size;
const isFull = (rows: readonly Row[], column: number): boolean => rows.every((row) => isText(cellOf(row, column)));

/** The first column before the titles that could as well hold them: text in every row, varied, and not people, places or private. */
export function earlierTitles(header: Row | undefined, rows: readonly Row[], title: number | null): number | undefined {
  if (rows.length < 3 || rows.some(({ isLine }) => isLine)) return undefined;
  return Array.from({ length: title ?? 0 }, (_, column) => column).find(
    (column) =>
      isFull(rows, column) &&
      varietyOf(rows, column) > 0.7 * rows.length &&
      !['notes', 'words', 'week', 'person', 'forename', 'surname'].includes(
        meaningOf(header?.cells[column] ?? '') ?? '',
      ) &&
      !isFact(header?.cells[column] ?? '') &&
      !areSurelyNames(valuesIn(rows, column)),
  );
}

const opensWithSentence = (cell: string): boolean => isSentence(cell.replace(/\n.*/s, ''));

/** Cells count for more than a header: titles that are sentences, or have holes or many repeats, give way to a better column. */
function soundTitles(header: Row | undefined, rows: readonly Row[], title: number | null): number | null {
  // Breaks recur in any plan.
  const blocks = rows.filter((row) => !isOfSession(cellOf(row, title)));
  const earlier = earlierTitles(header, rows, title);
  const areProse = (column: number | null): boolean => mostly(opensWithSentence)(valuesIn(rows, column));
  if (earlier !== undefined && areProse(title) && !areProse(earlier)) return earlier;
  if (title === null || (isFull(rows, title) && varietyOf(blocks, title) >= 0.7 * blocks.length)) return title;
  // Phases that repeat, or are merged over several rows, may have the titles after them.
  const next = rows[0]?.cells.findIndex((cell, column) => column > title && isText(cell)) ?? -1;
  const [own, other] = [title, next].map((column) => header && meaningOf(cellOf(header, column)));
  const areTitles =
    header &&
    (other === 'drill' || (!own && !other)) &&
    isFull(rows, next) &&
    !valuesIn(rows, next).some(opensWithSentence) &&
    !areSurelyNames(valuesIn(rows, next));
  const better = earlier ?? (areTitles ? next : title);
  return varietyOf(rows, better) > varietyOf(rows, title) ? better : title;
}

/** In a cast list, such as `King: Anna Roy`, the column of names that follows the roles. */
function playersColumn(pool: ColumnPool, roles: number | null, mayBeSurnames: boolean): number | null {
  const written = pool.values[roles ?? -1] ?? [];
  if (pool.meanings[roles ?? -1] || (mayBeSurnames && areSurelyNames(written) && areOneWord(written))) return null;
  return pool.take(
    undefined,
    (values) => values.length >= 0.75 * written.length && areVaried(values) && namesSide(written, values) === 1,
  );
}

function surnameColumn(
  pool: ColumnPool,
  header: Row | undefined,
  title: number | null,
  names: string[],
): number | null {
  // With no header, surnames are short names, mostly different, beside first names.
  const areSurnames = (values: string[], column: number): boolean =>
    column - 1 === title &&
    areOneWord(names) &&
    areVaried(values) &&
    shareOf(values, isName) > 0.8 &&
    mostly((cell) => cell.split(' ').length < 3)(values);
  if (!header) return pool.take(undefined, areSurnames);
  // Beside `Vorname` or `Prénom`, `Name` and `Nom` are the surname.
  return (
    pool.take('surname') ??
    (/first|given|fore|vor|pr[eé]nom/i.test(cellOf(header, title)) ? pool.take('name', areOneWord) : null)
  );
}

/** What the list is and what its columns are, given the choices that have been made already. */
export function guessColumns(
  table: Table,
  above: readonly string[],
  wantedKind: ListKind | undefined,
  wanted: Partial<Columns> = {},
): KindGuess & { columns: Columns } {
  const { header } = table;
  const body = table.body.filter(({ isHeading }) => !isHeading);
  const pool = new ColumnPool(header, body, Object.values(wanted));
  // A roster's times are when people signed up, and its `5h` is a class.
  const isRoster =
    !wantedKind &&
    (pool.has('surname') || pool.has('forename') || pool.has('contact')) &&
    !PLAN_MEANINGS.some((one) => pool.has(one));
  const timing = { ...(isRoster ? UNTIMED : timingColumns(pool)), ...wanted };
  const timed = body.filter((row) => cellOf(row, timing.length) || isTiming(cellOf(row, timing.start)));
  const timedShare = timed.length / (body.length || 1);
  // With no header to vouch for it, one `Half-life 60s` among fifty drills does not make a plan.
  const isPlan = timedShare > (header ? 0 : Math.max(0.15, body.length > 3 ? 1 / body.length : 0));
  const hasBlocks = isPlan && wantedKind !== 'people';
  const headed = wanted.title ?? titleColumn(pool, body, titleMeanings(pool, wantedKind, isPlan), hasBlocks);
  const title = wanted.title ?? (hasBlocks ? soundTitles(header, timed.slice(0, SAMPLE_ROWS), headed) : headed);
  pool.taken.add(title);
  const mayBeCast = wantedKind ? wantedKind === 'people' : !isPlan;
  const players = mayBeCast ? playersColumn(pool, title, !header && !body[0]?.isLine) : null;
  const guess =
    wantedKind || isPlan ? { kind: wantedKind ?? 'plan' } : untimedKind(table, above, pool.meanings, title, players);
  const { kind } = guess;

  const common = { title, notes: pool.take('notes'), category: pool.take('category') };
  const unused = { ...UNTIMED, surname: null, words: null, week: null };
  if (kind === 'deck') return { kind, columns: { ...common, ...unused, title: header ? title : null, ...wanted } };
  if (kind === 'people') {
    const names = pool.values[title ?? -1] ?? [];
    // `Holloway, Sam` has the given name second, and no role.
    const isReversed = players !== null && !header && names.every(isName) && areOneWord(pool.values[players] ?? []);
    const beside = players === null ? surnameColumn(pool, header, title, names) : isReversed ? title : null;
    const surname = body[0]?.isLine ? null : beside;
    return { ...guess, columns: { ...common, ...unused, title: players ?? title, surname, ...wanted } };
  }
  pool.taken.delete(players);
  const followTitles = (values: string[], column: number): boolean => column > (title ?? 0) && mostly(isText)(values);
  const areSentences = (values: string[]): boolean => mostly((cell) => cell.split(' ', 5).length === 5)(values);
  const named = pool.take('words');
  const unnamed = named === null ? pool.take(undefined, pool.isUnderstood ? areSentences : followTitles) : null;
  // In a plan's table, a column that no header vouches for may be about the students, so the room is not shown it.
  const isDoubtful = kind === 'plan' && !body.some(({ isLine }) => isLine);
  const texts = isDoubtful ? { words: named, notes: common.notes ?? unnamed } : { words: named ?? unnamed };
  return { ...guess, columns: { ...common, surname: null, week: pool.take('week'), ...texts, ...timing } };
}
