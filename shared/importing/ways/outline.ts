import { nameKey } from '../../util/text';
import { beginsAside, isPrivateLabel } from '../clues/asides';
import { cellLength } from '../clues/cells';
import { readClock, readSpan } from '../clues/clock';
import { hasMarker, isAside, lineParts, statedLength } from '../clues/line';
import type { Block } from '../sources/blocks';
import { isPrivateBox, withFormsOpened } from './forms';
import { withHeadings } from './headings';
import {
  hasOwnTime,
  withBracketedMinutes,
  withBreaksAsRows,
  withCountersAsNumbers,
  withElapsedMinutes,
  withOffsetsAsTimes,
  withStopwatchTimes,
} from './runs';

/** A block in its place: each heading holds its section, and each item what is indented under it. */
export interface Part extends Block {
  /** Its place in the outline, and the place after all that it holds. */
  index: number;
  end: number;
  parent: Part | undefined;
  children: Part[];
  /** The same for the parts of one list. */
  run: number;
  /** The same for lines with no blank one between them. */
  paragraph: number;
  /** An aside, or part of one. */
  isPrivate: boolean;
  /** Whether it has a time or a length of its own, rather than mentioning one. */
  isTimed: boolean;
  /** The length that something straight under it gives, as `Time: 10 min` does. */
  stated?: { length: string; by: Part };
}

const ITEM_RANK = 10;
/** A shorter line was ended on purpose. */
const SHORTEST_WRAPPED = 50;

/** Whether the block above is only a time, and this is the first thing after it or under it. */
function isTitleOfTime(block: Block, above: Block): boolean {
  if (above.cells || (readSpan(above.text.replace(/ ?:$/, '')) ?? readClock(above.text.replace(/ ?:$/, ''))) === null)
    return false;
  const isUnder = block.kind === above.kind ? block.level > above.level : block.kind === 'item';
  const isTitle = /^\p{L}/u.test(block.text) && !isAside(block.text) && block.group === above.group;
  return isTitle && (isUnder || block.kind === 'line');
}

/** Joins what was one line to its writer: a sentence that wraps, or a time of day above its title. */
function joined(blocks: readonly Block[]): Block[] {
  const result: Block[] = [];
  for (const [index, block] of blocks.entries()) {
    const [above, before] = [result.at(-1), blocks[index - 1]];
    const canJoin = above && before && above.kind !== 'row' && block.kind === 'line' && block.group === above.group;
    const wraps =
      canJoin &&
      above.kind !== 'heading' &&
      block.number === before.number + 1 &&
      before.text.length >= SHORTEST_WRAPPED &&
      /[\p{L},]$/u.test(before.text.slice(-2)) &&
      /^\p{Ll}/u.test(block.text) &&
      (/^\P{Ll}/u.test(above.text) || above.kind === 'item') &&
      !hasMarker(block.text);
    // A range of times straight under a heading is its own, where a sentence follows and no title.
    const next = blocks[index + 1];
    const isOfHeading =
      canJoin &&
      above.kind === 'heading' &&
      readSpan(block.text) &&
      !hasOwnTime(above) &&
      (next?.kind === 'heading' ? next.level <= above.level : /[.!?]$/.test(next?.text ?? '.'));
    if (above && (wraps || isOfHeading || isTitleOfTime(block, above))) above.text += ` ${block.text}`;
    else if (above && above.kind !== 'heading' && block.kind === 'heading' && readSpan(above.text))
      result.splice(-1, 1, { ...block, text: `${above.text} ${block.text}` });
    else result.push({ ...block });
  }
  return result;
}

/** A sentence begins another list when it ends in a colon, or follows several items. */
function beginsRun({ kind }: Block, siblings: readonly Part[]): boolean {
  const [above, ...earlier] = siblings.slice(-3).reverse();
  if (above?.kind !== 'line') return !above;
  return above.text.endsWith(':') || (kind === 'item' && earlier.filter((one) => one.kind === 'item').length > 1);
}

function nested(blocks: readonly Block[]): Part[] {
  const rankOf = ({ kind, level }: Block): number =>
    kind === 'heading' ? level : ITEM_RANK + level + Number(kind !== 'item');
  const [top, open]: [Part[], Part[]] = [[], []];
  return blocks.map((block, index) => {
    while (open.length > 0 && rankOf(open.at(-1) as Part) >= rankOf(block)) open.pop();
    const parent = open.at(-1);
    const siblings = parent?.children ?? top;
    const run = beginsRun(block, siblings) ? index : (siblings.at(-1) as Part).run;
    const place = { index, end: index + 1, parent, children: [], run, paragraph: block.number - index };
    const part: Part = Object.assign(place, { isPrivate: false, isTimed: hasOwnTime(block) }, block);
    const length = parent && !parent.isTimed && statedLength(block.cells?.join(': ') ?? block.text);
    if (parent && length) Object.assign(parent, { isTimed: true, stated: { length, by: part } });
    siblings.push(part);
    for (const holder of open) holder.end = index + 1;
    if (block.kind === 'heading' || block.kind === 'item') open.push(part);
    return part;
  });
}

/** An aside takes in all that it holds, the rest of its quotation, and the lines of its paragraph that go on from it. */
function markAsides(parts: readonly Part[]): void {
  for (const part of parts) {
    const { kind, text, parent, group, number } = part;
    const before = parts[part.index - 1];
    const isOwn =
      kind === 'heading' || part.children.length > 0
        ? (beginsAside(text) || isPrivateLabel(text)) &&
          part.children.length > 0 &&
          (kind === 'item' || !parts.slice(part.index, part.end).some(({ isTimed }) => isTimed)) &&
          !part.isTimed
        : kind === 'row'
          ? isPrivateBox(part, before)
          : isAside(text);
    const isNextLine = kind === 'line' && before?.kind === 'line' && number === before.number + 1;
    const goesOn = isNextLine && !part.isTimed && /^\p{Ll}|^[^:]*[.!?]$/u.test(text);
    const isInQuotation = kind !== 'row' && group !== undefined && group === before?.group;
    part.isPrivate = isOwn || parent?.isPrivate === true || (before?.isPrivate === true && (goesOn || isInQuotation));
  }
}

/** Every part of a document, in order. */
export function outlineOf(blocks: readonly Block[]): Part[] {
  const lines = joined(
    withFormsOpened(blocks).filter(({ kind, text }) => kind === 'row' || !/^(?:[-=_*.]{3,}|…|etc\.?)$/.test(text)),
  );
  const timed = withBracketedMinutes(withElapsedMinutes(withOffsetsAsTimes(withStopwatchTimes(lines))));
  const parts = nested(withBreaksAsRows(withHeadings(withCountersAsNumbers(timed))));
  markAsides(parts);
  return parts;
}

export const ancestorsOf = ({ parent }: Part): Part[] => (parent ? [...ancestorsOf(parent), parent] : []);

/** In seconds, and 0 when it has only a start. */
export function lengthOf({ text, stated }: Part): number {
  const { time, length } = lineParts(text);
  return cellLength(stated?.length ?? (length || (readSpan(time) ? time : '')))?.seconds ?? 0;
}

/** The innermost part that holds all of these. */
export function holderOf(parts: readonly Part[]): Part | undefined {
  const [first, last] = [parts[0], parts.at(-1)];
  return (
    first &&
    last &&
    ancestorsOf(first)
      .reverse()
      .find(({ end }) => end > last.index)
  );
}

export const numbersOf = (parts: readonly Part[]): number[] => parts.map(({ number }) => number);

/** The same for the parts of one list, or the lines of one paragraph. */
export const listKeyOf = ({ kind, level, run, paragraph }: Part): string =>
  `${kind} ${level} ${run} ${kind === 'line' && paragraph}`;

export const labelOf = ({ kind, text }: Part): string =>
  nameKey(/^([^:]{2,30}):/.exec(text)?.[1] ?? (kind === 'heading' ? text : ''));

/** The labels that head a part in several places, such as `Tips` under each drill. */
export function repeatedLabels(outline: readonly Part[]): Set<string> {
  const parents = new Map<string, Part | undefined>();
  const repeated = new Set<string>();
  for (const part of outline) {
    const label = part.isTimed ? '' : labelOf(part);
    if (label && parents.has(label) && parents.get(label) !== part.parent) repeated.add(label);
    parents.set(label, part.parent);
  }
  return repeated;
}
