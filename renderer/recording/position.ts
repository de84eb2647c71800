import { type Playhead, positionOf } from '../../shared/show/films';
import { type Duration, SECOND } from '../../shared/util/time';
import { useRenderAfter } from '../components/render-again';
import { hostNow } from '../link/clock';

/** How far a clip has got, fresh on each of its seconds. */
export function usePosition({ playhead, length }: { playhead: Playhead; length: Duration }): Duration {
  const position = Math.max(0, Math.min(positionOf(playhead, hostNow()), length));
  useRenderAfter(() => (playhead.since === null ? null : SECOND - (position % SECOND)));
  return position;
}
