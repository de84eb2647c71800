import { chardet } from 'jschardet';
import { sortBy } from '../../util/lists';
import { ENCODINGS, type Encoding, excerpt, type Letters } from '../reading';

/** Where the library's name for an encoding is not the web's. */
const WEB_NAMES: Record<string, Encoding> = {
  ascii: 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  macroman: 'macintosh',
  maccyrillic: 'x-mac-cyrillic',
  cp874: 'windows-874',
  cp932: 'shift_jis',
  cp949: 'euc-kr',
  cp1258: 'windows-1258',
};
/** Of the likeliest reading's confidence. */
const CLOSE = 0.4;
const MOST_OFFERED = 3;

/** Unless it streams, Node 20 reads Windows-1252 as Latin-1, and loses curly quotes and dashes. */
export function decode(bytes: Uint8Array, encoding: Encoding): string {
  const decoder = new TextDecoder(encoding);
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/** The first words that are not in plain English letters. */
function sampleOf(text: string): { row: number; sample: string } {
  const at = Math.max(0, text.search(/\P{ASCII}/u));
  const words = text.slice(Math.max(0, at - 20), at + 2000).split(/[\s,;"]+/);
  const sample = excerpt(words.filter((word) => /\P{ASCII}/u.test(word)).join(', '));
  return { row: text.slice(0, at).split(/\r\n?|\n/).length, sample };
}

/** The likeliest encoding, and how the letters would read in it and in each that is nearly as likely. */
export function lettersOf(bytes: Uint8Array): Letters {
  const webNames: typeof WEB_NAMES = { ...WEB_NAMES, 'utf-16': bytes[0] === 0xfe ? 'utf-16be' : 'utf-16le' };
  const includeEncodings = Object.keys({ ...ENCODINGS, ...webNames });
  const guesses = chardet
    .detectAll(bytes, { includeEncodings, ignoreThreshold: true, maxBytes: bytes.length || 1 })
    .map((guess) => {
      const name = (guess.encoding ?? 'utf-8').toLowerCase();
      const encoding = webNames[name] ?? (name as Encoding);
      // The library puts Central European a little first for `Hélène` and `Iñigo`, where Western is far commoner.
      const weight = guess.confidence * (encoding === 'windows-1252' ? 1.25 : 1);
      return { encoding, weight, ...sampleOf(decode(bytes, encoding)) };
    });
  const likeliest = sortBy(guesses, ({ weight }) => [-weight]);
  const spellings = likeliest
    .filter(({ weight }) => weight >= (likeliest[0]?.weight ?? 0) * CLOSE)
    .filter(({ sample }, index) => likeliest.findIndex((other) => other.sample === sample) === index)
    .slice(0, MOST_OFFERED);
  return { encoding: spellings[0]?.encoding ?? 'utf-8', spellings };
}
