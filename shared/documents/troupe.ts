import * as z from 'zod';
import { classCourseSchema, handoversSchema } from '../classes/schemas';
import type { PrivateLine, Shelf } from '../library/shelf';
import { classWishesSchema } from '../people/class-wishes';
import { correctionSchema } from '../people/corrections';
import { handsFreeSchema } from '../people/hands-free';
import { NEED_IDS, needSchema, needsInWords } from '../people/needs';
import { draftNameSchema, idSchema } from '../people/roster';
import { faceSchema } from '../show/face';
import { MOST_PEOPLE } from '../util/limits';
import { sortBy } from '../util/lists';
import { LANGUAGES } from '../words/languages';
import { inLanguage, msg, t } from '../words/words';
import { withDistinctIds } from './distinct-ids';
import { toMaterialById } from './format';
import { type Reminder, reminderSchema } from './notes';

// A name may be blank or repeated while it is being typed. The set-up says so before a run begins.
const name = draftNameSchema;

const personSchema = z.object({
  id: idSchema,
  name,
  isHere: z.boolean(),
  /** For the leader alone. No run is told them. */
  needs: z.array(needSchema).max(NEED_IDS.length).optional(),
  /** The student whom an interpreter or a carer comes with. */
  companionOf: idSchema.optional(),
});
export type Person = z.infer<typeof personSchema>;

const troupeSchema = z.object({
  name,
  people: z
    .array(personSchema)
    .max(MOST_PEOPLE, { error: () => t('A troupe can have up to {most} people.', { most: MOST_PEOPLE }) })
    .overwrite(withDistinctIds),
  /** Those who can be put back, the latest last, each with the place that they had in the list. */
  removed: z.array(personSchema.extend({ place: z.int().min(0) })).optional(),
  /** Runs before this moment do not count towards fairness. */
  termStart: z.number().optional(),
  nextTime: z.array(reminderSchema).optional(),
  corrections: z.array(correctionSchema).optional(),
  /** The room's. Without one, it is the console's. */
  language: z.enum(LANGUAGES).optional(),
  face: faceSchema.optional(),
  wishes: classWishesSchema.optional(),
  course: classCourseSchema.optional(),
  handovers: handoversSchema.optional(),
  handsFree: handsFreeSchema.optional(),
  /** Those who are marked Do not record. */
  unrecorded: z.array(idSchema).optional(),
  speaksCalls: z.boolean().optional(),
  readsInstructions: z.boolean().optional(),
  /** By activity, the troupe's own part of the set-up, while another troupe is chosen. */
  setups: z.record(z.string(), z.record(z.string(), z.unknown())).optional(),
});

export type Troupe = z.infer<typeof troupeSchema>;

/** Until anything has been typed. */
export const FIRST_TROUPE: Troupe = {
  get name(): string {
    return t('Our troupe');
  },
  people: [],
};

const isFirstName = (given: string): boolean =>
  LANGUAGES.some((one) => inLanguage(one, () => FIRST_TROUPE.name) === given);

/** With none, the troupe is just as it was before it had any. */
export function withReminders({ nextTime: _, ...troupe }: Troupe, reminders: readonly Reminder[]): Troupe {
  return reminders.length > 0 ? { ...troupe, nextTime: sortBy(reminders, ({ wall }) => [wall]) } : troupe;
}

/** With the needs that each person has in another version of the troupe, or with none. */
function withNeedsOf(troupe: Troupe, other: Troupe | undefined): Troupe {
  const people = troupe.people.map(({ needs: _, ...person }) => {
    const needs = other?.people.find(({ id }) => id === person.id)?.needs;
    return needs ? { ...person, needs } : person;
  });
  return { ...troupe, people };
}

export const needLinesOf = ({ people }: Troupe): PrivateLine[] =>
  people.flatMap(({ name, needs }) =>
    needs?.length ? { about: name, text: t('Needs: {needs}', { needs: needsInWords(needs) }) } : [],
  );

export const noteLinesOf = ({ nextTime = [] }: Troupe): PrivateLine[] =>
  nextTime.map(({ names, text }) => ({ about: names.join(', ') || t('Next time'), text }));

/** Wishes, plans, the register's corrections, the names that were removed and any new field are the leader's own. */
const SHARED_FIELDS = ['name', 'people', 'termStart', 'face', 'nextTime'];

/** Releases 0.1.0 and 0.2.0 gave this id to the first troupe on every computer. */
export const SHARED_FIRST_ID = 'our-troupe';

/** Most of the shorter list is in the other. With nobody to go by, the name decides. */
function isSameClass(one: Troupe, other: Troupe): boolean {
  const fewest = Math.min(one.people.length, other.people.length);
  const inBoth = one.people.filter(({ id, name }) => other.people.some((each) => each.id === id && each.name === name));
  return fewest === 0 ? one.name === other.name && !isFirstName(one.name) : inBoth.length * 2 > fewest;
}

export const troupeFormat: Shelf<Troupe> = {
  kind: 'troupe',
  noun: msg('troupe|kind of material'),
  named: (name) => t('The troupe “{name}”', { name }),
  schema: troupeSchema,
  migrations: [toMaterialById],
  ready: [],
  idField: 'troupe',
  isSame: isSameClass,
  reminders: {
    of: (troupe) => [...needLinesOf(troupe), ...noteLinesOf(troupe)],
    from: (troupe, other) => withReminders(withNeedsOf(troupe, other), other?.nextTime ?? []),
  },
  unshared: Object.keys(troupeSchema.shape).filter((field) => !SHARED_FIELDS.includes(field)),
  // Who is here tonight, and which plan is open, are no difference.
  comparable: ({ setups: _, handsFree: __, handovers: ___, people, wishes, ...troupe }) => ({
    ...troupe,
    people: people.map((person) => ({ ...person, isHere: true })),
    wishes: wishes && { ...wishes, blocks: wishes.blocks.map((block) => ({ ...block, plan: null })) },
  }),
};
