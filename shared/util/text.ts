import { language, locale } from '../words/words';
import { LONGEST_NAME } from './limits';

// Made when first needed, because loading a language's data would slow start-up.
const lists: Record<string, Intl.ListFormat> = {};

/** `Ines`, `Ines and Kofi`, `Ines, Kofi and Wren`. */
export function listOf(names: readonly string[]): string {
  const list = lists[locale()] ?? new Intl.ListFormat(locale());
  lists[locale()] = list;
  return list.format(names);
}

/** `The excuse` as in “Start the excuse”. A name such as `The Raven` stays as it is, as do other languages. */
export const midSentence = (title: string): string =>
  language() === 'en' ? title.replace(/^(?:An?|The)(?= \p{Ll})/u, (article) => article.toLowerCase()) : title;

const NUMERALS = { C: 100, XC: 90, L: 50, XL: 40, X: 10, IX: 9, V: 5, IV: 4, I: 1 };

export function roman(number: number): string {
  let left = number;
  let written = '';
  for (const [numeral, worth] of Object.entries(NUMERALS)) {
    written += numeral.repeat(Math.floor(left / worth));
    left %= worth;
  }
  return written;
}

/** What two texts share when they differ only in case, spacing or how an accent was typed. Replay depends on it. */
export function nameKey(name: string): string {
  return name.normalize('NFC').trim().replace(/\s+/g, ' ').toLowerCase();
}

/** What two names share when they look the same. It is only compared, never shown: some scripts need their joiners. */
export function appearanceOf(name: string): string {
  const visible = name.replace(/[\s\u2800]/g, ' ').replace(/[\p{Default_Ignorable_Code_Point}\p{Cc}]/gu, '');
  return nameKey(visible.normalize('NFKC'))
    .replace(/[‘’ʼ]/g, "'")
    .replace(/\p{Pd}/gu, '-')
    .replace(/ς/g, 'σ');
}

export function firstRepeat(names: readonly string[]): string | undefined {
  const seen = new Set<string>();
  return names.find((name) => seen.size === seen.add(appearanceOf(name)).size);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The name itself if it is free, and otherwise `Harold 2`, `Harold 3` and so on. */
export function freeName(name: string, taken: readonly string[]): string {
  const keys = new Set(taken.map(nameKey));
  const stem = name.replace(/ \d+$/, '').slice(0, LONGEST_NAME - 5);
  let free = name;
  for (let number = 2; keys.has(nameKey(free)); number++) free = `${stem} ${number}`;
  return free;
}

/** Without the characters that Windows forbids in a file's name. */
export const asFileName = (title: string): string => title.replace(/[\\/:*?"<>|]/g, ' ').trim();

export const capitalised = (text: string): string => text.replace(/^./, (letter) => letter.toUpperCase());
