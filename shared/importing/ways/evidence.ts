import { shareOf, sum } from '../../util/lists';
import { endsSentence, isSentence, lineParts, namesIn, statedLength, statesFact, wordCount } from '../clues/line';
import { hasGivenName } from '../clues/names';
import {
  isApparatus,
  isAspect,
  isOfSession,
  namesDay,
  speaksOfDrills,
  speaksOfPeople,
  speaksOfPlan,
} from '../clues/section-words';
import type { Item, ListKind } from '../reading';
import { weekIn } from '../table/weeks';
import type { Candidate } from './candidates';
import { ancestorsOf, holderOf, labelOf, lengthOf, listKeyOf, type Part } from './outline';

/** A candidate, and what comes of reading it. */
export interface Trial extends Candidate {
  kind: ListKind;
  /** Less the headings. */
  items: Item[];
  /** The numbers of all the lines that it brings in. */
  covered: Set<number>;
}

export interface Setting {
  outline: readonly Part[];
  repeated: ReadonlySet<string>;
  wanted: ListKind | undefined;
  isInLibrary(item: Item): unknown;
}

/** How strongly it shows, from 0 to 1. */
type Sign = (trial: Trial, setting: Setting) => number | boolean;

const ofItems =
  (test: (item: Item, setting: Setting) => unknown): Sign =>
  ({ items }, setting) =>
    shareOf(items, (item) => test(item, setting));
const ofParts =
  (test: (part: Part, setting: Setting) => unknown): Sign =>
  ({ parts }, setting) =>
    shareOf(parts, (part) => test(part, setting));
/** Half of the rows are as good as all of them. */
const fullAtHalf =
  (sign: Sign): Sign =>
  (trial, setting) =>
    Math.min(1, 2 * Number(sign(trial, setting)));

/** A sentence, or a template's code. */
const isProse = (line: string): boolean => isSentence(line) || endsSentence(line) || /[}>]$/.test(line);
/** `Fruit Bowl – One chair too few.` */
const isEntryLine = (line: string): boolean => /^(?:[^\s.:]+ ){1,5}[-–—] \p{Lu}/u.test(line);
/** `Stand in a ring` is likelier a step than a title. */
const isPhrase = (line: string): boolean => /^\S+ (?:\S+ )?\p{Ll}+ \p{Ll}/u.test(lineParts(line).title);

const isTabular = ({ parts }: Trial): boolean => parts.some(({ cells }) => cells);

/** A single timed row is little sign of a plan. A bare number or two, as in `Pupils: 10`, are none, nor are a few seconds. */
const timed: Sign = ({ of, items, parts }, { wanted = 'plan' }) => {
  const [rows, lines] = [items.filter(({ seconds }) => seconds).length, parts.filter(({ isTimed }) => isTimed).length];
  if (
    wanted !== 'plan' ||
    sum(items.map(({ seconds = 0 }) => seconds)) < 60 ||
    (of !== 'row' && lines === 0 && rows < 3)
  )
    return 0;
  return Math.max(rows / items.length, lines / parts.length) * (Math.max(rows, lines) > 1 ? 1 : 0.3);
};

/** Whether the length over its rows is theirs, within a tenth. */
const addsUp: Sign = ({ parts, items }) => {
  const seconds = new Map(items.map((item) => [item.row, item.seconds ?? 0]));
  const totals = new Map<Part, number>();
  for (const part of parts)
    for (const holder of ancestorsOf(part).filter(({ isTimed }) => isTimed))
      totals.set(holder, (totals.get(holder) ?? 0) + (seconds.get(part.number) ?? 0));
  return shareOf([...totals], ([holder, total]) => Math.abs(total / lengthOf(holder) - 1) <= 0.1);
};

/** By a heading such as `Agenda`, `Games` or `Participants`. */
const announced: Sign = ({ parts, kind }) => {
  const speaks = ({ text } = { text: '' }): boolean =>
    kind === 'people' ? speaksOfPeople(text) : speaksOfPlan(text) || speaksOfDrills(text);
  return speaks(holderOf(parts)) || shareOf(parts, ({ parent }) => speaks(parent));
};

/** Whether it holds a list of titles and little else, as `Warm-ups` does. */
function isCategory({ children, isTimed }: Part, { repeated }: Setting): boolean {
  const isTitle = (child: Part): boolean =>
    child.kind === 'row' ||
    ((child.kind !== 'line' || (children.length > 1 && (isEntryLine(child.text) || !/[.!?:]/.test(child.text)))) &&
      !repeated.has(labelOf(child)) &&
      !isAspect(child.text) &&
      !isPhrase(child.text) &&
      !isProse(lineParts(child.text).title) &&
      wordCount(lineParts(child.text).title.replace(/\(.*/, '').trim()) < 6);
  return !isTimed && shareOf(children, isTitle) > 0.5;
}

/** Whether its rows are headings of which one holds a list, and each of the others a short fact. */
const roundOneList: Sign = ({ of, parts }) => {
  const holdsFact = ({ isTimed, children: [fact, ...more] }: Part): boolean =>
    !isTimed && fact !== undefined && more.length === 0 && wordCount(fact.text) < 10 && !/[.!?]$/.test(fact.text);
  const [holder, ...others] = parts.filter((part) => !holdsFact(part));
  const entries = holder?.children.filter(({ kind }) => kind === 'row' || kind === 'item') ?? [];
  return of === 'heading' && parts.length > 1 && others.length === 0 && entries.length > 2;
};

/** The share of its rows that come from a list unlike its others: with no times, no given names or no capitals. */
const oddLists: Sign = ({ parts, items, kind }) => {
  const withLength = new Set(items.flatMap(({ row, seconds }) => (seconds ? row : [])));
  const isUsual = ({ isTimed, number, text }: Part): boolean =>
    kind === 'plan'
      ? isTimed || withLength.has(number)
      : kind === 'people'
        ? hasGivenName(text)
        : !/^\p{Ll}/u.test(text);
  const lists = new Set(parts.filter(isUsual).map(listKeyOf));
  return lists.size > 0 && shareOf(parts, (part) => !lists.has(listKeyOf(part)));
};

/** Whether a plan of lines begins or ends with an untimed one that is no bare title, such as a date or a greeting. */
const looseEnds: Sign = ({ kind, of, parts, items }) => {
  const isLoose = (end: number, next: number): boolean =>
    !parts.at(end)?.isTimed &&
    !items.at(end)?.seconds &&
    (/^\p{Ll}|[\d,:?]/u.test(parts.at(end)?.text ?? '') || parts.at(end)?.paragraph !== parts.at(next)?.paragraph);
  return kind === 'plan' && of === 'line' && (isLoose(0, 1) || isLoose(-1, -2));
};

const isAboutTheList = (text: string): boolean =>
  isAspect(text) || isApparatus(text) || statesFact(text) || statedLength(text) !== undefined;

/** The parts that it leaves out of the lists that its rows are in. */
export function fellowsLeftOut({ parts }: Trial, outline: readonly Part[], keyOf = listKeyOf): Part[] {
  const [own, lists] = [new Set(parts), new Set(parts.map(keyOf))];
  const isEntry = ({ kind, text, isPrivate }: Part): boolean =>
    kind !== 'row' && !isPrivate && !isAboutTheList(text) && (kind !== 'line' || !isProse(text));
  return outline.filter((part) => !own.has(part) && lists.has(keyOf(part)) && isEntry(part));
}

/** The length of the whole document is no row's. */
export const timesLeftOut = ({ covered }: Trial, outline: readonly Part[]): Part[] =>
  outline.filter(({ isTimed, number, index, end }) => isTimed && !covered.has(number) && end - index < outline.length);

/** Each with its weight. The weights are fitted together (see docs/importing.md), so none can be tuned alone. */
const SIGNS: Record<string, [weight: number, Sign]> = {
  // It looks like a list.
  timed: [5.2, timed],
  halfTimed: [4.2, fullAtHalf(timed)],
  addsUp: [1.4, addsUp],
  givenNames: [
    5.5,
    fullAtHalf(({ kind, items }) => kind === 'people' && shareOf(items, ({ title }) => hasGivenName(title))),
  ],
  inLibrary: [4, fullAtHalf(ofItems((item, { isInLibrary }) => isInLibrary(item)))],
  partsOfSession: [3.1, ({ items }) => Math.min(1, items.filter(({ title }) => isOfSession(title)).length / 2)],
  manyRows: [3, ({ items }) => Math.min(1, Math.log2(items.length || 1) / 3.5)],
  fewRows: [-7.6, ({ items }) => 1 / (items.length || 1)],
  table: [2.2, isTabular],
  numbered: [
    2.5,
    ofParts(({ isNumbered, kind, text }) => isNumbered || (kind === 'heading' && /^(?:\S+ )?\d/.test(text))),
  ],
  announced: [3.9, announced],
  sameSubheadings: [
    4.7,
    ofParts(({ children }, { repeated }) => children.some((child) => repeated.has(labelOf(child)))),
  ],
  mostOfTheDocument: [3, ({ covered }, { outline }) => covered.size / outline.length],
  // It lies round the list, or inside its rows.
  categories: [-2.9, ofParts(isCategory)],
  roundOneList: [-6, roundOneList],
  days: [-4.2, ofParts(({ text, children }) => children.length > 1 && (weekIn(text) !== undefined || namesDay(text)))],
  aspects: [
    -1.2,
    ({ items }) => items.some(({ title, seconds }) => !seconds && (isAspect(title) || isApparatus(title))),
  ],
  underAspects: [
    -4.3,
    ofParts((part) => isAspect(part.parent?.text ?? '') || ancestorsOf(part).some(({ text }) => isApparatus(text))),
  ],
  steps: [-4, ofParts(({ kind, text, isTimed }) => kind === 'item' && !isTimed && isPhrase(text))],
  prose: [
    -6,
    ofParts(
      ({ kind, text, isTimed }) => kind === 'line' && !isTimed && isProse(text) && !namesIn(text) && !isEntryLine(text),
    ),
  ],
  // It takes in too much, or too little.
  mixedLevels: [-3.5, (trial) => trial.of === 'timed' && !isTabular(trial)],
  scattered: [-2, (trial) => !isTabular(trial) && 1 - 1 / new Set(trial.parts.map(listKeyOf)).size],
  oddLists: [-5.3, oddLists],
  untimedEnds: [
    -5.5,
    ({ kind, of, parts }) => kind === 'plan' && of === 'heading' && !(parts[0]?.isTimed && parts.at(-1)?.isTimed),
  ],
  looseEnds: [-1.9, looseEnds],
  brokenList: [-1.8, (trial, { outline }) => fellowsLeftOut(trial, outline).length > 0],
  timesLeftOut: [
    -1.6,
    (trial, { outline }) =>
      timesLeftOut(trial, outline).length / (outline.filter(({ isTimed }) => isTimed).length || 1),
  ],
};

/** The logarithm of how likely a reading is, beside the others of its document. */
export const scoreOf = (trial: Trial, setting: Setting): number =>
  sum(Object.values(SIGNS).map(([weight, sign]) => weight * Number(sign(trial, setting))));
