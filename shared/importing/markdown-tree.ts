import MarkdownIt, { type Token } from 'markdown-it';
import { tidy } from './sheet';

/** A heading, an item of a list, a line of a paragraph or a row of a table, with all that lies under it. */
export interface Part {
  kind: 'heading' | 'item' | 'line' | 'row';
  /** Its line, from 1. */
  number: number;
  /** With no markup. */
  text: string;
  /** Only a row has these. */
  cells?: string[];
  isBold?: boolean;
  /** The first line of the quotation that it is in. */
  quote?: number | undefined;
  children: Part[];
}

// An indented list is not code. The library's tables need a header, and drop the cells beyond it.
const parser = new MarkdownIt({ html: true }).disable(['code', 'table', 'html_block']);
// Lines are parsed one by one, below.
parser.core.ruler.disable('inline');
const lineParser = new MarkdownIt({ html: true });

export const FRONT_MATTER = /^(---|\+\+\+)\n(?=[\w-]+ ?[:=])[\s\S]{0,5000}?\n\1(?=\n|$)/;
export const isTableRule = (line: string): boolean =>
  /^[-|:+ ]+$/.test(line) && line.includes('|') && line.includes('-');

const TASK_BOX = /^\[[ xX]\]\s+/;
const LONGEST_MARKED_LINE = 5000;
const blanked = (text: string): string => text.replace(/[^\n]+/g, '');

function wordsOf({ type, content }: Token): string {
  if (type === 'text' || type === 'code_inline') return content;
  if (type !== 'html_inline') return '';
  if (/^<br\b/i.test(content)) return '\n';
  // Only a real tag is markup: `<name of a fruit>` is the teacher's own text.
  return /^<\/?(?:a|b|i|u|p|em|strong|span|div|img|sup|sub|small|mark|center|details|summary)\b/i.test(content)
    ? ''
    : content;
}

/** `references` holds the targets of links such as `[Mirror][1]`. */
function plainText(written: string, references: object): Pick<Part, 'text' | 'isBold'> {
  if (written.length > LONGEST_MARKED_LINE) return { text: written };
  // An address in angle brackets stays in them, as in a list of names from an email.
  const source = written.replace(/<(?=[^\s<>@]+@)/g, '\\<').replace(/\[\[(?:[^[\]|]*\|)?([^[\]|]+)\]\]/g, '$1');
  const tokens = (lineParser.parseInline(source, { ...references })[0]?.children ?? []).filter(
    ({ type, content }) => type !== 'text' || content,
  );
  const leadEnd = tokens[0]?.type === 'strong_open' ? tokens.findIndex(({ type }) => type === 'strong_close') + 1 : 0;
  const [lead = '', rest = ''] = [tokens.slice(0, leadEnd), tokens.slice(leadEnd)].map((some) =>
    some.map(wordsOf).join(''),
  );
  // In `**Mirror** Copy your partner` the bold words are the title.
  const isTitled = /\p{L}\.?$/u.test(lead) && /^ \p{L}\S* \S+ \S/u.test(rest);
  return { text: tidy(isTitled ? `${lead.replace(/\.$/, '')} - ${rest}` : lead + rest), isBold: !!lead && !rest };
}

/** A word processor's bullets become Markdown's. Comments and front matter are blanked, so that lines keep their numbers. */
function sourceOf(text: string): string {
  const inner = /^[•●]/m.test(text) ? '    - ' : '- ';
  return text
    .replace(FRONT_MATTER, blanked)
    .replace(/^<!--[\s\S]{0,2000}?-->|<!--.{0,500}?-->/gm, blanked)
    .replace(/^([ \t]*>[ \t]*)\[!(note|todo)\][-+]?/gim, '$1$2:')
    .replace(/^(?:[◦○]|o\t)[ \t]*/gm, inner)
    .replace(/^([ \t]*)[•●◦○▪‣·■☐][ \t]*/gm, '$1- ');
}

/** What lies at the top of a Markdown text. Each heading holds its section, and each item what is indented under it. */
export function markdownTree(text: string): Part[] {
  const source = sourceOf(text);
  const lines = source.split('\n');
  const references = {};
  const tokens = parser.parse(source, references);
  const top: Part[] = [];
  const sections: { level: number; part: Part }[] = [];
  const items: Part[] = [];
  const quotes: number[] = [];
  const section = (): Part[] => sections.at(-1)?.part.children ?? top;
  const partOf = (kind: Part['kind'], number: number, written: string): Part => ({
    kind,
    number,
    quote: quotes[0],
    children: [],
    ...plainText(written.trim().replace(TASK_BOX, ''), references),
  });

  function addParagraph(first: number, written: string[]): void {
    const isTable = written.some((line) => isTableRule(line.trim()));
    const item = items.at(-1);
    for (const [index, line] of written.entries()) {
      const number = first + index;
      if (isTableRule(line.trim())) continue;
      if (isTable ? line.includes('|') : /^\s*\|.*\|\s*$/.test(line)) {
        const cells = line
          .replace(/^\s*\|/, '')
          .split(/(?<!\\)\|/)
          .map((cell) => plainText(cell.trim(), references).text);
        section().push({ kind: 'row', number, text: cells.filter(Boolean).join(', '), cells, children: [] });
      } else if (item && !item.text) Object.assign(item, partOf('item', number, line), { children: item.children });
      // Markdown would run a line that is not indented on from the item above, but people mean a new line by it.
      else if (item && /^[\s>]/.test(lines[number - 1] ?? '')) item.children.push(partOf('line', number, line));
      else section().push(partOf('line', number, line));
    }
  }

  for (const [index, { type, map, content }] of tokens.entries()) {
    const number = (map?.[0] ?? 0) + 1;
    const opening = tokens[index - 1];
    if (type === 'list_item_open') {
      const item = partOf('item', number, '');
      (items.at(-1)?.children ?? section()).push(item);
      items.push(item);
    } else if (type === 'list_item_close') items.pop();
    else if (type === 'blockquote_open') quotes.push(number);
    else if (type === 'blockquote_close') quotes.pop();
    else if (type === 'fence') addParagraph(number + 1, content.split('\n'));
    else if (type === 'inline') {
      const written = content.split('\n');
      // A rule under several lines of a list makes no heading of them.
      if (opening?.type !== 'heading_open' || items.length > 0 || written.length > 1) addParagraph(number, written);
      else {
        const [level, part] = [Number(opening.tag.slice(1)), partOf('heading', number, content)];
        while ((sections.at(-1)?.level ?? 0) >= level) sections.pop();
        section().push(part);
        sections.push({ level, part });
      }
    }
  }
  return withoutBlanks(top);
}

/** A picture or an empty bullet has no text, and gives its place to what it holds. */
function withoutBlanks(parts: Part[]): Part[] {
  return parts.flatMap((part) => {
    const children = withoutBlanks(part.children);
    return part.text ? { ...part, children } : children;
  });
}
