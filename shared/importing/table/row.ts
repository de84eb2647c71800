/** What every way of reading an outline comes down to. */
export interface Row {
  /** As a spreadsheet or an editor shows it, from 1. */
  number: number;
  /** Trimmed, and with no empty cell at the end. */
  cells: string[];
  /** It stands over some of the rows, as `Warm-ups` does. */
  isHeading?: boolean;
  /** The document marks it as its table's header. */
  isHeader?: boolean;
  /** Its cells were split from a line, and were no columns of a table. */
  isLine?: boolean;
  /** It is of a table in a document, where a cell may hold a title and then its description. */
  isWritten?: boolean;
  /** What is written under it. */
  under?: { words: string; notes: string };
}

export const cellOf = (row: Row, column: number | null): string => (column === null ? '' : (row.cells[column] ?? ''));
export const textOf = ({ cells }: Row): string => cells.filter(Boolean).join(', ');
export const filledCount = ({ cells }: Row): number => cells.filter(Boolean).length;
export const widthOf = (rows: readonly Row[]): number => Math.max(0, ...rows.map(({ cells }) => cells.length));

/** The cells of a column that hold something. */
export function valuesIn(rows: readonly Row[], column: number | null): string[] {
  return rows.map((row) => cellOf(row, column)).filter(Boolean);
}
