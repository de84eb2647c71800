import { randomInt } from 'node:crypto';
import { uptime } from 'node:os';
import { type Duration, type Hours, type Instant, SECOND } from '../../shared/util/time';
import type { Language } from '../../shared/words/languages';

export type Cancel = () => void;

/** All the time and chance that the stage knows. Tests hand it one that they can move and seed. */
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
  /** The system's, for the desktop app. Browser mode follows the browser. */
  language(): Language;
  /** For a new run's dice. */
  seed(): number;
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
  language: () => 'en',
  seed: () => randomInt(2 ** 31),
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
