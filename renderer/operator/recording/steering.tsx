import type { ReactNode } from 'react';
import type { Steering } from '../../../shared/recording/watching';
import type { Playhead } from '../../../shared/show/films';
import { type Duration, formatDuration } from '../../../shared/util/time';
import { t } from '../../../shared/words/words';
import { usePosition } from '../../recording/position';
import { Action } from '../kit/action';
import './recording.css';

interface Props {
  watching: { playhead: Playhead; length: Duration };
  onSteer(action: Steering): unknown;
  /** No key works in a dialog. */
  hasKeys?: true;
  children: ReactNode;
}

export function SteeringRow({ watching, onSteer, hasKeys, children }: Props): ReactNode {
  const isPaused = watching.playhead.since === null;
  const position = usePosition(watching);
  return (
    <div className="row steering">
      <Action
        label={isPaused ? t('Play on') : t('Pause|verb')}
        keyName={hasKeys && 'K'}
        look="primary"
        onPress={() => onSteer(isPaused ? 'play' : 'pause')}
      />
      <Action label={t('Back 10 s')} keyName={hasKeys && 'L'} isRepeatable onPress={() => onSteer('back')} />
      {children}
      <span className="digits hint">
        {formatDuration(position)} / {formatDuration(watching.length)}
      </span>
    </div>
  );
}
