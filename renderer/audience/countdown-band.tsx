import type { ReactNode } from 'react';
import type { Countdown } from '../../shared/protocol/pacing';
import { CountdownWords, useIsNear } from '../components/countdown';
import { Fit } from '../components/fit';
import './countdown-band.css';

function Band({ countdown }: { countdown: Countdown }): ReactNode {
  const isNear = useIsNear(countdown);
  return (
    <div className="countdown-band" data-near={isNear || countdown.waiting !== null || undefined}>
      <Fit>
        <p>
          <CountdownWords countdown={countdown} isNear={isNear} />
        </p>
      </Fit>
    </div>
  );
}

/** The band keeps its place from step to step, so that the picture above it never jumps. */
export function WithCountdown({
  countdown,
  children,
}: {
  countdown: Countdown | undefined;
  children: ReactNode;
}): ReactNode {
  if (!countdown) return children;
  return (
    <div className="countdown-frame">
      <div className="countdown-play">{children}</div>
      <Band countdown={countdown} />
    </div>
  );
}
