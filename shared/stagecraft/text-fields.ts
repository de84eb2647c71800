import { z } from 'zod';
import { t } from '../words/words';

// Apart from the questions, so that phones load no zod.

const tooLong = (most: number) => ({ error: (): string => t('That can have up to {most} letters.', { most }) });

/** For a document, which is saved while it is being typed and so is not trimmed. */
export const storedText = (longest: number): z.ZodString => z.string().max(longest, tooLong(longest));

/** For a command. It may be empty. */
export const typedText = (longest: number): z.ZodString => z.string().trim().max(longest, tooLong(longest));
