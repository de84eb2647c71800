import * as z from 'zod';
import { idSchema } from '../people/roster';

/** A class's weeks. Each has its title and homework in its plan, and its date follows from those before it. */
export const classCourseSchema = z.object({
  name: z.string(),
  firstDay: z.iso.date(),
  /** Days on which the class does not meet. */
  cancelled: z.array(z.iso.date()),
  weeks: z.array(z.object({ planId: idSchema })),
});

/** What a class remembers of the files that it has gone out and come back in. */
export const handoversSchema = z.object({
  /** The same for this class on every computer. */
  key: idSchema,
  /** It came here in a colleague's file. */
  isCovered: z.boolean(),
  /** Every file whose changes it has. */
  seen: z.array(idSchema),
  /** The last few that were saved or taken here, oldest first, each with a hash of every fact in it. */
  files: z.array(z.object({ id: idSchema, hashes: z.record(z.string(), z.string()) })),
});

export const privatePartSchema = z.enum(['notes', 'wishes', 'needs']);

/** Marks a share file as a class on its way to a colleague, or back. */
export const handoverSchema = z.object({
  key: idSchema,
  id: idSchema,
  seen: z.array(idSchema),
  parts: z.array(privatePartSchema),
});

export type ClassCourse = z.infer<typeof classCourseSchema>;
export type Handovers = z.infer<typeof handoversSchema>;
export type Handover = z.infer<typeof handoverSchema>;
export type PrivatePart = z.infer<typeof privatePartSchema>;
