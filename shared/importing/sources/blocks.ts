import { t } from '../../words/words';
import { cleaned, tidy } from '../clues/tidy';
import { checkColumnCount, checkRowCount, ListRefusal } from '../limits';
import type { Letters } from '../reading';
import type { Row } from '../table/row';

/** A heading, an item of a list, a line of a paragraph or a row of a table. Every source becomes a run of these. */
export interface Block {
  kind: 'heading' | 'item' | 'line' | 'row';
  /** From 1: its line in a text, its row in a sheet, or its place in a document. */
  number: number;
  /** With no markup. */
  text: string;
  /** A heading's level, or how many items deep it lies. */
  level: number;
  /** Only a row has these. */
  cells?: string[];
  isHeader?: boolean;
  /** Of a row, that its first filled cell is bold or spans columns. */
  isBold?: boolean | undefined;
  isNumbered?: boolean | undefined;
  /** The same for all that is in one table or one quotation. A spreadsheet's rows have none. */
  group?: number | undefined;
}

/** A document, or one sheet of a workbook. */
export interface Sheet {
  name: string;
  blocks: Block[];
  /** What it calls itself outside its text. */
  title?: string | undefined;
  /** Only a file of text has these, and not if it is plain English letters. */
  letters?: Letters | undefined;
}

export function filled(sheets: Sheet[]): Sheet[] {
  const withBlocks = sheets.filter(({ blocks }) => blocks.length > 0);
  if (withBlocks.length === 0) throw new ListRefusal(t('The list is empty.'));
  return withBlocks;
}

// Not translated: a plan's export has the same header in every language.
const isExportHeader = (row: Row | undefined): boolean =>
  row?.cells[1] === 'Kind' && row.cells[3] === 'Words for the room';

/** Adds a row unless it is empty, and refuses as soon as there are too many. */
export function addRow(rows: Row[], number: number, cells: readonly string[]): void {
  let width = cells.length;
  while (width > 0 && !(cells[width - 1] && tidy(cells[width - 1] ?? ''))) width--;
  if (width === 0) return;
  checkColumnCount(width, number);
  // Nothing in a plan's own export is guessed at, so French keeps its no-break spaces.
  checkRowCount(rows.push({ number, cells: cells.slice(0, width).map(isExportHeader(rows[0]) ? cleaned : tidy) }));
}

function rowBlock({ number, cells }: Row): Block {
  return { kind: 'row', number, level: 0, cells, text: cells.filter(Boolean).join(', ') };
}

/** A sheet of one column is a plain list. */
export function gridBlocks(rows: readonly Row[]): Block[] {
  if (rows.some(({ cells }) => cells.length > 1)) return rows.map(rowBlock);
  return rows.map(({ number, cells: [text = ''] }) => ({ kind: 'line', number, level: 0, text }));
}

/** Adds a row of a table in a document, unless it is empty. */
export function addTableRow(
  blocks: Block[],
  cells: string[],
  marks: Pick<Block, 'number' | 'group' | 'isHeader' | 'isBold'>,
): void {
  const rows: Row[] = [];
  addRow(rows, marks.number, cells);
  for (const row of rows) checkRowCount(blocks.push({ ...rowBlock(row), ...marks }));
}

/** Each keeps its number where that is after the one before. */
export function inOrder(blocks: readonly Block[]): Block[] {
  let last = 0;
  return blocks.map((block) => {
    last = Math.max(last + 1, block.number);
    return { ...block, number: last };
  });
}

/** A line from its bold opening and the rest. In `**Mirror** Copy your partner` the bold words are the title. */
export function boldLed(lead: string, rest: string): Pick<Block, 'text' | 'isBold'> {
  const [bold, after] = [lead.trimEnd(), lead.slice(lead.trimEnd().length) + rest];
  const isTitled = /\p{L}\.?$/u.test(bold.slice(-3)) && /^ \p{L}\S* \S+ \S/u.test(after.slice(0, 100));
  const text = tidy(isTitled ? `${bold.replace(/\.$/, '')} - ${after.trim()}` : lead + rest);
  return { text, isBold: bold !== '' && /^\s*(?::|\([^()]*\):?)?$/.test(after.trim()) };
}
