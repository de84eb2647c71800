import { type Playhead, positionOf } from '../../shared/show/films';
import { SECOND } from '../../shared/util/time';
import { hostNow, runNow } from '../link/clock';

/** In seconds. Past the second it is hurried or slowed until it is within the first, and past the third it jumps. */
const [IN_STEP, ADRIFT, FAR] = [0.02, 0.08, 0.6];
const NUDGE = 0.04;
/** In milliseconds. */
const LOOK_EVERY = 250;

/** Frees its decoder and its connection, which taking it off the page would not. */
export function unload(element: HTMLMediaElement): void {
  element.removeAttribute('src');
  element.load();
}

/** Keeps a film's picture, or its sound, where the playhead is. Returns the way to stop, which pauses it. */
export function follow(element: HTMLMediaElement, playhead: Playhead): () => void {
  const wanted = (): number => positionOf(playhead, playhead.isOffTheRun ? hostNow() : runNow()) / SECOND;
  if (playhead.since === null) {
    if (Math.abs(wanted() - element.currentTime) > ADRIFT) element.currentTime = wanted();
    return () => {};
  }
  let far = FAR;
  function keepUp(): void {
    if (element.seeking || wanted() >= element.duration) return;
    const behind = wanted() - element.currentTime;
    if (Math.abs(behind) > far) {
      element.currentTime = wanted();
      // A slow computer falls behind during each jump, and would never play.
      far *= 2;
    } else if (Math.abs(behind) > ADRIFT) element.playbackRate = 1 + Math.sign(behind) * NUDGE;
    else if (Math.abs(behind) < IN_STEP) [element.playbackRate, far] = [1, FAR];
    // It rejects when it is paused before it has begun, and for a fault that the element reports too.
    if (element.paused && !element.ended) element.play().catch(() => {});
  }
  keepUp();
  const timer = setInterval(keepUp, LOOK_EVERY);
  return () => {
    clearInterval(timer);
    element.pause();
  };
}
