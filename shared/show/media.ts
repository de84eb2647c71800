import * as z from 'zod';
import { t } from '../words/words';
import { LOUDEST, MOST_LEVELLING } from './loudness';
import { isHash, LONGEST_FILE_NAME, MEDIA_KINDS } from './media-files';

export const hashSchema = z.string().refine(isHash, { error: () => t('That is not the hash of a picture or sound.') });

export const mediaSchema = z.object({
  hash: hashSchema,
  name: z.string().max(LONGEST_FILE_NAME),
  kind: z.enum(MEDIA_KINDS),
  seconds: z.number().positive().optional(),
  isSilent: z.boolean().optional(),
  levelling: z.number().min(-MOST_LEVELLING).max(MOST_LEVELLING).optional(),
  volume: z.number().min(0).max(LOUDEST).optional(),
});

export type { Media } from '../engine/staging';
export { mediaIn } from './media-files';
