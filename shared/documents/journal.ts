import * as z from 'zod';
import { AS_RELEASED } from '../engine/choices';
import { classWishesSchema } from '../people/class-wishes';
import { idSchema, playerSchema } from '../people/roster';
import { type Format, formatNameOf, type Opened, unseal, versionOf } from './format';
import { noteDetails, sceneSchema } from './notes';

// Nothing here has a limit on its length, so that lowering a limit on input cannot spoil a stored run.

const chosenSchema = z.union([z.array(z.tuple([z.string(), z.unknown()])), z.literal(AS_RELEASED)]);
const rulesSchema = z.object({ rulesVersion: z.int(), setup: z.unknown() });

const rollSchema = z.array(z.object({ id: idSchema, isHere: z.boolean() }));

const headerSchema = z.object({
  id: idSchema,
  activity: z.string(),
  ...rulesSchema.shape,
  seed: z.int(),
  startedAt: z.number(),
  troupe: idSchema.nullable(),
  /** The room's when the run began. Without it, English. */
  language: z.string().optional(),
  players: z.array(playerSchema.extend({ name: z.string() })),
  /** The troupe's, as they were when the run began. Older journals have none. */
  wishes: classWishesSchema.optional(),
  /** Everyone in the troupe when the run began, for the register. Older journals have none. */
  roll: rollSchema.optional(),
  /** For an activity that opens others: each one's set-up as it was when the run began. */
  guests: z.record(z.string(), rulesSchema),
  /** For a score that is kept beside the activity. Without it, 1. */
  scoreRulesVersion: z.int().optional(),
  chosen: chosenSchema,
});

const common = { at: z.number(), wall: z.number(), chosen: chosenSchema.optional() };
const filing = { scene: sceneSchema.optional(), ...noteDetails };

const entrySchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('press'),
    ...common,
    activity: z.string(),
    command: z.looseObject({ type: z.string() }),
    /** The rule that the operator set aside for it, and the scene that this was in. */
    allowed: z.string().optional(),
    during: z.string().optional(),
    /** One key made this press and the one before, so one Undo takes both back. */
    isJoined: z.boolean().optional(),
    /** What an arrival did to the run's troupe, for Undo to take back. */
    inTroupe: z.enum(['added', 'ticked']).optional(),
  }),
  z.object({ type: z.literal('deadline'), ...common, activity: z.string(), name: z.string() }),
  z.object({ type: z.literal(['undo', 'redo']), ...common }),
  z.object({ type: z.literal('note'), ...common, during: z.string(), text: z.string(), ...filing }),
  z.object({
    type: z.literal('noteChange'),
    ...common,
    /** Its place among the journal's notes, from 0. */
    note: z.int(),
    text: z.string().optional(),
    isDeleted: z.boolean().optional(),
    ...filing,
  }),
  // The scene that notes are being given on, or null when that ends; and the note that the room is shown.
  z.object({ type: z.literal('walk'), ...common, scene: z.string().nullable(), shown: z.int().optional() }),
  // The troupe has changed while the run was in the Archive.
  z.object({ type: z.literal('roll'), ...common, roll: rollSchema }),
  // Keeps the clock's place through a long scene in which nothing is pressed.
  z.object({ type: z.literal('mark'), ...common }),
]);

export type JournalHeader = z.infer<typeof headerSchema>;
export type NewHeader = Omit<JournalHeader, 'chosen'>;
export type Roll = z.infer<typeof rollSchema>;
export type Entry = z.infer<typeof entrySchema>;

const withReleasedChoices = (line: unknown): unknown => ({ ...(line as object), chosen: AS_RELEASED });

/** Step 1 takes version 1 to version 2, and so on. Steps are only ever added. */
const MIGRATIONS = [{ header: withReleasedChoices, entry: withReleasedChoices }];

/** The first line of a journal. Each later line is an entry. */
export const journalFormat: Format<JournalHeader> = {
  kind: 'journal',
  schema: headerSchema,
  migrations: MIGRATIONS.map(({ header }) => header),
};

const entryFormat: Format<Entry> = {
  kind: journalFormat.kind,
  schema: entrySchema,
  migrations: MIGRATIONS.map(({ entry }) => entry),
};

/** Each entry bears its own version, so that an old journal is played on by adding to it, never by rewriting it. */
export const sealEntry = (entry: Entry): object => ({ ...entry, version: versionOf(entryFormat) });

export function openEntry(line: unknown): Opened<Entry> {
  const version = (line as { version?: unknown } | null)?.version ?? 1;
  return unseal(entryFormat, { format: formatNameOf(entryFormat), version, data: line });
}
