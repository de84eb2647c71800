import type { OperatorView } from '../protocol/views';
import { SCORE } from '../show/score-view';

/** Where Help opens, as addresses under docs/. */
export const TOPICS = {
  start: 'guide/running-a-show.md',
  settings: 'guide/running-a-show.md#the-projector',
  notes: 'guide/running-a-show.md#giving-notes',
  drills: 'guide/drills.md',
  teaching: 'guide/teaching.md',
  drafting: 'guide/teaching.md#drafting-a-lesson',
  needs: 'guide/teaching.md#needs',
  classes: 'guide/classes.md',
  recording: 'guide/recording.md',
  show: 'guide/audience.md',
  score: 'guide/audience.md#the-score',
  phones: 'guide/phones.md',
  archive: 'guide/archive.md',
  importing: 'importing.md',
  control: 'show-control.md',
};

export type Topic = keyof typeof TOPICS;

/** An activity's page is named for its id, and has a section "While it runs". */
export function helpFor(place: OperatorView['place']): string {
  if (place.at === 'home' && place.archive.isClass) return TOPICS.classes;
  if (place.at === 'home') return place.archive.isOpen ? TOPICS.archive : TOPICS.start;
  if (place.at === 'run' && place.notes.review) return TOPICS.notes;
  if (place.activity.id === SCORE) return TOPICS.score;
  return `guide/${place.activity.id}.md${place.at === 'run' ? '#while-it-runs' : ''}`;
}
