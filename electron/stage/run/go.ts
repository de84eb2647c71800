import type { Command, Moment } from '../../../shared/engine/activity';
import { nextStep } from '../../../shared/evening/host-and-guest';
import type { Card, StageEvent } from '../../../shared/evening/stage-chart';
import { type Message, msg, t } from '../../../shared/words/words';
import { notesReviewIn, stepTo } from '../notes/review';
import type { Snapshot } from '../views/snapshot';

export type GoStep = { id: string; label: string } & (
  | { does: 'begin' | 'setUp' }
  | { does: 'press'; command: Command }
  | { does: 'send'; event: StageEvent }
  | { does: 'review'; scene: string | null }
);

const TAKE_DOWN: Record<Card, Message> = {
  howToPlay: msg('Take down How to play'),
  test: msg('Take down the test card'),
  join: msg('Take down the join code'),
  score: msg('Take down the board'),
};

const sending = (id: string, label: string, event: StageEvent): GoStep => ({ does: 'send', id, label, event });

/** Spells out what the stage's chart says that GO means. */
export function goStep({ goMeaning, place, overlay }: Snapshot, moment: Moment): GoStep | null {
  switch (goMeaning) {
    case 'nothing':
      return null;
    case 'resume':
      return sending('resume', t('Resume|go on after a Hold'), { type: 'resume' });
    case 'lightsUp':
    case 'endBlackout':
      return sending('endBlackout', goMeaning === 'lightsUp' ? t('Lights up') : t('End the blackout'), {
        type: 'lightsUp',
      });
    case 'takeDownMessage':
      return sending(goMeaning, t('Take down the message'), { type: goMeaning });
    case 'endFilm':
      return sending(goMeaning, t('End the film'), { type: goMeaning });
    case 'takeDownCard':
      return overlay.card && sending(goMeaning, t(TAKE_DOWN[overlay.card]), { type: goMeaning });
    case 'setUp':
      return place.at === 'home'
        ? { does: 'setUp', id: 'setUp', label: t('Set up {activity}', { activity: place.activities[0]?.title ?? '' }) }
        : null;
    case 'begin':
      return place.at === 'setup'
        ? { does: 'begin', id: 'begin', label: t('Begin {title}', { title: place.title }) }
        : null;
    case 'nextNote': {
      const review = place.at === 'run' ? notesReviewIn(place.run) : null;
      return review?.next
        ? { does: 'review', id: `notes.${review.number + 1}`, label: stepTo(review.next), scene: review.next.id }
        : { does: 'review', id: 'endNotes', label: t('End the notes'), scene: null };
    }
    case 'nextMove': {
      const step = place.at === 'run' ? nextStep(place.run.games, moment) : null;
      return (
        step && { does: 'press', id: `${step.activity}.${step.command.type}`, label: step.label, command: step.command }
      );
    }
  }
}
