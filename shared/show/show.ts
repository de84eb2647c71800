import * as z from 'zod';
import { scoreSchema } from './score';
import { soundFields } from './sounds';

/** What turns a set-up into a show. Every part is optional, so a rehearsal stores none of it. */
export const showSchema = z.object({
  hasAudience: z.boolean().optional(),
  ...soundFields,
  score: scoreSchema.optional(),
});

export type Show = z.infer<typeof showSchema>;
