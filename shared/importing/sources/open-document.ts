// Not translated, in this file: these are the names of OpenDocument’s styles.
import { DomUtils, parseDocument } from 'htmlparser2';
import { checkColumnCount } from '../limits';
import type { Row } from '../table/row';
import { addRow, type Block, gridBlocks, type Sheet } from './blocks';
import { type Attributes, type Element, markupBlocks } from './markup';

type Node = ReturnType<typeof DomUtils.getElementsByTagName>[number];

const TAGS = new Map(
  Object.entries<Element>({
    'text:p': { is: 'paragraph' },
    'text:list': { is: 'list' },
    'text:list-item': { is: 'item' },
    'table:table': { is: 'table' },
    'table:table-row': { is: 'row' },
    'table:table-cell': { is: 'cell' },
    'table:covered-table-cell': { is: 'cell' },
    'text:line-break': { text: '\n' },
    'text:tab': { text: '\t' },
    'text:s': { text: ' ' },
    'office:annotation': { is: 'unseen' },
    'text:note': { is: 'unseen' },
    'text:tracked-changes': { is: 'unseen' },
    'text:table-of-content': { is: 'unseen' },
  }),
);

/** An `.odt`, from its `content.xml`. */
export function openTextBlocks(xml: string): Block[] {
  // The styles come before the text that names them.
  const styles = new Map<string | undefined, Element>([
    ['Title', { heading: 1 }],
    ['Strong_20_Emphasis', { isBold: true }],
  ]);
  let style: string | undefined;
  function elementOf(name: string, attributes: Attributes): Element {
    if (name === 'style:style') {
      style = attributes['style:name'] ?? '';
      styles.set(style, { ...styles.get(attributes['style:parent-style-name']) });
    }
    const weight = attributes['fo:font-weight'];
    if (style && weight) styles.set(style, { ...styles.get(style), isBold: weight === 'bold' });
    if (name === 'text:h')
      return { is: 'paragraph', heading: Math.min(Number(attributes['text:outline-level']) || 1, 6) };
    return { ...TAGS.get(name), ...styles.get(attributes['text:style-name']) };
  }
  return markupBlocks(xml, elementOf, { xmlMode: true });
}

const childrenOf = ({ children }: Node, name: RegExp): Node[] =>
  children.filter(DomUtils.isTag).filter((child) => name.test(child.name));
const repeatsOf = ({ attribs }: Node, what: string): number =>
  Math.max(1, Number(attribs[`table:number-${what}-repeated`]) || 1);

/** What is stored, since what is shown depends on the writer's language. A time is `0:01:30`, as from a workbook. */
function cellText(cell: Node): string {
  const { 'office:time-value': time, 'office:date-value': date, 'office:value': value } = cell.attribs;
  const [, ...parts] = /^PT(\d+)H(\d+)M([\d.]+)S$/.exec(time ?? '') ?? [];
  if (parts.length > 0) return parts.map((part) => String(Math.round(Number(part))).padStart(2, '0')).join(':');
  const paragraphs = childrenOf(cell, /^text:p$/).map((paragraph) => DomUtils.textContent(paragraph));
  return date?.replace('T', ' ') ?? value ?? paragraphs.join('\n');
}

function cellsOf(row: Node, number: number): string[] {
  const cells: string[] = [];
  let column = 0;
  for (const cell of childrenOf(row, /table-cell$/)) {
    const [text, from] = [cellText(cell), column];
    column += repeatsOf(cell, 'columns');
    if (!text) continue;
    checkColumnCount(column, number);
    while (cells.length < column) cells.push(cells.length < from ? '' : text);
  }
  return cells;
}

/** An `.ods`, from its `content.xml`. A million empty rows are written as one, so only those that hold something are repeated. */
export function openSheets(xml: string): Sheet[] {
  const document = parseDocument(xml.replace(/<text:(?:s|tab)\b[^<>]*\/>/g, ' '), { xmlMode: true });
  return DomUtils.getElementsByTagName('table:table', document).map((table) => {
    const rows: Row[] = [];
    let number = 1;
    for (const row of DomUtils.getElementsByTagName('table:table-row', table)) {
      const [cells, end] = [cellsOf(row, number), number + repeatsOf(row, 'rows')];
      while (number < end && cells.some((cell) => cell.trim())) addRow(rows, number++, cells);
      number = end;
    }
    return { name: table.attribs['table:name'] ?? '', blocks: gridBlocks(rows) };
  });
}
