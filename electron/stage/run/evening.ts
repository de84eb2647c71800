import { initialTransition, transition } from 'xstate';
import type { Cover } from '../../../shared/documents/cover';
import type { Cue } from '../../../shared/engine/cue';
import type { Run } from '../../../shared/evening/run';
import { type StageEvent, type StageState, stageChart } from '../../../shared/evening/stage-chart';
import { endOf } from '../../../shared/util/time';
import type { Journal } from '../../storage/journal';
import type { Clock } from '../clock';
import type { Round } from '../follower';
import type { Overlay } from '../views/snapshot';
import { LiveRun } from './live-run';

type Kept = Pick<Cover, 'overlay' | 'waiting' | 'timer'>;

const isEnding = ({ name }: Cue): boolean => name.endsWith('-end');

/** Plays the stage's chart, and keeps the run's clock and cues in step with it. */
export class Evening {
  state: StageState = initialTransition(stageChart)[0];
  live: LiveRun | null = null;
  /** After a sting: the run's undo depth, and the cues that are kept back, which are null until they arrive. */
  private sting: { depth: number; cues: Cue[] | null } | null = null;

  private isRewind = false;

  constructor(private readonly clock: Clock) {}

  get isHeld(): boolean {
    return this.state.matches({ place: { run: { clock: 'held' } } });
  }

  /** A sting has readied the next item, which waits for the lights. */
  get isWaiting(): boolean {
    return this.state.matches({ picture: 'waiting' });
  }

  get isShowingFilm(): boolean {
    return this.state.matches({ place: { run: { film: 'showing' } } });
  }

  get overlay(): Overlay {
    const { message, card } = this.state.context;
    return { isBlackout: this.state.hasTag('dark'), message, card };
  }

  /** What `restore` puts back. */
  get cover(): Kept {
    const { live, sting, overlay } = this;
    if (!live) return { overlay, waiting: null };
    const [run, { timer }] = [live.run.header.id, this.state.context];
    const waiting = sting && { run, depth: sting.depth, cues: sting.cues ?? [] };
    return { overlay, waiting, ...(timer && { timer: { ...timer, run } }) };
  }

  /** The clock is set once, after all of them. */
  send(...events: StageEvent[]): void {
    for (const event of events) this.state = transition(stageChart, this.state, event)[0];
    this.live?.keepTime(!this.state.hasTag('stopsClock'), this.state.context.timer);
  }

  /** The run begins held. `onChange` is called whenever it moves, by a press or by itself. */
  enter(run: Run, journal: Journal, onChange: (cues: Cue[]) => void): LiveRun {
    this.live = new LiveRun(run, journal, this.clock, {
      onChange: (cues) => {
        this.send(...this.eventsFor(run));
        onChange(this.isHeld ? [] : cues);
      },
      onSleep: () => {
        this.send({ type: 'hold', cause: 'sleep' });
        onChange([{ name: 'hold', sound: null }]);
      },
      onTimerEnd: () => {
        const { timer } = this.state.context;
        const next = timer?.roundsLeft && { ...timer, start: endOf(timer), roundsLeft: timer.roundsLeft - 1 };
        this.send(next ? { type: 'startTimer', timer: next } : { type: 'endTimer' });
        onChange([{ name: 'timer-end', sound: 'end' }]);
      },
    });
    this.send({ type: 'enterRun' }, ...this.eventsFor(run), { type: 'hold', cause: 'reopened' });
    return this.live;
  }

  /** Returns the run that was on, whose clock is then for the caller to stop. */
  leave(type: 'goHome' | 'openArchive' | 'setUp'): LiveRun | null {
    const { live } = this;
    live?.reviewNotes(null);
    this.live = null;
    this.sting = null;
    this.send({ type });
    return live;
  }

  /** In a blackout: what the run has just moved to waits, with its cues, until the lights are up. */
  waitForLights(live: LiveRun): void {
    this.sting = { depth: live.run.depth, cues: null };
    this.send({ type: 'sting' });
  }

  restore({ overlay: { isBlackout, message, card }, waiting, timer }: Kept): void {
    this.sting = waiting && waiting.run === this.live?.run.header.id ? waiting : null;
    const events: (StageEvent | false)[] = [
      (isBlackout || this.sting !== null) && { type: 'blackout' },
      this.sting !== null && { type: 'sting' },
      this.sting !== null && { type: 'hold', cause: 'reopened' },
      !isBlackout && { type: 'lightsUp' },
      message !== null && { type: 'showMessage', message },
      card !== null && { type: 'showCard', card },
    ];
    if (timer) {
      const { run, ...counting } = timer;
      events.push(run === this.live?.run.header.id && { type: 'startTimer', timer: counting });
    }
    this.send(...events.filter((event) => event !== false));
  }

  /** The next round is that of an Undo or a Redo. */
  noteRewind(): void {
    this.isRewind = true;
  }

  nextRound(raised: readonly Cue[]): Round {
    const { isRewind } = this;
    this.isRewind = false;
    return { cues: this.cuesDue(raised), isRewind };
  }

  /** After a sting, the next item’s cues wait for the lights. */
  private cuesDue(cues: readonly Cue[]): readonly Cue[] {
    const { sting } = this;
    if (!sting) return cues;
    if (sting.cues === null) {
      sting.cues = cues.filter((cue) => !isEnding(cue));
      // The sting has already played, so the ending's own cues are muted.
      const played = [{ name: 'blackout-line', sound: null }, ...cues.filter(isEnding)];
      return played.map((cue) => ({ ...cue, isMuted: true }));
    }
    if (this.isWaiting) return cues;
    this.sting = null;
    return [...sting.cues, ...cues];
  }

  /** What the journal has changed, that the chart has yet to follow. */
  private eventsFor({ hasEnded, notebook, depth }: Run): StageEvent[] {
    const isUndone = this.sting !== null && depth < this.sting.depth;
    if (isUndone) this.sting = null;
    const areNotesGiven = this.state.matches({ place: { run: { notes: 'given' } } });
    const types = [
      notebook.isInReview !== areNotesGiven && (notebook.isInReview ? 'giveNotes' : 'endNotes'),
      hasEnded ? 'end' : 'playOn',
      isUndone && 'undoSting',
    ] as const;
    return types.flatMap((type) => (type ? { type } : []));
  }
}
