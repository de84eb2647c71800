import type { TimedStep } from '../engine/pace';
import type { RunTime, Timer } from '../util/time';

/** What the app will do by itself, or what it is waiting for. It holds no secret, and no house is sent it. */
export interface Countdown {
  /** Rises with each step, so that a tap which was meant for one is not taken for the next. */
  step: number;
  /** Null while a game's own timer is running, and while a person is waited for. */
  coming: {
    label: string;
    kind: TimedStep['kind'];
    timer: Timer;
    /** Until then the room is shown no digits. */
    showsFrom: RunTime;
    note?: string | undefined;
  } | null;
  waiting: string | null;
  /** A Catch up that was taken by itself. */
  news: { text: string; until: RunTime } | null;
}

export const TAPS = ['ready', 'notYet', 'now'] as const;
export type Tap = (typeof TAPS)[number];

/** The countdown on one phone, with what that player may do about it. */
export interface PhoneCountdown extends Countdown {
  taps: { tap: Tap; label: string }[];
}
