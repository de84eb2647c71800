import type { ClockReading } from '../../shared/protocol/messages';
import { type RunTime, SECOND } from '../../shared/util/time';
import { useRenderAfter } from '../components/render-again';
import { createSignal, useSignal } from './signal';

/** A reading this near to our own count is network jitter, and following it would make the digits stumble. */
const TOLERANCE = 120;

// The page counts on its own monotonic clock from the stage's last reading. The device's date is never read.
const anchor = createSignal({ now: 0, isRunning: false, takenAt: 0 });
let hostOffset = 0;

export function runNow(): RunTime {
  const { now, isRunning, takenAt } = anchor.get();
  return isRunning ? now + performance.now() - takenAt : now;
}

export const hostNow = (): number => Math.round(performance.now() + hostOffset);

export function takeReading({ now, isRunning, host }: ClockReading): void {
  hostOffset = host - performance.now();
  const isInStep = isRunning === anchor.get().isRunning && Math.abs(now - runNow()) <= (isRunning ? TOLERANCE : 0);
  if (!isInStep) anchor.set({ now, isRunning, takenAt: performance.now() });
}

/** The run's time. Renders again when the clock reaches what `nextChange` names. */
function useRunTime(nextChange: (now: RunTime) => RunTime | null): RunTime {
  const { isRunning } = useSignal(anchor);
  const now = runNow();
  useRenderAfter(() => {
    const due = nextChange(now);
    return isRunning && due !== null ? Math.ceil(due - runNow()) : null;
  });
  return now;
}

/** The run's time, fresh on each whole second after `start`. */
export function useNow(start: RunTime): RunTime {
  return useRunTime((now) => start + (Math.floor((now - start) / SECOND) + 1) * SECOND);
}

/** Whether the run's clock is still short of `time`. */
export function useIsBefore(time: RunTime | null): boolean {
  const now = useRunTime((present) => (time !== null && present < time ? time : null));
  return time !== null && now < time;
}
