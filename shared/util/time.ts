import { locale, t } from '../words/words';

// The optional `unit` keeps the three kinds of number apart while arithmetic stays plain.

/** Milliseconds on a run's own clock, which starts at zero and which Hold stops. */
export type RunTime = number & { readonly unit?: 'run time' };
/** Milliseconds since 1970, by the system clock. Never used for a deadline. */
export type Instant = number & { readonly unit?: 'instant' };
export type Duration = number & { readonly unit?: 'duration' };
/** `HH:MM` on the host's wall clock. */
export type TimeOfDay = string & { readonly unit?: 'time of day' };

/** A timer is data, and each screen counts it locally. Without a length it counts up. */
export interface Timer {
  start: RunTime;
  length: Duration | null;
}

export const SECOND: Duration = 1000;
export const MINUTE: Duration = 60 * SECOND;
export const HOUR: Duration = 60 * MINUTE;
export const TIME_OF_DAY = /^([01]\d|2[0-3]):[0-5]\d$/;

export const endOf = ({ start, length }: Timer): RunTime => start + (length ?? 0);

const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** `2:14`, or `1:02:14` from an hour up. */
export function formatDuration(duration: Duration): string {
  const total = Math.max(0, Math.floor(duration / SECOND));
  const [hours, minutes, seconds] = [Math.floor(total / 3600), Math.floor(total / 60) % 60, total % 60];
  return hours > 0 ? `${hours}:${twoDigits(minutes)}:${twoDigits(seconds)}` : `${minutes}:${twoDigits(seconds)}`;
}

/** A countdown shows its full length for the first second, and `+0:01` a second after it runs out. */
export function formatTimer({ start, length }: Timer, now: RunTime): string {
  const elapsed = Math.max(0, now - start);
  if (length === null) return formatDuration(elapsed);
  const left = Math.ceil((length - elapsed) / SECOND);
  return left < 0 ? `+${formatDuration(-left * SECOND)}` : formatDuration(left * SECOND);
}

export interface TimeChange {
  seconds: number;
  at: RunTime;
  /** Missing from older journals, in which time taken off in overtime erased the overtime. */
  addsToOvertime?: true;
}

/**
 * Time added in overtime counts from now, and time taken off adds to the overtime.
 * Taking off more than is left ends the timer now, not in the past.
 */
export function lengthened({ start, length }: Timer, { seconds, at, addsToOvertime }: TimeChange): Timer {
  const elapsed = at - start;
  // The start moves, since a length cannot go below nothing.
  if (addsToOvertime && seconds < 0 && length !== null && elapsed >= length)
    return { start: start + seconds * SECOND, length };
  return { start, length: Math.max(elapsed, Math.max(elapsed, length ?? 0) + seconds * SECOND) };
}

export function timeOfDay(instant: Instant): TimeOfDay {
  const date = new Date(instant);
  return `${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}`;
}

/** `2026-01-31`, by the local calendar. */
export function isoDayOf(instant: Instant): string {
  const date = new Date(instant);
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

const dateFormats = new Map<string, Intl.DateTimeFormat>();

/** As its reader writes it. A format is slow to make, so each is kept. */
export function dateInWords(instant: Instant, parts: Intl.DateTimeFormatOptions): string {
  const key = JSON.stringify([locale(), parts]);
  const format = dateFormats.get(key) ?? new Intl.DateTimeFormat(locale(), parts);
  dateFormats.set(key, format);
  return format.format(instant);
}

export type Hours = 12 | 24;

/** `19:30` or `7:30 pm`, to be read. What is stored, or told to a program, stays a `TimeOfDay`. */
export function inHours(time: TimeOfDay | Instant, hours: Hours = 24): string {
  const written = typeof time === 'number' ? timeOfDay(time) : time;
  if (hours === 24) return written;
  const instant = Date.parse(`1970-01-01T${written}Z`);
  const parts = { hour: 'numeric', minute: '2-digit', hourCycle: 'h12', timeZone: 'UTC' } as const;
  return dateInWords(instant, parts).replace(/\s/g, '\u00a0');
}

/** A time this long gone belongs to another sitting, and nobody is late for it. */
export const isLongPast = (instant: Instant, wall: Instant): boolean => instant <= wall - 6 * HOUR;

function instantsAround(time: TimeOfDay, from: Instant): [Instant, Instant, Instant] {
  const [hours = 0, minutes = 0] = time.split(':').map(Number);
  const date = new Date(from);
  const onDay = (offset: number): Instant =>
    new Date(date.getFullYear(), date.getMonth(), date.getDate() + offset, hours, minutes).getTime();
  return [onDay(-1), onDay(0), onDay(1)];
}

export const instantNearest = (time: TimeOfDay, to: Instant): Instant =>
  instantsAround(time, to).reduce((best, one) => (Math.abs(one - to) < Math.abs(best - to) ? one : best));

/**
 * The instant that a finish time means, seen from `from`. One that passed less than six hours
 * before is today's and has been missed; an earlier one is tomorrow's.
 */
export function instantOf(time: TimeOfDay, from: Instant): Instant {
  const [yesterday, today, tomorrow] = instantsAround(time, from);
  return [yesterday, today].find((instant) => !isLongPast(instant, from)) ?? tomorrow;
}

/** `12 min`, `10.5 min`, `45 s` or `1:30`. A long length avoids the colon, which would look like a time of day. */
export function lengthText(seconds: number): string {
  if (seconds % (seconds > 120 ? 30 : 60) === 0) {
    const minutes = seconds / 60;
    // A length field reads this back, so thousands are not grouped.
    const written = Number.isInteger(minutes)
      ? String(minutes)
      : minutes.toLocaleString(locale(), { useGrouping: false });
    return t('{minutes} min|a length field reads this back, so keep the symbol', { minutes: written });
  }
  if (seconds > 600)
    return t('{minutes} min {seconds} s|a length field reads this back, so keep the symbols', {
      minutes: Math.floor(seconds / 60),
      seconds: seconds % 60,
    });
  return seconds < 60
    ? t('{seconds} s|a length field reads this back, so keep the symbol', { seconds })
    : formatDuration(seconds * SECOND);
}
