import { LONGEST_NAME } from '../../../util/limits';
import { insertedAt } from '../../../util/lists';
import { type Beat, MOST_BEATS, type Structure } from '../structure';

export function withoutBeat({ beats, removed = [] }: Structure, beat: Beat): Partial<Structure> {
  const place = beats.findIndex(({ id }) => id === beat.id);
  return { beats: beats.filter(({ id }) => id !== beat.id), removed: [{ beat, place }, ...removed] };
}

export function withBeatBack({ beats, removed = [] }: Structure, id: string): Partial<Structure> {
  const back = removed.find(({ beat }) => beat.id === id);
  return back
    ? { beats: insertedAt(beats, back.place, [back.beat]), removed: removed.filter((one) => one !== back) }
    : {};
}

export const roomProblem = (beats: number): string | null =>
  beats > MOST_BEATS ? `A game can have up to ${MOST_BEATS} beats, and that would make ${beats}.` : null;

/** The titles in a pasted list, a line to each, without its bullets or numbering. */
export function readTitles(text: string): { titles: string[]; problem: string | null } {
  const lines = text.split('\n').map((line) => line.trim().replace(/^([-*•]|\d+[.)])\s+/, ''));
  const long = lines.findIndex((line) => line.length > LONGEST_NAME);
  const titles = lines.filter(Boolean);
  if (long >= 0)
    return { titles, problem: `Line ${long + 1} is too long. A title can have up to ${LONGEST_NAME} letters.` };
  return { titles, problem: titles.length === 0 ? 'Type or paste the list first.' : null };
}
