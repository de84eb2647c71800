import { getDocumentProxy } from 'unpdf';
import { sortBy, unique } from '../../util/lists';
import { tidy } from '../clues/tidy';
import { checkRowCount } from '../limits';
import { addTableRow, type Block } from './blocks';
import { wrongKind } from './wrong-kind';

// A PDF has only words at places. Larger letters make a heading, and words that lie far apart make a row of a table.

interface Line {
  /** In points, like every place and size here. */
  y: number;
  size: number;
  fonts: string[];
  cells: { left: number; right: number; text: string }[];
}

const BULLET = /^(?:[•●◦○▪‣·■☐\uf000-\uf0ff–-]|o$|\d{1,3}[.)]$)/;
const PAGE_NUMBER = /^(?:(?:page|seite|página) )?\d+(?: ?(?:\/|of|sur|von|de) ?\d+)?$/i;

async function linesOf(bytes: Uint8Array): Promise<Line[]> {
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { isEvalSupported: false, verbosity: 0 });
  const lines: Line[] = [];
  try {
    for (let page = 1; page <= pdf.numPages; page++) {
      for (const item of (await (await pdf.getPage(page)).getTextContent()).items) {
        if (!('str' in item) || !item.str.trim()) continue;
        const { str: text, height: size, width, fontName, transform } = item;
        const [left, y]: [number, number] = [transform[4], transform[5] - page * 10_000];
        if (Math.abs((lines.at(-1)?.y ?? 0) - y) > size / 2)
          checkRowCount(lines.push({ y, size, fonts: [], cells: [] }));
        const { cells, fonts } = lines.at(-1) as Line;
        const last = cells.at(-1);
        const gap = left - (last?.right ?? 0);
        fonts.push(fontName);
        if (!last || (gap > size * 0.7 && !(BULLET.test(last.text) && last.text.length < 5)))
          cells.push({ left, right: left + width, text });
        else Object.assign(last, { right: left + width, text: `${last.text}${gap > size / 8 ? ' ' : ''}${text}` });
      }
    }
  } finally {
    await pdf.destroy();
  }
  return lines.filter(({ cells }) => !PAGE_NUMBER.test(cells.map(({ text }) => text).join(' ')));
}

/** The value that the most letters have. */
function usual<Value>(lines: readonly Line[], measure: (line: Line) => Value): Value | undefined {
  const letters = new Map<Value, number>();
  for (const line of lines)
    letters.set(measure(line), (letters.get(measure(line)) ?? 0) + line.cells.map(({ text }) => text).join().length);
  return sortBy([...letters], ([, count]) => [-count])[0]?.[0];
}

/** The table that begins at a line: its rows, and how many lines they take. A cell that wraps takes several. */
function tableAt(lines: readonly Line[], start: number): { rows: string[][]; count: number } {
  const columns = lines[start]?.cells ?? [];
  const rows: string[][] = [];
  let [end, top, bottom] = [start, 0, 0];
  for (let line = lines[end]; line; line = lines[++end]) {
    const places = line.cells.map(({ left, right }) => {
      const distances = columns.map((column) => Math.max(column.left, left) - Math.min(column.right, right));
      return distances.indexOf(Math.min(...distances));
    });
    const isWrapped = line.y >= top || bottom - line.y < line.size * 1.35;
    const isNewRow =
      rows.length === 0 || (line.y < top && (places[0] === 0 ? places.length > 1 || !isWrapped : !isWrapped));
    const isLone = places.length === 1 && isNewRow && (lines[end + 1]?.y ?? Number.NEGATIVE_INFINITY) < line.y;
    if (isLone && (lines[end + 1]?.cells.length ?? 0) < 2) break;
    if (isNewRow) rows.push(columns.map(() => ''));
    [top, bottom] = isNewRow ? [line.y, line.y] : [top, Math.min(bottom, line.y)];
    const row = rows.at(-1) as string[];
    for (const [index, place] of places.entries()) row[place] += ` ${line.cells[index]?.text}`;
  }
  return { rows, count: end - start };
}

export async function pdfBlocks(bytes: Uint8Array): Promise<Block[]> {
  const lines = await linesOf(bytes);
  if (lines.length === 0) throw wrongKind('scan');
  const [bodySize = 0, bodyFont] = [usual(lines, ({ size }) => size), usual(lines, ({ fonts }) => fonts.at(-1))];
  const sizes = unique(lines.map(({ size }) => Math.round(size))).sort((a, b) => b - a);
  const blocks: Block[] = [];
  let indents: number[] = [];
  for (let at = 0; at < lines.length; at++) {
    const { size, fonts, cells } = lines[at] as Line;
    const [number, left] = [blocks.length + 1, cells[0]?.left ?? 0];
    const text = tidy(cells.map((cell) => cell.text).join('\t'));
    const table = cells.length > 1 ? tableAt(lines, at) : undefined;
    const bullet = BULLET.exec(text.split(' ', 1)[0] ?? '')?.[0];
    if (table && table.rows.length > 1) {
      for (const row of table.rows) addTableRow(blocks, row, { number: blocks.length + 1, group: number });
      at += table.count - 1;
    } else if (size > bodySize + 0.75) {
      blocks.push({ kind: 'heading', number, text, level: Math.min(sizes.indexOf(Math.round(size)) + 1, 6) });
    } else if (bullet) {
      indents = [...indents.filter((indent) => indent < left - size / 1.5), left];
      blocks.push({ kind: 'item', number, text: text.slice(bullet.length).trim(), level: indents.length });
    } else {
      indents = indents.filter((indent) => indent < left - size / 2);
      blocks.push({ kind: 'line', number, text, level: indents.length, isBold: !fonts.includes(bodyFont ?? '') });
    }
  }
  return blocks.filter(({ text }) => text);
}
