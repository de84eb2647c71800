import * as z from 'zod';
import { idSchema } from '../people/roster';

// These are stored, so they have no limits on their length.

const personSchema = z.object({ id: idSchema, name: z.string() });

/** Within the range of a `Date`. */
export const instantSchema = z.number().min(0).max(8.64e15);

/** A scene as notes know it, with the names as they were on the night. All of it is fit for the room. */
export const sceneSchema = z.object({
  id: z.string(),
  title: z.string(),
  card: z.string(),
  cast: z.array(personSchema.extend({ part: z.string().optional() })),
});

/** What a note may have beside its words. */
export const noteDetails = {
  /** Those whom it names. */
  players: z.array(personSchema).optional(),
  isNextTime: z.boolean().optional(),
  /** It was made while watching a recording: the time of the run that was on the screen. */
  watchedAt: z.number().optional(),
};

/** A note for next time, as its troupe keeps it until it is ticked off. */
export const reminderSchema = z.object({
  id: z.string(),
  wall: instantSchema,
  text: z.string(),
  /** Its activity and scene. */
  about: z.string(),
  names: z.array(z.string()),
});

export type NotedScene = z.infer<typeof sceneSchema>;
export type Reminder = z.infer<typeof reminderSchema>;
