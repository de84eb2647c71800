import MarkdownIt from 'markdown-it';
import { sortBy } from '../../util/lists';
import { checkRowCount } from '../limits';
import { type Block, inOrder } from './blocks';
import { htmlBlocks } from './html';
import { markdownBlocks, sourceOf } from './markdown';

/** A `div` of several lines may hold Markdown, so only what is in it counts. */
const OPENING = /^\s*(?:<[^<>]+>\s*){0,5}?<(h[1-6]|[uod]l|li|p|table|nav|script|style|div(?=.*<\/div>))(?:[\s>]|$)/i;
const renderer = new MarkdownIt({ html: true, breaks: true });

/** The place after the line that closes an element, or else that of the next blank line. */
function endOf(lines: readonly string[], start: number, name: string): number {
  const tags = new RegExp(`<(/?)${name}(?![\\w-])`, 'gi');
  let [depth, blank] = [0, 0];
  for (let at = start; at < lines.length; at++) {
    for (const [, slash] of lines[at]?.matchAll(tags) ?? []) depth += slash ? -1 : 1;
    if (depth <= 0) return at + 1;
    if (!lines[at]?.trim()) blank ||= at;
    // These need no closing tag.
    if (blank && depth > 1 && /^(?:p|li)$/i.test(name)) break;
  }
  return blank || lines.length;
}

/** Markdown with blocks of HTML in it. Each is read by its own source, and keeps its line where it can. */
export function mixedBlocks(text: string): Block[] {
  const lines = sourceOf(text).split('\n');
  checkRowCount(lines.filter((line) => line.trim()).length);
  const blocks: Block[] = [];
  for (const [start, line] of lines.entries()) {
    const name = OPENING.exec(line.slice(0, 2000))?.[1];
    if (!name) continue;
    const end = endOf(lines, start, name);
    const html = renderer.render(
      lines
        .slice(start, end)
        .join('\n')
        .replace(/^[ \t]+/gm, ''),
    );
    for (const block of htmlBlocks(html))
      blocks.push({ ...block, number: start + 1, group: block.group && start + block.group });
    lines.fill('', start, end);
  }
  return inOrder(sortBy([...blocks, ...markdownBlocks(lines.join('\n'))], ({ number }) => [number]));
}
