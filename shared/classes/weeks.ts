import type { Troupe } from '../documents/troupe';
import type { Filed } from '../library/shelf';
import { studentsAmong } from '../people/companions';
import { HOUR } from '../util/time';
import { t } from '../words/words';
import type { ClassCourse } from './schemas';

export const MOST_WEEKS = 52;

export interface DatedWeek {
  /** From 1. */
  number: number;
  day: string;
  planId: string;
}

/** Counted in UTC, where no clock changes. */
const weekAfter = (day: string): string => new Date(Date.parse(day) + 7 * 24 * HOUR).toISOString().slice(0, 10);

/** Every seventh day until the course is over: each is a week, or was cancelled. */
export function calendarOf({ firstDay, cancelled, weeks }: ClassCourse): { day: string; week: DatedWeek | null }[] {
  const days = [];
  for (let day = firstDay, number = 1; number <= weeks.length; day = weekAfter(day)) {
    const planned = cancelled.includes(day) ? undefined : weeks[number - 1];
    days.push({ day, week: planned ? { ...planned, day, number: number++ } : null });
  }
  return days;
}

export const weeksOf = (course: ClassCourse | undefined): DatedWeek[] =>
  course ? calendarOf(course).flatMap(({ week }) => week ?? []) : [];

export function withCancelled(course: ClassCourse, day: string, isCancelled: boolean): ClassCourse {
  const others = course.cancelled.filter((one) => one !== day);
  return { ...course, cancelled: isCancelled ? [...others, day].sort() : others };
}

/** These are reached from their class's page, so lists of plans leave them out. */
export const weekPlansOf = (troupes: readonly Filed<Troupe>[]): Set<string> =>
  new Set(troupes.flatMap(({ data }) => data.course?.weeks.map(({ planId }) => planId) ?? []));

/** A class's week, as Home offers it. */
export interface WeekOnOffer {
  troupe: string;
  planId: string;
  label: string;
  detail: string;
}

/** Of each class that meets on this day. */
export function weeksOn(
  day: string,
  troupes: readonly Filed<Troupe>[],
  plans: readonly Filed<{ name: string }>[],
): WeekOnOffer[] {
  return troupes.flatMap(({ id: troupe, data: { name, people, course } }) => {
    const week = weeksOf(course).find((one) => one.day === day);
    if (!week) return [];
    const { number, planId } = week;
    const count = studentsAmong(people).length;
    const details = [
      plans.find(({ id }) => id === planId)?.data.name,
      count > 0 && t('{count, plural, one {# person} other {# people}}', { count }),
    ];
    const label = t('{name}: week {number}', { name: name.trim() || t('Unnamed'), number });
    return { troupe, planId, label, detail: details.filter(Boolean).join(' · ') };
  });
}
