import type { Cue } from '../../../shared/engine/cue';
import type { Command, Moment, Seat } from '../../../shared/engine/moment';
import type { PacedMoment } from '../../../shared/engine/pace';
import { asHost, type CatchUp } from '../../../shared/evening/host';
import type { Games } from '../../../shared/evening/host-and-guest';
import { type RunStep, runStep } from '../../../shared/evening/pacing';
import { forReader } from '../../../shared/evening/retelling';
import { goMeaningIn } from '../../../shared/evening/stage-chart';
import type { Answer } from '../../../shared/protocol/messages';
import type { Countdown, PhoneCountdown, Tap } from '../../../shared/protocol/pacing';
import type { Show } from '../../../shared/show/show';
import { Latest } from '../../../shared/util/remember';
import { type Duration, SECOND } from '../../../shared/util/time';
import { language, t } from '../../../shared/words/words';
import type { Client } from '../clients';
import type { Cancel, Clock } from '../clock';
import type { Follower, Round } from '../follower';
import { refusal } from '../handlers';
import type { Evening } from './evening';
import type { LiveRun } from './live-run';
import type { StaleGuard } from './stale-guard';
import { AT_ONCE, StepClock } from './step-clock';

/** How long the screens say that a Catch up was taken. */
const NEWS: Duration = 30 * SECOND;
/** The sender of a step that is taken by itself. */
const ITSELF: Client = { viewer: { role: 'control' }, send() {}, peek: null };

const coveredBy = (isFilm: boolean): RunStep => ({
  activity: '',
  waiting: isFilm ? t('Waiting for the film to end.') : t('Waiting for GO, since the screen is covered.'),
});

const catchUpIn = ({ host: { activity, state } }: Games, moment: PacedMoment): CatchUp | null =>
  asHost(activity)?.catchUp(state, moment) ?? null;

interface Surroundings {
  readonly clock: Clock;
  readonly evening: Evening;
  readonly guard: StaleGuard;
  readonly live: LiveRun | null;
  readonly moment: Moment;
  readonly navigation: { readonly show: Show };
  changeByTimer(work: () => void): void;
  handle(command: { type: 'act'; activity: string; command: { type: string } }, sender: Client): void;
  publish(cues: Cue[]): void;
}

/** The stage manager, when everyone is playing. It follows each round of views, and presses when a step falls due. */
export class Pacer implements Follower {
  private live: LiveRun | null = null;
  /** In the run's own language, so that no change of language makes it a new step. */
  private step: RunStep | null = null;
  private stepIn: (games: Games) => RunStep | null = () => null;
  private readonly retoldStep = new Latest<RunStep | null>();
  private isCovered = false;
  private clock: StepClock | null = null;
  private number = 0;
  private cancel: Cancel | undefined;
  private wasStopped = false;
  private lastTap = Number.NEGATIVE_INFINITY;
  /** When it last took a step, by the monotonic clock. */
  lastStep = Number.NEGATIVE_INFINITY;
  /** The Catch ups that it has taken, and the undo depth that each left. */
  private caughtUp: { block: string; title(): string; depth: number; until: number; isUndone?: true }[] = [];

  constructor(private readonly stage: Surroundings) {}

  /** Undefined unless everyone is playing. */
  get countdown(): Countdown | undefined {
    const { stepForReader: step, clock } = this;
    if (!this.live) return undefined;
    const last = this.caughtUp.at(-1);
    const isTimed = step && clock && 'key' in step;
    return {
      step: this.number,
      coming: isTimed
        ? {
            label: step.label,
            kind: step.kind,
            timer: { start: clock.start, length: clock.due - clock.start },
            showsFrom: clock.showsFrom,
            note: step.note,
          }
        : null,
      waiting: step && 'waiting' in step ? step.waiting : null,
      news:
        last && !last.isUndone
          ? { text: t('To finish on time: {change}.', { change: last.title() }), until: last.until }
          : null,
    };
  }

  tapsFor(seat: Seat): PhoneCountdown['taps'] {
    const { stepForReader: step, clock } = this;
    const kind = step && 'key' in step && step.who.includes(seat) ? step.kind : null;
    const mayHurry = kind === 'reading' || kind === 'places';
    const now = step?.now?.seats.includes(seat) && (clock?.mayHurry(seat) ?? true) && step.now;
    const taps: (PhoneCountdown['taps'][number] | false | undefined)[] = [
      (mayHurry || kind === 'writing') && { tap: 'notYet', label: t('Not yet') },
      now
        ? { tap: 'now', label: now.label }
        : mayHurry && clock?.mayBeReady(seat) && { tap: 'ready', label: t('Ready|a player’s tap: I am ready') },
    ];
    return taps.flatMap((tap) => tap || []);
  }

  tap(tap: Tap, number: number, seat: Seat): Answer {
    const { live, step, clock, stage } = this;
    // The second of two taps may already have been shown the next step.
    const isEcho = tap !== 'notYet' && stage.clock.monotonic() - this.lastTap < AT_ONCE;
    if (!live || !step || number !== this.number || isEcho)
      return refusal(() => t('That was not counted, as things had just moved on.'));
    if (this.tapsFor(seat).every((one) => one.tap !== tap))
      // Someone else's Ready has done the same.
      return tap === 'ready' && clock?.mayHurry(seat) ? {} : refusal(() => t('That is not yours to do just now.'));
    if (tap === 'ready') clock?.sayReady(seat, live.now);
    if (tap === 'notYet') clock?.sayNotYet(seat, live.now);
    const command = step.now?.command ?? ('key' in step ? step.command : undefined);
    if (tap !== 'now' || !command) return {};
    this.lastTap = stage.clock.monotonic();
    this.take(step.activity, command);
    return {};
  }

  follow({ isRewind }: Pick<Round, 'isRewind'>): void {
    const { moment, live, evening, navigation } = this.stage;
    this.cancel?.();
    const { handsFree } = moment;
    const paced = handsFree && live && !live.run.hasEnded ? live : null;
    if (paced !== this.live) this.setStep(null);
    if (paced && paced !== this.live) this.caughtUp = [];
    this.live = paced;
    if (paced && handsFree) {
      const meaning = goMeaningIn(evening.state);
      const isCovered = paced.isRunning && meaning !== 'nextMove';
      const { show } = navigation;
      this.isCovered = isCovered;
      this.stepIn = (games) =>
        isCovered ? coveredBy(meaning === 'endFilm') : runStep(games, show, { ...moment, handsFree });
      this.setStep(
        paced.run.inOwnLanguage(() => this.stepIn(paced.run.games)),
        isRewind,
      );
      if (this.wasStopped && paced.isRunning) this.clock?.giveWarning(paced.now);
      this.wasStopped = !paced.isRunning;
      for (const one of this.caughtUp) if (one.depth > paced.run.depth) one.isUndone = true;
      if (paced.isRunning && !isCovered) this.schedule(paced, { ...moment, handsFree });
    }
  }

  close(): void {
    this.cancel?.();
  }

  private get stepForReader(): RunStep | null {
    const { step, live } = this;
    if (!step || !live) return null;
    const games = forReader(live.run.games);
    const isSame = games === live.run.games && language() === live.run.language;
    return isSame ? step : this.retoldStep.of([step], () => this.stepIn(games));
  }

  private setStep(step: RunStep | null, isRewind = false): void {
    const nameOf = (one: RunStep | null): string | undefined => (one && 'key' in one ? one.key : one?.waiting);
    const isNew = nameOf(step) !== nameOf(this.step);
    this.step = step;
    if (isNew) this.number += 1;
    // Undoing a jot must not give a scene that is nearly over its whole length again.
    const startsAgain = isNew || (isRewind && this.clock?.step.from === undefined);
    if (!step || !('key' in step)) this.clock = null;
    else if (startsAgain || !this.clock) this.clock = new StepClock(step, this.live?.now ?? 0, isRewind);
    else this.clock.step = step;
  }

  private schedule(live: LiveRun, moment: PacedMoment): void {
    const { clock } = this;
    const isToWarn = clock?.step.kind === 'playing' && !clock.hasWarned;
    const at = this.catchUpFor(live, moment) ? live.now : isToWarn ? clock.showsFrom : clock?.due;
    if (at === undefined) return;
    this.cancel = this.stage.clock.after(Math.max(1, at - live.now), () => this.stage.changeByTimer(() => this.fire()));
  }

  private catchUpFor({ run }: LiveRun, moment: PacedMoment): CatchUp | null {
    // A press would throw away what could be redone.
    const way =
      moment.handsFree.catchesUp && !run.pressTo('redo') && run.inOwnLanguage(() => catchUpIn(run.games, moment));
    // One to a block, and none once the troupe has undone one.
    const isRuledOut = way && this.caughtUp.some(({ block, isUndone }) => isUndone || block === way.block);
    return way && !isRuledOut ? way : null;
  }

  private fire(): void {
    this.follow({ isRewind: false });
    const { live, step, clock, stage } = this;
    const { moment } = stage;
    const { handsFree } = moment;
    if (!live?.isRunning || !handsFree || this.isCovered) return;
    const way = this.catchUpFor(live, { ...moment, handsFree });
    if (way) {
      const { games } = live.run;
      const title = (): string => (catchUpIn(forReader(games), { ...moment, handsFree }) ?? way).title;
      stage.handle({ type: 'act', activity: live.run.header.activity, command: way.command }, ITSELF);
      this.caughtUp.push({ block: way.block, title, depth: live.run.depth, until: live.now + NEWS });
    } else if (clock && step && 'key' in step) {
      if (clock.due <= live.now) this.take(step.activity, step.command);
      else if (clock.showsFrom <= live.now && !clock.hasWarned) this.warn(clock, step.command.type);
    }
  }

  /** Players face each other, so a scene's warning is heard. A wrap is its own warning, and a house hears none. */
  private warn(clock: StepClock, move: string): void {
    clock.hasWarned = true;
    const cue: Cue = { name: 'warning', sound: 'warning' };
    if (move !== 'signalWrap' && !this.stage.navigation.show.hasAudience) this.stage.publish([cue]);
  }

  private take(activity: string, command: Command): void {
    this.stage.handle({ type: 'act', activity, command }, ITSELF);
    this.stage.guard.notePress('go', ITSELF);
    this.lastStep = this.stage.clock.monotonic();
    // If the same step is still on, it gets its time again, and is not taken over and over.
    this.setStep(null);
  }
}
