// Not translated, in this file: its strings are keys.
import { sortBy } from '../../util/lists';
import { nameKey } from '../../util/text';
import { meaningOf } from '../table/header-words';
import { isSentence, statedLength, statesFact } from './line';
import { ancestorsOf, hasRepeatedLabel, labelOf, type Part } from './outline';
import { isApparatus, isAspect } from './section-words';

/** Some parts of an outline that may be the rows of its list. */
export interface Candidate {
  /** `timed` is whatever has a time, of any kind and level. */
  of: Part['kind'] | 'timed';
  parts: Part[];
}

/** A list in which this share is timed is a plan throughout. */
export const MOSTLY_TIMED = 0.6;

const areAlike = (parts: readonly Part[]): boolean =>
  parts.every(({ kind, level }) => kind === parts[0]?.kind && level === parts[0].level);

function groupsOf(parts: readonly Part[], keysOf: (part: Part) => string[]): Part[][] {
  const groups = new Map<string, Part[]>();
  for (const part of parts)
    for (const key of keysOf(part))
      groups
        .set(key, groups.get(key) ?? [])
        .get(key)
        ?.push(part);
  return [...groups.values()];
}

/** Parts of one kind and level: in the whole document, in each section, in each list, with a label such as `Name:`, and numbered or not. */
function alike(parts: readonly Part[]): Part[][] {
  return groupsOf(
    parts.filter(({ kind }) => kind !== 'row'),
    (part) =>
      [
        'all',
        `run ${part.run}`,
        ...(['name', 'person', 'drill'].includes(meaningOf(labelOf(part)) ?? '') ? [labelOf(part)] : []),
        `numbered ${part.isNumbered === true}`,
        ...ancestorsOf(part).map(({ index }) => index),
      ].map((scope) => `${part.kind} ${part.level} ${scope}`),
  );
}

/** From the first that passes a test to the last, if several do. */
function spanOf(group: readonly Part[], test: (part: Part) => boolean): Part[] {
  const passing = group.filter(test);
  const [first, last] = [passing[0]?.index ?? 0, passing.at(-1)?.index ?? 0];
  return passing.length > 1 ? group.filter(({ index }) => index >= first && index <= last) : [];
}

/** Less the lines at either end that stand further off than the timed ones do from each other. */
function withoutStrays(lines: readonly Part[], timed: readonly Part[]): Part[] {
  const step = Math.min(...timed.slice(1).map(({ number }, place) => number - (timed[place]?.number ?? 0)));
  const gaps = lines.flatMap(({ number }, place) =>
    number - (lines[place - 1]?.number ?? number) > step ? place : [],
  );
  const [first, last] = [lines.indexOf(timed[0] as Part), lines.indexOf(timed.at(-1) as Part)];
  return lines.slice(
    gaps.filter((place) => place <= first).at(-1),
    gaps.find((place) => place > last),
  );
}

/** A group, and the shorter lists in it: headings less those that open and close the document, the lists that have times, and lines less their prose. */
function narrowed(group: Part[], repeated: ReadonlySet<string>): Part[][] {
  const timed = group.filter(({ isTimed }) => isTimed);
  const kind = group[0]?.kind;
  if (kind === 'heading') {
    const own = group.filter(({ text, isTimed }) => isTimed || !isAspect(text));
    const isLikeOthers = (part: Part): boolean => (timed.length > 1 ? part.isTimed : hasRepeatedLabel(part, repeated));
    return [group, own, spanOf(own, isLikeOthers)];
  }
  const runs = new Set(timed.map(({ run }) => run));
  if (kind === 'item')
    return [
      group,
      spanOf(group, ({ run }) => runs.has(run)),
      timed.length < 3 ? [] : group.filter(({ run }) => runs.has(run)),
    ];
  const short = group.filter(({ text, isTimed }) => isTimed || !isSentence(text));
  if (timed.length < 2) return [short, group];
  const near = withoutStrays(short, timed);
  return [short, group, near, timed.length < near.length * MOSTLY_TIMED ? timed : []];
}

/** Each table, and together those that begin with the same columns. */
function tables(parts: readonly Part[]): Part[][] {
  const each = groupsOf(
    parts.filter(({ kind }) => kind === 'row'),
    ({ group }) => [String(group)],
  );
  const columnsOf = ([top]: Part[]): string =>
    top?.isHeader ? nameKey(top.cells?.slice(0, 2).join() ?? '') : String(top?.cells?.length);
  const columns = new Map(each.map((rows) => [rows[0]?.group, columnsOf(rows)]));
  return [...groupsOf(each.flat(), ({ group }) => [columns.get(group) ?? '']), ...each];
}

const holdsTime = (part: Part): boolean => part.isTimed || part.children.some(holdsTime);

/** The outermost parts that are timed, less one that holds the whole plan. */
function timedIn(parts: readonly Part[], isAlone: boolean): Part[] {
  const holders = parts.filter((part) => !part.isPrivate && holdsTime(part));
  return holders.flatMap((part) => {
    const inner = timedIn(part.children, isAlone && holders.length === 1);
    return !part.isTimed || (isAlone && holders.length === 1 && inner.length > 1) ? inner : part;
  });
}

/** Every way to find a list in an outline, each once. */
export function candidatesIn(outline: readonly Part[], repeated: ReadonlySet<string>): Candidate[] {
  const isEligible = (part: Part): boolean =>
    !part.isPrivate &&
    (part.kind === 'row' || !(statedLength(part.text) || statesFact(part.text))) &&
    !(part.kind === 'heading' && isApparatus(part.text));
  const eligible = outline.filter(isEligible);
  const parts = eligible.length > 0 ? eligible : outline;
  const top = outline.filter(({ parent }) => !parent);
  const timed = timedIn(top, true);
  const groups = [
    ...tables(parts),
    ...alike(parts).flatMap((group) => narrowed(group, repeated)),
    areAlike(timed) ? [] : timed,
  ];
  const distinct = new Map(groups.map((group) => [group.map(({ index }) => index).join(), group]));
  distinct.delete('');
  return sortBy([...distinct.values()], (group) => [group[0]?.index ?? 0, -group.length]).map((group) => ({
    of: areAlike(group) ? (group[0] as Part).kind : 'timed',
    parts: group,
  }));
}
