import { systemClock } from '../../electron/stage/clock';

/** The first run of each test has this seed, and each later one the next. */
export const SEED = Number(process.env.SEED ?? 1);

/** So that no result depends on the hour, or the second, at which the tests are run. */
export const USUAL_START = new Date(2027, 0, 12, 14).getTime();

/**
 * A clock that tests move. With `isLive` it also runs by itself, as the screens' own counting expects;
 * without, time stands still between moves.
 */
export function movableClock({ isLive = false, startsAt = isLive ? Date.now() : USUAL_START } = {}) {
  const origin = systemClock.monotonic();
  const timers = new Set();
  let runs = 0;
  const ahead = { monotonic: 0, sinceBoot: 0, wall: startsAt };
  const monotonic = () => ahead.monotonic + (isLive ? systemClock.monotonic() - origin : 0);

  function arm(timer) {
    timer.cancel?.();
    if (isLive) timer.cancel = systemClock.after(timer.due - monotonic(), () => fire(timer));
  }

  function fire(timer) {
    timer.cancel?.();
    if (timers.delete(timer)) timer.action();
  }

  return {
    hours: () => 24,
    region: () => 'GB',
    language: () => 'en',
    seed: () => SEED + runs++,
    monotonic,
    sinceBoot: () => monotonic() + ahead.sinceBoot,
    wall: () => Math.round(monotonic() + ahead.wall),
    after(delay, action) {
      const timer = { due: monotonic() + delay, action };
      timers.add(timer);
      arm(timer);
      return () => timers.delete(timer) && timer.cancel?.();
    },

    /** Time passes, and each timer fires at its own moment. */
    advance(milliseconds) {
      let left = milliseconds;
      for (;;) {
        const [next] = [...timers].sort((a, b) => a.due - b.due);
        const wait = next ? Math.max(0, next.due - monotonic()) : Number.POSITIVE_INFINITY;
        ahead.monotonic += Math.min(wait, left);
        if (wait > left) break;
        left -= wait;
        fire(next);
      }
      timers.forEach(arm);
    },
    /** The machine sleeps. On some platforms the monotonic clock runs on meanwhile, and on others it stops. */
    sleep(milliseconds, { monotonicRuns = false } = {}) {
      if (monotonicRuns) ahead.monotonic += milliseconds;
      else Object.assign(ahead, { sinceBoot: ahead.sinceBoot + milliseconds, wall: ahead.wall + milliseconds });
    },
    /** Someone changes the system clock. */
    jump(milliseconds) {
      ahead.wall += milliseconds;
    },
  };
}
