import type { Entry } from '../documents/journal';
import type { Remark } from '../documents/record';
import { gameForReader } from '../engine/retelling';
import { type Games, gameOf } from './host-and-guest';

export type Press = Extract<Entry, { type: 'press' }>;
/** An entry that moves the games on. */
export type Advance = Extract<Entry, { type: 'press' | 'deadline' }>;

/** Past each age, only one step in so many keeps its games, and Undo plays forward from the nearest that does. */
const THINNING = [
  { age: 16, stride: 64 },
  { age: 256, stride: 1024 },
];

interface Step {
  press: Press;
  /** Kept once it has been undone, since timers may move the games on before Redo. */
  madeOn?: Games | undefined;
  breach: Remark | null;
}

/** The entries to replay on the step before, to get these games. Null after Redo or `breakTrail`, which cannot be replayed. */
type Trail = Advance[] | null;

function labelOf({ press }: Step, before: Games): string {
  const game = gameOf(before, press.activity);
  return game?.activity.labelOf(gameForReader(game).state, press.command) ?? '';
}

/**
 * The presses that can be undone and redone. Each state has its own copy of whatever lists changed,
 * so keeping them all would cost memory by the square of a run's length.
 */
export class History {
  private readonly done: (Step & { games: Games | null; trail: Trail })[] = [];
  private undone: (Step & { madeOn: Games; games: Games })[] = [];
  private trail: Trail = null;

  constructor(private readonly replay: (games: Games, entry: Advance) => Games) {}

  get depth(): number {
    return this.done.length;
  }

  get undoLabel(): string | null {
    const step = this.done.at(-1);
    return step ? labelOf(step, step.madeOn ?? this.gamesAt(this.done.length - 1)) : null;
  }

  get redoLabel(): string | null {
    const step = this.undone.at(-1);
    return step ? labelOf(step, step.madeOn) : null;
  }

  /** The press that Undo would take back, or that Redo would make again. */
  pressTo(type: 'undo' | 'redo'): Press | undefined {
    return (type === 'undo' ? this.done : this.undone).at(-1)?.press;
  }

  get breaches(): Remark[] {
    return this.done.flatMap(({ breach }) => breach ?? []);
  }

  /** `press` is as the journal has it, with what was chosen. */
  notePress(press: Press, before: Games, breach: Remark | null): void {
    if (!press.isJoined) this.push({ press, breach }, before, []);
    this.trail?.push(press);
    this.undone = [];
  }

  noteDeadline(entry: Advance): void {
    this.trail?.push(entry);
  }

  /** The games have been changed by something that is no entry. */
  breakTrail(): void {
    this.trail = null;
  }

  /** The games to go back to. */
  undo(present: Games): Games {
    const step = this.done.at(-1);
    if (!step) return present;
    const games = this.gamesAt(this.done.length - 1);
    this.undone.push({ press: step.press, breach: step.breach, madeOn: step.madeOn ?? games, games: present });
    this.done.pop();
    this.trail = step.trail;
    return games;
  }

  redo(present: Games): Games {
    const step = this.undone.pop();
    if (step) this.push(step, present, null);
    return step?.games ?? present;
  }

  private push({ press, madeOn, breach }: Step, games: Games, nextTrail: Trail): void {
    this.done.push({ press, madeOn, breach, games, trail: this.trail });
    this.trail = nextTrail;
    for (const { age, stride } of THINNING) {
      const place = this.done.length - 1 - age;
      const old = this.done[place];
      if (old?.trail && place % stride !== 0) old.games = null;
    }
  }

  private gamesAt(place: number): Games {
    const step = this.done[place];
    if (!step) throw new Error('There is no such step to go back to.');
    step.games ??= (step.trail ?? []).reduce((games, entry) => this.replay(games, entry), this.gamesAt(place - 1));
    return step.games;
  }
}
