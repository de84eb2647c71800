import type { Block } from './blocks';
import { type Attributes, type Element, markupBlocks } from './markup';

const TAGS = new Map<string, Element>(
  Object.entries<Element>({
    'p div dt dd pre section article caption summary': { is: 'paragraph' },
    ul: { is: 'list', isNumbered: false },
    ol: { is: 'list', isNumbered: true },
    li: { is: 'item' },
    blockquote: { is: 'quote' },
    table: { is: 'table' },
    tr: { is: 'row' },
    td: { is: 'cell' },
    th: { is: 'cell', isHeader: true },
    'head style script template nav del xml': { is: 'unseen' },
    'b strong': { isBold: true },
    br: { text: '\n' },
  }).flatMap(([names, element]) => names.split(' ').map((name) => [name, element])),
);

function elementOf(
  name: string,
  { style = '', colspan, rowspan, class: classes = '', 'aria-level': level }: Attributes,
): Element {
  // Word writes an item as a paragraph with a level, and its bullet as text that is to be ignored.
  if (/mso-list:\s*ignore|display:\s*none/i.test(style)) return { is: 'unseen' };
  const depth = /mso-list:\s*\w+ level(\d)/i.exec(style)?.[1];
  const heading = classes === 'MsoTitle' ? '1' : /^h([1-6])$/.exec(name)?.[1];
  if (heading) return { is: 'paragraph', heading: Number(heading) };
  if (depth && name === 'p') return { is: 'item', depth: Number(depth) };
  if (name === 'li' && Number(level) > 0) return { is: 'item', depth: Number(level) };
  // Google Docs wraps everything in a <b> of normal weight, and makes words bold by their style.
  const weight = /(?<![\w-])font-weight:\s*(\w+)/.exec(style)?.[1];
  return {
    ...TAGS.get(name),
    span: Number(colspan) || 1,
    rows: Number(rowspan) || 1,
    ...(weight && { isBold: /^(?:bold|[6-9]00)/.test(weight) }),
  };
}

/** A web page, what a word processor puts on the clipboard, or a Word document once converted. */
export const htmlBlocks = (html: string): Block[] => markupBlocks(html, elementOf);
