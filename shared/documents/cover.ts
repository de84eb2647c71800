import * as z from 'zod';
import { SOUNDS } from '../engine/cue';
import { mediaSchema } from '../show/media';
import type { Format } from './format';

const cueSchema = z.object({ name: z.string(), sound: z.enum(SOUNDS).nullable(), isMuted: z.boolean().optional() });

const coverSchema = z.object({
  changedAt: z.number(),
  overlay: z.object({
    isBlackout: z.boolean(),
    message: z.string().nullable(),
    card: z.enum(['howToPlay', 'test', 'join', 'score']).nullable(),
  }),
  /** By whom they were sent to. */
  messages: z.record(z.string(), z.string().optional()),
  /** After the blackout line: the run that waits in the dark, its undo depth, and the cues that are kept back. */
  waiting: z.object({ run: z.string(), depth: z.int(), cues: z.array(cueSchema) }).nullable(),
  /** The one in the corner, on its run's clock. */
  timer: z
    .object({ run: z.string(), start: z.number(), length: z.number().nullable(), roundsLeft: z.int() })
    .optional(),
  /** The one that is on, by its item's key, and where it has got to on its run's clock. */
  film: z
    .object({
      run: z.string(),
      key: z.string(),
      file: mediaSchema,
      playhead: z.object({ at: z.number(), since: z.number().nullable() }),
      isHushed: z.boolean(),
      /** The keys of the items that it plays over, once it has outlasted its own. */
      over: z.string().optional(),
    })
    .optional(),
});

export type Cover = z.infer<typeof coverSchema>;

/** What lies over the screens, kept so that a restart takes none of it off. Never put in a backup. */
export const coverFormat: Format<Cover> = {
  kind: 'cover',
  schema: coverSchema,
};
