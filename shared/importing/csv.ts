import Papa from 'papaparse';
import { MOST_COLUMNS } from './limits';
import { addRow } from './sources/blocks';
import type { Row } from './table/row';

/** A spreadsheet would run a cell that starts with one of these, or swallow its apostrophe. */
const NEEDS_GUARD = /^\s*[=+\-@']/;

/** CSV that a spreadsheet opens as UTF-8, with no cell taken for a formula, and that reads back unchanged. */
export function writeCsv(rows: readonly (readonly string[])[]): string {
  const cells = rows.map((row) => [...row]);
  return `\ufeff${Papa.unparse(cells, { quotes: true, escapeFormulae: NEEDS_GUARD })}\r\n`;
}

/** Undoes the apostrophe that `writeCsv` adds, and leaves that of `'Tis` alone. */
export function unguarded(cell: string): string {
  return cell.startsWith("'") && NEEDS_GUARD.test(cell.slice(1)) ? cell.slice(1) : cell;
}

/** A quote that opens a cell but does not close it is part of the text, and must not swallow the rows below. */
function withSoundQuotes(text: string, delimiter: string): string {
  const edge = `${delimiter}\\n`;
  const cell = new RegExp(`(^|[${edge}]) *(?:("[^"]*(?:""[^"]*)*") *(?![^${edge}])|("[^${edge}]*))`, 'g');
  return text.replace(cell, (_, before: string, sound?: string, stray = '') => {
    return before + (sound ?? `"${stray.replaceAll('"', '""')}"`);
  });
}

/** The rows of text whose lines end in `\n`, or a sample of at `most` so many. */
export function delimitedRows(text: string, delimiter: string, most?: number): Row[] {
  const rows: Row[] = [];
  let number = 0;
  Papa.parse<string[]>(withSoundQuotes(text, delimiter), {
    delimiter,
    newline: '\n',
    // The fast mode splits the whole text before its first row, which would delay a refusal.
    fastMode: false,
    step: ({ data }, parser): void => {
      // A sample may be split at the wrong delimiter, so its width is no reason to refuse.
      addRow(rows, ++number, most ? data.slice(0, MOST_COLUMNS) : data);
      if (rows.length === most) parser.abort();
    },
  });
  return rows;
}
