import * as z from 'zod';
import { t } from '../words/words';
import type { Move, Terms } from './move';

export const secondsToAdd = z.int().min(-3600).max(3600);

type AddTime<T extends Terms> = Move<T, { seconds: number; addsToOvertime?: true }>;

/** `addTime`, for an activity that has a timer to lengthen. The frame gives it its buttons and keys. */
export const addTimeMove = <T extends Terms>(rest: Pick<AddTime<T>, 'label' | 'notNow' | 'effect'>): AddTime<T> => ({
  // Parsing adds the flag to every new press. Replay does not parse, so older entries stay without it.
  fields: { seconds: secondsToAdd, addsToOvertime: z.literal(true).default(true) },
  offers: () => [
    { id: 'less', label: t('−30 s'), key: '-', with: { seconds: -30 } },
    { id: 'more', label: t('+1 min'), key: '+', with: { seconds: 60 } },
  ],
  topic: null,
  ...rest,
});
