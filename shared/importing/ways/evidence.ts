import { sum } from '../../util/lists';
import { nameKey } from '../../util/text';
import type { Item, ListKind } from '../reading';
import { hasGivenName } from '../table/names';
import { shareOf } from '../table/row';
import { weekIn } from '../table/weeks';
import { type Candidate, MOSTLY_TIMED } from './candidates';
import { isSentence, lineParts, wordCount } from './line';
import { ancestorsOf, hasRepeatedLabel, holderOf, labelOf, lengthOf, type Part } from './outline';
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
  repeated: ReadonlySet<string>;
  wanted: ListKind | undefined;
  isInLibrary(item: Item): unknown;
}

/** From 1 for a few words down to 0 for a sentence. */
function likenessToTitle(title: string): number {
  const count = wordCount(title.replace(/\(.*/, '').trim());
  if (!/\p{L}/u.test(title) || (/\.$/.test(title) && count > 2)) return 0;
  return Math.max(0, Math.min(1, (10 - count) / 5)) * (/^\p{Ll}/u.test(title) ? 0.6 : 1);
}

/** `Stand in a ring` is likelier a step than a title. */
const isPhrase = (line: string): boolean => /^\S+ (?:\S+ )?\p{Ll}+ \p{Ll}/u.test(lineParts(line).title);

const mean = (values: number[]): number => sum(values) / (values.length || 1);
const isTimed = ({ seconds }: Item): boolean => seconds !== undefined;
const holdsTimed = ({ children }: Part): boolean => children.some((child) => child.isTimed || holdsTimed(child));
/** A single timed row is little sign of a plan. */
const timedShare = ({ items, parts }: Trial): number =>
  Math.max(
    shareOf(items, isTimed),
    shareOf(parts, (part) => part.isTimed && items.some(isTimed)),
  ) * (Math.max(items.filter(isTimed).length, parts.filter((part) => part.isTimed).length) > 1 ? 1 : 0.3);

/** Whether it holds a list of titles and little else, as `Warm-ups` does. */
function isCategory({ children }: Part, { repeated }: Setting): boolean {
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
  const holders = [...new Set(parts.flatMap(ancestorsOf))].filter((holder) => holder.isTimed && lengthOf(holder) > 0);
  const numbers = (holder: Part): number[] =>
    parts.filter(({ index }) => index > holder.index && index < holder.end).map(({ number }) => number);
  const seconds = new Map(items.map((item) => [item.row, item.seconds ?? 0]));
  return shareOf(
    holders,
    (holder) => Math.abs(sum(numbers(holder).map((row) => seconds.get(row) ?? 0)) / lengthOf(holder) - 1) <= 0.1,
  );
}

/** Whether it is a step of something that has a length of its own and others beside it. */
const isStep = (part: Part): boolean =>
  ancestorsOf(part).some(
    (holder) => holder.isTimed && holder.parent?.children.some((one) => one !== holder && one.isTimed),
  );

/** The share of its rows that come from a list in which nothing passes a test that others pass. */
function inOddLists({ parts }: Trial, test: (part: Part) => boolean): number {
  const runs = new Set(parts.filter(test).map(({ run }) => run));
  return runs.size === 0 ? 0 : shareOf(parts, ({ run }) => !runs.has(run));
}

function isAnnounced({ parts, kind }: Trial): boolean {
  const heading = holderOf(parts)?.text ?? '';
  return kind === 'people' ? speaksOfPeople(heading) : speaksOfPlan(heading) || speaksOfDrills(heading);
}

/** Each sign is a share from 0 to 1, with the points that it is worth. */
const SIGNS: [points: number, share: (trial: Trial, setting: Setting) => number | boolean][] = [
  // It looks like a list.
  [4, ({ items }) => Math.min(1, Math.log2(items.length || 1) / 3.5)],
  [4, ({ items }, { wanted }) => wanted === 'deck' || mean(items.map(({ title }) => likenessToTitle(title)))],
  [2, ({ covered }, { outline }) => covered.size / outline.length],
  [1.5, isAnnounced],
  [1, ({ of }) => of === 'row'],
  [1, (trial) => trial.of === 'row' && timedShare(trial)],
  [-1.5, ({ of, covered }, { outline }) => of === 'line' && covered.size < outline.length * 0.8],
  // It looks like a plan, drills or people.
  [5.5, (trial, { wanted }) => (wanted ?? 'plan') === 'plan' && Math.min(1, timedShare(trial) / MOSTLY_TIMED)],
  [3, (trial, { wanted }) => (wanted ?? 'plan') === 'plan' && timedShare(trial)],
  [2, addsUp],
  [4, ({ items }, { isInLibrary }) => Math.min(1, 2 * shareOf(items, isInLibrary))],
  [3, ({ parts }, { repeated }) => shareOf(parts, (part) => hasRepeatedLabel(part, repeated))],
  [1.5, ({ items, kind }) => kind === 'drills' && shareOf(items, ({ words }) => words)],
  [3, ({ items, kind }) => kind === 'people' && Math.min(1, 2 * shareOf(items, ({ title }) => hasGivenName(title)))],
  [4, ({ items }, { wanted }) => wanted === 'people' && shareOf(items, ({ title }) => hasGivenName(title))],
  // It is what lies round a list, or inside one of its rows.
  [-5, ({ items }) => shareOf(items, ({ title }) => wordCount(title) < 5 && isAspect(title))],
  [-5, ({ items }) => 1 - new Set(items.map(({ title }) => nameKey(title))).size / (items.length || 1)],
  [-3, ({ parts }, setting) => shareOf(parts, (part) => !part.isTimed && isCategory(part, setting))],
  [-5, ({ parts }) => shareOf(parts, (part) => !part.isTimed && holdsTimed(part))],
  [-3, ({ parts }) => shareOf(parts, ({ text, children }) => children.length > 1 && weekIn(text) !== undefined)],
  [-5, ({ parts }) => shareOf(parts, (part) => ancestorsOf(part).some(({ text }) => isApparatus(text)))],
  [
    -3,
    ({ parts }, { repeated }) =>
      shareOf(parts, ({ parent }) => parent && (repeated.has(labelOf(parent)) || isAspect(parent.text))),
  ],
  [-4, (trial) => trial.of !== 'row' && shareOf(trial.parts, isStep) * (1 - addsUp(trial))],
  [
    -6,
    ({ kind, parts }) =>
      kind === 'plan' && shareOf(parts, (part) => part.kind === 'line' && !part.isTimed && isSentence(part.text)),
  ],
  [-2, ({ of }) => of === 'timed'],
  [-4, ({ items, covered }) => items.length === 1 && covered.size > 2],
  [-5, (trial) => trial.kind === 'plan' && inOddLists(trial, (part) => part.isTimed)],
  [-5, (trial) => trial.kind === 'people' && inOddLists(trial, ({ text }) => hasGivenName(text))],
  [
    -2.5,
    ({ covered }, { outline }) =>
      shareOf(
        outline.filter(({ isTimed }) => isTimed),
        ({ number, end, index }) => !covered.has(number) && end - index < outline.length,
      ),
  ],
  [-1.5, ({ of, kind, parts }) => of === 'heading' && kind === 'plan' && !(parts[0]?.isTimed && parts.at(-1)?.isTimed)],
  [-1.5, ({ parts }) => shareOf(parts, ({ kind, text, isTimed }) => kind === 'item' && !isTimed && isPhrase(text))],
];

export const scoreOf = (trial: Trial, setting: Setting): number =>
  sum(SIGNS.map(([points, share]) => points * Number(share(trial, setting))));
