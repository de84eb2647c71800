import type { ReactNode } from 'react';
import type { Chore } from '../../../shared/engine/pace';
import { type HandsFree, PLACES_SECONDS, SCENE_MINUTES } from '../../../shared/people/hands-free';
import type { SetupPlace } from '../../../shared/protocol/views';
import { listOf } from '../../../shared/util/text';
import { type Message, msg, t } from '../../../shared/words/words';
import { send } from '../kit/feedback';
import { fieldsOf, NumberField, Toggle } from '../kit/fields/fields';
import { useStageView } from '../kit/stage-view';

const CHORES: Record<Chore, Message> = {
  start: msg('The start, once the audience is in'),
  score: msg('The score, at the laptop or the remote'),
  bet: msg('Bets and the attorneys’ moves, on phones or at the laptop'),
  secret: msg('A secret for anyone with no phone, at the laptop'),
};

const change = (changes: Partial<HandsFree>): unknown => send({ type: 'setHandsFree', changes });

/** They show once “Everyone is playing” is ticked. */
export function HandsFreeFields({ place: { needed, guests } }: { place: SetupPlace }): ReactNode {
  const { handsFree } = useStageView();
  if (!handsFree.isOn) return null;
  const field = fieldsOf(handsFree, change);
  return (
    <div className="hands-free">
      <div className="row">
        <NumberField label={t('Seconds for Places')} {...PLACES_SECONDS} {...field('placesSeconds')} />
        <NumberField label={t('Minutes to a scene’s wrap')} {...SCENE_MINUTES} {...field('sceneMinutes')} />
      </div>
      {guests.length > 0 && <Toggle label={t('Catch up by itself when late')} {...field('catchesUp')} />}
      <p className="hint">
        {needed.length > 0 ? t('These still need a person:') : t('After GO, nothing needs a person.')}
      </p>
      {needed.length > 0 && (
        <ul className="hint">
          {needed.map(({ need, games }) => (
            <li key={need}>
              {t(CHORES[need])} {games.length > 0 && `(${listOf(games)})`}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
