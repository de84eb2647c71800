import { HANDS_ON } from '../../../shared/people/hands-free';
import { t } from '../../../shared/words/words';
import { type Handlers, refusal } from '../handlers';
import type { Parts } from '../parts';
import { currentTroupe } from '../setup/company';
import { changeCurrentTroupe } from '../setup/troupes';
import { GAME_HELD, seatOf } from './presses';

/** “Everyone is playing”: its settings, and a player's say in the step that is on. */
export function paceHandlers({ evening, library, pacer }: Parts<'evening' | 'library' | 'pacer'>): Handlers<'pace'> {
  return {
    setHandsFree({ changes }) {
      const handsFree = { ...HANDS_ON, ...currentTroupe(library).handsFree, ...changes };
      changeCurrentTroupe(library, { handsFree, ...(changes.isOn && { speaksCalls: true }) });
    },
    tapStep({ tap, step }, sender) {
      const seat = seatOf(sender);
      if (seat === undefined) return refusal(() => t('That is for a player’s phone.'));
      if (evening.isHeld) return GAME_HELD;
      return evening.live?.isRunning === false
        ? refusal(() => t('That cannot be done just now.'))
        : pacer.tap(tap, step, seat);
    },
  };
}
