import * as z from 'zod';
import { idSchema, playerSchema } from '../roster';
import type { Format } from './format';

const rulesSchema = z.object({ rulesVersion: z.int(), setup: z.unknown() });

const headerSchema = z.object({
  id: idSchema,
  activity: z.string(),
  ...rulesSchema.shape,
  seed: z.int(),
  startedAt: z.number(),
  troupe: idSchema.nullable(),
  players: z.array(playerSchema),
  /** For an activity that opens others: each one's set-up as it was when the run began. */
  guests: z.record(z.string(), rulesSchema),
});

const times = { at: z.number(), wall: z.number() };

export const entrySchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('press'),
    ...times,
    activity: z.string(),
    command: z.looseObject({ type: z.string() }),
    /** The rule that the operator set aside for it. */
    allowed: z.string().optional(),
  }),
  z.object({ type: z.literal('deadline'), ...times, activity: z.string(), name: z.string() }),
  z.object({ type: z.literal(['undo', 'redo']), ...times }),
  z.object({ type: z.literal('note'), ...times, during: z.string(), text: z.string() }),
  // Keeps the clock's place through a long scene in which nothing is pressed.
  z.object({ type: z.literal('mark'), ...times }),
]);

export type JournalHeader = z.infer<typeof headerSchema>;
export type Entry = z.infer<typeof entrySchema>;

/** The first line of a journal. Each later line is an entry. */
export const journalFormat: Format<JournalHeader> = { kind: 'journal', noun: 'journal', schema: headerSchema };
