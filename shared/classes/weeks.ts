import type { Troupe } from '../documents/troupe';
import type { Filed } from '../library/shelf';
import { HOUR } from '../util/time';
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
