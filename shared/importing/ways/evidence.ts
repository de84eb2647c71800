import { sum } from '../../util/lists';
import { nameKey } from '../../util/text';
import type { Item, ListKind } from '../reading';
import { hasGivenName } from '../table/names';
import { shareOf } from '../table/row';
import { weekIn } from '../table/weeks';
import { type Candidate, MOSTLY_TIMED } from './candidates';
import { isSentence, lineParts, wordCount } from './line';
import { ancestorsOf, fellowsOf, hasRepeatedLabel, holderOf, labelOf, lengthOf, type Part } from './outline';
import { isApparatus, isAspect, speaksOfDrills, speaksOfPeople, speaksOfPlan } from './section-words';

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
  timedParts: readonly Part[];
  repeated: ReadonlySet<string>;
  wanted: ListKind | undefined;
  isInLibrary(item: Item): unknown;
}

/** From 1 for a few words down to 0 for a sentence or a template's code. */
function likenessToTitle(title: string): number {
  const count = wordCount(title.replace(/\(.*/, '').trim());
  if (!/\p{L}/u.test(title) || /^[{<].*[}>]$/.test(title)) return 0;
  return Math.max(0, Math.min(1, (10 - count) / 5)) * (/^\p{Ll}|\S \S+ .*\.$/u.test(title) ? 0.6 : 1);
}

/** `Stand in a ring` is likelier a step than a title. */
const isPhrase = (line: string): boolean => /^\S+ (?:\S+ )?\p{Ll}+ \p{Ll}/u.test(lineParts(line).title);

export const areTitles = ({ items }: Trial): number =>
  sum(items.map(({ title }) => likenessToTitle(title))) / (items.length || 1);
const hasLength = ({ seconds }: Item): boolean => seconds !== undefined;

/** A single timed row is little sign of a plan, and a bare number or two, as in `Pupils: 10`, are none. */
function timedShare({ of, items, parts }: Trial): number {
  const [rows, lines] = [items.filter(hasLength).length, parts.filter(({ isTimed }) => isTimed).length];
  if (rows === 0 || (of !== 'row' && lines === 0 && rows < 3)) return 0;
  return Math.max(rows / items.length, lines / parts.length) * (Math.max(rows, lines) > 1 ? 1 : 0.3);
}

/** Whether it holds a list of titles and little else, as `Warm-ups` does. */
export function isCategory({ children }: Part, { repeated }: Pick<Setting, 'repeated'>): boolean {
  const isTitle = (child: Part): boolean =>
    child.kind === 'row' ||
    ((child.kind !== 'line' || (children.length > 1 && !/[.!?:]/.test(child.text))) &&
      !repeated.has(labelOf(child)) &&
      !isAspect(child.text) &&
      !isSentence(child.text) &&
      !isPhrase(child.text) &&
      likenessToTitle(lineParts(child.text).title) === 1);
  return shareOf(children, isTitle) > 0.5;
}

/** The share of the lengths over its rows that those rows add up to, within a tenth. */
function addsUp({ parts, items }: Trial): number {
  const seconds = new Map(items.map((item) => [item.row, item.seconds ?? 0]));
  const totals = new Map<Part, number>();
  for (const part of parts)
    for (const holder of ancestorsOf(part).filter(({ isTimed }) => isTimed))
      totals.set(holder, (totals.get(holder) ?? 0) + (seconds.get(part.number) ?? 0));
  const stated = [...totals].map(([holder, total]) => ({ total, length: lengthOf(holder) }));
  return shareOf(
    stated.filter(({ length }) => length > 0),
    ({ total, length }) => Math.abs(total / length - 1) <= 0.1,
  );
}

/** Whether it is a step of something that has a length of its own and others beside it. */
const isStep = (part: Part): boolean =>
  ancestorsOf(part).some(
    (holder) => holder.isTimed && holder.parent?.children.some((one) => one !== holder && one.isTimed),
  );

/** The share of its rows that come from a list unlike its others: with no times, no given names or no capitals. */
function inOddLists({ parts, items, kind }: Trial): number {
  const lacking = (test: (part: Part) => boolean): number => {
    const runs = new Set(parts.filter(test).map(({ run }) => run));
    return runs.size === 0 ? 0 : shareOf(parts, ({ run }) => !runs.has(run));
  };
  const timed = new Set(items.filter(hasLength).map(({ row }) => row));
  if (kind === 'plan') return lacking(({ isTimed, number }) => isTimed || timed.has(number));
  return lacking(({ text }) => (kind === 'people' ? hasGivenName(text) : !/^\p{Ll}/u.test(text)));
}

/** The length of the whole document is no row's. */
function timesLeftOut({ covered }: Trial, { outline, timedParts }: Setting): number {
  return shareOf(timedParts, ({ number, index, end }) => !covered.has(number) && end - index < outline.length);
}

/** Whether it leaves out a heading that begins as all its own do, as `Game 5` does beside `Game 1` to `Game 4`. */
function breaksSeries({ of, parts }: Trial, { outline }: Setting): boolean {
  const stemOf = ({ text }: Part): string | undefined => /^\d|\p{L}+/u.exec(text)?.[0].replace(/\d/, '#');
  const [stem, ...others] = new Set(parts.map(stemOf));
  if (of !== 'heading' || parts.length < 2 || others.length > 0) return false;
  return fellowsOf(outline, parts).some((part) => stemOf(part) === stem);
}

/** A week is a row itself only if it has a subject and is described, as a drill is. */
function isWeekOfRows({ text, children }: Part): boolean {
  if (children.length < 2 || weekIn(text) === undefined) return false;
  return !(wordCount(text) > 2 && children.some((child) => child.kind === 'heading' && isAspect(child.text)));
}

function announced({ parts, kind }: Trial): number {
  const speaks = (part: Part | undefined): boolean =>
    (kind === 'people' ? [speaksOfPeople] : [speaksOfPlan, speaksOfDrills]).some((test) => test(part?.text ?? ''));
  return speaks(holderOf(parts)) ? 1 : shareOf(parts, ({ parent }) => speaks(parent));
}

/** How strongly it shows, where 1 is in full. */
type Sign = (trial: Trial, setting: Setting) => number | boolean;

const ofItems =
  (test: (item: Item, setting: Setting) => unknown): Sign =>
  ({ items }, setting) =>
    shareOf(items, (item) => test(item, setting));
const ofParts =
  (test: (part: Part, setting: Setting) => unknown): Sign =>
  ({ parts }, setting) =>
    shareOf(parts, (part) => test(part, setting));
const when =
  (kind: ListKind, sign: Sign): Sign =>
  (trial, setting) =>
    trial.kind === kind && sign(trial, setting);
/** This share of the rows is as good as all of them. */
const enoughAt =
  (share: number, sign: Sign): Sign =>
  (trial, setting) =>
    Math.min(1, Number(sign(trial, setting)) / share);

const timed: Sign = (trial, { wanted = 'plan' }) => wanted === 'plan' && timedShare(trial);
const named = ofItems(({ title }) => hasGivenName(title));

/** Each with the points that it is worth. */
const FOR: Record<string, [number, Sign]> = {
  manyRows: [4, ({ items }) => Math.min(1, Math.log2(items.length || 1) / 3.5)],
  shortTitles: [4, (trial, { wanted }) => wanted === 'deck' || areTitles(trial)],
  mostOfTheDocument: [2, ({ covered }, { outline }) => covered.size / outline.length],
  announced: [1.5, announced],
  table: [1, (trial) => trial.of === 'row' && 1 + timedShare(trial)],
  mostlyTimed: [5.5, enoughAt(MOSTLY_TIMED, timed)],
  whollyTimed: [3, timed],
  addsUp: [2, addsUp],
  inLibrary: [
    4,
    enoughAt(
      0.5,
      ofItems((item, { isInLibrary }) => isInLibrary(item)),
    ),
  ],
  repeatedSubheadings: [3, ofParts((part, { repeated }) => hasRepeatedLabel(part, repeated))],
  described: [
    1.5,
    when(
      'drills',
      ofItems(({ words }) => words),
    ),
  ],
  givenNames: [3, when('people', enoughAt(0.5, named))],
  namesWanted: [4, (trial, setting) => setting.wanted === 'people' && named(trial, setting)],
};

const AGAINST: Record<string, [number, Sign]> = {
  // It lies round the list.
  aspects: [5, ofItems(({ title }) => wordCount(title) < 5 && isAspect(title))],
  categories: [3, ofParts((part, setting) => !part.isTimed && isCategory(part, setting))],
  agenda: [
    3,
    ({ parts }) =>
      parts.some(
        ({ text, children, isTimed }) => !isTimed && children.length > 2 && wordCount(text) < 3 && speaksOfPlan(text),
      ),
  ],
  weeks: [3, ofParts(isWeekOfRows)],
  tooFewRows: [
    4,
    ({ items, covered, kind }) =>
      covered.size > items.length * 2 && (items.length === 1 || (items.length === 2 && kind !== 'plan' && 0.5)),
  ],
  inApparatus: [5, ofParts((part) => ancestorsOf(part).some(({ text }) => isApparatus(text)))],
  strayLines: [
    2,
    (trial) =>
      trial.of === 'line' &&
      1 -
        Math.max(timedShare(trial), 1 / new Set(trial.parts.map(({ parent }) => parent)).size) +
        Number(trial.items.length < 3) / 2,
  ],
  // It lies inside the rows.
  repeatedTitles: [5, ({ items }) => 1 - new Set(items.map(({ title }) => nameKey(title))).size / (items.length || 1)],
  inAspects: [
    3,
    ofParts(
      (part, { repeated }) =>
        isAspect(part.parent?.text ?? '') || ancestorsOf(part).some((holder) => repeated.has(labelOf(holder))),
    ),
  ],
  timedSteps: [4, (trial) => trial.of !== 'row' && shareOf(trial.parts, isStep) * (1 - addsUp(trial))],
  untimedSteps: [1.5, ofParts(({ kind, text, isTimed }) => kind === 'item' && !isTimed && isPhrase(text))],
  // It takes in too much, or too little.
  mixedLevels: [2, ({ of }) => of === 'timed'],
  prose: [
    6,
    when(
      'plan',
      ofParts(({ kind, text, isTimed }) => kind === 'line' && !isTimed && isSentence(text)),
    ),
  ],
  untimedEnds: [
    1.5,
    when('plan', ({ of, parts }) => of === 'heading' && !(parts[0]?.isTimed && parts.at(-1)?.isTimed)),
  ],
  oddLists: [5, inOddLists],
  brokenSeries: [2, when('drills', breaksSeries)],
  timesLeftOut: [2.5, timesLeftOut],
};

export function scoreOf(trial: Trial, setting: Setting): number {
  const pointsOf = (signs: typeof FOR): number =>
    sum(Object.values(signs).map(([points, sign]) => points * Number(sign(trial, setting))));
  return pointsOf(FOR) - pointsOf(AGAINST);
}
