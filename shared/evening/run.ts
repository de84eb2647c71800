import type { Entry, JournalHeader, NewHeader } from '../documents/journal';
import type { RunRecord } from '../documents/record';
import type { Activity } from '../engine/activity';
import { type Chosen, Decisions } from '../engine/choices';
import type { Cue } from '../engine/cue';
import { hasEnded, recordPartOf } from '../engine/game';
import type { Instant, RunTime } from '../util/time';
import { type Language, languageFor } from '../words/languages';
import { inLanguage } from '../words/words';
import { type Advance, History, type Press } from './history';
import {
  advanceGames,
  earliestDeadline,
  type Games,
  gameOf,
  guestParts,
  onStage,
  openGames,
  type Programme,
  pendingIn,
  titleOnStage,
} from './host-and-guest';
import { Notebook } from './notebook';
import { forReader } from './retelling';
import { RollCall } from './roll-call';
import { scenesOf } from './scenes';

const withChoices = <One extends Entry>(entry: One, { made }: Decisions): One =>
  made.length > 0 ? { ...entry, chosen: made } : entry;

/** A run as one reader sees it. */
export type ShownRun = Pick<
  Run,
  'header' | 'games' | 'notebook' | 'hasEnded' | 'lastTime' | 'record' | 'undoLabel' | 'redoLabel'
>;

/**
 * A run is its journal, folded. Live play and replay differ only in where the choices come from.
 * It reads no clock and writes no file, and all that it keeps is in the language that it began in.
 */
export class Run {
  readonly header: JournalHeader;
  readonly language: Language;
  readonly notebook = new Notebook();
  readonly rollCall: RollCall;
  games: Games;
  /** The latest time in the journal: where the clock stands after a restart. */
  lastTime: RunTime = 0;
  private readonly programme: Programme;
  // Undo leaves these two alone, since people do not forget what they were shown.
  private readonly chosen: Chosen = [];
  private readonly cuedAt: Record<string, RunTime> = {};
  private readonly history = new History((games, entry) =>
    this.inOwnLanguage(() => this.advance(games, entry, new Decisions(entry.chosen ?? [])).games),
  );

  /** A new header has nothing chosen yet. `header` is then the one to write. */
  constructor(header: NewHeader & Partial<JournalHeader>, activities: readonly Activity[]) {
    const decisions = new Decisions(header.chosen ?? null);
    this.programme = { header, activities };
    this.language = languageFor([header.language ?? 'en']);
    this.games = this.inOwnLanguage(() => openGames(this.programme, decisions));
    this.rollCall = new RollCall(header);
    this.header = { chosen: decisions.made, ...header };
  }

  get hasEnded(): boolean {
    return hasEnded(this.games.host);
  }

  /** How many presses can be undone. */
  get depth(): number {
    return this.history.depth;
  }

  get undoLabel(): string | null {
    return this.history.undoLabel;
  }

  get redoLabel(): string | null {
    return this.history.redoLabel;
  }

  /** In the present language. It is for one round of views. */
  get shown(): ShownRun {
    const run = this;
    const { header, notebook, hasEnded, lastTime } = run;
    return {
      ...{ header, notebook, hasEnded, lastTime },
      games: forReader(run.games),
      record: (now) => run.recordForReader(now),
      get undoLabel(): string | null {
        return run.undoLabel;
      },
      get redoLabel(): string | null {
        return run.redoLabel;
      },
    };
  }

  /** For whatever will be stored with it, or must not change with who is reading. */
  inOwnLanguage<Result>(work: () => Result): Result {
    return inLanguage(this.language, work);
  }

  pressTo(type: 'undo' | 'redo'): Press | undefined {
    return this.history.pressTo(type);
  }

  /** Takes a new entry. Returns it as it must be written, and its cues. If it throws, nothing has changed. */
  enter(draft: Entry): { entry: Entry; cues: Cue[] } {
    const decisions = new Decisions(null, this.chosen);
    const entry = 'allowed' in draft ? { ...draft, during: this.during(draft.at, draft.wall) } : draft;
    const cues = this.fold(entry, decisions);
    return { entry: withChoices(entry, decisions), cues };
  }

  /** Replays an entry, choosing nothing. It throws if this version cannot play it. */
  apply(entry: Entry): void {
    this.fold(entry, new Decisions(entry.chosen ?? []));
  }

  /** The earliest deadline that `now` has reached. It bears its own time, so a chain of timers never drifts. */
  dueEntry(now: RunTime, wall: Instant): Entry | null {
    const due = earliestDeadline(this.games);
    if (!due || due.at > now) return null;
    return { type: 'deadline', at: due.at, wall: wall - (now - due.at), activity: due.activity, name: due.type };
  }

  /** What to enter as the clock starts again. */
  entriesAfterHold(at: RunTime, wall: Instant): Entry[] {
    return pendingIn(this.games)
      .filter((due) => due.at === 'afterHold')
      .map(({ activity, type }) => ({ type: 'deadline', at, wall, activity, name: type }));
  }

  /** What is on just now, in words, for a note or a breach. */
  during(now: RunTime, wall: Instant): string {
    return this.inOwnLanguage(() => titleOnStage(this.games, now, wall));
  }

  record(now: RunTime): RunRecord {
    return this.inOwnLanguage(() => this.recordForReader(now));
  }

  private recordForReader(now: RunTime): RunRecord {
    const { host, score } = forReader(this.games);
    return {
      id: this.header.id,
      troupe: this.header.troupe,
      startedAt: this.header.startedAt,
      length: now,
      isFinished: this.hasEnded,
      ...recordPartOf(host, now),
      guests: guestParts(this.games, now),
      ...(score && { score: score.activity.record(score.state, now).facts }),
      ...this.notebook.record(scenesOf(this.games)),
      breaches: this.history.breaches,
      ...(this.header.roll && { sittings: this.rollCall.sittings }),
    };
  }

  private fold(entry: Entry, decisions: Decisions): Cue[] {
    const before = this.games;
    const cues = this.inOwnLanguage(() => this.take(entry, decisions));
    this.chosen.push(...(Array.isArray(entry.chosen) ? entry.chosen : decisions.made));
    for (const { name } of cues) this.cuedAt[name] = entry.at;
    this.rollCall.take({ entry, before, after: this.games, hasCues: cues.length > 0, depth: this.depth });
    this.lastTime = Math.max(this.lastTime, entry.at);
    return cues;
  }

  private take(entry: Entry, decisions: Decisions): Cue[] {
    switch (entry.type) {
      case 'press':
        return this.press(entry, decisions);
      case 'deadline': {
        const { games, cues } = this.advance(this.games, entry, decisions);
        this.history.noteDeadline(withChoices(entry, decisions));
        this.games = games;
        return cues;
      }
      // The clock does not rewind, so deadlines that have since passed are due again afterwards.
      case 'undo':
      case 'redo':
        this.games = this.history[entry.type](this.games);
        this.interrupt(entry, decisions);
        return [];
      case 'note':
      case 'noteChange':
      case 'walk':
        this.notebook.take(entry);
        return [];
      case 'roll':
      case 'mark':
        return [];
    }
  }

  /** A chart takes `interrupted` in a state that is not safe to come back to. */
  private interrupt({ at, wall }: Entry, decisions: Decisions): void {
    const { activity, state } = onStage(this.games);
    const event = { type: 'interrupted', at, wall, cuedAt: this.cuedAt };
    if (!state.can(event)) return;
    this.games = advanceGames(this.programme, this.games, activity.id, event, decisions).games;
    this.history.breakTrail();
  }

  private press(entry: Press, decisions: Decisions): Cue[] {
    const { activity, allowed, during, at, wall } = entry;
    if (!gameOf(this.games, activity)) throw new Error(`${activity} is not being played.`);
    const breach = allowed ? { at, wall, during: during ?? this.during(at, wall), text: allowed } : null;
    const { games, cues } = this.advance(this.games, entry, decisions);
    this.history.notePress(withChoices(entry, decisions), this.games, breach);
    this.games = games;
    return cues;
  }

  private advance(games: Games, entry: Advance, decisions: Decisions): { games: Games; cues: Cue[] } {
    const { activity, at, wall } = entry;
    const command = entry.type === 'press' ? entry.command : { type: entry.name };
    return advanceGames(this.programme, games, activity, { ...command, at, wall }, decisions);
  }
}
