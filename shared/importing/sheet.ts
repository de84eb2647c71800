import { MEGABYTE } from '../util/limits';
import type { Encoding } from './reading';

export const LARGEST_FILE = 5 * MEGABYTE;
export const LARGEST_UNPACKED = 50 * MEGABYTE;
export const MOST_ROWS = 5000;
export const MOST_COLUMNS = 256;
/** How far down a header may be. It and the titles above it do not count against the limit on rows. */
export const HEADER_DEPTH = 50;

export interface Row {
  /** As a spreadsheet or an editor shows it, from 1. */
  number: number;
  /** Trimmed, and with no empty cell at the end. */
  cells: string[];
  /** A line of a plain list such as `# Warm-ups` or `Cast:`. */
  isHeading?: boolean;
  /** The heading that names the whole list. */
  isTitle?: boolean;
  /** Text round a list, which is no part of it. */
  isProse?: boolean;
  /** Its cells were split from a line of a list, and were no columns of a table. */
  isLine?: boolean;
  /** What Markdown has indented under an item or written under a heading, and any aside on its line. */
  under?: { words: string; notes: string };
}

/** Cells as text, before anything is made of them. It holds no empty row. */
export interface Sheet {
  name: string;
  rows: Row[];
  /** Absent for a workbook, pasted text and plain English letters, which can be read only one way. */
  encoding?: Encoding;
}

/** Why a list cannot be read, and what to do, in the user's words. */
export class ListRefusal extends Error {}

export const TOO_MANY_ROWS = 'The list has more than 5,000 rows, which is the limit. Split it into shorter lists.';

/** Call it with a file's size to refuse the file before loading it. */
export function checkSize(bytes: number): void {
  if (bytes <= LARGEST_FILE) return;
  throw new ListRefusal('The list is larger than 5 MB, which is the limit. Copy just its rows into a new file.');
}

export function checkRowCount(count: number): void {
  if (count > MOST_ROWS + HEADER_DEPTH) throw new ListRefusal(TOO_MANY_ROWS);
}

export function checkColumnCount(count: number, row: number): void {
  if (count <= MOST_COLUMNS) return;
  throw new ListRefusal(`Row ${row} has more than ${MOST_COLUMNS} columns, which is the limit. Delete the spare ones.`);
}

export function tidy(cell: string): string {
  return cell
    .replace(/[\u200b\ufeff\u00ad]/g, '')
    .replace(/[\u00a0\u202f]/g, ' ')
    .replace(/\r\n?/g, '\n')
    .normalize('NFC')
    .trim();
}

/** Adds a row unless it is empty, and refuses as soon as there are too many. */
export function addRow(rows: Row[], number: number, cells: readonly string[]): void {
  let width = cells.length;
  while (width > 0 && !(cells[width - 1] && tidy(cells[width - 1] ?? ''))) width--;
  if (width === 0) return;
  checkColumnCount(width, number);
  checkRowCount(rows.push({ number, cells: cells.slice(0, width).map(tidy) }));
}

export const cellOf = (row: Row, column: number | null): string => (column === null ? '' : (row.cells[column] ?? ''));
export const textOf = ({ cells }: Row): string => cells.filter(Boolean).join(', ');
export const filledCount = ({ cells }: Row): number => cells.filter(Boolean).length;
export const widthOf = (rows: readonly Row[]): number => Math.max(0, ...rows.map(({ cells }) => cells.length));

/** The cells of a column that hold something. */
export function valuesIn(rows: readonly Row[], column: number | null): string[] {
  return rows.map((row) => cellOf(row, column)).filter(Boolean);
}

/** From 0 to 1, and 0 of nothing. */
export function shareOf<T>(items: readonly T[], test: (item: T) => unknown): number {
  return items.length > 0 ? items.filter(test).length / items.length : 0;
}
