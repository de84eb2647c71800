import * as z from 'zod';
import { msg } from '../words/words';
import { NEED_IDS, type Need, needSchema } from './needs';

export const LONGEST_ADAPTATION = 500;

/** Speed is nobody's need, but a leader may look for a drill without it. */
const demandSchema = z.enum([...NEED_IDS, 'speed']);
export type Demand = z.infer<typeof demandSchema>;

/** What a drill or a game leans on, once its instructions have reached everyone. */
export const leaningsSchema = z.object({
  /** Empty when it leans on none of them. Absent when nobody has said. */
  needs: z.array(demandSchema).max(demandSchema.options.length).optional(),
  /** Absent from what was described in release 0.2.0, which asked only about touch, speed and hearing. */
  adaptations: z.partialRecord(needSchema, z.string().max(LONGEST_ADAPTATION)).optional(),
});
export type Leanings = z.infer<typeof leaningsSchema>;

const FIRST_ASKED: Demand[] = ['touch', 'speed', 'hearing'];

export const isKnownFreeOf = ({ needs, adaptations }: Leanings, demand: Demand): boolean =>
  needs !== undefined && !needs.includes(demand) && (adaptations !== undefined || FIRST_ASKED.includes(demand));

/** Those of these needs that it leans on. */
export const leanedOn = ({ needs }: Leanings, among: readonly Need[] = NEED_IDS): Need[] =>
  among.filter((need) => needs?.includes(need));

/** Empty when none is known. */
export const adaptationFor = (leanings: Leanings, need: Need): string =>
  (leanings.needs?.includes(need) && leanings.adaptations?.[need]?.trim()) || '';

/** As it is, or adapted. */
export const canSuit = (leanings: Leanings, needs: readonly Need[]): boolean =>
  needs.every((need) => isKnownFreeOf(leanings, need) || adaptationFor(leanings, need) !== '');

export const TALK_IT_OVER = msg(
  'Adaptations are suggestions to talk over with the student, who knows best what works.',
);
