import { ONE_PHONE } from '../../../shared/protocol/views';
import { t } from '../../../shared/words/words';
import { advice, type Outcome, refusal } from '../handlers';
import type { Parts } from '../parts';
import { recipientsIn } from '../views/messages';

type StageParts = Parts<'evening' | 'messages' | 'snapshot'>;

/** The newest wins: a message to many replaces those to any of them. No text takes one down. */
export function sendMessage(stage: StageParts, text: string, to = 'everyone'): Outcome {
  const { snapshot } = stage;
  const isKnown = ['house', 'performers', 'phones'].includes(to) || recipientsIn(snapshot).some((one) => one.to === to);
  if (!isKnown)
    return refusal(() =>
      to.startsWith(ONE_PHONE)
        ? t('No phone has that seat now.')
        : t(
            'A message goes to everyone, house, performers, phones or phone:SEAT, not “{recipient}”.|the five are a program’s words, and stay in English',
            { recipient: to },
          ),
    );
  const isReplaced = (other: string): boolean =>
    to === 'everyone' || to === other || (to === 'phones' && other.startsWith(ONE_PHONE));
  const kept = Object.entries(stage.messages).filter(([other]) => !isReplaced(other));
  stage.messages = Object.fromEntries(text && to !== 'everyone' ? [...kept, [to, text]] : kept);
  if (to === 'everyone' || to === 'house')
    stage.evening.send(text ? { type: 'showMessage', message: text } : { type: 'takeDownMessage' });
  if (text && to === 'performers' && snapshot.status.performersScreens === 0)
    return advice(() => t('No performers’ screen is open, so nobody sees that message yet.'));
}

/** GO clears backstage messages as it takes its step, so that they need no press of their own. */
export function clearBackstageMessages(stage: StageParts): void {
  const { house } = stage.messages;
  stage.messages = house && house === stage.snapshot.overlay.message ? { house } : {};
}
