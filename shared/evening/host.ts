import type { AnyMachineSnapshot } from 'xstate';
import type { Activity, Command, GuestRules, Moment } from '../engine/activity';
import type { Ruling } from '../engine/ruling';
import type { Rounds } from '../importing/timer';
import type { Documents } from '../library/shelf';
import type { ClassWishes } from '../people/class-wishes';
import type { Player } from '../people/roster';
import type { Pair, Wishes } from '../people/wishes';
import type { EveningId } from '../show/evenings';
import type { Show } from '../show/show';
import type { ScoreCall } from './scoring';

/** Another activity to run inside this one. A new key opens a new game. */
export interface Invitation {
  key: string;
  activity: string;
  /** Who plays it, which need not be everyone who is here. */
  players: Player[];
  /** Turns in earlier games are added to its turns. */
  wishes?: Wishes;
  /** Its own set-up, in place of the one that the run began with. */
  setup?: unknown;
}

/** A way to finish on time, as it stands in the open block. */
export interface CatchUp {
  block: string;
  title: string;
  command: Command;
}

/** The activity that runs a plan, and opens other activities inside it. */
export interface Host<Setup = unknown, State = AnyMachineSnapshot, Choices = object>
  extends Activity<Setup, State, Choices> {
  invitation(state: State): Invitation | null;
  /** Refuses a command that would lead to an invitation which its guest could not take. */
  reviewForGuests(state: State, command: Command, guests: readonly GuestRules[]): Ruling | null;
  /** What its open block asks of the score. */
  scoreCall(state: State): ScoreCall | null;
  /** Spells out a command that was offered in short. Null when that offer has gone. The command is unchecked. */
  inFull(state: State, command: Command, moment: Moment): Command | null;
  /** The mildest that is enough, when it is running late. */
  catchUp(state: State, moment: Moment): CatchUp | null;
  quickTimer: {
    /** A set-up with nothing but the timer. */
    setup(setup: Setup, timer: Rounds): Setup;
    /** The command that puts the timer in the open block's place until it ends. */
    command(timer: Rounds): Command;
    /** That command's timer, if what is on could not wait for it and then go on as it was. */
    beside(state: State, command: Command): Rounds | null;
  };
  eveningIn(setup: Setup): EveningId;
  /** The stored set-up, with the plan that was last open for that sort of evening. */
  turnedTo(evening: EveningId, stored: Record<string, unknown>, library: Documents): Record<string, unknown>;
  showIn(setup: Setup): Show | undefined;
  /** The fields of the set-up that each troupe has its own of. */
  troupeFields: string[];
  /** The pairs that release 0.1.0 kept apart in the set-up, and the set-up with only some of them. */
  apartIn(setup: Setup): { pairs: Pair[]; leaving(pairs: Pair[]): Setup };
  /** They can be changed in the run, and the troupe keeps the changes. */
  classWishes(state: State): ClassWishes;
  /** For the register. In a game, the class meets and plays from the first scene on. */
  playing: {
    /** Whether the class has met. */
    hasBegun(state: State): boolean;
    /** The same, from the unchecked facts of an older record. */
    isIn(facts: unknown): boolean;
    /** Whether anyone is playing just now. */
    isOn(state: State): boolean;
  };
}

export const isHost = (activity: Activity): activity is Host => 'invitation' in activity;
export const asHost = (activity: Activity): Host | undefined => (isHost(activity) ? activity : undefined);

/** A game's set-up keeps its show under `show`. */
export const showOf = (activity: Activity, setup: unknown): Show =>
  (isHost(activity) ? activity.showIn(setup) : (setup as { show?: Show }).show) ?? {};
