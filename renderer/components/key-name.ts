// Not translated, in this file: the names by which keys are known.

export type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey'>;

/** The characters that our keys are named for. */
const OURS = /^[a-z0-9*+\-=,./;?[\]]$/i;

const US_PUNCTUATION: Record<string, string> = {
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
};

const onUsKeyboard = (code: string): string | undefined =>
  /^(?:Key|Digit)(.)$/.exec(code)?.[1]?.toLowerCase() ?? US_PUNCTUATION[code];

/**
 * Our name for a key on any layout: one character in lower case, or a name such as `Home`. A key that types one
 * of our characters is that character. Any other, such as Russian и or French é, is what a US keyboard has in its place.
 */
function keyNameOf({ key, code, shiftKey }: KeyPress): string {
  if (OURS.test(key)) return key.toLowerCase();
  // An accent that waits for its letter, or a key that an input method has taken, types nothing yet.
  const isNamed = key.length > 1 && key !== 'Dead' && key !== 'Process';
  if (isNamed || (shiftKey && !code.startsWith('Key'))) return key;
  return onUsKeyboard(code) ?? key;
}

/** The key's name, unless Ctrl, ⌘ or Alt makes it a shortcut. */
export function plainKeyOf(press: KeyPress): string | undefined {
  const { key, code, ctrlKey, metaKey, altKey } = press;
  // German and French keyboards type brackets with AltGr or Option, which can arrive as Alt, or as Ctrl with Alt.
  const isTypedWithAlt = altKey && /^[[\]]$/.test(key) && key !== onUsKeyboard(code);
  return !metaKey && (isTypedWithAlt || !(ctrlKey || altKey)) ? keyNameOf(press) : undefined;
}

/** Ctrl or ⌘ with this letter. Ctrl with Alt is AltGr on Windows, which types a character. */
export const isShortcut = (press: KeyPress, letter: string): boolean =>
  (press.ctrlKey || press.metaKey) && !press.altKey && keyNameOf(press) === letter;
