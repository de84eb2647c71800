import { LONGEST_NAME } from '../../../util/limits';
import { insertedAt } from '../../../util/lists';
import { t } from '../../../words/words';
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
  beats > MOST_BEATS
    ? t('A game can have up to {most} beats, and that would make {beats}.', { most: MOST_BEATS, beats })
    : null;

/** The titles in a pasted list, a line to each, without its bullets or numbering. */
export function readTitles(text: string): { titles: string[]; problem: string | null } {
  const lines = text.split('\n').map((line) => line.trim().replace(/^([-*•]|\d+[.)])\s+/, ''));
  const long = lines.findIndex((line) => line.length > LONGEST_NAME);
  const titles = lines.filter(Boolean);
  if (long >= 0)
    return {
      titles,
      problem: t('Line {line} is too long. A title can have up to {most} letters.', {
        line: long + 1,
        most: LONGEST_NAME,
      }),
    };
  return { titles, problem: titles.length === 0 ? t('Type or paste the list first.') : null };
}
