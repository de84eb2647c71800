import type { ReactNode } from 'react';
import type { MoveCommand } from '../../../../shared/activities/structures/moves';
import type { OperatorView, PlayedView } from '../../../../shared/activities/structures/views/operator';
import { KeyCap } from '../../../operator/kit/action';
import { sendMove } from '../../../operator/kit/feedback';
import { useKey } from '../../../operator/kit/keys';

const KEYS = [...'1234567890'];

interface NameProps {
  name: string;
  detail: string | null | undefined;
  isOn: boolean;
  keyName: string | undefined;
  onPress(): unknown;
}

function NameButton({ name, detail, isOn, keyName, onPress }: NameProps): ReactNode {
  useKey(keyName, `${name} is in this scene, or is not`, onPress);
  return (
    <button type="button" className="button" aria-pressed={isOn} aria-keyshortcuts={keyName} onClick={() => onPress()}>
      <span>
        <bdi>{name}</bdi> {detail && <bdi className="hint">{detail}</bdi>}
      </span>
      <KeyCap name={keyName} />
    </button>
  );
}

/** A button for each name, lit if they played this scene. `isLive` adds the keys and roles of the scene in play. */
export function WhoPlayed({
  view,
  played,
  isLive,
}: {
  view: OperatorView;
  played: PlayedView;
  isLive?: true;
}): ReactNode {
  return (
    <div className="who-played">
      {view.players.map(({ id, name }, index) => {
        const part = isLive && view.scene?.players.find((one) => one.id === id);
        const isOn = played.players.includes(id) && !part?.isWaiting;
        return (
          <NameButton
            key={id}
            name={name}
            detail={part?.isWaiting ? 'In the wings' : part?.role}
            isOn={isOn}
            keyName={isLive && KEYS[index]}
            onPress={() => sendMove<MoveCommand>({ type: 'tick', scene: played.place, who: id, isOn: !isOn })}
          />
        );
      })}
    </div>
  );
}
