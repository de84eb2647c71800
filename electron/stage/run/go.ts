import type { Moment } from '../../../shared/engine/activity';
import { type NextStep, nextStep } from '../../../shared/evening/host-and-guest';
import type { Card, StageEvent } from '../../../shared/evening/stage-chart';
import { notesReviewIn, stepTo } from '../notes/review';
import type { Snapshot } from '../views/snapshot';

export type GoStep = { id: string; label: string } & (
  | { does: 'begin' | 'setUp' }
  | { does: 'send'; event: StageEvent }
  | { does: 'review'; scene: string | null }
  | { does: 'press'; step: NextStep }
);

const CARD_NAMES: Record<Card, string> = {
  howToPlay: 'How to play',
  test: 'the test card',
  join: 'the join code',
  score: 'the board',
};

const sending = (id: string, label: string, event: StageEvent): GoStep => ({ does: 'send', id, label, event });

/** Spells out what the stage's chart says that GO means. */
export function goStep({ goMeaning, place, overlay }: Snapshot, moment: Moment): GoStep | null {
  switch (goMeaning) {
    case 'nothing':
      return null;
    case 'resume':
      return sending('resume', 'Resume', { type: 'resume' });
    case 'lightsUp':
    case 'endBlackout':
      return sending('endBlackout', goMeaning === 'lightsUp' ? 'Lights up' : 'End the blackout', { type: 'lightsUp' });
    case 'takeDownMessage':
      return sending(goMeaning, 'Take down the message', { type: goMeaning });
    case 'endFilm':
      return sending(goMeaning, 'End the film', { type: goMeaning });
    case 'takeDownCard':
      return overlay.card && sending(goMeaning, `Take down ${CARD_NAMES[overlay.card]}`, { type: goMeaning });
    case 'setUp':
      return place.at === 'home' ? { does: 'setUp', id: 'setUp', label: `Set up ${place.activities[0]?.title}` } : null;
    case 'begin':
      return place.at === 'setup' ? { does: 'begin', id: 'begin', label: `Begin ${place.title}` } : null;
    case 'nextNote': {
      const review = place.at === 'run' ? notesReviewIn(place.run) : null;
      return review?.next
        ? { does: 'review', id: `notes.${review.number + 1}`, label: stepTo(review.next), scene: review.next.id }
        : { does: 'review', id: 'endNotes', label: 'End the notes', scene: null };
    }
    case 'nextMove': {
      const step = place.at === 'run' ? nextStep(place.run.games, moment) : null;
      return step && { does: 'press', id: `${step.activity}.${step.command.type}`, label: step.label, step };
    }
  }
}
