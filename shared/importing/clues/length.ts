// Not translated, in this file: these are the words that the reader looks for.
import { DAWN, DAY_SECONDS, plainSpelling, readSpan, secondsBetween, sidesOf } from './clock';

export type LengthUnit = 'seconds' | 'minutes' | 'hours';
/** What the two parts of `1:30` are. */
export type ColonReading = 'm:ss' | 'h:mm';

export interface LengthOptions {
  /** The unit of a bare number. Minutes unless given. */
  unit?: LengthUnit;
  /** `m:ss` unless given. */
  colon?: ColonReading;
}

/** In whole seconds. A range such as `5-10 min` plans for its top, and may shrink to its bottom. */
export interface Length {
  seconds: number;
  minimum?: number;
}

const SECONDS_IN: Record<LengthUnit, number> = { seconds: 1, minutes: 60, hours: 3600 };
const UNIT_WORDS: [LengthUnit, RegExp][] = [
  ['seconds', /^(?:"|s|se[ck]s?|second[se]?s?|sekunden?|segundos?)$/],
  ['minutes', /^(?:'|m|mn|mins?|minut(?:e[sn]?|os?|i)|minuut)$/],
  ['hours', /^(?:h|hrs?|hours?|std|stunden?|heures?|horas?|uur)$/],
];
const NUMBER_WORDS = new Map([
  ...'one two three four five six seven eight nine ten eleven twelve'
    .split(' ')
    .map((word, place) => [word, place + 1] as const),
  ...Object.entries({ fifteen: 15, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, ninety: 90 }),
]);
const PART = /(\d+ \d\/\d|\d\/\d|\d+(?:[.,]\d+)?|[.,]\d+)[ -]?(?:([a-z]+|['"])\.?)?(?:,? (?:(?:and|et|y|und) )?)?/gy;
const COLONS = /^(\d{1,4})?:([0-5]\d)(?::([0-5]\d))?([.,]\d+)? ?([a-z]*)\.?$/;

/** The unit that a word such as `mins` or `h` names. */
export function unitNamed(word: string): LengthUnit | undefined {
  return UNIT_WORDS.find(([, words]) => words.test(word))?.[0];
}

function numberOf(written: string, unit: LengthUnit): number {
  // Nobody times a drill to the millisecond, so `1,200 s` is twenty minutes.
  if (unit === 'seconds' && /^[1-9]\d?[.,]\d{3}$/.test(written)) return Number(written.replace(/[.,]/, ''));
  const [, whole = '0', above, below] = /^(?:(\d+) )?(\d)\/(\d)$/.exec(written) ?? [];
  return above ? Number(whole) + Number(above) / Number(below) : Number(written.replace(',', '.'));
}

function colonSeconds(spelling: string, colon: ColonReading): number | null {
  const [, first = '0', second, third, fraction = '', word] = COLONS.exec(spelling) ?? [];
  const unit = word ? unitNamed(word) : undefined;
  if (!second || (word && !unit)) return null;
  const sixtieths = Number(first) * 60 + Number(second);
  const rest = Number(`0${fraction.replace(',', '.')}`);
  if (third) return sixtieths * 60 + Number(third) + rest;
  return (sixtieths + rest) * ((unit ? unit === 'hours' : colon === 'h:mm') ? 60 : 1);
}

/** `1h 15m`. Units must descend, and a last part without one takes the next unit down, as in `1h15`. */
function partsSeconds(spelling: string, bareUnit: LengthUnit): number | null {
  let [total, read] = [0, 0];
  let previous: LengthUnit | undefined;
  for (const [part, written = '', word] of spelling.matchAll(PART)) {
    read += part.length;
    const implied = previous === 'hours' ? 'minutes' : previous ? 'seconds' : bareUnit;
    const unit: LengthUnit | undefined = word ? unitNamed(word) : implied;
    if (!unit || (!word && read < spelling.length)) return null;
    if (previous && SECONDS_IN[unit] >= SECONDS_IN[previous]) return null;
    total += numberOf(written, unit) * SECONDS_IN[unit];
    previous = unit;
  }
  return previous && read === spelling.length ? total : null;
}

function secondsOf(spelling: string, { unit = 'minutes', colon = 'm:ss' }: LengthOptions): number | null {
  const seconds = spelling.includes(':') ? colonSeconds(spelling, colon) : partsSeconds(spelling, unit);
  return seconds !== null && seconds <= DAY_SECONDS ? Math.round(seconds) : null;
}

function rangeOf([from, to]: [string, string], options: LengthOptions): Length | null {
  // The 5 of `5-10 min` borrows its unit.
  const unit = unitNamed(/[a-z]+|['"]/.exec(to)?.[0] ?? '') ?? options.unit;
  const [minimum, seconds] = [secondsOf(from, { ...options, unit }), secondsOf(to, options)];
  if (minimum === null || seconds === null || minimum > seconds) return null;
  return minimum < seconds ? { seconds, minimum } : { seconds };
}

/** `1:00-1:30` is a range of lengths, but `09.00 - 09.15`, `18:00-18:10` and `1-1:30 pm` are times of day. */
function spanSeconds(spelling: string): number | null {
  const span = readSpan(spelling);
  const isTimeOfDay = span && (span.start >= DAWN || /^0\d|[ap]/.test(spelling));
  return isTimeOfDay ? secondsBetween(span.start, span.end) : null;
}

function inFigures(spelling: string): string {
  return spelling
    .replace(/^pt(?=\d)|\+$/g, '')
    .replace(/^(?:an|one) hour and a half$/, '90 min')
    .replace(/^(?:a )?half(?: an?)? /, '1/2 ')
    .replace(/^(?:(?:une )?demi-|media |(?:eine )?halbe )(?=heure|hora|stunde)/, '1/2 ')
    .replace(/^(?:an?|un[ea]?|eine) /, '1 ')
    .replace(/([a-z]+)(?:(?<=ty)[ -](five))?/g, (words, word: string, five?: string) =>
      NUMBER_WORDS.has(word) ? String((NUMBER_WORDS.get(word) ?? 0) + (five ? 5 : 0)) : words,
    );
}

/** A length as people write one (`5`, `90s`, `1h 15m`, `1:30`, `5-10 min`), up to a day. Null when it is not one. */
export function readLength(text: string, options: LengthOptions = {}): Length | null {
  const spelling = inFigures(plainSpelling(text));
  const seconds = spanSeconds(spelling) ?? secondsOf(spelling, options);
  if (seconds !== null) return { seconds };
  const sides = sidesOf(spelling);
  return sides && rangeOf(sides, options);
}
