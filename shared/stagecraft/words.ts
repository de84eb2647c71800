import * as z from 'zod';

/** A command's field for typed text, which may be empty. It is apart from the questions, so that phones load no zod. */
export const words = (longest: number): z.ZodString =>
  z.string().trim().max(longest, `That can have up to ${longest} letters.`);
