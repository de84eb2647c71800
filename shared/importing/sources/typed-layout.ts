import { shareOf } from '../../util/lists';
import { isNumbering, isTiming } from '../clues/cells';
import { hasMarker } from '../clues/line';

// Layout that is typed with spaces alone. Each gives the text with that layout marked, or nothing if it has none.

const linesIn = (text: string): string[] => text.split('\n').filter((line) => line.trim());
const BARE_NUMBER = /^(\d{1,3}) (?=\p{Lu})/gmu;
const GAP = /(?<=\S) {3,}(?=\S)/g;
const INDENT = /^(?: {2,}|\t)(?=[\p{L}(])/u;

/** `1 Ines`, `2 Kofi`, where they count up. */
export function withNumbersMarked(text: string): string | undefined {
  const numbers = [...text.matchAll(BARE_NUMBER)].map(([, number = '']) => number);
  return numbers.length > 2 && isNumbering(numbers) ? text.replace(BARE_NUMBER, '$1. ') : undefined;
}

/** Columns that are lined up with spaces, where a time stands between two of them. */
export function withTabs(text: string): string | undefined {
  const hasInnerTime = (line: string): boolean => line.split(GAP).slice(1, -1).some(isTiming);
  return !text.includes('\t') && shareOf(linesIn(text), hasInnerTime) > 0.5 ? text.replace(GAP, '\t') : undefined;
}

/** Lines that are indented under others. */
export function withBullets(text: string): string | undefined {
  const lines = linesIn(text);
  const isPlain = lines.every((line) => !hasMarker(line) && !/^#|\S\t|"|[,;]\p{L}/u.test(line));
  if (!isPlain || /^\s/.test(lines[0] ?? '') || !lines.some((line) => INDENT.test(line))) return undefined;
  return text.replace(/^.*\S.*/gm, (line) => `${INDENT.test(line) ? '  ' : ''}- ${line.trim()}`);
}
