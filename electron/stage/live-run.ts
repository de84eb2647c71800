import type { Entry } from '../../shared/documents/journal';
import type { RunRecord } from '../../shared/documents/record';
import type { Cue } from '../../shared/engine/cue';
import { earliestDeadline } from '../../shared/engine/host-and-guest';
import type { Run } from '../../shared/engine/run';
import type { HoldCause } from '../../shared/protocol/views';
import { type Duration, endOf, type Instant, type RunTime, SECOND, type Timer } from '../../shared/util/time';
import type { Journal } from '../storage/journal';
import { type Cancel, type Clock, every } from './clock';

/** How often the clock's place is written down, and so the most of it that a crash can lose. */
const PULSE: Duration = 2 * SECOND;
/** A pulse this late means that the machine has been asleep. */
const SLEEP: Duration = 15 * SECOND;

/** A run that is on: its clock, its one scheduler and its journal. It begins held. */
export class LiveRun {
  /** A countdown beside a game. Like a message, it is not journaled. */
  sideTimer: Timer | undefined;
  /** When a phone last left its seat. */
  seatLeftAt: RunTime | undefined;
  private cause: HoldCause | null = 'reopened';
  private causeBeforeWalk: HoldCause | null = null;
  private isInTheDark = false;
  /** The run clock is `banked`, plus the monotonic time since `since` while it is running. */
  private banked: RunTime;
  private since: number | null = null;
  private lastAwake = { sinceBoot: 0, now: 0 };
  private cancelPulse: Cancel | undefined;
  private cancelDeadline: Cancel | undefined;

  constructor(
    readonly run: Run,
    readonly journal: Journal,
    private readonly clock: Clock,
    /** The run has moved, by a press or by itself. */
    private readonly onChange: (cues: Cue[]) => void,
  ) {
    this.banked = run.lastTime;
    this.fireDue();
    this.saveRecord();
  }

  get isHeld(): boolean {
    return this.cause !== null;
  }

  /** The clock stops for a Hold, and while notes are being given. */
  get isRunning(): boolean {
    return this.since !== null;
  }

  get holdCause(): HoldCause | null {
    return this.cause;
  }

  get record(): RunRecord {
    return this.run.record(this.run.lastTime);
  }

  get now(): RunTime {
    return this.banked + (this.since === null ? 0 : Math.floor(this.clock.monotonic() - this.since));
  }

  /** The time for an entry about notes. Those that come after the end do not lengthen the run. */
  get noteTime(): { at: RunTime; wall: Instant } {
    return { at: this.run.hasEnded ? this.run.lastTime : this.now, wall: this.clock.wall() };
  }

  resume(): void {
    this.cause = null;
    this.startClock();
  }

  hold(cause: HoldCause, at: RunTime = this.now): void {
    if (this.isHeld) return;
    this.cause = cause;
    this.stopClock(at);
  }

  /** After the blackout line the clock stands still until the picture is back. */
  waitInTheDark(isWaiting: boolean): void {
    this.isInTheDark = isWaiting;
    if (isWaiting) this.stopClock(this.now);
    else this.startClock();
  }

  /** Gives notes on a scene or, with null, ends them. The clock stands still meanwhile, and a Hold waits. */
  walkTo(scene: string | null, shown?: number): void {
    const { isWalking } = this.run.notebook;
    if (scene === null && !isWalking) return;
    if (!isWalking) {
      this.stopClock(this.now);
      this.causeBeforeWalk = this.cause && 'pressed';
      this.cause = null;
    }
    this.write({ type: 'walk', ...this.noteTime, scene, shown });
    // A run that has ended has no GO to resume with.
    if (scene === null) this.cause = this.run.hasEnded ? null : (this.cause ?? this.causeBeforeWalk);
    this.startClock();
    this.onChange([]);
  }

  /** Fires what is overdue; or, after a sleep, holds where the run was. It comes before every command. */
  catchUp(): void {
    if (!this.isRunning) return;
    const sinceBoot = this.clock.sinceBoot();
    // A run that has ended has no GO to resume with.
    if (sinceBoot - this.lastAwake.sinceBoot > SLEEP && !this.run.hasEnded) {
      this.hold('sleep', this.lastAwake.now);
      this.onChange([{ name: 'hold', sound: null }]);
      return;
    }
    this.lastAwake = { sinceBoot, now: this.now };
    const cues = this.fireDue();
    if (cues) this.changed(cues);
    if (this.sideTimer && endOf(this.sideTimer) <= this.now) {
      this.sideTimer = undefined;
      this.onChange([{ name: 'timer-end', sound: 'end' }]);
    }
  }

  setSideTimer(length: Duration | null): void {
    this.sideTimer = length === null ? undefined : { start: this.now, length };
    this.schedule();
  }

  /** Written before it is shown. Undo and redo replay no sound. */
  enter(entry: Entry): void {
    const hadEnded = this.run.hasEnded;
    const cues = [...this.write(entry), ...(this.fireDue() ?? [])];
    if (hadEnded && !this.run.hasEnded) this.saveRecord();
    this.changed(entry.type === 'press' ? cues : []);
  }

  /** Stops the clock and saves the record. Only with `onArchived` does the journal leave the live folder. */
  suspend(onArchived?: () => void): void {
    this.hold('reopened');
    this.saveRecord(onArchived);
  }

  private startClock(): void {
    const { clock } = this;
    if (this.isRunning || this.isHeld || this.isInTheDark || this.run.notebook.isWalking) return;
    for (const entry of this.run.entriesAfterHold(this.banked, clock.wall())) this.write(entry);
    this.since = clock.monotonic();
    this.lastAwake = { sinceBoot: clock.sinceBoot(), now: this.banked };
    this.cancelPulse = every(clock, PULSE, () => {
      this.catchUp();
      if (!this.run.hasEnded) this.mark();
    });
    this.schedule();
  }

  private stopClock(at: RunTime): void {
    if (!this.isRunning) return;
    this.banked = Math.max(at, this.run.lastTime);
    this.since = null;
    this.cancelPulse?.();
    this.cancelDeadline?.();
    if (!this.run.hasEnded) this.mark();
  }

  private changed(cues: Cue[]): void {
    this.onChange(this.isHeld ? [] : cues);
    if (this.run.hasEnded) this.saveRecord();
    this.schedule();
  }

  private write(draft: Entry): Cue[] {
    const { entry, cues } = this.run.enter(draft);
    this.journal.append(entry);
    return cues;
  }

  /** Null when nothing was due. */
  private fireDue(): Cue[] | null {
    const nextDue = (): Entry | null => this.run.dueEntry(this.now, this.clock.wall());
    let cues: Cue[] | null = null;
    for (let due = nextDue(); due; due = nextDue()) cues = [...(cues ?? []), ...this.write(due)];
    return cues;
  }

  private schedule(): void {
    this.cancelDeadline?.();
    const at = Math.min(
      earliestDeadline(this.run.games)?.at ?? Infinity,
      this.sideTimer ? endOf(this.sideTimer) : Infinity,
    );
    if (at === Infinity || !this.isRunning) return;
    this.cancelDeadline = this.clock.after(Math.max(1, at - this.now), () => {
      this.catchUp();
      // A timer may fire a millisecond early.
      this.schedule();
    });
  }

  private mark(): void {
    this.write({ type: 'mark', at: this.now, wall: this.clock.wall() });
  }

  private saveRecord(onArchived?: () => void): void {
    this.journal.saveRecord(this.record, onArchived);
  }
}
