import { type Duration, SECOND } from '../../../shared/util/time';
import { PICTURE } from './devices';

const TICK: Duration = SECOND / 4;
/** A timer that is this late has been kept from the processor, as a cue would be. */
const LATE: Duration = 40;
/** In ticks: so many late ones take a step down, and so many punctual ones in a row a step back up. */
const [STRAINED, AT_EASE] = [4, 120];
const FRAME_RATES = [PICTURE.frameRate.max, 15, 8];

/** On a busy computer, asks the camera for fewer frames. The size stays, since a file has only one. */
export function slowDownWhenBusy(camera: MediaStreamTrack, signal: AbortSignal): void {
  let [step, late, punctual, last] = [0, 0, 0, performance.now()];
  const timer = setInterval(() => {
    const now = performance.now();
    // A browser slows the timers of a page that is out of sight.
    if (now - last > TICK + LATE && !document.hidden) [late, punctual] = [late + 1, 0];
    else if (++punctual % STRAINED === 0) late = Math.max(0, late - 1);
    last = now;
    const change = late >= STRAINED ? 1 : punctual >= AT_EASE ? -1 : 0;
    const max = FRAME_RATES[step + change];
    if (change === 0 || max === undefined) return;
    [step, late, punctual] = [step + change, 0, 0];
    // A camera that cannot do so goes on as it was.
    camera.applyConstraints({ ...PICTURE, frameRate: { max } }).catch(() => {});
  }, TICK);
  signal.addEventListener('abort', () => clearInterval(timer));
}
