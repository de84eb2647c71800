import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { excerpt, type Letters } from '../reading';

/** Of the likeliest reading's confidence. */
const CLOSE = 0.4;
const MOST_OFFERED = 4;

export const isEncoding = (name: string): boolean => iconv.encodingExists(name);
export const decode = (bytes: Uint8Array, encoding: string): string => iconv.decode(bytes, encoding);

/** The first words that are not in plain English letters. */
function sampleOf(text: string): { row: number; sample: string } {
  const at = Math.max(0, text.search(/\P{ASCII}/u));
  const words = text.slice(Math.max(0, at - 20), at + 2000).split(/[\s,;"]+/);
  const sample = excerpt(words.filter((word) => /\P{ASCII}/u.test(word)).join(', '));
  return { row: text.slice(0, at).split(/\r\n?|\n/).length, sample };
}

/** The likeliest encoding, and how the letters would read in it and in each that is nearly as likely. */
export function lettersOf(bytes: Uint8Array): Letters {
  // A byte-order mark is the decoder's business, and UTF-8 with one is UTF-8.
  const options = { ignoreThreshold: true, excludeEncodings: ['utf-8-sig'], maxBytes: bytes.length || 1 };
  const guesses = chardet.detectAll(bytes, options).flatMap(({ encoding, confidence }) => {
    return encoding && isEncoding(encoding) ? { encoding: encoding.toLowerCase(), confidence } : [];
  });
  const spellings = guesses
    .filter(({ confidence }) => confidence >= (guesses[0]?.confidence ?? 0) * CLOSE)
    .map(({ encoding }) => ({ encoding, ...sampleOf(decode(bytes, encoding)) }))
    .filter(({ sample }, place, all) => all.findIndex((other) => other.sample === sample) === place)
    .slice(0, MOST_OFFERED);
  return { encoding: spellings[0]?.encoding ?? 'utf-8', spellings };
}
