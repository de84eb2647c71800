import * as z from 'zod';
import { t } from '../words/words';

/** A command's field for typed text, which may be empty. It is apart from the questions, so that phones load no zod. */
export const words = (longest: number): z.ZodString =>
  z
    .string()
    .trim()
    .max(longest, { error: () => t('That can have up to {most} letters.', { most: longest }) });
