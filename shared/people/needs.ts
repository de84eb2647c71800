import * as z from 'zod';
import { listOf } from '../util/text';

export const needSchema = z.enum(['hearing', 'sight', 'mobility', 'touch', 'language']);
/** What a person may not be able to count on. A person's needs are private to the leader. */
export type Need = z.infer<typeof needSchema>;
export const NEED_IDS = needSchema.options;

export const NEEDS: Record<Need, string> = {
  hearing: 'Hearing',
  sight: 'Sight',
  mobility: 'Mobility',
  touch: 'Touch',
  language: 'The room’s language',
};

export const needsInWords = (needs: readonly Need[]): string => listOf(needs.map((need) => NEEDS[need].toLowerCase()));

/** Every need that any of these people has. */
export const needsAmong = (people: readonly { needs?: Need[] | undefined }[]): Need[] =>
  NEED_IDS.filter((need) => people.some(({ needs }) => needs?.includes(need)));
