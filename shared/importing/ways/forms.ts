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

const firstLineOf = (cell = ''): string => cell.replace(/\n.*/s, '').replace(/ ?:$/, '');

/** A box that has a label such as `Teacher's notes` beside it, over it or as its first line. */
export function isPrivateBox({ cells = [], group, isHeader }: Block, above: Block | undefined): boolean {
  const [first = '', beside, ...more] = cells.filter(Boolean);
  if (group === undefined || isHeader || more.length > 0) return false;
  if (beside !== undefined) return isText(beside) && !meaningOf(beside) && isPrivateLabel(firstLineOf(first));
  const isLabelled = above?.group === group && isPrivateLabel(above.text.replace(/ ?:$/, ''));
  return isLabelled || (first.includes('\n') && isPrivateLabel(firstLineOf(first)));
}

const isAboutLesson = ({ cells = [] }: Block): boolean => isAspect(cells[0] ?? '') || isFact(cells[0] ?? '');

/** The column in which a row holds a whole list, or -1. The timed steps of a row with a time of its own are its words. */
function listColumn(row: Block, header: Block | undefined, isForm: boolean): number {
  const { cells = [] } = row;
  return cells.findIndex((cell, column) => {
    const lines = linesOf(cell, row);
    const labels = [cells[0], cell, header?.cells?.[column]].map(firstLineOf);
    if (lines.length < FEWEST_LINES || labels.some(isPrivateLabel)) return false;
    if (lines.filter(hasOwnTime).length >= FEWEST_LINES) return !cells.some(isTiming);
    return isForm && !isAboutLesson(row) && shareOf(lines, ({ text }) => hasMarker(text)) > 0.5;
  });
}

/** Puts a list that fills a cell after its table, under its row's label. */
function opened(table: readonly Block[]): Block[] {
  const isForm = table.filter(isAboutLesson).length > 1;
  const lists: Block[] = [];
  const rows = table.flatMap((row, place) => {
    const column = isPrivateBox(row, table[place - 1]) ? -1 : listColumn(row, table[0], isForm);
    if (column < 0) return row;
    const { cells = [], number } = row;
    const label = column > 0 ? firstLineOf(cells[0]) : '';
    if (label) lists.push({ kind: 'heading', number, level: 6, text: label });
    lists.push(...linesOf(cells[column] ?? '', row));
    const rest = cells.map((cell, at) => (at === column ? '' : cell));
    const text = rest.filter(Boolean).join(', ');
    return text.replace(/ ?:$/, '') === label ? [] : { ...row, cells: rest, text };
  });
  return [...rows, ...lists];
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
