import { shareOf } from '../../util/lists';
import { isPrivateLabel } from '../clues/asides';
import { isText, isTiming } from '../clues/cells';
import { meaningOf } from '../clues/header-words';
import { endsSentence, hasMarker, wordCount } from '../clues/line';
import { isAspect, isFact } from '../clues/section-words';
import { type Block, inOrder } from '../sources/blocks';
import { hasOwnTime } from './runs';

// Some tables only lay out the page, as a school's lesson form does with the whole plan in one of its cells.

const FEWEST_LINES = 3;

const linesOf = (cell: string, { number }: Block): Block[] =>
  cell.split('\n').flatMap((text) => (text.trim() ? { kind: 'line', number, level: 0, text: text.trim() } : []));

/** A label such as `Teacher's notes` and the text beside it, where that is no header or timed block. */
export function isPrivateBox({ cells = [], group, isHeader }: Block): boolean {
  const [label = '', text = '', ...more] = cells.filter(Boolean);
  const isBox = group !== undefined && !isHeader && more.length === 0 && isText(text) && !meaningOf(text);
  return isBox && isPrivateLabel(label.replace(/ ?:$/, ''));
}

/** Puts a list that fills a cell after its table, under its row's label. */
function opened(table: readonly Block[]): Block[] {
  const isLabel = ({ cells: [label = ''] = [] }: Block): boolean => isAspect(label) || isFact(label);
  const isForm = table.filter(isLabel).length > 1;
  const lists: Block[] = [];
  const rows = table.map((row) => {
    const { cells = [] } = row;
    const column = cells.findIndex((cell, place) => {
      const lines = linesOf(cell, row);
      if (
        lines.length < FEWEST_LINES ||
        [cells[0], table[0]?.cells?.[place]].some((one) => isPrivateLabel(one?.replace(/ ?:$/, '') ?? ''))
      )
        return false;
      // The timed steps of a row with a time of its own are its words.
      if (lines.filter(hasOwnTime).length >= FEWEST_LINES) return !cells.some(isTiming);
      return isForm && !isLabel(row) && shareOf(lines, ({ text }) => hasMarker(text)) > 0.5;
    });
    if (column < 0) return row;
    const label = column > 0 ? cells[0] : table[0]?.isHeader ? table[0].cells?.[0] : '';
    if (label) lists.push({ kind: 'heading', number: row.number, level: 6, text: label.replace(/\n.*/s, '') });
    lists.push(...linesOf(cells[column] ?? '', row));
    const rest = cells.map((cell, place) => (place === column ? '' : cell));
    return { ...row, cells: rest, text: rest.filter(Boolean).join(', ') };
  });
  return [...rows.filter(({ cells = [] }) => lists.length === 0 || cells.filter(Boolean).length > 1), ...lists];
}

/** Cards to cut out: every cell is a title and then sentences about it. */
function cards(table: readonly Block[]): Block[] | undefined {
  const cells = table.flatMap((row) => row.cells?.filter(Boolean).map((cell) => linesOf(cell, row)) ?? []);
  const isCard = ([title, ...rest]: Block[]): boolean =>
    title !== undefined &&
    wordCount(title.text) < 6 &&
    !/[.!?:]$/.test(title.text) &&
    endsSentence(rest.at(-1)?.text ?? '');
  if (!cells.every(isCard)) return undefined;
  return cells.flatMap((lines) =>
    lines.map((line, place) => (place === 0 ? { ...line, kind: 'heading', level: 6 } : line)),
  );
}

export function withFormsOpened(blocks: readonly Block[]): Block[] {
  const runs: Block[][] = [];
  for (const [place, block] of blocks.entries())
    if (block.cells && blocks[place - 1]?.cells && blocks[place - 1]?.group === block.group) runs.at(-1)?.push(block);
    else runs.push([block]);
  // A spreadsheet's rows have no group, and keep their numbers.
  return inOrder(
    runs.flatMap((run) => (run[0]?.cells && run[0].group !== undefined ? (cards(run) ?? opened(run)) : run)),
  );
}
