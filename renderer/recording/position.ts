import { useEffect, useReducer } from 'react';
import { type Playhead, positionOf } from '../../shared/show/films';
import { type Duration, SECOND } from '../../shared/util/time';
import { hostNow } from '../link/clock';

/** How far a clip has got, fresh on each of its seconds. */
export function usePosition({ playhead, length }: { playhead: Playhead; length: Duration }): Duration {
  const [, renderAgain] = useReducer((count: number) => count + 1, 0);
  const position = Math.max(0, Math.min(positionOf(playhead, hostNow()), length));
  useEffect(() => {
    if (playhead.since === null) return;
    const timer = setTimeout(renderAgain, SECOND - (position % SECOND));
    return () => clearTimeout(timer);
  });
  return position;
}
