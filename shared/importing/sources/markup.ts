import { Parser } from 'htmlparser2';
import { msg, t } from '../../words/words';
import { checkRowCount, ListRefusal, MOST_COLUMNS } from '../limits';
import { addTableRow, type Block, boldLed } from './blocks';

export type Attributes = Record<string, string | undefined>;

/** What an element does to the outline. */
export interface Element {
  is?: 'paragraph' | 'list' | 'item' | 'quote' | 'table' | 'row' | 'cell' | 'unseen';
  heading?: number | undefined;
  /** The depth of an item that states its own. */
  depth?: number | undefined;
  isBold?: boolean | undefined;
  isHeader?: boolean;
  isNumbered?: boolean | undefined;
  /** How many columns a cell covers. */
  span?: number;
  /** And how many rows. */
  rows?: number;
  /** A tab, a space or a line break that it stands for. */
  text?: string;
}

const DEEPEST_ELEMENT = 500;
const TOO_DEEP = msg('This document is nested too deeply to read. Paste it as plain text instead.');

interface Table {
  group: number;
  cells: string[];
  isHeader: boolean;
  isBold?: boolean | undefined;
  /** For each row so far, whether all of its text is bold. */
  boldRows: boolean[];
  /** For each column, how many more rows a cell from above covers. */
  covered: number[];
}

/** Turns the elements and text of a document, in order, into blocks. */
class Writer {
  readonly blocks: Block[] = [];
  /** Each has what it inherits from those round it. */
  private readonly open: (Element & { lists: number; quote?: number | undefined; isUnseen: boolean })[] = [];
  private table: Table | undefined;
  /** A table inside a cell is only more of its text. */
  private tables = 0;
  private isItemOpening = false;
  private lead = '';
  private rest = '';

  enter(element: Element): void {
    const outer = this.open.at(-1);
    if (this.open.length > DEEPEST_ELEMENT) throw new ListRefusal(t(TOO_DEEP));
    if (element.text) this.write(element.text);
    if (element.is && element.is !== 'unseen') this.endLine();
    this.open.push({
      ...element,
      heading: element.heading ?? outer?.heading,
      isBold: element.isBold ?? outer?.isBold,
      isNumbered: element.isNumbered ?? outer?.isNumbered,
      lists: element.depth ?? (outer?.lists ?? 0) + Number(element.is === 'list'),
      quote: outer?.quote ?? (element.is === 'quote' ? this.next() : undefined),
      isUnseen: element.is === 'unseen' || outer?.isUnseen === true,
    });
    if (element.is === 'item') this.isItemOpening = true;
    if (element.is === 'table' && ++this.tables === 1)
      this.table = { group: this.next(), cells: [], isHeader: false, boldRows: [], covered: [] };
    if (element.is === 'row' && this.tables === 1) this.table?.boldRows.push(true);
    if (element.is !== 'cell' || this.tables !== 1 || !this.table) return;
    this.table.isHeader = (this.table.cells.length === 0 || this.table.isHeader) && element.isHeader === true;
    const { cells, covered } = this.table;
    while ((covered[cells.length] ?? 0) > 0) cells.push('');
    for (let column = 0; column < Math.min(element.span ?? 1, MOST_COLUMNS); column++)
      covered[cells.length + column] = element.rows ?? 1;
    cells.push('');
  }

  leave(): void {
    const { is, span = 1 } = this.open.at(-1) ?? {};
    if (is && is !== 'unseen') this.endLine();
    this.open.pop();
    if (is === 'item') this.isItemOpening = false;
    if (is === 'table' && --this.tables === 0) this.endTable();
    if (this.tables !== 1 || !this.table) return;
    const { cells, group, isHeader, isBold } = this.table;
    if (is === 'cell') cells.push(...Array<string>(Math.min(Math.max(span - 1, 0), MOST_COLUMNS)).fill(''));
    if (is !== 'row') return;
    addTableRow(this.blocks, cells.splice(0), { number: this.next(), group, isHeader, isBold });
    this.table.covered = this.table.covered.map((rows) => rows - 1);
  }

  write(text: string): void {
    const { isBold, isUnseen } = this.open.at(-1) ?? {};
    if (isUnseen) return;
    if (text === '\n') this.endLine();
    else if (this.rest === '' && (isBold || text.trim() === '')) this.lead += text;
    else this.rest += text;
  }

  endLine(): void {
    const [lead, rest] = [this.lead, this.rest].map((text) => text.replace(/ {2,}/g, ' '));
    const line = boldLed(lead ?? '', rest ?? '');
    [this.lead, this.rest] = ['', ''];
    if (!line.text) return;
    const cells = this.table?.cells ?? [];
    if (this.table && cells.length > 0) {
      if (!cells.some(Boolean)) this.table.isBold = line.isBold || this.open.some(({ span = 1 }) => span > 1);
      if (!line.isBold) this.table.boldRows.splice(-1, 1, false);
      cells.push(`${cells.pop()}\n${line.text}`);
      return;
    }
    const { heading, lists = 0, quote, isNumbered } = this.open.at(-1) ?? {};
    const kind = heading ? 'heading' : this.isItemOpening ? 'item' : 'line';
    const level = heading ?? Math.max(lists, Number(this.isItemOpening));
    checkRowCount(this.blocks.push({ kind, number: this.next(), level, group: quote, isNumbered, ...line }));
    this.isItemOpening = false;
  }

  /** Word marks no header, so a bold row over plain ones is taken for one. */
  private endTable(): void {
    const [first, second] = this.table?.boldRows ?? [];
    const top = this.table && this.blocks[this.table.group - 1];
    if (first && second === false && top?.cells?.filter(Boolean)[1]) top.isHeader = true;
    this.table = undefined;
  }

  private next(): number {
    return this.blocks.length + 1;
  }
}

/** The blocks of HTML or XML, given what each of its elements means. */
export function markupBlocks(
  markup: string,
  elementOf: (name: string, attributes: Attributes) => Element,
  { xmlMode = false } = {},
): Block[] {
  const writer = new Writer();
  const handlers = {
    onopentag: (name: string, attributes: Attributes): void => writer.enter(elementOf(name, attributes)),
    onclosetag: (): void => writer.leave(),
    ontext: (text: string): void => writer.write(text.replace(/[\r\n]+\t*/g, ' ')),
  };
  new Parser(handlers, { xmlMode }).end(markup);
  writer.endLine();
  return writer.blocks;
}
