import { MOST_CARDS } from '../stagecraft/decks';
import { MOST_PEOPLE } from '../util/limits';
import { sortBy, sum } from '../util/lists';
import { msg, t } from '../words/words';
import { documentOf } from './document';
import { columnDoubts, faultDoubt, kindDoubts, letterDoubts, rivalDoubt } from './doubts/doubts';
import { questionOf } from './doubts/question';
import { MOST_ROWS, TOO_MANY_ROWS } from './limits';
import { encodingTitle, type Item, type ListKind, type Reading, type Way, type Wishes } from './reading';
import type { Sheet } from './sources/blocks';
import { columnsLeftOut } from './table/left-out';
import { textOf } from './table/row';
import { hasColonLengths } from './table/timing';
import { amended } from './ways/amend';
import { titleOf } from './ways/listing';
import { outlineOf, type Part } from './ways/outline';
import { distinctWays, type Ranked, type Read, rankedWays, readCandidate, wishedWay } from './ways/ranking';

const COLON_NOTES = {
  'm:ss': msg('Lengths such as 1:30 are read as minutes and seconds.'),
  'h:mm': msg('Lengths such as 1:30 are read as hours and minutes.'),
};
const MOST_WAYS = 8;
const MOST_DOUBTS = 2;

/** The first sheet that holds what is wanted. A cover sheet has no header, lengths or names, and is passed by. */
function guessSheet(sheets: readonly Sheet[], wanted: ListKind | undefined): number {
  const suits = ({ blocks }: Sheet): boolean => {
    const [best] = rankedWays(outlineOf(blocks), {}, () => false);
    if (!best) return false;
    const { items, kind, read } = best;
    const isList = read.table.header ? items.length > 0 : items.length > 2 && kind !== 'drills';
    return isList && kind === (wanted ?? kind);
  };
  return sheets.length < 2 ? 0 : Math.max(0, sheets.findIndex(suits));
}

function refusalOf(kind: ListKind, count: number): string | null {
  if (count === 0) return t('The list has no rows to bring in.');
  if (kind === 'people' && count > MOST_PEOPLE)
    return t(
      'The list has {count, number} people, and the limit is {most, number}. Take some out, or read it as drills.',
      { count, most: MOST_PEOPLE },
    );
  if (kind === 'deck' && count > MOST_CARDS)
    return t('The list has {count, number} cards, and the limit is {most, number}. Split it into shorter lists.', {
      count,
      most: MOST_CARDS,
    });
  return count > MOST_ROWS ? t(TOO_MANY_ROWS) : null;
}

/** What the list calls itself: the heading over all of it, the document's title, or a title above a table. */
function nameOf({ headings, table }: Read, outline: readonly Part[], { title }: Sheet): Reading['name'] {
  const [opening] = outline;
  const isAbove = opening?.kind === 'heading' && !opening.isPrivate && opening.number < (table.body[0]?.number ?? 0);
  const heading = headings[0] ?? (isAbove ? opening : undefined);
  const [above] = table.above;
  if (heading && (heading.level === 1 || !title)) return { row: heading.number, text: titleOf(heading.text) };
  if (title) return { row: 1, text: title };
  return above ? { row: above.number, text: textOf(above) } : null;
}

function wayOf(way: Ranked, taken: Ranked | undefined, isClose: boolean): Way {
  const { id, of, kind, items, read, with: added = [], without = [] } = way;
  const heading = read.headings.at(-1);
  const changed = new Set(added.length > 0 ? added : without);
  return {
    id,
    of,
    kind,
    with: added,
    without,
    under: heading ? titleOf(heading.text) : '',
    row: items[0]?.row ?? 0,
    count: items.length + read.items.filter(({ isHeading }) => isHeading).length,
    titles: items.slice(0, 4).map(({ title }) => title),
    amended: read.items.flatMap(({ row, title }) => (changed.has(row) ? title : [])),
    isClose,
    isTaken: way === taken,
  };
}

/** What a list says. It never throws, and is quick enough to call again whenever a choice changes. */
export function readList(
  sheets: readonly Sheet[],
  wishes: Wishes = {},
  isInLibrary: (item: Item) => unknown = () => false,
): Reading {
  const place = wishes.sheet ?? guessSheet(sheets, wishes.kind);
  const sheet = sheets[place] ?? { name: '', blocks: [] };
  const outline = outlineOf(sheet.blocks);
  const ranked = rankedWays(outline, wishes, isInLibrary);
  const found = wishedWay(ranked, wishes) ?? ranked[0];
  const way = found && amended(outline, found, wishes, wishes.kind);
  const isAdjusted = [wishes.headerRow, wishes.columns, wishes.unit, wishes.colon].some((wish) => wish !== undefined);
  const read = way && !isAdjusted ? way.read : readCandidate(outline, way ?? { of: 'line', parts: [] }, wishes);
  const { table, choices } = read;
  const isKept = ({ row }: { row: number }): boolean => !wishes.without?.includes(row);
  const refusal = refusalOf(choices.kind, read.items.filter(isKept).length);
  const items = refusal ? [] : read.items.filter(isKept);
  const document = documentOf(outline, read, items);
  const { fault, rival, answers } = questionOf(outline, ranked, way, wishes);
  // The order does not depend on which is taken.
  const offered = sortBy(distinctWays([...answers, ...ranked]).slice(0, MOST_WAYS), (one) => [
    (one.with?.length ?? 0) + (one.without?.length ?? 0),
    ranked.findIndex(({ id }) => id === one.id),
  ]);
  const leftOut = columnsLeftOut(table, choices);
  const doubts = [
    // A title from the library settles that they are drills.
    ...(read.otherKind === 'people' && items.some(isInLibrary) ? [] : kindDoubts(read, items)),
    ...(fault ? [faultDoubt(fault, document)] : []),
    ...(wishes.kind ? [] : columnDoubts(read, leftOut)),
    ...(rival ? [rivalDoubt(wayOf(rival, way, true))] : []),
  ];
  const { encoding = 'utf-8' } = sheet.letters ?? {};
  return {
    kind: choices.kind,
    choices: { ...choices, sheet: place, way: way?.id ?? 0 },
    headers: table.headers,
    items,
    warnings: refusal ? [] : read.warnings.filter(isKept).sort((a, b) => a.row - b.row),
    doubts: [...letterDoubts(sheet.letters), ...doubts.slice(0, MOST_DOUBTS)],
    ways: offered.map((one) => wayOf(one, way, answers.includes(one))),
    document,
    name: nameOf(read, outline, sheet),
    passedOver: document
      .filter(({ use }) => use === 'passed' || (use === 'heading' && choices.kind !== 'plan'))
      .map(({ row, text }) => ({ row, text })),
    leftOut,
    totalSeconds: sum(items.map(({ seconds = 0 }) => seconds)),
    colonNote: hasColonLengths(table.body, choices.columns) ? t(COLON_NOTES[choices.colon]) : null,
    encodingNote:
      encoding === 'utf-8' ? null : t('The letters are read as {encoding}.', { encoding: encodingTitle(encoding) }),
    refusal,
  };
}
