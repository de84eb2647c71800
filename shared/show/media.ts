import * as z from 'zod';
import { isHash, LONGEST_FILE_NAME, MEDIA_KINDS } from './media-files';

export const hashSchema = z.string().refine(isHash, 'That is not the hash of a picture or sound.');

export const mediaSchema = z.object({
  hash: hashSchema,
  name: z.string().max(LONGEST_FILE_NAME),
  kind: z.enum(MEDIA_KINDS),
});

export type { Media } from '../engine/staging';
export { mediaIn } from './media-files';
