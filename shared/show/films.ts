import type { Media } from '../engine/staging';
import { sum } from '../util/lists';
import { type Duration, type RunTime, SECOND } from '../util/time';

/** Where a film has got to. Every page works that out from the run's clock, so picture and sound agree. */
export interface Playhead {
  at: Duration;
  /** When it was there. Null while it is paused. */
  since: RunTime | null;
  /** `since` is on the host's own clock, which goes on while the run's is stopped. */
  isOffTheRun?: true | undefined;
}

export const positionOf = ({ at, since }: Playhead, now: RunTime): Duration => at + (since === null ? 0 : now - since);

type Timed = Pick<Media, 'kind' | 'seconds'>;

/** A page starts a moment after its cue, and must not lose its last frames for that. */
const GRACE: Duration = 200;
/** How long each picture of a walk-in stays, and the words between two of them. */
const TURN: Duration = 8 * SECOND;

export const isFilm = (media: Timed | undefined): boolean => media?.kind === 'film';

export const filmLength = ({ seconds = 0 }: Timed): Duration => Math.ceil(seconds * SECOND) + GRACE;

/** In whole seconds, on which the pages count. */
const turnOf = (media: Timed): Duration => (isFilm(media) ? Math.ceil(filmLength(media) / SECOND) * SECOND : TURN);

export interface Turn {
  /** In the list: the one that is up, or that follows the words. */
  place: number;
  /** How long it has been up. Below zero during the words. */
  into: Duration;
  /** Until the screen next changes. */
  left: Duration;
}

/** The pictures and films of a walk-in take turns with its words, round and round. */
export function turnAt(list: readonly Timed[], position: Duration): Turn {
  let into = (Math.max(0, position) % sum(list.map((one) => TURN + turnOf(one)))) - TURN;
  for (const [place, one] of list.entries()) {
    if (into < turnOf(one)) return { place, into, left: into < 0 ? -into : turnOf(one) - into };
    into -= turnOf(one) + TURN;
  }
  return { place: 0, into: -TURN, left: TURN };
}
