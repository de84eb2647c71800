import MarkdownIt, { type Token } from 'markdown-it';

export interface Section {
  anchor: string;
  heading: string;
  /** Its paragraphs, items and rows, with no markup. */
  lines: string[];
}

export interface Page {
  path: string;
  title: string;
  sections: Section[];
  html: string;
}

/** Turns an address, which starts from the folder that pages' paths do, into what the page holds. Nothing drops a link. */
type Resolve = (address: string, attribute: 'href' | 'src') => string | undefined;

const parser = new MarkdownIt();

/** As GitHub makes them, so that one link works there and here. */
const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_ -]/gu, '')
    .replaceAll(' ', '-');

function addressFrom(path: string, link: string): string {
  if (link.startsWith('#')) return path + link;
  const steps = path.split('/').slice(0, -1);
  for (const step of link.split('/')) {
    if (step === '..') steps.pop();
    else if (step !== '.') steps.push(step);
  }
  return steps.join('/');
}

const textOf = ({ children }: Token): string =>
  (children ?? []).map(({ type, content }) => (type === 'softbreak' ? ' ' : type === 'image' ? '' : content)).join('');

function sectionsOf(tokens: Token[]): Section[] {
  const sections: Section[] = [];
  for (const [place, token] of tokens.entries()) {
    const [lines = [], opener] = [sections.at(-1)?.lines, tokens[place - 1]];
    if (token.type === 'fence') lines.push(token.content);
    else if (token.type !== 'inline' || opener?.tag === 'th') continue;
    else if (opener?.type === 'heading_open') {
      sections.push({ anchor: anchorOf(textOf(token)), heading: textOf(token), lines: [] });
      opener.attrSet('data-anchor', anchorOf(textOf(token)));
    } else lines.push(tokens[place - 2]?.type === 'td_close' ? `${lines.pop()}: ${textOf(token)}` : textOf(token));
  }
  return sections;
}

export function readPage(path: string, markdown: string, resolve: Resolve): Page {
  const tokens = parser.parse(markdown, {});
  const sections = sectionsOf(tokens);
  for (const token of tokens.flatMap((one) => one.children ?? one)) {
    // The dialog's own title is an h2.
    if (token.type.startsWith('heading')) token.tag = `h${Number(token.tag[1]) + 2}`;
    const attribute = token.type === 'image' ? 'src' : 'href';
    const link = token.attrGet(attribute)?.toString();
    if (link === undefined) continue;
    const resolved = /^[a-z]+:/.test(link) ? undefined : resolve(addressFrom(path, link), attribute);
    token.attrs = [['draggable', 'false'], ...(token.attrs ?? []).filter(([name]) => name !== attribute)];
    if (resolved) token.attrSet(attribute, resolved);
  }
  return {
    path,
    title: sections[0]?.heading ?? path,
    sections,
    html: parser.renderer.render(tokens, parser.options, {}),
  };
}
