import { sum } from '../util/lists';
import { type Message, msg, t } from '../words/words';
import {
  type DocumentLine,
  type Doubt,
  encodingTitle,
  excerpt,
  type Item,
  type Letters,
  type ListKind,
  type Way,
  type Wishes,
  warningAt,
  wayLabel,
} from './reading';
import { cellLength, isLength, isNumber, isNumbering, isTiming } from './table/cell-clues';
import { earlierTitles } from './table/columns';
import { meaningOf } from './table/header-words';
import { TOTAL } from './table/items';
import { areFullNames, areNames, hasGivenName, standsForName } from './table/names';
import { filledCount, shareOf, valuesIn } from './table/row';
import { fellowsLeftOut, timesLeftOut } from './ways/evidence';
import { hasSeveralLengths, lengthAmong, lineParts, statedLength } from './ways/line';
import { ancestorsOf, holderOf, lengthOf, type Part } from './ways/outline';
import { chanceOfFirst, distinctWays, hasRow, type Ranked, type Read, waysWith, wishedWay } from './ways/ranking';

/** A reading that is less likely than this is questioned. */
const SURE = 0.9;
const MOST_ANSWERS = 4;
const CLOCK_IN_WORDS = /\d[:h]\d\d\b/;
const LENGTH_IN_WORDS = /\d(?:['’](?!\p{L})| ?(?:h|uhr|[ap]m|mins?|mn|minut(?:es|en|os))\b)/iu;
const MARKUP = /<\/?[a-z][^<>@]*(?:=|\/>)|<\/\w+>|<h\d>|\*\*|\]\(|\{[{%]|&#?\w+;|^#+ |\\$|\\\w+\{|^\||`/;
const ENDING = /\b(?:ende?|close|closing|finish|fin|cierre|clôture|(?:ab)?schluss)\b/i;

/** What may be wrong, and the numbers of the lines that it is true of. */
export type Fault = [cause: Message, rows: number[], isWarned?: boolean];

/** In its title or in a short cell. The last start of a plan has no length, and is read all the same. */
function hasUnreadTime({ title, seconds, cells }: Item, kind: ListKind): boolean {
  const short = Object.values(cells).filter((cell) => cell.length < 25 && !(kind === 'plan' && isTiming(cell)));
  const isTime = (text: string): boolean => CLOCK_IN_WORDS.test(text) || LENGTH_IN_WORDS.test(text);
  const isOwn = (cellLength(lengthAmong(title))?.seconds ?? seconds) === seconds || title.includes(' + ');
  return seconds ? CLOCK_IN_WORDS.test(title) || !isOwn : [title, ...(kind === 'people' ? [] : short)].some(isTime);
}

/** Rows that do not look as rows should. */
function rowFaults({ kind, items, parts, read }: Ranked): Fault[] {
  if (kind === 'deck') return [];
  const rowsWhere = (test: (item: Item) => unknown): number[] => items.filter(test).map(({ row }) => row);
  const areFewTimed = kind === 'drills' && shareOf(items, ({ seconds }) => seconds) < 0.5;
  const kept = new Set(rowsWhere(Boolean));
  // The length of a section is checked against its rows.
  const isTimed = new Set(parts.flatMap(ancestorsOf).flatMap((part) => (part.isTimed ? part.number : [])));
  const isName = (title: string): boolean => areNames([title]) || hasGivenName(title) || standsForName(title);
  const cellRows = read.table.body.filter(({ isLine, number }) => !isLine && kept.has(number));
  const lone = cellRows.filter((row) => filledCount(row) === 1 && !hasGivenName(row.cells.join('')));
  const areOdd = kind !== 'plan' && shareOf(cellRows, (row) => filledCount(row) > 1) > 0.6;
  return [
    [msg('has code in its title|follows “Row 3 (Mirror)”'), rowsWhere(({ title }) => MARKUP.test(title))],
    [
      msg('has several lengths, so check what comes of it|follows “Row 3 (Mirror)”'),
      parts.flatMap(({ cells, text, number }) => (!cells && kept.has(number) && hasSeveralLengths(text) ? number : [])),
    ],
    [
      msg('has a time that is not read as its length|follows “Row 3 (Mirror)”'),
      read.items.flatMap((item) =>
        hasUnreadTime(item, kind) && !(item.isHeading && isTimed.has(item.row)) ? item.row : [],
      ),
    ],
    [
      msg('has a length, though most rows have none|follows “Row 3 (Mirror)”'),
      rowsWhere(({ seconds }) => seconds && areFewTimed),
    ],
    [
      msg('has a time but no title|follows “Row 3 (Mirror)”'),
      parts.flatMap(({ text, number }) => (kept.has(number) && isTiming(text) && !isNumber(text) ? number : [])),
    ],
    [
      msg('does not look like a name|follows “Row 3 (Mirror)”'),
      rowsWhere(({ title }) => kind === 'people' && !isName(title)),
    ],
    [
      msg('has only one cell, and may be a heading|follows “Row 3 (Mirror)”'),
      areOdd ? lone.map(({ number }) => number) : [],
    ],
  ];
}

const secondsOf = (items: readonly Item[]): number => sum(items.map(({ seconds = 0 }) => seconds));

/** The lengths that a document gives for a section, or for the whole plan, and that its rows miss by over a twentieth. */
function missedTotals({ parts, items, covered, read }: Ranked, outline: readonly Part[]): Part[] {
  const misses = (seconds: number, rows: readonly Item[]): boolean =>
    seconds > 0 && Math.abs(secondsOf(rows) / seconds - 1) > 0.05;
  const rowsIn = ({ number, end }: Part): Item[] =>
    items.filter(({ row }) => row > number && row < (outline[end]?.number ?? Number.POSITIVE_INFINITY));
  const sections = [...new Set(parts.flatMap(ancestorsOf))].filter(({ isTimed }) => isTimed);
  const totalIn = ({ text, cells, number }: Part): number => {
    const [label = '', ...values] = cells?.filter(Boolean) ?? [lineParts(text).title, lineParts(text).length];
    const stated = covered.has(number) ? undefined : statedLength(cells?.join(': ') ?? text);
    const length = stated ?? (TOTAL.test(label) ? values.find(isLength) : undefined);
    return cellLength(length ?? '', cells && read.choices)?.seconds ?? 0;
  };
  const totals = outline.filter((part) => !part.isPrivate && totalIn(part) > 0);
  const isMet = totals.some((part) => !misses(totalIn(part), items)) || sum(totals.map(totalIn)) === secondsOf(items);
  return [...sections.filter((part) => misses(lengthOf(part), rowsIn(part))), ...(isMet ? [] : totals.slice(-1))];
}

/** Times that do not agree with each other. A plan may end on a start, if that row says that it is the end. */
function planFaults(way: Ranked, outline: readonly Part[]): Fault[] {
  const { kind, items, read } = way;
  if (kind !== 'plan') return [];
  const last = items.at(-1);
  const untimed = read.warnings.filter(
    ({ row, ifTimed }) => ifTimed && !(row === last?.row && ENDING.test(last.title)),
  );
  return [
    [
      msg('has a time but no title|follows “Row 3 (Mirror)”'),
      items.flatMap(({ row, title }) => (title === t('Untitled') ? row : [])),
      true,
    ],
    [msg('does not start when the row above ends|follows “Row 3 (Mirror)”'), read.outOfStep],
    [
      msg('gives a length that the rows do not add up to|follows “Row 3 (Mirror)”'),
      missedTotals(way, outline).map(({ number }) => number),
    ],
    [
      msg('lacks the length that other rows have|follows “Row 3 (Mirror)”'),
      items.some(({ seconds }) => seconds) ? untimed.map(({ row }) => row) : [],
      true,
    ],
  ];
}

/** Lines that may be on the wrong side of the list's edge. Beside a plan, a time in another section is usual. */
function edgeFaults(way: Ranked, outline: readonly Part[]): Fault[] {
  const { kind, of, parts, items, covered, read } = way;
  const section = kind === 'plan' ? holderOf(parts) : undefined;
  const isNear = (part: Part): boolean => !section || ancestorsOf(part).includes(section);
  const isLeftOut = (part: Part): boolean =>
    !part.isPrivate && !covered.has(part.number) && !read.headings.includes(part);
  const rowsOf = (some: Part[]): number[] => some.map(({ number }) => number);
  const timed = new Set(items.flatMap(({ row, seconds }) => (seconds ? row : [])));
  const timedRows = outline.filter(
    ({ cells = [] }) =>
      cells.some((cell) => isTiming(cell) && /[:\p{L}]/u.test(cell)) && !statedLength(cells.join(': ')),
  );
  // What a row holds cannot be longer than the row, so it was meant to follow it.
  const overflow = parts.flatMap((part) => {
    const inner = part.children.filter(({ isTimed, isPrivate }) => isTimed && !isPrivate);
    return lengthOf(part) > 0 && sum(inner.map(lengthOf)) > lengthOf(part) ? inner : [];
  });
  const isPickedOut =
    kind === 'plan' &&
    of !== 'row' &&
    (of === 'heading' || outline.some(isLeftOut) || read.rows.some(({ isHeading }) => isHeading));
  return [
    [
      msg('has a time but is left out|follows “Row 3 (Mirror)”'),
      rowsOf([...[...timesLeftOut(way, outline), ...timedRows].filter(isNear).filter(isLeftOut), ...overflow]),
    ],
    [
      msg('is set like the rows but is left out|follows “Row 3 (Mirror)”'),
      rowsOf(fellowsLeftOut(way, outline).filter(isLeftOut)),
    ],
    [
      msg('has no time, and may be no part of the plan|follows “Row 3 (Mirror)”'),
      rowsOf(parts.filter(({ isTimed, number }) => isPickedOut && !isTimed && !timed.has(number))),
    ],
  ];
}

export interface Question {
  /** The first that is found. */
  fault?: Fault | undefined;
  /** A way that may well be meant instead. */
  rival?: Ranked | undefined;
  /** The ways to offer, with the one that is taken. */
  answers: Ranked[];
}

/** What there is to ask about the way that is taken. The user's own choice of rows is not questioned. */
export function questionOf(
  outline: readonly Part[],
  ranked: readonly Ranked[],
  way: Ranked | undefined,
  wishes: Wishes,
): Question {
  if (!way) return { answers: [] };
  const { line, without = [] } = wishes;
  const firstOf = (faults: Fault[]): Fault | undefined =>
    faults
      .map(([cause, rows, isWarned]): Fault => [cause, rows.filter((row) => !without.includes(row)), isWarned])
      .find(([, rows]) => rows.length > 0);
  const isWished = wishedWay(ranked, wishes) !== undefined;
  const edge = isWished ? undefined : firstOf(edgeFaults(way, outline));
  const fault = edge ?? firstOf([...rowFaults(way), ...planFaults(way, outline)]);
  // Nothing shows for sure that several untimed lists are one, or a table and what is timed beside it.
  const isJoined =
    way.of === 'timed'
      ? way.parts.some(({ cells }) => cells)
      : way.kind === 'drills' && way.of === 'item' && new Set(way.parts.map(({ run }) => run)).size > 1;
  const isUnsure = !isWished && (isJoined || chanceOfFirst(ranked) < SURE);
  const withLine = waysWith(ranked, line);
  const likeliest = distinctWays(withLine.length > 1 ? withLine : ranked).filter(
    ({ items }, place) => place < 2 || items.length > 1,
  );
  // Leaving a row out may mean that a shorter list is wanted.
  const isShorter = (one: Ranked): boolean =>
    without.length > 0 &&
    one.items.length > 1 &&
    one.items.every(({ row }) => !without.includes(row) && hasRow(way, row));
  const answers = distinctWays([
    way,
    ...ranked.filter(isShorter).slice(0, 2),
    ...ranked.filter((one) => edge && hasRow(one, edge[1][0]) !== hasRow(way, edge[1][0])).slice(0, 1),
    ...(isWished || isUnsure || fault ? likeliest : []),
  ]).slice(0, MOST_ANSWERS);
  return { fault, rival: edge || isUnsure ? answers[1] : undefined, answers };
}

export function faultDoubt([message, [row = 0, ...others], isWarned]: Fault, document: readonly DocumentLine[]): Doubt {
  const [cause, count] = [t(message), others.length];
  const all =
    count > 0 ? t('{cause}, like {count, plural, one {# more row} other {# more rows}}', { cause, count }) : cause;
  return {
    about: 'rows',
    isWarned,
    text: warningAt(row, document.find((line) => line.row === row)?.openText ?? '', `${all}.`).text,
  };
}

export function rivalDoubt(way: Way): Doubt {
  const values = { row: way.row, title: excerpt(way.titles[0] ?? ''), way: wayLabel(way) };
  const text = t('A second reading begins at row {row} ({title}): {way}.|way is “3 drills, from the table”', values);
  return { about: 'way', text, other: { way: way.id } };
}

export function letterDoubts(letters: Letters | undefined): Doubt[] {
  const [taken, ...others] = letters && !letters.isChosen ? letters.spellings : [];
  return others.map(({ encoding, row, sample }) => ({
    about: 'letters',
    text: t('Row {row} has “{taken}”, which in {encoding} would be “{other}”.', {
      row,
      taken: taken?.sample ?? '',
      encoding: encodingTitle(encoding),
      other: sample,
    }),
    other: { encoding },
  }));
}

export function kindDoubts({ otherKind }: Read, [first]: readonly Item[]): Doubt[] {
  if (!otherKind || !first) return [];
  const cause =
    otherKind === 'drills'
      ? t('and those below it are taken to be people, but may be drills.|follows “Row 3 (Mirror)”')
      : t('and those below it are taken to be drills, but may be people.|follows “Row 3 (Mirror)”');
  return [{ about: 'kind', text: warningAt(first.row, first.title, cause).text, other: { kind: otherKind } }];
}

/** A column that is left out may hold the titles, or lengths under a header that is not known. */
export function columnDoubts({ table, choices }: Read, leftOut: readonly string[]): Doubt[] {
  const rows = table.body.filter(({ isHeading }) => !isHeading);
  const wide = rows.filter((row) => filledCount(row) > 1);
  const passed = table.headers[earlierTitles(table.header, wide, choices.columns.title) ?? -1];
  if (passed && leftOut.includes(passed) && choices.kind !== 'people')
    return [
      { about: 'rows', text: t('The column “{header}” is left out, but may hold the titles.', { header: passed }) },
    ];
  const names = table.headers.find(
    (one, column) => leftOut.includes(one) && !meaningOf(one) && areFullNames(valuesIn(rows, column)),
  );
  if (names && choices.kind === 'people' && !meaningOf(table.headers[choices.columns.title ?? -1] ?? ''))
    return [
      { about: 'rows', text: t('The column “{header}” is left out, but may hold the names.', { header: names }) },
    ];
  const header = table.headers.find(
    (one, column) =>
      leftOut.includes(one) &&
      !meaningOf(one) &&
      shareOf(valuesIn(rows, column), isTiming) > 0.5 &&
      !isNumbering(valuesIn(rows, column)),
  );
  if (!header || rows[0]?.isLine || choices.kind !== 'drills' || choices.columns.length !== null) return [];
  return [{ about: 'rows', text: t('The column “{header}” is left out, but may hold lengths.', { header }) }];
}
