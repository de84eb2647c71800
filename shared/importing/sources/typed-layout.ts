import { shareOf } from '../../util/lists';
import { isNumbering, isTiming } from '../clues/cells';
import { hasMarker, isAside } from '../clues/line';

// Layout that is typed with spaces alone. Each gives the text with that layout marked, or nothing if it has none.

const linesIn = (text: string): string[] => text.split('\n').filter((line) => line.trim());
const BARE_NUMBER = /^(\d{1,3}) (?=\p{Lu})/u;
const CELLS = /\S\t|"|[,;]\p{L}/u;
const GAP = /(?<=\S) {3,}(?=\S)/g;
const INDENT = /^(?: {2,}|\t)(?=[\p{L}(])/u;

/** What a messaging app puts before each message that is copied: `[12/05, 17:02] Nadia: `. */
const SENDER =
  /^\[?(?=[\d/.,: apm]{0,24}\d[/.]\d)(?=[\d/., ]{0,12}\d:\d\d)[\d/.,: apm]{10,24}(?:\]| -) [^:\n]{1,40}: /gim;

/** Each message of a chat is a paragraph. */
export function withoutSenders(text: string): string | undefined {
  const marks = text.match(SENDER) ?? [];
  return marks.length > 1 && text.startsWith(marks[0] ?? '') ? text.replace(SENDER, '\n').trimStart() : undefined;
}

/** `1 Ines`, `2 Kofi`, where they count up line by line. */
export function withNumbersMarked(text: string): string | undefined {
  const numbers = linesIn(text).map((line) => BARE_NUMBER.exec(line)?.[1] ?? '');
  const run = numbers.slice(numbers.indexOf('1')).slice(0, numbers.filter(Boolean).length);
  if (run.length < 3 || !isNumbering(run) || CELLS.test(text)) return undefined;
  return text.replace(new RegExp(BARE_NUMBER, 'gmu'), '$1. ');
}

/** Columns that are lined up with spaces, where a time stands between two of them. */
export function withTabs(text: string): string | undefined {
  const hasInnerTime = (line: string): boolean => line.split(GAP).slice(1, -1).some(isTiming);
  return !text.includes('\t') && shareOf(linesIn(text), hasInnerTime) > 0.5 ? text.replace(GAP, '\t') : undefined;
}

/** Lines that are indented under others. Bullets would part an aside from the lines that go on from it. */
export function withBullets(text: string): string | undefined {
  const lines = linesIn(text);
  const isPlain =
    !CELLS.test(text) && lines.every((line) => !hasMarker(line) && !line.startsWith('#') && !isAside(line));
  if (!isPlain || /^\s/.test(lines[0] ?? '') || !lines.some((line) => INDENT.test(line))) return undefined;
  return text.replace(/^.*\S.*/gm, (line) => `${INDENT.test(line) ? '  ' : ''}- ${line.trim()}`);
}
