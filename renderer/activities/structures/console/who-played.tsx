import type { ReactNode } from 'react';
import type { MoveCommand } from '../../../../shared/activities/structures/moves';
import type { OperatorView, PlayedView } from '../../../../shared/activities/structures/views/operator';
import { t } from '../../../../shared/words/words';
import { Action } from '../../../operator/kit/action';
import { sendMove } from '../../../operator/kit/feedback';

const KEYS = [...'1234567890'];

interface Props {
  view: OperatorView;
  played: PlayedView;
  /** Adds the keys and roles of the scene in play. */
  isLive?: true;
}

/** A button for each name, lit if they played this scene. */
export function WhoPlayed({ view, played, isLive }: Props): ReactNode {
  return (
    <div className="who-played">
      {view.players.map(({ id, name }, index) => {
        const part = isLive && view.scene?.players.find((one) => one.id === id);
        const isOn = played.players.includes(id) && !part?.isWaiting;
        const detail = part?.isWaiting ? t('In the wings') : part?.hasLeft ? t('Has gone off') : part?.role;
        return (
          <Action
            key={id}
            label={t('{player} is in this scene, or is not', { player: name })}
            isOn={isOn}
            keyName={isLive && KEYS[index]}
            onPress={() => sendMove<MoveCommand>({ type: 'tick', scene: played.place, who: id, isOn: !isOn })}
          >
            <span>
              <bdi>{name}</bdi> {detail && <bdi className="hint">{detail}</bdi>}
            </span>
          </Action>
        );
      })}
    </div>
  );
}
