import { decode } from './encoding';
import { checkSize, ListRefusal, type Sheet } from './sheet';
import { textRows } from './text';
import { workbookSheets } from './workbook';
import { checkKind, wrongKind } from './wrong-kind';

/** Control characters other than white space and the mark with which DOS ended a file. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const BINARY = /[\0-\x08\x0e-\x19\x1b-\x1f]/;

function filled(sheets: Sheet[]): Sheet[] {
  const withRows = sheets.filter(({ rows }) => rows.length > 0);
  if (withRows.length === 0) throw new ListRefusal('The list is empty.');
  return withRows;
}

/** Pasted text as one sheet. Throws a `ListRefusal`. */
export function sheetsFromText(text: string): Sheet[] {
  checkSize(text.length);
  return filled([{ name: 'List', rows: textRows(text.replaceAll('\x1a', '').replaceAll('\0', '')) }]);
}

/** A file's sheets, leaving out empty ones. Rejects with a `ListRefusal`. */
export async function sheetsFromFile(name: string, bytes: Uint8Array): Promise<Sheet[]> {
  // The kind comes first: making a PDF smaller would not help.
  checkKind(name, bytes);
  checkSize(bytes.length);
  const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 0xff) < 9;
  if (isZip) return filled(await workbookSheets(bytes));
  const text = decode(bytes);
  if (BINARY.test(text)) throw wrongKind(/\.xlsx$/i.test(name) ? 'damaged' : 'unknown');
  return sheetsFromText(text);
}
