import type { Seat } from '../../../shared/engine/moment';
import { BREATH, type TimedStep } from '../../../shared/engine/pace';
import { type Duration, type RunTime, SECOND } from '../../../shared/util/time';

/** Ready leaves the others this long to see it coming, and to say Not yet. */
const AFTER_READY: Duration = 3 * SECOND;
const NOT_YET: Duration = 20 * SECOND;
/** Taps this close together were made at once. */
export const AT_ONCE: Duration = 2 * SECOND;
/** How much of a scene's countdown the room is shown, unless its activity says. */
const WARNING: Duration = 20 * SECOND;

/** When one step falls due. It is not journaled, so after a restart a step has at least a warning's length. */
export class StepClock {
  private readonly cameUp: RunTime;
  private earliest: RunTime;
  private readyAt: RunTime | null = null;
  /** Those who have said Not yet, and have not since said Ready. */
  private readonly unready = new Set<Seat>();
  private lastNotYet: RunTime = Number.NEGATIVE_INFINITY;
  private added: Duration = 0;
  hasWarned = false;

  /** With `isAfresh` it gets its full time, even if that began long ago. */
  constructor(
    public step: Omit<TimedStep, 'command'>,
    now: RunTime,
    private readonly isAfresh: boolean,
  ) {
    this.cameUp = now;
    this.earliest = now + Math.min(step.length, step.least ?? this.leastWarning);
  }

  private get leastWarning(): Duration {
    return this.step.kind === 'playing' ? WARNING : BREATH;
  }

  private get planned(): RunTime {
    const { from = this.cameUp, length } = this.step;
    return Math.max((this.isAfresh ? this.cameUp : from) + length, this.earliest);
  }

  get due(): RunTime {
    return Math.min(this.planned + this.added, (this.readyAt ?? Infinity) + AFTER_READY);
  }

  /** When the room is first shown the digits. */
  get showsFrom(): RunTime {
    const { kind, notice = kind === 'playing' ? WARNING : Infinity } = this.step;
    const isAnswered = this.readyAt !== null || this.added > 0;
    return isAnswered ? this.cameUp : Math.max(this.cameUp, this.planned - notice);
  }

  get start(): RunTime {
    return this.cameUp;
  }

  mayBeReady(seat: Seat): boolean {
    return this.readyAt === null && (this.unready.has(seat) || this.mayHurry(seat));
  }

  /** Nobody may hurry someone who has said Not yet. */
  mayHurry(seat: Seat): boolean {
    return [...this.unready].every((one) => one === seat);
  }

  sayReady(seat: Seat, now: RunTime): void {
    this.unready.delete(seat);
    if (this.unready.size === 0) this.readyAt = now;
  }

  sayNotYet(seat: Seat, now: RunTime): void {
    if (now - this.lastNotYet >= AT_ONCE) {
      this.added += NOT_YET;
      this.lastNotYet = now;
    }
    this.readyAt = null;
    this.unready.add(seat);
  }

  /** After a Hold, nothing happens before the room has had time to look up. */
  giveWarning(now: RunTime): void {
    this.readyAt = null;
    this.earliest = Math.max(this.earliest, now + Math.min(this.step.length, BREATH) - this.added);
  }
}
