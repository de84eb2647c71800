import { shareOf, sum } from '../../util/lists';
import { cellLength } from '../clues/cells';
import { meaningOf } from '../clues/header-words';
import { endsSentence, hasMarker, isAside, isSentence, lineParts, statedLength, wordCount } from '../clues/line';
import { hasGivenName } from '../clues/names';
import { isBreak, namesAList, namesDay, namesDrills } from '../clues/section-words';
import type { Block } from '../sources/blocks';
import { hasOwnTime } from './runs';

// Most people use no styles, so their headings are known by how the lines are typed.

/** Lines that serve as headings rank below the six levels of real ones. */
const [TITLE_LEVEL, BOLD_LEVEL, TYPED_LEVEL, LABEL_LEVEL] = [6.5, 7, 7.5, 8];

const isPlain = ({ kind, level, group, text }: Block): boolean =>
  kind === 'line' && level === 0 && group === undefined && !hasMarker(text);
const beginsParagraph = ({ number }: Block, before: Block | undefined): boolean => before?.number !== number - 1;
const secondsOf = ({ text }: Block): number => cellLength(lineParts(text).length)?.seconds ?? 0;

function isInCapitals({ text }: Block): boolean {
  const { title } = lineParts(text);
  return /\p{Lu}{3}/u.test(title) && !/\p{Ll}/u.test(title) && wordCount(title) < 6 && !hasGivenName(title);
}

/** `Activity 1`, `Activity 2` and so on. */
function counted(lines: readonly Block[]): Block[] {
  const [, word] = lines.map(({ text }) => /^(\p{L}+) 1(?:$| \(| ?[:.–—-]\s)/u.exec(text)).find(Boolean) ?? [];
  return word ? lines.filter(({ text }) => text.startsWith(word) && /^ \d+\b/.test(text.slice(word.length))) : [];
}

/** The titles that are each followed by the same label, such as `Purpose:` or `Time:`. */
function aboveOneLabel(lines: readonly Block[], below: ReadonlyMap<Block, Block | undefined>): Block[] {
  const labelBelow = (line: Block): string | undefined =>
    /^(\p{L}[^:]{1,30}):\s/u.exec(below.get(line)?.text ?? '')?.[1];
  const titles = lines.filter((line) => labelBelow(line) && !/[:.]/.test(line.text) && !isSentence(line.text));
  const label = titles.map(labelBelow).at(-1);
  return titles.filter((line) => labelBelow(line) === label);
}

/** The timed lines that begin paragraphs, if one of them is as long as the several under it. */
function subtotals(blocks: readonly Block[]): Block[] {
  const paragraphs: Block[][] = [];
  for (const [place, block] of blocks.entries())
    if (beginsParagraph(block, blocks[place - 1])) paragraphs.push([block]);
    else paragraphs.at(-1)?.push(block);
  const timed = paragraphs.map((lines) => lines.map(secondsOf)).filter(([own]) => own);
  const holding = timed.filter(([, ...rest]) => sum(rest) > 0);
  const addUp = holding.every(([own, ...rest]) => own === sum(rest)) && holding.some((lengths) => lengths.length > 2);
  return addUp ? paragraphs.flatMap(([first]) => (first && isPlain(first) && secondsOf(first) ? first : [])) : [];
}

/** The `Game: ` of a form that is filled in for each drill. */
function drillLabel({ text }: Block): string {
  const [written = '', label = ''] = /^([^:]{1,20}):\s/.exec(text) ?? [];
  return meaningOf(label) === 'drill' ? written : '';
}

/** Several lines that share a mark and have something under each. In a bare list, such a mark is chance. */
function typedHeadings(blocks: readonly Block[]): Block[] {
  const below = new Map(blocks.map((block, place) => [block, blocks[place + 1]]));
  const opening = new Set(blocks.filter((block, place) => beginsParagraph(block, blocks[place - 1])));
  const lines = blocks.filter((block) => isPlain(block) && !block.isBold && !isAside(block.text));
  const untimed = lines.filter((line) => !hasOwnTime(line));
  const isDescribed = (line: Block): boolean => /:|[.!?]$/.test(below.get(line)?.text ?? '');
  const areHeadings = (set: Block[]): boolean =>
    set.length > 1 &&
    set.every((line) => !set.includes(below.get(line) ?? line)) &&
    (set.every((line) => opening.has(line)) ||
      set.every(isDescribed) ||
      (blocks.indexOf(set[0] as Block) < 2 && blocks.length >= 3 * set.length));
  const capitals = untimed.filter(isInCapitals);
  const belowTitle = capitals[0] === blocks[0] && capitals[1] === blocks[1] ? capitals.slice(1) : capitals;
  const marked = [belowTitle, counted(untimed), aboveOneLabel(untimed, below), untimed.filter(drillLabel)];
  const sections = subtotals(blocks);
  return marked.find(areHeadings) ?? (sections.length > 1 ? sections : []);
}

/** The lines at the top that name the list or give its whole length, and are unlike its names or timed rows. */
function titles(blocks: readonly Block[]): Block[] {
  const isRow = (block: Block): boolean => hasOwnTime(block) || hasGivenName(lineParts(block.text).title);
  return blocks.slice(0, 2).filter((block, place) => {
    const rest = blocks.slice(place + 1);
    const [next] = rest;
    if (!isPlain(block) || !next || rest.filter(isRow).length < 2 || shareOf(rest, isRow) < 0.25) return false;
    const isTotal = secondsOf(block) > 0 && secondsOf(block) === sum(rest.map(secondsOf));
    if (isTotal) return beginsParagraph(next, block) || !hasOwnTime(next);
    return place === 0 && !isRow(block) && (namesAList(block.text) || block.text.endsWith('?'));
  });
}

/** A first line such as `Games for autumn`, which is set apart, and is the only one to say so. */
function drillsTitle([first, next, ...rest]: readonly Block[]): Block[] {
  const isSetApart = first && next && isPlain(first) && (first.isBold || beginsParagraph(next, first));
  const speaks = ({ text }: Block): boolean => namesDrills(text) && !endsSentence(text) && !lineParts(text).words;
  return isSetApart && speaks(first) && !hasOwnTime(first) && ![next, ...rest].some(speaks) ? [first] : [];
}

/** What a line is used as: an item with a typed bullet, or a heading that is bold, ends in a colon, names a day or leads a list. */
function asUsed(block: Block, before: Block | undefined, next: Block | undefined): Block {
  const { kind, text, level, isBold } = block;
  if (kind !== 'line' || level > 0 || block.group !== undefined) return block;
  if (hasMarker(text)) return { ...block, kind: 'item', level: 1, isNumbered: /^\d/.test(text) };
  // A break often goes without the number that the others have.
  const isAfterItem = before && hasOwnTime(before) && (before.kind === 'item' || hasMarker(before.text));
  if (isAfterItem && hasOwnTime(block) && isBreak(lineParts(text).title) && !isSentence(text))
    return { ...block, kind: 'item', level: 1, isNumbered: before.isNumbered || /^\d/.test(before.text) };
  // Bold sets a long title apart, unless it ends as a sentence does.
  const isProse = isSentence(text) && (!isBold || /[.!?:]$/.test(text));
  if (!next || isProse || statedLength(text)) return block;
  const isLabel = text.endsWith(':') || (namesDay(text) && lineParts(next.text).time !== '');
  if (isLabel && !hasOwnTime(block)) return { ...block, kind: 'heading', level: LABEL_LEVEL };
  if (isBold) return isAside(text) ? block : { ...block, kind: 'heading', level: BOLD_LEVEL };
  const isInRun =
    before?.kind === 'line' && !beginsParagraph(block, before) && !isSentence(before.text) && !hasOwnTime(before);
  const isBare = !hasOwnTime(block) && !lineParts(text).words && !endsSentence(text) && !isAside(text);
  const leads = isBare && !isInRun && (next.kind === 'item' || hasMarker(next.text));
  return leads ? { ...block, kind: 'heading', level: LABEL_LEVEL } : block;
}

export function withHeadings(blocks: readonly Block[]): Block[] {
  const levels = new Map([
    ...[...titles(blocks), ...drillsTitle(blocks)].map((block) => [block, TITLE_LEVEL] as const),
    ...typedHeadings(blocks).map((block) => [block, TYPED_LEVEL] as const),
  ]);
  return blocks.map((block, place) => {
    const level = levels.get(block);
    if (!level) return asUsed(block, blocks[place - 1], blocks[place + 1]);
    return { ...block, kind: 'heading', level, text: block.text.slice(drillLabel(block).length) };
  });
}
