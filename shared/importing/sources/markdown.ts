import MarkdownIt, { type Token } from 'markdown-it';
import { addTableRow, type Block, boldLed } from './blocks';

// An indented list is not code. The library's tables need a header, and drop the cells beyond it.
const parser = new MarkdownIt({ html: true }).disable(['code', 'table', 'html_block']);
// Lines are parsed one by one, below.
parser.core.ruler.disable('inline');
const lineParser = new MarkdownIt({ html: true });

export const FRONT_MATTER = /^(---|\+\+\+)\n(?=(?:#.*\n){0,9}[\w-]+ ?[:=])[\s\S]{0,5000}?\n\1(?=\n|$)/;
export const isTableRule = (line: string): boolean =>
  /^[-|:+ \t]+$/.test(line) && line.includes('|') && line.includes('-');
export const titleIn = (text: string): string | undefined =>
  /^title ?[:=] *["']?(.+?)["']?$/m.exec(FRONT_MATTER.exec(text)?.[0] ?? '')?.[1];

const TASK_BOX = /^\[[ xX]\]\s+/;
/** Only a real tag is markup: `<name of a fruit>` is the teacher's own text, and so is a `<b>` that is never closed. */
const TAG = /^<(?:\/|!|[^>]*(?:=|\/>)|(?:p|span|div|img|center|details|summary|section|[uo]l|li|hr)>)/i;
/** An anchor, an emoji's name, a template's code, a container's fence, a definition's colon, a footnote's mark, or the backslash that ends a line. */
const UNSPOKEN =
  /\{[#:.%][^{}]*\}|\{\{[<%][^{}]*\}\}|(?<!\S):[a-z][a-z_\d]*:(?!\S)|^:{3}.*|^: |\[\^\w+\](?!:)|(?<!\\)\\$/g;
const LONGEST_MARKED_LINE = 5000;
const blanked = (text: string): string => text.replace(/[^\n]+/g, '');

function wordsOf({ type, content }: Token, source: string): string {
  // A mark for bold that was never closed is no part of the words.
  if (type === 'text') return content.replace(/(?<!\*)\*\*(?!\*)/g, '');
  if (type === 'code_inline') return content;
  if (type !== 'html_inline') return '';
  if (/^<(?:\/?br|li)\b/i.test(content)) return '\n';
  const isClosed = source.includes(`</${content.slice(1)}`);
  return TAG.test(content) || isClosed || /^<(?:[biu]|em|strong|small)>$/.test(source.slice(0, content.length))
    ? ''
    : content;
}

/** `references` holds the targets of links such as `[Mirror][1]`. */
function plainText(written: string, references: object): Pick<Block, 'text' | 'isBold'> {
  if (written.length > LONGEST_MARKED_LINE) return { text: written };
  // An address in angle brackets stays in them, as in a list of names from an email.
  const source = written
    .trim()
    .replace(TASK_BOX, '')
    .replace(UNSPOKEN, '')
    .replace(/<(?=[^\s<>@]+@)/g, '\\<')
    .replace(/\[\[(?:[^[\]|]*\|)?([^[\]|]+)\]\]/g, '$1');
  const tokens = (lineParser.parseInline(source, { ...references })[0]?.children ?? []).filter(({ type, content }) =>
    type === 'text' ? content : !type.startsWith('em_'),
  );
  const leadEnd = tokens[0]?.type === 'strong_open' ? tokens.findIndex(({ type }) => type === 'strong_close') + 1 : 0;
  const words = tokens.map((token) => wordsOf(token, source));
  return boldLed(words.slice(0, leadEnd).join(''), words.slice(leadEnd).join(''));
}

/** A word processor's bullets become Markdown's, a mark needs no space after it, and a rule does not end a table. Comments and front matter are blanked, so that lines keep their numbers. */
export function sourceOf(text: string): string {
  const inner = /^[•●]/m.test(text) ? '    - ' : '- ';
  return text
    .replace(FRONT_MATTER, blanked)
    .replace(/(?<=\|[ \t]{0,80}\n)-{3,}$/gm, '|-')
    .replace(/<!--[\s\S]{0,5000}?-->/g, blanked)
    .replace(/^([ \t]*>[ \t]*)\[!(note|todo)\][-+]?/gim, '$1$2:')
    .replace(/^(#{2,6}|-)(?=\p{L})/gmu, '$1 ')
    .replace(/^(?:[◦○]|o\t)[ \t]*/gm, inner)
    .replace(/^([ \t]*)[•●◦○▪‣·■☐][ \t]*/gm, '$1- ');
}

export function markdownBlocks(text: string): Block[] {
  const source = sourceOf(text);
  const lines = source.split('\n');
  const references = {};
  const tokens = parser.parse(source, references);
  const blocks: Block[] = [];
  const quotes: number[] = [];
  let depth = 0;
  /** The item whose first line is still to come. */
  let item: Token | undefined;

  function add(kind: Block['kind'], number: number, level: number, written: string): void {
    const block = {
      kind,
      number,
      level,
      group: quotes[0],
      isNumbered: Boolean(item?.info),
      ...plainText(written, references),
    };
    if (block.text) blocks.push(block);
  }

  function addParagraph(first: number, written: string[]): void {
    const rule = written.findIndex((line) => isTableRule(line.trim()));
    for (const [index, line] of written.entries()) {
      const number = first + index;
      if (isTableRule(line.trim())) continue;
      if (rule >= 0 ? line.includes('|') : /^\s*\|.*\|\s*$/.test(line)) {
        const cells = line.replace(/^\s*\|/, '').split(/(?<!\\)\|/);
        const texts = cells.map((cell) => plainText(cell, references));
        const marks = {
          number,
          group: first,
          isHeader: index === rule - 1,
          isBold: texts.find(({ text }) => text)?.isBold,
        };
        addTableRow(
          blocks,
          texts.map(({ text }) => text),
          marks,
        );
      } else if (item) add('item', number, depth, line);
      // Markdown would run a line that is not indented on from the item above, but people mean a new line by it.
      else add('line', number, /^[\s>]/.test(lines[number - 1] ?? '') ? depth : 0, line);
      item = undefined;
    }
  }

  for (const [index, { type, map, content }] of tokens.entries()) {
    const number = (map?.[0] ?? 0) + 1;
    const opening = tokens[index - 1];
    if (type === 'list_item_open') [depth, item] = [depth + 1, tokens[index]];
    else if (type === 'list_item_close') [depth, item] = [depth - 1, undefined];
    else if (type === 'blockquote_open') quotes.push(number);
    else if (type === 'blockquote_close') quotes.pop();
    else if (type === 'fence') addParagraph(number + 1, content.split('\n'));
    else if (type === 'inline') {
      // A rule under several lines of a list makes no heading of them.
      const isHeading = opening?.type === 'heading_open' && depth === 0 && !content.includes('\n');
      if (isHeading) add('heading', number, Number(opening.tag.slice(1)), content);
      else addParagraph(number, content.split('\n'));
    }
  }
  return blocks;
}
