import { known } from './known';

export const DAY_SECONDS = 24 * 60 * 60;
const HALF_DAY = DAY_SECONDS / 2;
/** No workshop starts earlier, so `1:00` is more likely a length than a time. */
export const DAWN = 6 * 3600;

/** No length or time is written longer than this, and the cap keeps every pattern quick. */
const LONGEST_SPELLING = 64;
const CLOCK = /^(\d{1,2})(?:(?:[:.]| ?h ?)(\d{2})(?::(\d{2}))?)? ?(?:([ap])\.? ?m?\.?|(h|hrs|hs|uhr))?\.?$/;
const HEDGE =
  /^(?:[~≈±]|\+\/?-|(?:dauer|durée|duración|duration|about|around|ap+rox(?:imately|imadamente)?|roughly|circa|ca?|up to|max|env(?:iron)?|etwa|unos)(?![a-z])\.?) ?| (?:max|ap+rox(?:imadamente)?|env(?:iron)?|total|ces?t|utc|gmt|bst|[ecmp][sd]t)\.?$|-?ish$/g;
/** Only before what is plainly a time, since `Freeze at 10` is a title. */
const PREPOSITION =
  /^(?:at|from|de|dès|à|vers|ab|um|von|gegen|desde|a las?) (?=\d+ ?(?:[:.]\d\d|h|uhr|[ap]m|(?:a|à|bis|to) \d))/;
const DATE_BEFORE = /^\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}(?:,? |t)/;

/** Lower case, with one kind of space, dash, digit and tick mark, and no brackets or `about`. Empty when far too long to be a length or a time. */
export const plainSpelling = known((text: string): string => {
  const trimmed = text.trim();
  if (trimmed === '' || trimmed.length > LONGEST_SPELLING) return '';
  return trimmed
    .replace(/[¼½¾]/g, ' $&')
    .replace(/[’‘′´`]/g, "'")
    .replace(/[”“″]|''/g, '"')
    .normalize('NFKC')
    .replace(/⁄/g, '/')
    .replace(/-{1,3}>?|[\p{Pd}−→]|(?<=:\d\d ?|\dh(?:\d\d)? ?)[~/]|(?<=[:.h]\d\d)\n(?=\d)/gu, '-')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase()
    .replace(/^[([](.*)[)\]]$/, '$1')
    .replace(/^\p{Extended_Pictographic}\ufe0f? ?/u, '')
    .replace(HEDGE, '')
    .replace(/(?<=(?:-|to) ?)(?:noon|midi)$|^(?:noon|midi)(?= ?-| to | à )|^12 noon$/, '12:00')
    .replace(PREPOSITION, '');
});

/** The two sides of `5-10` or `9:00 to 9:15`. */
export function sidesOf(spelling: string): [string, string] | null {
  const [from, to, ...more] = spelling.split(/ ?- ?| (?:to|until|till|or|bis|à|a|hasta) /);
  return from && to && more.length === 0 ? [from, to] : null;
}

/** Seconds since midnight, from `18:05`, `09.00`, `9h30` or `6 pm`. A bare number is not a time. */
export const readClock = known((text: string): number | null => {
  const [, hour, minute, second = '0', half, word] = CLOCK.exec(plainSpelling(text).replace(DATE_BEFORE, '')) ?? [];
  // `9h` is a time, and `2h` a length.
  const isWholeHour = word === 'uhr' || (word === 'h' && Number(hour) * 3600 > DAWN);
  if (!hour || !(minute || half || isWholeHour)) return null;
  const [hours, minutes, seconds] = [Number(hour), Number(minute ?? 0), Number(second)];
  if (hours > (half ? 12 : 24) || minutes > 59 || seconds > 59) return null;
  const fromMidnight = half ? (hours % 12) + (half === 'p' ? 12 : 0) : hours;
  return (fromMidnight * 3600 + minutes * 60 + seconds) % DAY_SECONDS;
});

/** From one time to the next, across midnight, or across noon on a twelve-hour clock (12:50 to 1:05). */
export function secondsBetween(start: number, end: number): number {
  if (end >= start) return end - start;
  const isTwelveHour = start < HALF_DAY + 3600 && end >= 3600 && end + HALF_DAY > start;
  return end - start + (isTwelveHour ? HALF_DAY : DAY_SECONDS);
}

export interface Span {
  start: number;
  end: number;
}

/** `09.00 - 09.15`, or `6-6:30 pm`, in seconds since midnight. */
export const readSpan = known((text: string): Span | null => {
  const [from = '', to = ''] = sidesOf(plainSpelling(text)) ?? [];
  // In `9-9:30` and `9:30-11`, one side shows that the other is an hour.
  const hour = (side: string, other: string): string =>
    /^\d\d?$/.test(side) && /[ap]|uhr$|^(?:[6-9]|[012]\d)(?:[:h]|\.\d\d)/.test(other) ? `${side}:00` : side;
  const end = readClock(hour(to, from));
  if (end === null) return null;
  const borrowsHalf = /[ap]/.test(to) && !/[ap]/.test(from);
  const start = readClock(hour(from, to));
  // The 5 of `9:30 - 5` is rather a length.
  if (start === null || (hour(to, from) !== to && secondsBetween(start, end) > 3 * 3600)) return null;
  return {
    start: borrowsHalf ? (end - ((end - start + DAY_SECONDS) % HALF_DAY) + DAY_SECONDS) % DAY_SECONDS : start,
    end,
  };
});
