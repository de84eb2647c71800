import { dequal } from 'dequal';
import { LONGEST_NAME } from '../util/limits';
import { freeName, nameKey } from '../util/text';
import { LANGUAGES } from '../words/languages';
import { inLanguage, type Message, msg, t } from '../words/words';
import { type Documents, nameOn, renamedOn, type Shelf } from './shelf';

/** Each tells a second version of something from the first. */
const SUFFIXES = {
  fromFile: msg('from a file|in brackets after a name, in 12 letters at most'),
  asItWas: msg('as it was|in brackets after a name, in 12 letters at most'),
};
export type Suffix = keyof typeof SUFFIXES;
const LONGEST_SUFFIX = 12;
/** Leaves room for a suffix and a number. */
const LONGEST_STEM = LONGEST_NAME - 20;

const suffixInWords = (suffix: Message): string => t(suffix).slice(0, LONGEST_SUFFIX);

/** A name may have been given its suffix in any language. */
const isSuffix = (words: string): boolean =>
  LANGUAGES.some((one) => inLanguage(one, () => Object.values(SUFFIXES).map(suffixInWords)).includes(words));

const unsuffixed = (name: string): string =>
  name.replace(/ \(([^()]+)\)( \d+)?$/, (whole, words: string) => (isSuffix(words) ? '' : whole));

const stemOf = (name: string): string => unsuffixed(name).slice(0, LONGEST_STEM).trim();

/** The same in all but a suffix on its name. */
export function isAlike<Data>(shelf: Shelf<Data>, one: Data, other: Data): boolean {
  const [name, otherName] = [nameOn(shelf, one), nameOn(shelf, other)];
  const hasSuffix = unsuffixed(name) !== name || unsuffixed(otherName) !== otherName;
  if (hasSuffix ? stemOf(name) !== stemOf(otherName) : name !== otherName) return false;
  const [a, b] = [one, other].map((data) => renamedOn(shelf, shelf.comparable?.(data) ?? data, ''));
  return dequal(a, b);
}

/** With the suffix, if one of the troupe's own has its name. */
export function toldApart<Data>(documents: Documents, shelf: Shelf<Data>, data: Data, suffix: Suffix): Data {
  const name = nameOn(shelf, data);
  const names = documents.all(shelf).map((one) => nameOn(shelf, one.data));
  if (names.every((one) => nameKey(one) !== nameKey(name))) return data;
  return renamedOn(shelf, data, freeName(`${stemOf(name)} (${suffixInWords(SUFFIXES[suffix])})`, names));
}

/** Ready material gains fields from one release to the next, so a copy of it may lack some. */
export function isPartOf(part: unknown, whole: unknown): boolean {
  if (typeof part !== 'object' || typeof whole !== 'object' || !part || !whole) return part === whole;
  if (Array.isArray(part) && part.length !== (whole as unknown[]).length) return false;
  return Object.entries(part).every(([field, value]) => isPartOf(value, (whole as Record<string, unknown>)[field]));
}
