// Not translated, in this file: the names by which keys are known.

import { type KeyPress, plainKeyOf } from './key-name';

export const BLACKOUT_LINE_KEY = '\\';
export const FADE_KEY = '`';

/** The tenth is on 0. */
export const padKeyName = (pad: number): string => `Alt+${pad % 10}`;

/** These work with a dialog open too. */
export const isSoundKey = (name: string): boolean =>
  [BLACKOUT_LINE_KEY, FADE_KEY].includes(name) || /^Alt\+\d$/.test(name);

/** Every activity has uses for plain digits, so the pad is on Alt with the top row, whatever that row types. */
export function soundKeyOf(press: KeyPress): string | undefined {
  const { code, altKey, ctrlKey, metaKey } = press;
  const digit = altKey && !ctrlKey && !metaKey && /^Digit(\d)$/.exec(code)?.[1];
  const name = digit ? padKeyName(Number(digit)) : plainKeyOf(press);
  return name && isSoundKey(name) ? name : undefined;
}
