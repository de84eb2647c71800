import * as z from 'zod';
import { draftNameSchema } from '../people/roster';
import { t } from '../words/words';
import { mediaSchema } from './media';

export const faceSchema = z.object({
  name: draftNameSchema.optional(),
  logo: mediaSchema.optional(),
  accent: z
    .string()
    .regex(/^#[\da-f]{6}$/i, { error: () => t('Write a colour as #2aa198.') })
    .optional(),
});

export type { Face } from '../engine/staging';
