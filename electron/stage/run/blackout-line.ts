import { endingOf, moveAfterGame } from '../../../shared/evening/staging';
import { wasTaken } from '../../../shared/protocol/messages';
import { t } from '../../../shared/words/words';
import type { Client } from '../clients';
import { advice, type Outcome, refusal } from '../handlers';
import type { Parts, Pressing } from '../parts';
import { GAME_HELD, GIVING_NOTES, mayAllowBreach, NO_RUN, press } from './presses';
import { EVERY_TOPIC } from './stale-guard';

/** Blacks out, plays the sting, ends the scene and readies the next item. */
export function takeBlackoutLine(stage: Parts<Pressing | 'soundboard'>, sender: Client): Outcome {
  const { live, evening } = stage;
  if (!live) return NO_RUN;
  if (evening.isWaiting) return refusal(() => t('The scene has already been ended. GO brings the picture back.'));
  if (evening.isHeld) return GAME_HELD;
  if (live.run.notebook.isInReview) return GIVING_NOTES;
  evening.send({ type: 'blackout' }, { type: 'takeDownCard' }, { type: 'takeDownMessage' });
  stage.soundboard.playSting();
  const { run } = live;
  const ending = run.inOwnLanguage(() => endingOf(run.games, stage.moment));
  if (!ending) return advice(() => t('There was no scene to end, so that was only a blackout.'));
  // There is no time to ask about a breach, so it goes on the record.
  const allowAnyway = mayAllowBreach(sender);
  const answer = press(stage, { ...ending, allowAnyway }, sender);
  if (!wasTaken(answer))
    return advice(() => t('The scene was not ended. {reason}', { reason: answer.ruling?.reason ?? '' }));
  const onward = run.inOwnLanguage(() => moveAfterGame(run.games, stage.moment));
  if (onward) press(stage, { ...onward, allowAnyway, isJoined: true }, sender);
  evening.waitForLights(live);
  stage.guard.notePress(EVERY_TOPIC, sender);
}
