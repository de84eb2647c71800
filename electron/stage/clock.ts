import { uptime } from 'node:os';
import { type Duration, type Hours, type Instant, SECOND } from '../../shared/util/time';

export type Cancel = () => void;

/** All the time that the stage knows. Tests hand it one that they can move. */
export interface Clock {
  /** Milliseconds that no change to the system clock moves. */
  monotonic(): number;
  /** Like `monotonic`, but it goes on counting while the machine sleeps, on every platform. */
  sinceBoot(): number;
  wall(): Instant;
  /** How this computer's region writes a time of day. */
  hours(): Hours;
  /** That region, as in `US`. Empty if it is not known. */
  region(): string;
  after(delay: Duration, action: () => void): Cancel;
}

let known: { hours: Hours; region: string } | undefined;

/** Read when first needed, because loading a language's data would hold up the first window. */
function customs(): NonNullable<typeof known> {
  if (known) return known;
  const { locale, hour12 } = new Intl.DateTimeFormat(undefined, { hour: 'numeric' }).resolvedOptions();
  known = { hours: hour12 ? 12 : 24, region: new Intl.Locale(locale).region ?? '' };
  return known;
}

export const systemClock: Clock = {
  monotonic: () => performance.now(),
  sinceBoot: () => uptime() * SECOND,
  wall: () => Date.now(),
  hours: () => customs().hours,
  region: () => customs().region,
  after(delay, action) {
    const timer = setTimeout(action, delay);
    return () => clearTimeout(timer);
  },
};

export function every(clock: Clock, interval: Duration, action: () => void): Cancel {
  let cancel: Cancel;
  const schedule = (): void => {
    cancel = clock.after(interval, () => {
      schedule();
      action();
    });
  };
  schedule();
  return () => cancel();
}
