import type { Troupe } from '../documents/troupe';
import { writeCsv } from '../importing/csv';
import { correctionsIn, type Mark } from '../people/corrections';
import { removedFrom } from '../people/removal';
import type { PlayerId } from '../people/roster';
import { unique } from '../util/lists';
import { t } from '../words/words';
import { type AttendedRun, type Meeting, meetingsOf } from './meetings';

export interface Register {
  /** Each day on which the class met, as `2026-01-31`, the earliest first. */
  days: string[];
  /** Each has an entry for each day. `recorded` is what the runs say, and `marks` has the corrections too. */
  people: { id: string; name: string; marks: Mark[]; recorded: Mark[] }[];
}

interface Day {
  day: string;
  here: Set<PlayerId>;
  onRoll: Set<PlayerId>;
  isWholeRoll: boolean;
}

function daysOf(meetings: readonly Meeting[]): Day[] {
  const days = new Map<string, Day>();
  for (const { day, here, onRoll, isWholeRoll } of meetings) {
    const whole = days.get(day) ?? { day, here: new Set(), onRoll: new Set(), isWholeRoll };
    for (const id of here) whole.here.add(id);
    for (const id of onRoll) whole.onRoll.add(id);
    whole.isWholeRoll ||= isWholeRoll;
    days.set(day, whole);
  }
  return [...days.values()];
}

/**
 * On a day whose whole roll is not known, someone was in the class if they had joined and not yet left.
 * Names are added at the end of a troupe, so they had joined by the time that anyone below them is first seen.
 */
function marksOf(id: PlayerId, days: readonly Day[], { people }: Troupe): Mark[] {
  const place = people.findIndex((person) => person.id === id);
  const fromThemOn = place < 0 ? [id] : people.slice(place).map((person) => person.id);
  const joined = days.findIndex(({ onRoll }) => fromThemOn.some((one) => onRoll.has(one)));
  const lastDay = place < 0 ? days.map(({ onRoll }) => onRoll.has(id)).lastIndexOf(true) : days.length;
  return days.map(({ here, onRoll, isWholeRoll }, index) => {
    if (here.has(id)) return 'present';
    const wasInClass = isWholeRoll ? onRoll.has(id) : joined >= 0 && joined <= index && index <= lastDay;
    return wasInClass ? 'absent' : 'blank';
  });
}

/** From the troupe's own runs. Those who have since left it come last. */
export function register(runs: readonly AttendedRun[], troupe: Troupe): Register {
  // Earlier terms tell who had already joined.
  const meetings = meetingsOf(runs, { ...troupe, termStart: 0 });
  const allDays = daysOf(meetings);
  const days = unique(meetings.filter(({ began }) => began >= (troupe.termStart ?? 0)).map(({ day }) => day));
  const places = new Map(allDays.map(({ day }, place) => [day, place]));
  const corrected = correctionsIn(troupe);
  const members = new Set(troupe.people.map(({ id }) => id));
  const companions = [...troupe.people, ...removedFrom(troupe)].flatMap(({ id, companionOf }) =>
    companionOf ? id : [],
  );
  const names = new Map(troupe.people.map(({ id, name }) => [id, name]));
  for (const former of [...meetings.map(({ record }) => record.participation.players), removedFrom(troupe)])
    for (const { id, name } of former) if (!members.has(id)) names.set(id, name);
  for (const id of companions) names.delete(id);
  const people = [...names].map(([id, name]) => {
    const all = marksOf(id, allDays, troupe);
    const recorded = days.map((day) => all[places.get(day) ?? -1] ?? 'blank');
    return { id, name, recorded, marks: days.map((day, index) => corrected(day, id) ?? recorded[index] ?? 'blank') };
  });
  return {
    days,
    people: people.filter(
      ({ id, marks, recorded }) => members.has(id) || [...marks, ...recorded].some((mark) => mark !== 'blank'),
    ),
  };
}

export const daysPresent = (marks: readonly Mark[]): number => marks.filter((mark) => mark === 'present').length;

/** A spreadsheet would turn these into numbers, dates or truth values, in quotes or not: 007, 3/4, May 2, True. */
const LOOKS_LIKE_A_VALUE =
  /^(?:[^\p{L}]*\d[^\p{L}]*(?:(?:e|[ap]m)[^\p{L}]*)?|true|false|(?=.*\d)[^\p{L}]*(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[^\p{L}]*)$/iu;
const WORD_JOINER = '\u2060';

export function registerToCsv({ days, people }: Register): string {
  const words = { present: t('present|in a register'), absent: t('absent|in a register'), blank: '' };
  const rows = people.map(({ name, marks }) => [
    LOOKS_LIKE_A_VALUE.test(name) ? `${WORD_JOINER}${name}` : name,
    ...marks.map((mark) => words[mark]),
    String(daysPresent(marks)),
  ]);
  return writeCsv([[t('Name'), ...days, t('Days present')], ...rows]);
}
