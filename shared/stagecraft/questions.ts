import type { Asking, Option, Question } from '../engine/offer';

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
