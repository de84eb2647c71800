import * as z from 'zod';
import { idSchema, type PlayerId } from './roster';

/** A mark in the register, put there by hand. It names a day and not a run, whose id can change in another library. */
export const correctionSchema = z.object({
  day: z.iso.date(),
  person: idSchema,
  mark: z.enum(['present', 'absent', 'blank']),
});

export type Correction = z.infer<typeof correctionSchema>;
export type Mark = Correction['mark'];

interface Corrected {
  corrections?: Correction[] | undefined;
}

export function correctionsIn({ corrections = [] }: Corrected): (day: string, person: PlayerId) => Mark | undefined {
  const marks = new Map(corrections.map(({ day, person, mark }) => [`${day} ${person}`, mark]));
  return (day, person) => marks.get(`${day} ${person}`);
}

/** With null, the mark is put back to what the runs say. */
export function withCorrection<Troupe extends Corrected>(
  { corrections = [], ...troupe }: Troupe,
  { day, person }: Omit<Correction, 'mark'>,
  mark: Mark | null,
): Omit<Troupe, 'corrections'> & Corrected {
  const others = corrections.filter((one) => one.day !== day || one.person !== person);
  const all = mark ? [...others, { day, person, mark }] : others;
  return all.length > 0 ? { ...troupe, corrections: all } : troupe;
}
