import * as z from 'zod';
import { t } from '../words/words';

type Parsed<Data> = { data: Data; problem: null } | { data: null; problem: string };

/** Zod asks this only where the schema has no message of its own. Zod's wording needs the field beside it. */
const withField: z.core.$ZodErrorMap = (issue) => {
  const wording = z.config().localeError?.(issue);
  const message = typeof wording === 'string' ? wording : wording?.message;
  const field = issue.path?.join('.') || 'message';
  return t('That was not understood ({field}: {problem}).', { field, problem: message?.slice(0, 120) ?? '' });
};

/** Checks what a user or a program has sent. A problem is a sentence for the sender. */
export function parseInput<Data>(schema: z.ZodType<Data>, value: unknown): Parsed<Data> {
  const { success, data, error } = schema.safeParse(value, { error: withField });
  return success ? { data, problem: null } : { data: null, problem: error.issues[0]?.message ?? '' };
}

/** What is wrong with it, found again for each reader. */
export const problemWith = (schema: z.ZodType, value: unknown) => (): string => parseInput(schema, value).problem ?? '';
