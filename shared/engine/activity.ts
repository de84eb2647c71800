import type { AnyMachineSnapshot, AnyStateMachine, MachineContext } from 'xstate';
import type { ZodType } from 'zod';
import type { Format } from '../documents/format';
import type { CastSize, ScoreCall, Scoring } from '../evening/scoring';
import type { Staging } from '../evening/staging';
import type { Rounds } from '../importing/timer';
import type { Documents, Shelf } from '../library/shelf';
import type { ClassWishes } from '../people/class-wishes';
import type { Member, Player, PlayerId } from '../people/roster';
import type { Pair, Wishes } from '../people/wishes';
import type { Show } from '../show/show';
import type { Duration, Hours, Instant, RunTime, Timer } from '../util/time';
import type { Choosers } from './choices';
import type { Keepsake } from './keepsake';
import type { Command, Moment, Seat } from './moment';
import { type Rules, rulesOf } from './rules';
import type { Ruling } from './ruling';

export * from './moment';

/** A game that an activity may open inside itself. */
export type Guest = Pick<Activity, 'id' | 'title'> & {
  /** While the host is being set up: the game as it was last set up, and how long that takes. */
  usual?: { setup: Record<string, unknown>; minutes: number };
};
/** What a host may ask of one before it is opened. */
export type GuestRules = Guest &
  Pick<Activity, 'fewestPlayers' | 'shelves' | 'setupSchema' | 'setupProblem' | 'presets'>;

/** All that a run starts from. */
export interface Opening<Setup = unknown, Choices = unknown> {
  players: Player[];
  setup: Setup;
  guests: Guest[];
  /** The class's, or the host's for a game that is played inside another activity. */
  wishes?: Wishes | undefined;
  /** All that the class asked when the run began. Without it the journal is older, and holds no choice made for it. */
  classWishes?: ClassWishes | undefined;
  /** The rules that the run was begun under, which a later version must keep to. */
  rulesVersion: number;
  at: RunTime;
  wall: Instant;
  choose: Choices;
}

/** What the journals of release 0.1.0 still need. */
export interface Released<Setup, Choices> {
  defaults: Partial<Setup>;
  choosers: Choosers<Choices>;
}

/** An event that the stage sends when the run clock reaches `at`. Taking it must remove or move the deadline. */
export interface Deadline<Type extends string = string> {
  type: Type;
  at: RunTime;
}

/** Where things stand, for the operator's header, screen readers, the remote and notes. It holds no game secret. */
export interface Summary {
  title: string;
  detail: string;
  timer: Timer | null;
  next: string | null;
  /** How the finish looks. Never for the room. */
  outlook: { text: string; isLate: boolean } | null;
  /** The leader's private reminders. */
  notes: string | null;
}

/** A scene, beat, case or block that has begun. The room is shown it while notes are given, so it holds no secret. */
export interface PlayedScene {
  /** The same if it is undone and played again. The scene in which a host opens a game has the invitation's key. */
  id: string;
  title: string;
  /** What it was about, or nothing. */
  card: string;
  cast: { player: PlayerId; part?: string }[];
}

/** A block or beat as a show-control desk names it. */
export interface NamedBlock {
  number: number | null;
  title: string;
  /** The command that goes to it, or null when none can. */
  jump: (Command & Record<string, unknown>) | null;
}

/** How to play one game, where that depends on the set-up. */
export interface Lesson {
  title: string;
  points: string[];
}

/** Marks a view with its viewer, for the compiler alone, so that none can be sent to another. */
export type For<Viewer extends 'audience' | 'operator' | 'phone', View = object> = View & { readonly viewer?: Viewer };

/** What the house's picture depends on. */
export interface HouseSight {
  isPreview: boolean;
  /** The block or the beat has asked for its clock. */
  showsClock: boolean;
}

/** What the performers' screen has beside its picture. */
export interface Wings {
  on: string[];
  next: string | null;
  timer: Timer | null;
}

/** Who took what part, in the same terms for every activity. */
export interface Participation {
  players: { id: PlayerId; name: string; stageTime: Duration; turns: number; holds: number }[];
  /** Each set of people who played together. */
  groups: PlayerId[][];
}

export interface PlayedMaterial {
  id: string | undefined;
  title: string;
}

/** What the choice of presets may depend on. */
export interface PresetSources<Setup> {
  setup: Setup;
  players: readonly Player[];
  hours?: Hours;
  wishes?: ClassWishes | undefined;
  library: Documents;
}

/** Material that one tap puts into the set-up, such as a plan or a genre. */
export interface Preset<Setup = unknown> {
  id: string;
  title: string;
  detail: string;
  changes: Partial<Setup>;
  /** It can be chosen, but belongs under another of Home's choices. */
  isUnlisted?: boolean;
  /** For one that is a whole game, which a host then lists among its own material. */
  billing?: Billing;
}

export interface Billing {
  /** What sort of game it is. */
  focus: string;
  about: string;
  /** A point to a line. */
  howToPlay: string;
  minutes: number;
}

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

/**
 * What an activity supplies to the stage. All of it is pure.
 *
 * Its statechart takes `begin()` as input, tags its last state `ended`, and takes the roster's
 * `arrive` and `leave`. If it has a timer to lengthen, it takes `{ type: 'addTime', seconds }`.
 */
export interface Activity<Setup = unknown, State = AnyMachineSnapshot, Facts = unknown, Choices = object>
  extends Rules {
  id: string;
  title: string;
  tagline: string;
  /** Rises only when an old journal would no longer replay to the same evening. */
  rulesVersion: number;
  /** Zero when it can run with no names at all. */
  fewestPlayers: number;
  /** The material that users keep for it, such as casts or plans. Each shelf refers only to those before it. */
  shelves: Shelf[];

  /** Takes a half-finished form, and fills in every default when given `{}`. */
  setupSchema: ZodType<Setup>;
  setupMigrations?: Format['migrations'];
  /** Why this set-up cannot begin and what to do about it, or null. */
  setupProblem(setup: Setup, players: readonly Player[], guests: readonly GuestRules[]): string | null;
  /** What GO offers to begin, if not the activity's title. */
  titleOf?(setup: Setup): string;
  /** About how many minutes it takes, for a host to plan by. */
  minutesOf?(setup: Setup, players: number): number;
  /** For casting by a score. Without it, a game takes any number from `fewestPlayers`. */
  castSize?(setup: Setup): CastSize;
  presets?(sources: PresetSources<Setup>): Preset<Setup>[];
  /** For a set-up that keeps its show somewhere other than under `show`. */
  showIn?(setup: Setup): Show | undefined;
  /** Its walk-in, its pictures and sounds, and how the blackout line ends a scene. */
  staging?(state: State, moment: Moment): Staging;
  /** What a show calls it, in place of `title`: the plan's name, or the play's. */
  billedAs?(setup: Setup): string;
  /** The fields of the set-up that each troupe has its own of. */
  troupeFields?: string[];
  /** For a set-up in which release 0.1.0 kept people apart: those pairs, and the set-up with only some of them. */
  apartIn?(setup: Setup): { pairs: Pair[]; leaving(pairs: Pair[]): Setup };
  /** For an activity in which wishes can be changed. The troupe keeps the changes. */
  classWishes?(state: State): ClassWishes;
  /** The set-up is as the journal has it: complete when it was written, and never checked again. */
  begin(opening: Opening<Setup, Choices>): MachineContext;
  choosers: Choosers<Choices>;
  released?: Released<Setup, Choices>;
  machine: AnyStateMachine;

  /** Every deadline that is pending, in any order. */
  deadlines(state: State): Deadline[];
  /** For a timer that aims at a time of day: the deadline that fires as the run clock starts again. */
  afterHold?(state: State): string | null;
  roster(state: State): Member[];
  /** Once it has ended: whether it was given up, and so says nothing of how long it takes. */
  wasCutShort?(state: State): boolean;
  blocks?(state: State): NamedBlock[];
  /** For the activity that runs a plain timer. */
  quickTimer?: {
    /** A set-up with nothing but the timer. */
    setup(setup: Setup, timer: Rounds): Setup;
    /** The command that puts the timer in the open block's place until it ends. */
    command(timer: Rounds): Command;
    /** That command's timer, if what is on could not wait for it and then go on as it was. */
    beside(state: State, command: Command): Rounds | null;
  };
  invitation?(state: State): Invitation | null;
  /** For a host: what its open block asks of the score. */
  scoreCall?(state: State): ScoreCall | null;
  /** For the one activity that keeps the score beside the others. */
  scoring?: Scoring<State>;
  /** Spells out a command that was offered in short. Null when that offer has gone. The command is unchecked. */
  inFull?(state: State, command: Command, moment: Moment): Command | null;
  /** Refuses a command that would lead to an invitation which its guest could not take. */
  reviewForGuests?(state: State, command: Command, guests: readonly GuestRules[]): Ruling | null;

  /** With null, or without this, How to play is the one in the activity's screens. */
  lesson?: { ofSetup(setup: Setup): Lesson | null; ofState(state: State): Lesson | null };

  // Views are built field by field. They are sent only when they change, so they hold timers, never `now`.
  summary(state: State, moment: Moment): Summary;
  /** What notes are filed under. A note goes under the last, unless another is chosen. */
  scenes(state: State): PlayedScene[];
  /** `peek` names the secret that the operator is holding a key to see. */
  operatorView(state: State, moment: Moment, peek: string | null): For<'operator'>;
  /** The operator's preview is in the players' sight, even when the audience screen is not. */
  audienceView(state: State, moment: Moment, isPreview: boolean): For<'audience'>;
  /** With an audience, in place of `audienceView`: no clock unless it is asked for, and no rule or coaching. */
  houseView?(state: State, moment: Moment, sight: HouseSight): For<'audience'>;
  /** Whether what is on now asks for the house to see its clock. A host asks for its guest too. */
  showsClock?(state: State): boolean;
  /** Where the performers' screen differs from the summary, or its `slide` from the preview of `audienceView`. */
  performersView?(state: State, moment: Moment): Partial<Wings & { slide: For<'audience'> }>;
  phoneView(state: State, moment: Moment, seat: Seat): For<'phone'>;

  /** The plain facts so far, with no secret that is still in play. */
  facts(state: State, now: RunTime): Facts;
  factsSchema: ZodType<Facts>;
  /** `whole` includes the games that were played inside it. */
  keepsake(facts: Facts, whole: Participation): Keepsake;
  /** Lines for the Archive to collect, from a record's unchecked facts. */
  rememberedLines?(facts: unknown): { text: string; player: string; play: string }[];
  /** The drills and games that a run played, from a record's unchecked facts. */
  played?(facts: unknown): PlayedMaterial[];
  participation(state: State, now: RunTime): Participation;
  /** For the register. Without this, the class meets and plays from the first scene on. */
  playing?: {
    /** Whether the class has met. */
    hasBegun(state: State): boolean;
    /** The same, from the unchecked facts of an older record. */
    isIn(facts: unknown): boolean;
    /** Whether anyone is playing just now, if that is not so from the beginning. */
    isOn?(state: State): boolean;
  };
}

type Usual = 'shelves' | 'setupProblem' | 'deadlines' | 'scenes';
type Definition<Whole extends Record<Usual, unknown>> = Omit<Whole, keyof Rules | Usual | 'roster'> &
  Partial<Pick<Whole, Usual>> & { moves: object };

/** Derives the rules from the table of moves, and fills in what a simple activity does without. */
export function defineActivity<Setup, State extends { context: { roster: Member[] } }, Facts, Choices>({
  moves,
  ...parts
}: Definition<Activity<Setup, State, Facts, Choices>>): Activity<Setup, State, Facts, Choices> {
  return {
    shelves: [],
    setupProblem: () => null,
    deadlines: () => [],
    scenes: () => [],
    roster: ({ context }) => context.roster,
    ...rulesOf(parts.id, moves),
    ...parts,
  };
}
