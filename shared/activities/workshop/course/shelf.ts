import * as z from 'zod';
import type { Shelf } from '../../../library/shelf';
import { msg, t } from '../../../words/words';
import { READY_COURSES } from '../content/courses';
import { BOUNDS } from '../plan/bounds';
import { planSchema } from '../plan/plan';
import { planShelf } from '../plan/shelves';

/** A course with no dates. A class that starts it takes a copy of each plan. */
const courseSchema = z.object({
  name: z.string().max(BOUNDS.title),
  about: z.string().optional(),
  weeks: z.array(planSchema),
});

export type Course = z.infer<typeof courseSchema>;

export const courseShelf: Shelf<Course> = {
  kind: 'course',
  noun: msg('course|kind of material'),
  named: (name) => t('The course “{name}”', { name }),
  schema: courseSchema,
  ready: READY_COURSES.map(({ id, ...data }) => ({ id, data })),
  idField: 'courseId',
  reminders: {
    of: ({ weeks }) => weeks.flatMap((plan) => planShelf.reminders?.of(plan) ?? []),
    from: (course, other) => ({
      ...course,
      weeks: course.weeks.map((plan, place) => planShelf.reminders?.from(plan, other?.weeks[place]) ?? plan),
    }),
  },
};
