// Not translated, in this file: programs read the command's output.

import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { LARGEST_FILE } from '../../shared/importing/limits';
import { sheetsFromFile } from '../../shared/importing/open-list';
import { readList } from '../../shared/importing/read-list';
import {
  countIn,
  type Doubt,
  ENCODINGS,
  type Encoding,
  type Item,
  LIST_KINDS,
  type ListKind,
  notesOn,
  type Reading,
} from '../../shared/importing/reading';
import type { Sheet } from '../../shared/importing/sources/blocks';
import { sum } from '../../shared/util/lists';
import { listOf, messageOf, nameKey } from '../../shared/util/text';
import { formatDuration, SECOND } from '../../shared/util/time';
import { codeOf } from '../storage/errors';

const USAGE =
  'Usage: make-haste read FILE [--as plan|drills|people|deck] [--sheet NAME] [--way N] [--encoding NAME] [--json]';
const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder. Choose a file inside it.',
  EACCES: 'You do not have permission to read this file.',
};

interface Request {
  file: string;
  kind: ListKind | undefined;
  sheet: string | undefined;
  way: number | undefined;
  encoding: Encoding | undefined;
  isJson: boolean;
}

async function requestFrom(args: string[]): Promise<Request> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      as: { type: 'string' },
      sheet: { type: 'string' },
      way: { type: 'string' },
      encoding: { type: 'string' },
      json: { type: 'boolean' },
    },
  });
  const [file, ...others] = positionals;
  if (!file || others.length > 0) throw new Error('Name one file to read.');
  const kind = LIST_KINDS.find((one) => one === values.as);
  if (values.as !== undefined && !kind) throw new Error(`--as takes plan, drills, people or deck, not “${values.as}”.`);
  const encoding = values.encoding?.toLowerCase();
  if (encoding !== undefined && !(await import('../../shared/importing/sources/encoding')).isEncoding(encoding))
    throw new Error(`--encoding takes a name such as ${ENCODINGS.join(', ')}; not “${values.encoding}”.`);
  if (values.way !== undefined && !/^[1-9]\d*$/.test(values.way))
    throw new Error(`--way takes a number, not “${values.way}”.`);
  const way = values.way === undefined ? undefined : Number(values.way);
  return { file, kind, way, sheet: values.sheet, encoding, isJson: values.json === true };
}

/** A sheet's name comes before its number, since a sheet may be called `2`. */
function sheetCalled(wanted: string, sheets: readonly Sheet[]): number {
  const named = sheets.findIndex(({ name }) => nameKey(name) === nameKey(wanted));
  const place = named >= 0 ? named : Number(wanted) - 1;
  if (sheets[place]) return place;
  throw new Error(`There is no sheet “${wanted}” with anything on it. It has ${sheetNames(sheets)}.`);
}

const sheetNames = (sheets: readonly Sheet[]): string => listOf(sheets.map(({ name }) => `“${name}”`));
const shown = (seconds: number): string => formatDuration(seconds * SECOND);

function itemLine({ row, title, seconds, minimum, gapBefore }: Item, isTimed: boolean): string {
  const length = isTimed ? `${(seconds === undefined ? '–' : shown(seconds)).padStart(8)}  ` : '';
  const gap = gapBefore ? `${shown(gapBefore).padStart(14)}  (a gap, kept as a break)\n` : '';
  return `${gap}${String(row).padStart(4)}  ${length}${title}${minimum === undefined ? '' : ` (at least ${shown(minimum)})`}`;
}

function doubtText({ text, other }: Doubt): string {
  if (!other) return text;
  const flag =
    'way' in other ? `--way ${other.way}` : 'kind' in other ? `--as ${other.kind}` : `--encoding ${other.encoding}`;
  return `${text} Choose that with ${flag}.`;
}

const warningsOf = ({ doubts, warnings }: Reading): string[] => [
  ...doubts.filter(({ isWarned }) => !isWarned).map(doubtText),
  ...warnings.map(({ text }) => text),
];

function plainText(reading: Reading, sheets: readonly Sheet[]): string {
  const { kind, items, passedOver, totalSeconds, choices } = reading;
  const gaps = sum(items.map(({ gapBefore = 0 }) => gapBefore));
  const plan = `A plan of ${items.length} ${items.length === 1 ? 'row' : 'rows'}, ${shown(totalSeconds + gaps)} in all${gaps > 0 ? `, with ${shown(gaps)} of gaps` : ''}`;
  const summary = kind === 'plan' ? plan : countIn(kind, items.length);
  const source = sheets.length > 1 ? `, from the sheet “${sheets[choices.sheet]?.name}”` : '';
  const rows = passedOver.map(({ row }) => row).join(', ');
  const others = sheets.filter((_, place) => place !== choices.sheet);
  const remarks = [
    others.length > 0 && `Not read: ${sheetNames(others)}. Choose a sheet with --sheet.`,
    ...notesOn(reading),
    rows && `Rows passed over as titles or prose: ${rows}.`,
    ...warningsOf(reading),
  ];
  return [[summary + source], items.map((item) => itemLine(item, totalSeconds > 0)), remarks.filter(Boolean)]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')
    .replace(/[^\P{Cc}\n]/gu, ' ');
}

function jsonText(reading: Reading, sheets: readonly Sheet[]): string {
  const unprinted = { refusal: undefined, doubts: undefined, document: undefined };
  return JSON.stringify(
    { ...reading, ...unprinted, warnings: warningsOf(reading), sheets: sheets.map(({ name }) => name) },
    null,
    2,
  );
}

async function report({ file, kind, sheet, way, encoding, isJson }: Request): Promise<string> {
  // One byte past the limit is enough to refuse a file of any size.
  const sheets = await sheetsFromFile(file, await buffer(createReadStream(file, { end: LARGEST_FILE })), encoding);
  const wishes = { kind, way, sheet: sheet === undefined ? undefined : sheetCalled(sheet, sheets) };
  const reading = readList(sheets, wishes);
  if (way !== undefined && reading.choices.way !== way) throw new Error(`There is no way ${way} to read it.`);
  if (reading.refusal) throw new Error(reading.refusal);
  return isJson ? jsonText(reading, sheets) : plainText(reading, sheets);
}

/** Resolves once the text is written, so that exiting cannot cut it short. A closed pipe is no fault. */
function print(stream: NodeJS.WriteStream, text: string): Promise<void> {
  return new Promise((resolve) => {
    stream.write(`${text}\n`, (error) => {
      if (error) stream.once('error', () => {});
      resolve();
    });
  });
}

/** `make-haste read`. Returns the exit code: 1 for a refused list, 2 for wrong arguments. */
export async function readCommand(args: string[]): Promise<number> {
  let request: Request | null = null;
  try {
    request = await requestFrom(args);
    await print(process.stdout, await report(request));
    return 0;
  } catch (error) {
    const problem = FILE_PROBLEMS[codeOf(error)] ?? messageOf(error);
    await print(process.stderr, request ? `${request.file}: ${problem}` : `${problem}\n${USAGE}`);
    return request ? 1 : 2;
  }
}
