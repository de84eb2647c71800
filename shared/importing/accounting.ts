import { sum } from '../util/lists';
import { type Message, msg } from '../words/words';
import type { DocumentLine, Item } from './reading';
import { cellLength, isNumber, isTiming } from './table/cell-clues';
import { areNames, hasGivenName, standsForName } from './table/names';
import { shareOf } from './table/row';
import { areTitles, isCategory } from './ways/evidence';
import { bracketedLengths, isSentence, statedLength, statesFact } from './ways/line';
import { ancestorsOf, fellowsOf, type Part, repeatedLabels } from './ways/outline';
import type { Ranked } from './ways/ranking';
import { isApparatus, isAspect, speaksOfPlan } from './ways/section-words';

// A reading must account for its document: each row is plainly a row, together they are one list, and each other
// line is plainly no row. Its score has no say, since a ranking that is wrong would vouch for itself.

const CLOCK_IN_WORDS = /\d[:h]\d\d\b/;
const LENGTH_IN_WORDS = /\d(?:['’](?!\p{L})| ?(?:h|uhr|[ap]m|mins?|mn|minut(?:es|en|os))\b)/iu;
const NO_CLEAR_LIST = msg(
  'is taken to begin the list, but nothing in this document is clearly one|follows “Row 3 (Mirror)”',
);

/** A line that a reading does not account for, and what to say of it. */
export interface LooseEnd {
  part: Part;
  cause: Message;
}

/** `Zip (5 min), Mirror (20 min)` may be two blocks, unlike `Pairs (10 min): lead (5 min), follow (5 min)`. */
function hasSeveralLengths({ kind, text }: Part): boolean {
  const [own = 0, ...others] = bracketedLengths(text).map((length) => cellLength(length)?.seconds ?? 0);
  return kind !== 'row' && others.length > 0 && sum(others) !== own;
}

/** Why a row is not plainly one. In a bare list every line is meant, but from a document some may be swept up. */
function rowFault({ kind }: Ranked, part: Part, { title, seconds }: Item, isBare: boolean): Message | undefined {
  if (kind === 'deck') return undefined;
  if (hasSeveralLengths(part)) return msg('has several lengths but is read as one block|follows “Row 3 (Mirror)”');
  if (CLOCK_IN_WORDS.test(title) || (!seconds && LENGTH_IN_WORDS.test(title)))
    return msg('has a time that is read as part of its title|follows “Row 3 (Mirror)”');
  if (kind === 'people' && !(areNames([title]) || hasGivenName(title) || standsForName(title)))
    return msg('does not look like a name|follows “Row 3 (Mirror)”');
  if (kind === 'plan' && !isBare && !seconds && !part.isTimed && part.kind !== 'row')
    return msg('has no time, and may be no part of the plan|follows “Row 3 (Mirror)”');
  return undefined;
}

const isAboutTheList = ({ text }: Part): boolean =>
  isAspect(text) || isApparatus(text) || statesFact(text) || statedLength(text) !== undefined;

/** Whether a line that is left out is set as the rows are, and is in their own list. */
function standsWithRows({ parts }: Ranked, outline: readonly Part[]): (part: Part) => boolean {
  const [runs, fellows] = [new Set(parts.map(({ run }) => run)), new Set(fellowsOf(outline, parts))];
  const [first, last] = [parts[0]?.index ?? 0, parts.at(-1)?.index ?? 0];
  return (part) => {
    if (!fellows.has(part) || part.kind === 'row') return false;
    if (part.kind === 'heading') return (part.index > first && part.index < last) || !isAboutTheList(part);
    return runs.has(part.run) && !isAboutTheList(part) && (part.kind === 'item' || !isSentence(part.text));
  };
}

/** Prose, a fact, an aside, a header, a mention of a row, or something under a heading such as `Materials`. */
const isNoRow = (part: Part, titles: ReadonlySet<string>): boolean =>
  part.isPrivate ||
  part.isHeader === true ||
  titles.has(part.cells?.[0] ?? part.text) ||
  (part.kind === 'line' && isSentence(part.text)) ||
  [part, ...ancestorsOf(part)].some(isAboutTheList);

const holdsTime = ({ isTimed, cells = [] }: Part): boolean =>
  isTimed || cells.some((cell) => isTiming(cell) && !isNumber(cell));

/** Times vouch for a plan, if its rows are set alike and no other table has any. */
const isTheOnlyPlan = ({ of, items }: Ranked, passed: readonly Part[]): boolean =>
  of !== 'timed' && shareOf(items, ({ seconds }) => seconds) >= 0.5 && passed.filter(holdsTime).length < 2;

/** Other rows must be the titles of one list, with no times or titles beside them or under them. */
function isTheOnlyList(taken: Ranked, passed: readonly Part[], outline: readonly Part[]): boolean {
  const { kind, of, parts, items } = taken;
  const titles = new Set(items.map(({ title }) => title));
  // One line may be a title or a footer.
  if (passed.filter((part) => !isNoRow(part, titles)).length > 1) return false;
  if (of === 'row' || kind === 'deck') return true;
  if (kind === 'plan') return outline.length === parts.length;
  if (outline.filter(holdsTime).length > 1) return false;
  if (kind === 'people') return true;
  const repeated = repeatedLabels(outline);
  const isOneList = of === 'heading' || new Set(parts.map(({ run }) => run)).size === 1;
  const isPlainTitle = (part: Part): boolean =>
    !isAboutTheList(part) && !isCategory(part, { repeated }) && !(of === 'heading' && speaksOfPlan(part.text));
  return outline.length === parts.length
    ? isOneList
    : isOneList && areTitles(taken) >= 0.75 && parts.every(isPlainTitle);
}

/** Empty only when the reading accounts for the whole document. */
export function looseEndsOf(taken: Ranked, outline: readonly Part[], document: readonly DocumentLine[]): LooseEnd[] {
  const passed = outline.filter(
    (part) => document[part.index]?.use === 'passed' && !taken.read.headings.includes(part),
  );
  const items = new Map(taken.items.map((item) => [item.row, item]));
  const rows = taken.parts.filter(({ number }) => items.has(number));
  const isBare = passed.length === 0 && new Set(rows.map(({ run }) => run)).size < 2 && taken.of !== 'heading';
  const isFellow = standsWithRows(taken, outline);
  const leftOutFault = (part: Part): Message | undefined => {
    if (part.isTimed) return msg('has a time but is left out|follows “Row 3 (Mirror)”');
    return isFellow(part) ? msg('is set like the rows but is left out|follows “Row 3 (Mirror)”') : undefined;
  };
  const ends = [
    ...passed.map((part) => ({ part, cause: leftOutFault(part) })),
    ...rows.map((part) => ({ part, cause: rowFault(taken, part, items.get(part.number) as Item, isBare) })),
  ].filter((end): end is LooseEnd => end.cause !== undefined);
  const [first] = rows;
  if (ends.length > 0 || !first) return ends;
  // A row or two may stand alone, but are no list when they are picked out of much else.
  const areEnough = rows.length > 2 || outline.length - rows.length <= rows.length * (taken.kind === 'plan' ? 4 : 2);
  const isClear = (taken.kind === 'plan' && isTheOnlyPlan(taken, passed)) || isTheOnlyList(taken, passed, outline);
  const areTitled = rows.every(({ text }) => isNumber(text) || !isTiming(text));
  return areEnough && areTitled && isClear ? [] : [{ part: first, cause: NO_CLEAR_LIST }];
}
