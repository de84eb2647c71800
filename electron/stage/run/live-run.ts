import type { Entry } from '../../../shared/documents/journal';
import type { RunRecord } from '../../../shared/documents/record';
import type { Cue } from '../../../shared/engine/cue';
import { earliestDeadline } from '../../../shared/evening/host-and-guest';
import type { Run } from '../../../shared/evening/run';
import { type Duration, endOf, type Instant, type RunTime, SECOND, type Timer } from '../../../shared/util/time';
import type { Journal } from '../../storage/journal';
import { type Cancel, type Clock, every } from '../clock';

/** How often the clock's place is written down, and so the most of it that a crash can lose. */
const PULSE: Duration = 2 * SECOND;
/** A pulse this late means that the machine has been asleep. */
const SLEEP: Duration = 15 * SECOND;

interface Listener {
  /** The run has moved, by a press or by itself. */
  onChange(cues: Cue[]): void;
  /** The machine has slept, and the clock has stopped where it was before. */
  onSleep(): void;
  onTimerEnd(): void;
}

/** A run that is on: its clock, its one scheduler and its journal. The stage's chart says when the clock runs. */
export class LiveRun {
  /** When a phone last left its seat. */
  seatLeftAt: RunTime | undefined;
  /** Whether its last move was the clock's, and no one's press. */
  hasMovedByItself = false;
  private sideTimer: Timer | null = null;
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
    private readonly listener: Listener,
  ) {
    this.banked = run.lastTime;
    this.fireDue();
    this.saveRecord();
  }

  get isRunning(): boolean {
    return this.since !== null;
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

  keepTime(mayRun: boolean, sideTimer: Timer | null): void {
    this.sideTimer = sideTimer;
    if (mayRun) this.startClock();
    else this.stopClock(this.now);
    this.schedule();
  }

  /** Gives notes on a scene or, with null, ends them. */
  reviewNotes(scene: string | null, shown?: number): void {
    if (scene === null && !this.run.notebook.isInReview) return;
    this.write({ type: 'walk', ...this.noteTime, scene, shown });
    this.listener.onChange([]);
  }

  /** Fires what is overdue; or, after a sleep, holds where the run was. It comes before every command. */
  catchUp(): void {
    if (!this.isRunning) return;
    const sinceBoot = this.clock.sinceBoot();
    // A run that has ended has no GO to resume with.
    if (sinceBoot - this.lastAwake.sinceBoot > SLEEP && !this.run.hasEnded) {
      this.stopClock(this.lastAwake.now);
      this.listener.onSleep();
      return;
    }
    this.lastAwake = { sinceBoot, now: this.now };
    const cues = this.fireDue();
    this.hasMovedByItself ||= cues !== null;
    if (cues) this.changed(cues);
    if (this.sideTimer && endOf(this.sideTimer) <= this.now) this.listener.onTimerEnd();
  }

  /** Written before it is shown. Undo and redo replay no sound. */
  enter(entry: Entry): void {
    const hadEnded = this.run.hasEnded;
    this.hasMovedByItself = false;
    const cues = [...this.write(entry), ...(this.fireDue() ?? [])];
    if (hadEnded && !this.run.hasEnded) this.saveRecord();
    this.changed(entry.type === 'press' ? cues : []);
  }

  /** Stops the clock and saves the record. Only with `onArchived` does the journal leave the live folder. */
  suspend(onArchived?: () => void): void {
    this.stopClock(this.now);
    this.saveRecord(onArchived);
  }

  private startClock(): void {
    const { clock } = this;
    if (this.isRunning) return;
    for (const entry of this.run.entriesAfterHold(this.banked, clock.wall())) this.write(entry);
    this.since = clock.monotonic();
    this.lastAwake = { sinceBoot: clock.sinceBoot(), now: this.banked };
    this.cancelPulse = every(clock, PULSE, () => {
      this.catchUp();
      if (!this.run.hasEnded) this.mark();
    });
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
    this.listener.onChange(cues);
    if (this.run.hasEnded) this.saveRecord();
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
