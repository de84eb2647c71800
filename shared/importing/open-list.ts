import { checkSize, ListRefusal } from './limits';
import type { Encoding } from './reading';
import { type Block, filled, type Sheet } from './sources/blocks';
import { checkKind, isBinary, wrongArchive, wrongKind } from './sources/wrong-kind';

// Each source's reader brings a library, so it is loaded only when it is needed.

const PAGE = /^\s*<(?:!doctype html|html|meta|table)/i;
/** A spreadsheet's plain text is exact, and its HTML is only how it looks. */
const SPREADSHEET = /google-sheets-html-origin|schemas-microsoft-com:office:excel/;

const HTML_BLOCK = /^[ \t]{0,80}(?:<[^<>\n]{1,200}> ?){0,5}<(?:h[1-6]|[uod]l|li|p|div|table|script|style)[\s>]/im;

const fromText = async (text: string): Promise<Sheet[]> => (await import('./sources/text')).sheetsFromText(text);
const isPlain = (blocks: readonly Block[]): boolean => blocks.every(({ kind, isBold }) => kind === 'line' && !isBold);

/** A document with no formatting may hold typed bullets, or values between commas, like any text. */
async function fromDocument(blocks: Block[]): Promise<Sheet[]> {
  // Not translated: the name of a lone sheet is shown only by the command.
  return isPlain(blocks) ? fromText(blocks.map(({ text }) => text).join('\n')) : [{ name: 'List', blocks }];
}

/** A web page, text with blocks of one in it, or any other text. In a file of cells, HTML is a cell's own text. */
async function fromTextOrPage(text: string, name = ''): Promise<Sheet[]> {
  checkSize(text.length);
  if (PAGE.test(text)) return fromDocument((await import('./sources/html')).htmlBlocks(text));
  const isMixed = HTML_BLOCK.test(text) && !/\.[ct]sv$/i.test(name);
  const { dataIn, sheetsFromText } = await import('./sources/text');
  const data = dataIn(text);
  return sheetsFromText(
    text,
    isMixed ? (await import('./sources/mixed')).mixedBlocks : undefined,
    data ? (await import('./sources/front-matter')).frontMatterBlocks(data) : [],
  );
}

/** What the clipboard holds: its HTML where that has any formatting, and else its text. Rejects with a `ListRefusal`. */
export async function sheetsFromPaste(text: string, html = ''): Promise<Sheet[]> {
  if (!html) return fromTextOrPage(text);
  if (SPREADSHEET.test(html)) return fromText(text);
  checkSize(html.length);
  const blocks = (await import('./sources/html')).htmlBlocks(html);
  return isPlain(blocks) ? fromTextOrPage(text) : fromDocument(blocks);
}

async function fromArchive(bytes: Uint8Array): Promise<Sheet[]> {
  const { namesIn, xmlIn } = await import('./sources/zip');
  const names = namesIn(bytes);
  if (names.includes('xl/workbook.xml')) return (await import('./sources/workbook')).workbookSheets(xmlIn(bytes));
  if (names.some((name) => name.startsWith('word/')))
    return fromDocument(await (await import('./sources/word')).wordBlocks(xmlIn(bytes)));
  if (!names.includes('content.xml')) throw wrongArchive(names);
  const { openSheets, openTextBlocks } = await import('./sources/open-document');
  const xml = new TextDecoder().decode(xmlIn(bytes)['content.xml']);
  if (xml.includes('<office:spreadsheet')) return openSheets(xml);
  if (xml.includes('<office:text')) return fromDocument(openTextBlocks(xml));
  throw wrongKind(xml.includes('<office:presentation') ? 'slides' : 'damaged');
}

async function fromTextFile(name: string, bytes: Uint8Array, chosen: Encoding | undefined): Promise<Sheet[]> {
  const { decode, lettersOf } = await import('./sources/encoding');
  const letters = { ...lettersOf(bytes), ...(chosen && { encoding: chosen, isChosen: true }) };
  const text = decode(bytes, letters.encoding);
  if (isBinary(text)) throw wrongKind(/\.(?:xlsx|docx|od[st]|pdf)$/i.test(name) ? 'damaged' : 'unknown');
  const sheets = await fromTextOrPage(text, name);
  const isEnglish = !chosen && bytes.every((byte) => byte > 0 && byte < 0x80);
  return sheets.map((sheet) => (isEnglish ? sheet : { ...sheet, letters }));
}

function refuse(error: unknown): never {
  if (error instanceof ListRefusal) throw error;
  throw wrongKind(error instanceof Error && error.name === 'PasswordException' ? 'lockedPdf' : 'damaged');
}

/** A file's sheets, leaving out empty ones. Its first bytes say what it is. Rejects with a `ListRefusal`. */
export async function sheetsFromFile(name: string, bytes: Uint8Array, chosen?: Encoding): Promise<Sheet[]> {
  const opening = String.fromCharCode(...bytes.subarray(0, 64));
  // The kind comes first: making a picture smaller would not help.
  checkKind(name, opening);
  checkSize(bytes.length);
  if (opening.startsWith('%PDF-'))
    return fromDocument(await (await import('./sources/pdf')).pdfBlocks(bytes).catch(refuse));
  const isZip = opening.startsWith('PK') && (bytes[2] ?? 0xff) < 9;
  return filled(await (isZip ? fromArchive(bytes).catch(refuse) : fromTextFile(name, bytes, chosen)));
}
