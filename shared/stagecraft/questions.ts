import * as z from 'zod';
import type { Asking, Option, Question } from '../engine/offer';

/** A command's field for typed text, which may be empty. */
export const words = (longest: number): z.ZodString =>
  z.string().trim().max(longest, `That can have up to ${longest} letters.`);

type Ask<Details extends unknown[]> = <Field extends string>(
  field: Field,
  prompt: string,
  ...details: [...Details, asking?: Asking]
) => Question<Field>;

export const askOne: Ask<[options: Option[]]> = (field, prompt, options, asking) => ({
  field,
  prompt,
  kind: 'one',
  options,
  ...asking,
});

export const askSome: Ask<[options: Option[], fewest: number, most: number]> = (
  field,
  prompt,
  options,
  fewest,
  most,
  asking,
) => ({ field, prompt, kind: 'some', options, fewest, most, ...asking });

export const askText: Ask<[longest: number]> = (field, prompt, longest, asking) => ({
  field,
  prompt,
  kind: 'text',
  longest,
  ...asking,
});
