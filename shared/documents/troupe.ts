import * as z from 'zod';
import { classWishesSchema } from '../people/class-wishes';
import { correctionSchema } from '../people/corrections';
import { draftNameSchema, idSchema } from '../people/roster';
import { faceSchema } from '../show/face';
import { MOST_PEOPLE } from '../util/limits';
import { sortBy } from '../util/lists';
import { withDistinctIds } from './distinct-ids';
import type { Format } from './format';
import { type Reminder, reminderSchema } from './notes';

// A name may be blank or repeated while it is being typed. The set-up says so before a run begins.
const name = draftNameSchema;

const troupeSchema = z.object({
  name,
  people: z
    .array(z.object({ id: idSchema, name, isHere: z.boolean() }))
    .max(MOST_PEOPLE, `A troupe can have up to ${MOST_PEOPLE} people.`)
    .overwrite(withDistinctIds),
  /** Those who can be put back, the latest last, each with the place that they had in the list. */
  removed: z.array(z.object({ id: idSchema, name, isHere: z.boolean(), place: z.int().min(0) })).optional(),
  /** Runs before this moment do not count towards fairness. */
  termStart: z.number().optional(),
  nextTime: z.array(reminderSchema).optional(),
  corrections: z.array(correctionSchema).optional(),
  face: faceSchema.optional(),
  wishes: classWishesSchema.optional(),
  /** By activity, the troupe's own part of the set-up, as it was when another troupe was last chosen in its place. */
  setups: z.record(z.string(), z.record(z.string(), z.unknown())).optional(),
});

export type Troupe = z.infer<typeof troupeSchema>;

/** Until anything has been typed. */
export const FIRST_TROUPE: Troupe = { name: 'Our troupe', people: [] };

/** With none, the troupe is just as it was before it had any. */
export function withReminders({ nextTime: _, ...troupe }: Troupe, reminders: readonly Reminder[]): Troupe {
  return reminders.length > 0 ? { ...troupe, nextTime: sortBy(reminders, ({ wall }) => [wall]) } : troupe;
}

/** Notes for next time, wishes, plans, the register's corrections and the names that were removed are the leader's own. */
export const withoutPrivate = ({ name, people, termStart, face }: Troupe): Troupe => ({
  name,
  people,
  termStart,
  face,
});

export const troupeFormat: Format<Troupe> = { kind: 'troupe', noun: 'troupe', schema: troupeSchema };
