import * as z from 'zod';
import { listOf } from '../util/text';
import { type Message, msg, t } from '../words/words';

export const needSchema = z.enum(['hearing', 'sight', 'mobility', 'touch', 'language']);
/** What a person may not be able to count on. A person's needs are private to the leader. */
export type Need = z.infer<typeof needSchema>;
export const NEED_IDS = needSchema.options;

export const NEEDS: Record<Need, Message> = {
  hearing: msg('Hearing'),
  sight: msg('Sight'),
  mobility: msg('Mobility'),
  touch: msg('Touch|being touched'),
  language: msg('The room’s language'),
};

const IN_A_SENTENCE: Record<Need, Message> = {
  hearing: msg('hearing|as in “Leans on …”'),
  sight: msg('sight|as in “Leans on …”'),
  mobility: msg('mobility|as in “Leans on …”'),
  touch: msg('touch|as in “Leans on …”'),
  language: msg('the room’s language|as in “Leans on …”'),
};

export const needsInWords = (needs: readonly Need[]): string => listOf(needs.map((need) => t(IN_A_SENTENCE[need])));

/** Every need that any of these people has. */
export const needsAmong = (people: readonly { needs?: Need[] | undefined }[]): Need[] =>
  NEED_IDS.filter((need) => people.some(({ needs }) => needs?.includes(need)));
