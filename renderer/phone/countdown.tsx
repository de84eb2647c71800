import type { ReactNode } from 'react';
import type { Countdown, PhoneCountdown } from '../../shared/protocol/pacing';
import { CountdownWords, useIsNear } from '../components/countdown';
import { send, TapButton } from './kit';
import './countdown.css';

/** When everyone is playing: what is coming, and what this player may do about it. */
export function CountdownRow({ countdown }: { countdown: Countdown & Partial<PhoneCountdown> }): ReactNode {
  const { step, taps = [] } = countdown;
  const isNear = useIsNear(countdown) || taps.some(({ tap }) => tap === 'notYet');
  return (
    <div className="phone-countdown">
      <p>
        <CountdownWords countdown={countdown} isNear={isNear} />
      </p>
      {taps.map(({ tap, label }) => (
        <TapButton
          key={tap}
          label={label}
          look={tap === 'notYet' ? undefined : 'chosen'}
          onTap={() => send({ type: 'tapStep', tap, step })}
        />
      ))}
    </div>
  );
}
