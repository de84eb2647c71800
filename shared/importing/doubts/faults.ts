import { shareOf, sum } from '../../util/lists';
import { type Message, msg, t } from '../../words/words';
import { cellLength, isLength, isNumber, isTiming } from '../clues/cells';
import { endsSentence, hasSeveralLengths, isSentence, lengthAmong, lineParts, statedLength } from '../clues/line';
import { areNames, hasGivenName, standsForName } from '../clues/names';
import type { Item, ListKind } from '../reading';
import { TOTAL } from '../table/items';
import { filledCount } from '../table/row';
import { fellowsLeftOut, timesLeftOut } from '../ways/evidence';
import { ancestorsOf, holderOf, lengthOf, numbersOf, type Part } from '../ways/outline';
import type { Ranked } from '../ways/ranking';

const CLOCK_IN_WORDS = /\d[:h]\d\d\b/;
const LENGTH_IN_WORDS = /\d(?:['’](?!\p{L})| ?(?:h|uhr|[ap]m|mins?|mn|minut(?:es|en|os))\b)/iu;
const MARKUP = /<\/?[a-z][^<>@]*(?:=|\/>)|<\/\w+>|<h\d>|\*\*|\]\(|\{[{%]|&#?\w+;|^#+ |\\$|\\\w+\{|^\||`/;
const ENDING = /\b(?:ende?|close|closing|finish|fin|cierre|clôture|(?:ab)?schluss|ends|curtain)\b/i;

/** What may be wrong, and the numbers of the lines that it is true of. */
export type Fault = [cause: Message, rows: number[], isWarned?: boolean];

/** In its title or in a short cell. The last start of a plan has no length, and is read all the same. */
function hasUnreadTime({ title, seconds, cells }: Item, kind: ListKind): boolean {
  const short = Object.values(cells).filter((cell) => cell.length < 25 && !(kind === 'plan' && isTiming(cell)));
  const isTime = (text: string): boolean => CLOCK_IN_WORDS.test(text) || LENGTH_IN_WORDS.test(text);
  const isOwn = (cellLength(lengthAmong(title))?.seconds ?? seconds) === seconds || title.includes(' + ');
  return seconds ? CLOCK_IN_WORDS.test(title) || !isOwn : [title, ...(kind === 'people' ? [] : short)].some(isTime);
}

const rowsWhere = (items: readonly Item[], test: (item: Item) => unknown): number[] =>
  items.filter(test).map(({ row }) => row);
const passesForName = (title: string): boolean => areNames([title]) || hasGivenName(title) || standsForName(title);

/** Rows that may be misread. */
export function rowFaults({ kind, items, parts, read }: Ranked): Fault[] {
  if (kind === 'deck') return [];
  const areFewTimed = kind === 'drills' && shareOf(items, ({ seconds }) => seconds) < 0.5;
  const kept = new Set(rowsWhere(items, Boolean));
  // The length of a section is checked against its rows.
  const isTimed = new Set(parts.flatMap(ancestorsOf).flatMap((part) => (part.isTimed ? part.number : [])));
  return [
    [msg('has code in its title|follows “Row 3 (Mirror)”'), rowsWhere(items, ({ title }) => MARKUP.test(title))],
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
      rowsWhere(items, ({ seconds }) => seconds && areFewTimed),
    ],
  ];
}

/** Rows that may be no rows at all. */
export function strayFaults({ kind, items, parts, read }: Ranked): Fault[] {
  if (kind === 'deck') return [];
  const kept = new Set(rowsWhere(items, Boolean));
  const cellRows = read.table.body.filter(({ isLine, number }) => !isLine && kept.has(number));
  const lone = cellRows.filter((row) => filledCount(row) === 1 && !hasGivenName(row.cells.join('')));
  // A row that alone has a gap above it.
  const [apart, ...others] = items.flatMap(({ row }, place) => (row > (items[place - 1]?.row ?? row) + 1 ? row : []));
  const areOdd = kind !== 'plan' && shareOf(cellRows, (row) => filledCount(row) > 1) > 0.6;
  return [
    [
      msg('has a time but no title|follows “Row 3 (Mirror)”'),
      parts.flatMap(({ text, number }) => (kept.has(number) && isTiming(text) && !isNumber(text) ? number : [])),
    ],
    [
      msg('does not look like a name|follows “Row 3 (Mirror)”'),
      rowsWhere(
        items,
        ({ title, row }) =>
          kind === 'people' &&
          (!passesForName(title) || (row === apart && others.length === 0 && !hasGivenName(title))),
      ),
    ],
    [
      msg('is a sentence, and may be no drill|follows “Row 3 (Mirror)”'),
      rowsWhere(items, ({ title }) => kind === 'drills' && isSentence(title) && endsSentence(title)),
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

/** Those of a plan that has lengths. It may end on a start, if that row says that it is the end. */
export function untimedRows({ kind, items, read }: Ranked): number[] {
  if (kind !== 'plan' || !items.some(({ seconds }) => seconds)) return [];
  const last = items.at(-1);
  return read.warnings.flatMap(({ row, ifTimed }) =>
    ifTimed && !(row === last?.row && ENDING.test(last.title)) ? row : [],
  );
}

/** Times that do not agree with each other. */
export function planFaults(way: Ranked, outline: readonly Part[]): Fault[] {
  const { kind, items, read } = way;
  if (kind !== 'plan') return [];
  const [first, ...others] = items;
  return [
    [
      msg('has a time but no title|follows “Row 3 (Mirror)”'),
      items.flatMap(({ row, title }) => (title === t('Untitled') || /^[-–—]$/.test(title) ? row : [])),
      true,
    ],
    [msg('does not start when the row above ends|follows “Row 3 (Mirror)”'), read.outOfStep],
    [
      msg('gives a length that the rows do not add up to|follows “Row 3 (Mirror)”'),
      numbersOf(missedTotals(way, outline)),
    ],
    [
      msg('is as long as all the other rows, and may be their total|follows “Row 3 (Mirror)”'),
      first?.seconds && others.length > 2 && first.seconds === secondsOf(others) ? [first.row] : [],
    ],
    [msg('lacks the length that other rows have|follows “Row 3 (Mirror)”'), untimedRows(way), true],
  ];
}

/** What is under a row cannot be longer than the row, so it was meant to follow it. */
function overflowing({ parts, read: { under } }: Ranked, outline: readonly Part[]): Part[] {
  const isOutermost = ({ parent }: Part): boolean => !parent?.isTimed || !under.has(parent.number);
  const timed = outline.filter(
    (part) => part.isTimed && !part.isPrivate && under.has(part.number) && isOutermost(part),
  );
  return parts.flatMap((part) => {
    const inner = timed.filter(({ number }) => under.get(number) === part.number);
    return inner.length > 0 && lengthOf(part) > 0 && sum(inner.map(lengthOf)) > lengthOf(part) ? inner : [];
  });
}

/** A heading may name the class's teacher, and a label says what someone is instead. */
const isLoneName = ({ kind, text }: Part): boolean =>
  kind !== 'heading' && !text.includes(': ') && hasGivenName(lineParts(text).title);

/** Lines that may be on the wrong side of the list's edge. Beside a plan, a time in another section is usual. */
export function edgeFaults(way: Ranked, outline: readonly Part[]): Fault[] {
  const { kind, of, parts, items, covered, read } = way;
  const section = kind === 'plan' ? holderOf(parts) : undefined;
  const isNear = (part: Part): boolean => !section || ancestorsOf(part).includes(section);
  const isLeftOut = (part: Part): boolean =>
    !part.isPrivate && !covered.has(part.number) && !read.headings.includes(part);
  const timed = new Set(items.flatMap(({ row, seconds }) => (seconds ? row : [])));
  const timedRows = outline.filter(
    ({ cells = [] }) =>
      cells.some((cell) => isTiming(cell) && /[:\p{L}]/u.test(cell)) && !statedLength(cells.join(': ')),
  );
  // Drills with more times of day under them than there are drills may be the days of a timetable.
  const clocks = outline.filter(({ number, text }) => read.under.has(number) && CLOCK_IN_WORDS.test(text));
  const timetable = kind === 'drills' && clocks.length > items.length ? clocks : [];
  // Headings that are gathered from several sections may have their like in any other.
  const areScattered = of === 'heading' && parts.some(({ parent }) => parent !== parts[0]?.parent);
  const levelOf = (part: Part): string => `${part.kind} ${part.level}`;
  const isPickedOut =
    kind === 'plan' &&
    of !== 'row' &&
    (of === 'heading' || outline.some(isLeftOut) || read.rows.some(({ isHeading }) => isHeading));
  return [
    [
      msg('has a time but is left out|follows “Row 3 (Mirror)”'),
      numbersOf([
        ...[...timesLeftOut(way, outline), ...timedRows].filter(isNear).filter(isLeftOut),
        ...overflowing(way, outline),
        ...timetable,
      ]),
    ],
    [
      msg('is set like the rows but is left out|follows “Row 3 (Mirror)”'),
      numbersOf(
        fellowsLeftOut(way, outline, areScattered ? levelOf : undefined)
          .filter(isNear)
          .filter(isLeftOut),
      ),
    ],
    [
      msg('looks like a name but is left out|follows “Row 3 (Mirror)”'),
      numbersOf(
        outline.filter(
          (part) => kind === 'people' && (isLeftOut(part) || read.under.has(part.number)) && isLoneName(part),
        ),
      ),
    ],
    [
      msg('has no time, and may be no part of the plan|follows “Row 3 (Mirror)”'),
      numbersOf(parts.filter(({ isTimed, number }) => isPickedOut && !isTimed && !timed.has(number))),
    ],
  ];
}
