import * as z from 'zod';
import { idSchema } from '../people/roster';
import type { Format } from './format';
import { instantSchema, noteDetails, sceneSchema } from './notes';

const partSchema = z.object({
  activity: z.string(),
  /** The activity's `fromFacts` reads them. */
  facts: z.unknown(),
  participation: z.object({
    players: z.array(
      z.object({ id: idSchema, name: z.string(), stageTime: z.number(), turns: z.number(), holds: z.number() }),
    ),
    groups: z.array(z.array(idSchema)),
  }),
});

const remarkSchema = z.object({ at: z.number(), wall: instantSchema, during: z.string(), text: z.string() });
const noteSchema = remarkSchema.extend({ scene: z.string().optional(), ...noteDetails });

/** A stretch of playing, and everyone who was there for any of it. A run that is resumed on another day has a second. */
const sittingSchema = z.object({
  from: instantSchema,
  until: instantSchema,
  here: z.array(idSchema),
  /** Everyone who was in the troupe as it began. An older journal does not say. */
  onRoll: z.array(idSchema).optional(),
});

const recordSchema = z.object({
  id: idSchema,
  troupe: idSchema.nullable(),
  startedAt: instantSchema,
  length: z.number(),
  isFinished: z.boolean(),
  ...partSchema.shape,
  /** The games that were played inside it. */
  guests: z.array(partSchema),
  /** The facts of a score that was kept beside it. */
  score: z.unknown().optional(),
  notes: z.array(noteSchema),
  /** Those that have notes, in the order of play. */
  scenes: z.array(sceneSchema).optional(),
  /** Rules that the operator set aside. */
  breaches: z.array(remarkSchema),
  /** Only if its journal has a roll, so that an older run still replays to the record that it has. */
  sittings: z.array(sittingSchema).optional(),
});

export type RunRecord = z.infer<typeof recordSchema>;
export type RecordPart = z.infer<typeof partSchema>;
export type RecordedNote = z.infer<typeof noteSchema>;
export type Sitting = z.infer<typeof sittingSchema>;
export type Remark = z.infer<typeof remarkSchema>;

/** The plain facts of a run. It opens without any statechart. */
export const recordFormat: Format<RunRecord> = { kind: 'record', schema: recordSchema };
