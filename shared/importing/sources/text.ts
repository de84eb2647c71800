import { MEGABYTE } from '../../util/limits';
import { shareOf, sortBy } from '../../util/lists';
import { isTiming } from '../clues/cells';
import { meaningOf } from '../clues/header-words';
import { blocksIn, hasMarker } from '../clues/line';
import { areNames, isName } from '../clues/names';
import { delimitedRows, unguarded } from '../csv';
import { checkRowCount, checkSize, HEADER_DEPTH, MOST_COLUMNS } from '../limits';
import { namedHeader } from '../table/header';
import { type Row, widthOf } from '../table/row';
import { splitLines } from '../table/split-lines';
import { addRow, type Block, filled, gridBlocks, inOrder, type Sheet } from './blocks';
import { FRONT_MATTER, isTableRule, markdownBlocks, titleIn } from './markdown';
import { withBullets, withNumbersMarked, withoutSenders, withTabs } from './typed-layout';
import { withoutControls } from './wrong-kind';

/** In order of preference: a tab is hardly ever part of the text, and a comma often is. */
const DELIMITERS = ['\t', ';', '|', ','];
const SAMPLE_ROWS = 2 * HEADER_DEPTH;
const SAMPLE_LENGTH = 100_000;
/** A fence that names a programming language. Any other may hold the list, as a chat's answer does. */
const PROGRAM = /^```(?![ct]sv|te?xt|plain|m(?:ark)?d)\w+\n[^`]{0,5000}\n```$/gm;

/** Each line that is not blank, as a row of one cell. */
function linesOf(text: string, most = Number.POSITIVE_INFINITY): Row[] {
  const lines: Row[] = [];
  for (let [at, number] = [0, 1]; at < text.length && lines.length < most; number++) {
    const end = text.indexOf('\n', at) + 1 || text.length;
    if (end > at + 1 || text[at] !== '\n') addRow(lines, number, [text.slice(at, end)]);
    at = end;
  }
  return lines;
}

const lineOf = ({ cells }: Row): string => cells[0] ?? '';
const HEADING = /^(?:#{1,6}\s|={3,}$|-{3,}$)/;
const MARKUP = /^(?:\[.+\]\[|\[\[|[>:]\s|<!--)|\]\([^()\s]+\)|\*\*[^*]+\*\*|[^\\]\\$/;
const isMarkedUp = (line: Row): boolean =>
  [HEADING, MARKUP].some((mark) => mark.test(lineOf(line))) || hasMarker(lineOf(line));

/** `Ines, Kofi and Wren`, on one line or several. */
function runOnRows(lines: readonly Row[]): Row[] | null {
  const text = lines
    .map(lineOf)
    .join('\n')
    .replace(/^[\p{L} ]{1,20}: (?=[^:]+$)|^[\p{L} ]{1,40}:\n(?=[^:\n]+$)/u, '');
  const parts = text
    .split(/[,;\t\n]/, 1_000_000)
    .map((part) => part.trim())
    .filter(Boolean);
  const isOneLine = !text.includes('\n') && parts.length > 1 && !/["\t]| [-–—] /.test(text);
  const isProse = (): boolean => lines.some((line) => lineOf(line).split(', ', 3).length > 2) && parts.every(isName);
  if (!isOneLine && !isProse()) return null;
  const sample = parts.slice(0, MOST_COLUMNS);
  if (sample.some(isTiming) || namedHeader(delimitedRows(sample.slice(0, 5).join(), ','))?.cells[1]) return null;
  checkRowCount(parts.length);
  const last = parts.pop() ?? '';
  const ending = last.replace(/^(?:and|&) |\.$/g, '').split(/ (?:and|&|et|y|und) /);
  const isSentence = areNames([...sample.slice(0, -1), ...ending]);
  if (!isOneLine && !isSentence) return null;
  return [...parts, ...(isSentence ? ending : [last])].map((part, index) => ({ number: index + 1, cells: [part] }));
}

const isTimed = ({ cells }: Row): boolean => cells.length > 1 && cells.some(isTiming);

/** Whether the commas belong to the words, as in `Yes, and - 1,5 min`. */
function areCommasProse(rows: readonly Row[], lines: readonly Row[]): boolean {
  if (widthOf(rows) > 2 && lines.every((line) => /,[\p{L}"]/u.test(lineOf(line)))) return false;
  const timedAsList = splitLines(lines).filter(isTimed).length;
  const timedAsTable = rows.filter((row) => isTimed(row) && !/[-–—:(] ?\d+$/.test(lineOf(row).slice(-12))).length;
  if (timedAsList === 0 && timedAsTable < rows.length / 2)
    return shareOf(rows, (row) => / [-–—] |: /.test(lineOf(row))) > 0.5;
  if (timedAsList !== timedAsTable) return timedAsList > timedAsTable;
  // Rows of differing widths that all end in their length have commas in their titles.
  const timed = rows.filter(isTimed);
  return (
    timed.every(({ cells }) => isTiming(cells.at(-1) ?? '')) && timed.some((row) => row.cells.length < widthOf(timed))
  );
}

function delimiterOf(sample: string, lines: readonly Row[]): string | undefined {
  const tables = DELIMITERS.filter((delimiter) => sample.includes(delimiter)).map((delimiter) => {
    const rows = delimitedRows(sample, delimiter, SAMPLE_ROWS);
    // A row of a spreadsheet keeps its delimiters even when its other cells are empty.
    const padded = lines.filter((line) => lineOf(line).endsWith(delimiter)).length;
    const share = Math.min(1, (rows.filter(({ cells }) => cells.length > 1).length + padded) / rows.length);
    const header = namedHeader(rows)?.cells ?? [];
    return { delimiter, rows, share, known: header.length > 1 ? header.filter(meaningOf).length : 0 };
  });
  // A spreadsheet puts no space after its commas, and the sentences of a document do.
  const isDocument =
    lines.filter(isMarkedUp).length > 1 && shareOf(lines, (line) => /[,;|]\S|\t/.test(lineOf(line))) < 0.3;
  const [headed] = sortBy(tables, ({ known }) => [-known]);
  if (headed?.known && (headed.share > 0.5 || !isDocument)) return headed.delimiter;
  if (isDocument) return undefined;
  // A word processor puts a tab after each bullet, so a marked list is a table only when it has more columns still.
  const isMarked = shareOf(lines, (line) => hasMarker(lineOf(line))) > 0.5;
  if (isMarked && !tables.some(({ rows }) => rows.every(({ cells }) => cells.length > 2))) return undefined;
  const most = Math.max(...tables.map(({ share }) => share || 0));
  const best = tables.find(
    ({ share, delimiter }) => share >= most * 0.8 && (delimiter === '\t' ? share >= 0.5 : share > 0.5),
  );
  return best?.delimiter === ',' && areCommasProse(best.rows, lines) ? undefined : best?.delimiter;
}

function delimitedBlocks(text: string, delimiter: string): Block[] {
  // Far too many rows show in the opening, which is refused without the wait for the rest.
  if (text.length > MEGABYTE) delimitedRows(text.slice(0, MEGABYTE / 2), delimiter);
  return gridBlocks(delimitedRows(text, delimiter).map((row) => ({ ...row, cells: row.cells.map(unguarded) })));
}

function documentBlocks(text: string): Block[] {
  // Counting the lines refuses too many before any is parsed.
  checkRowCount(linesOf(text).length);
  return markdownBlocks(text);
}

function textBlocks(text: string): Block[] {
  // Excel's hint is blanked rather than cut, so that the rows keep their numbers.
  const [hint, declared] = /^"?sep=([,;|\t])"?(?=\n)/i.exec(text) ?? [];
  if (hint && declared) return delimitedBlocks(text.slice(hint.length), declared);

  const sample = text.trimStart().slice(0, SAMPLE_LENGTH);
  const lines = linesOf(sample, SAMPLE_ROWS);
  const isMarkdown =
    FRONT_MATTER.test(text) ||
    lines.some((line) => isTableRule(lineOf(line))) ||
    shareOf(lines, (line) => /^\|.*\|$/.test(lineOf(line))) > 0.5;
  if (isMarkdown) return documentBlocks(text);
  const retyped = [withoutSenders, withNumbersMarked, withTabs, withBullets]
    .map((retype) => retype(text))
    .find(Boolean);
  if (retyped) return textBlocks(retyped);
  const blocks = lines.length === 1 ? blocksIn(text.trim()) : [];
  if (blocks.length > 1) return gridBlocks(blocks.map((block, index) => ({ number: index + 1, cells: [block] })));
  const runOn = lines.length < SAMPLE_ROWS && runOnRows(linesOf(text));
  if (runOn) return gridBlocks(runOn);
  const delimiter = delimiterOf(sample, lines);
  if (!delimiter && lines.some(isMarkedUp)) return documentBlocks(text);
  // With a delimiter that cannot occur, each line is one cell, and a spreadsheet's quotes still come off.
  return delimitedBlocks(text, delimiter ?? '\0');
}

/** Front matter is settings, unless it is YAML and most of the file. */
export function dataIn(text: string): string | undefined {
  const [matter = ''] = FRONT_MATTER.exec(text.slice(0, SAMPLE_LENGTH).replace(/\r\n?/g, '\n')) ?? [];
  return matter.startsWith('---') && matter.length > text.length / 2 ? matter.slice(0, -3) : undefined;
}

/** CSV, TSV, Markdown or a plain list, as one sheet. Throws a `ListRefusal`. */
export function sheetsFromText(written: string, blocksOf = textBlocks, above: Block[] = []): Sheet[] {
  checkSize(written.length);
  const text = withoutControls(written.replace(/\r\n?|[\v\f\u2028\u2029]/g, '\n'))
    .replace(/^\ufeff/, '')
    .replace(PROGRAM, (code) => code.replace(/[^\n]+/g, ''))
    .replace(/^```[^`\n]*$/gm, '')
    .trimEnd();
  // Not translated: the name of a lone sheet is shown only by the command.
  return filled([{ name: 'List', blocks: inOrder([...above, ...blocksOf(text)]), title: titleIn(text) }]);
}
