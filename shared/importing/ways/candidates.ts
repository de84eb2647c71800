// Not translated, in this file: its strings are keys.
import { sortBy } from '../../util/lists';
import { nameKey } from '../../util/text';
import { readClock, readSpan } from '../clues/clock';
import { isSentence, lineParts, statedLength, statesFact } from '../clues/line';
import { isApparatus, isAspect } from '../clues/section-words';
import { ancestorsOf, labelOf, type Part } from './outline';

// A candidate is all the parts of one shape in one scope. Most are wrong, which is for the ranking to find.

/** Some parts of an outline that may be the rows of its list. */
export interface Candidate {
  /** `timed` is whatever has a time, of any kind and level. */
  of: Part['kind'] | 'timed';
  parts: Part[];
}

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

/** The whole document, each section that a part is in, its own list, and its paragraph. */
const scopesOf = (part: Part): string[] => [
  'all',
  ...ancestorsOf(part).map(({ index }) => `under ${index}`),
  `list ${part.run}`,
  ...(part.kind === 'line' ? [`paragraph ${part.paragraph}`] : []),
];

/** What a part may have in common with only some others of its kind and level. */
function shapesOf(part: Part): string[] {
  const { kind, text, isTimed, isNumbered } = part;
  return [
    `numbered ${isNumbered === true}`,
    isTimed && 'timed',
    (isTimed || !(kind === 'heading' ? isAspect(text) || isApparatus(text) : kind === 'line' && isSentence(text))) &&
      'title',
    kind !== 'heading' && labelOf(part) && `label ${labelOf(part)}`,
  ].flatMap((shape) => shape || []);
}

/** From its first timed part to its last. */
function timedSpan(group: readonly Part[]): Part[] {
  const places = group.flatMap(({ isTimed }, place) => (isTimed ? place : []));
  return group.slice(places[0] ?? group.length, (places.at(-1) ?? 0) + 1);
}

function lists(parts: readonly Part[]): Part[][] {
  const whole = groupsOf(parts, (part) => scopesOf(part).map((scope) => `${part.kind} ${part.level} ${scope}`));
  const narrower = whole.flatMap((group) => [timedSpan(group), ...groupsOf(group, shapesOf)]);
  return [...whole, ...narrower.filter((group) => group.length > 1)];
}

const columnsOf = ([top]: Part[]): string =>
  top?.isHeader ? nameKey(top.cells?.slice(0, 2).join() ?? '') : String(top?.cells?.length);

/** Each table, and together those that begin with the same columns. */
function tables(rows: readonly Part[]): Part[][] {
  const each = groupsOf(rows, ({ group }) => [String(group)]);
  const columns = new Map(each.map((table) => [table[0]?.group, columnsOf(table)]));
  return [...groupsOf(rows, ({ group }) => [columns.get(group) ?? '']), ...each];
}

/** In the whole document and in each section, the outermost parts that are timed, however they are set. */
function timetables(parts: readonly Part[]): Part[][] {
  const groups = groupsOf(
    parts.filter(({ isTimed }) => isTimed),
    (part) => {
      const scopes = [undefined, ...ancestorsOf(part)];
      const innermostTimed = scopes.map((scope) => scope?.isTimed === true).lastIndexOf(true);
      return scopes.slice(Math.max(0, innermostTimed)).map((scope) => String(scope?.index));
    },
  );
  return groups.filter((group) => group.length > 1);
}

/** A later start than this begins another occasion. */
const LONGEST_STEP = 4 * 3600;

const startOf = ({ cells, text }: Part): number | undefined =>
  (cells ?? [lineParts(text).time]).flatMap((cell) => readSpan(cell)?.start ?? readClock(cell) ?? [])[0];

/** Unlike tables, or tables and lines, whose times go on from each other. */
function piecedTimetables(parts: readonly Part[]): Part[][] {
  if (!parts.some(({ cells, group }) => cells && group !== undefined)) return [];
  const hasStart = (part: Part): boolean => startOf(part) !== undefined;
  const isBlock = (part: Part): boolean => part.isTimed && hasStart(part) && !part.children.some(({ cells }) => cells);
  const pieces = groupsOf(parts, (part) =>
    part.cells ? [`table ${part.group}`] : isBlock(part) && !ancestorsOf(part).some(isBlock) ? [`${part.index}`] : [],
  );
  const runs: Part[][][] = [];
  let last = Number.POSITIVE_INFINITY;
  for (const piece of pieces) {
    const starts = piece.flatMap((part) => startOf(part) ?? []);
    if (starts.length < piece.length / 2) continue;
    const step = (starts[0] ?? 0) - last;
    if (step <= 0 || step > LONGEST_STEP) runs.push([]);
    runs.at(-1)?.push(piece);
    last = starts.at(-1) ?? 0;
  }
  return runs
    .filter((run) => new Set(run.map(columnsOf)).size > 1)
    .map((run) => run.flatMap((piece) => piece.slice(piece.findIndex(hasStart))));
}

/** Every way to find a list in an outline, each once, in the order of the document. */
export function candidatesIn(outline: readonly Part[]): Candidate[] {
  const eligible = outline.filter(
    ({ kind, text, isPrivate }) => !isPrivate && (kind === 'row' || !(statedLength(text) || statesFact(text))),
  );
  const parts = eligible.length > 0 ? eligible : outline;
  const [rows, lines] = [parts.filter(({ cells }) => cells), parts.filter(({ cells }) => !cells)];
  const pieced = piecedTimetables(parts);
  const groups = [...pieced, ...tables(rows), ...lists(lines), ...timetables(lines)];
  const distinct = new Map(groups.map((group) => [group.map(({ index }) => index).join(), group]));
  return sortBy([...distinct.values()], (group) => [group[0]?.index ?? 0, -group.length]).map((group) => {
    const { kind, level } = group[0] as Part;
    const isAlike = !pieced.includes(group) && group.every((part) => part.kind === kind && part.level === level);
    return { of: isAlike ? kind : 'timed', parts: group };
  });
}
