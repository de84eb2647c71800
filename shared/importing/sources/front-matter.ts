import { isCollection, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import { unique } from '../../util/lists';
import { isTiming } from '../clues/cells';
import { addTableRow, type Block } from './blocks';
import { markdownBlocks } from './markdown';

const textOf = (node: unknown): string => (isScalar(node) ? String(node.value ?? '').trim() : '');
const pairsOf = (node: unknown): [string, unknown][] =>
  isMap(node) ? node.items.map(({ key, value }) => [textOf(key), value]) : [];
const valuesOf = (node: unknown): unknown[] => (isSeq(node) ? node.items : pairsOf(node).map(([, value]) => value));

const isFlat = (node: unknown): boolean => !isMap(node) && !valuesOf(node).some(isCollection);
/** Several people may share a role. */
const cellOf = (node: unknown): string => (isSeq(node) ? node.items : [node]).map(textOf).join('\n');

/** Long text is a section of its own, unless it describes something timed. */
function isRow(node: unknown): boolean {
  const texts = valuesOf(node).map(textOf);
  const isShort = texts.some(isTiming) || !texts.some((text) => text.includes('\n'));
  return isCollection(node) && isShort && valuesOf(node).every(isFlat);
}

/** The lists and texts in a page's YAML, where a theatre's site often keeps its cast. Single settings are passed over. */
export function frontMatterBlocks(yaml: string): Block[] {
  const lineCounter = new LineCounter();
  // An actor may double two roles, and `9:30` is to stay as it is written.
  const { contents } = parseDocument(yaml, { lineCounter, schema: 'failsafe', uniqueKeys: false });
  const blocks: Block[] = [];
  const lineOf = (node: unknown): number => lineCounter.linePos(isNode(node) ? (node.range?.[0] ?? 0) : 0).line;

  function add(name: string, node: unknown, level: number): void {
    const [number, values, text] = [lineOf(node), valuesOf(node), textOf(node)];
    if (!isCollection(node) && !text.includes('\n')) return;
    const group = number + blocks.length;
    if (name) blocks.push({ kind: 'heading', number: number - 1, level, text: name });
    blocks.push(...markdownBlocks(text).map((block) => ({ ...block, number: number + block.number })));
    if (isSeq(node) && values.every(isRow)) {
      const header = unique(values.flatMap(pairsOf).map(([key]) => key));
      addTableRow(blocks, header, { number, group, isHeader: true });
      for (const row of values) {
        const cells = isMap(row) ? header.map((key) => row.get(key, true)) : valuesOf(row);
        addTableRow(blocks, cells.map(cellOf), { number: lineOf(row), group });
      }
    } else if (level > 1 && isMap(node) && isRow(node))
      for (const [key, value] of pairsOf(node))
        addTableRow(blocks, [key, cellOf(value)], { number: lineOf(value), group });
    else if (isMap(node)) for (const [key, value] of pairsOf(node)) add(key, value, level + 1);
    else
      for (const item of values)
        if (isCollection(item)) add(textOf(valuesOf(item)[0]), item, level + 1);
        else if (textOf(item)) blocks.push({ kind: 'item', number: lineOf(item), level: 1, text: textOf(item) });
  }

  add('', contents, 1);
  return blocks;
}
