import type { AnyMachineSnapshot, AnyStateMachine, MachineContext } from 'xstate';
import type { ZodType } from 'zod';
import type { Documents, Shelf } from '../library/shelf';
import type { ClassWishes } from '../people/class-wishes';
import type { Leanings } from '../people/leanings';
import type { Member, Player, PlayerId } from '../people/roster';
import type { Wishes } from '../people/wishes';
import type { Duration, Hours, Instant, RunTime, Timer } from '../util/time';
import { type Message, t } from '../words/words';
import type { Choosers, Released } from './choices';
import { type Floor, lastOn } from './floor';
import type { Handout, Keepsake } from './keepsake';
import type { CastSize, Moment, Seat } from './moment';
import type { OrderItem } from './order';
import type { Chore, Pace, PacedMoment } from './pace';
import { type Rules, rulesOf } from './rules';
import type { Staging } from './staging';

export * from './moment';

/** A game that an activity may open inside itself. */
export type Guest = Pick<Activity, 'id' | 'title'> & {
  /** While the host is being set up: the game as it was last set up, and how long that takes. */
  usual?: { setup: Record<string, unknown>; minutes: number };
};
/** What a host may ask of a guest before it is opened. */
export type GuestRules = Guest &
  Pick<Activity, 'fewestPlayers' | 'shelves' | 'setupSchema' | 'setupProblem' | 'presets'>;

/** All that a run starts from. */
export interface Opening<Setup = unknown, Choices = unknown> {
  players: Player[];
  setup: Setup;
  guests: Guest[];
  /** The class's, or the host's for a game that is played inside another activity. */
  wishes?: Wishes | undefined;
  /** The class's wishes when the run began. An older journal has none, and no choices that follow from them. */
  classWishes?: ClassWishes | undefined;
  /** The rules that the run was begun under, which a later version must keep to. */
  rulesVersion: number;
  at: RunTime;
  wall: Instant;
  choose: Choices;
}

/** An event that the stage sends when the run clock reaches `at`. Taking it must remove or move the deadline. */
export interface Deadline<Type extends string = string> {
  type: Type;
  at: RunTime;
}

/** An event that the stage sends as the run clock starts again. */
export interface AfterHold<Type extends string = string> {
  type: Type;
  at: 'afterHold';
}

/** Where things stand, for the operator's header, screen readers, the remote and notes. It holds no game secret. */
export interface Summary {
  title: string;
  detail: string;
  /** The names of those on stage, or about to be. */
  on?: string[];
  /** The one of them who holds a Sheepskin. */
  holder?: string | undefined;
  timer?: Timer | null;
  /** The timer paces only the leader, so the performers are not shown it. */
  isLeadersTimer?: boolean;
  /** How the finish looks. Never for the room. */
  outlook?: { text: string; isLate: boolean } | null;
  /** The leader's private reminders. */
  notes?: string | null;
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

/** How to play one game, where that depends on the set-up. */
export interface Lesson {
  title: string;
  points: string[];
}

/** Marks a view with its viewer, for the compiler alone, so that none can be sent to another. */
export type For<Viewer extends 'audience' | 'operator' | 'phone', View = object> = View & { readonly viewer?: Viewer };

/** Who is looking at the big screen. */
export interface Sight {
  /** The operator's preview is in the players' sight, even when the audience screen is not. */
  isPreview: boolean;
  /** The performers' screen, which a guesser who has left the room can see. */
  isWings?: boolean;
  /** An audience, which is sent no rule or coaching. */
  isHouse: boolean;
  /** A house is sent no clock unless the block or the beat has asked for it. */
  showsClock: boolean;
}

/** Who took what part, in the same terms for every activity. */
export interface Participation {
  players: { id: PlayerId; name: string; stageTime: Duration; turns: number; holds: number }[];
  /** Each set of people who played together. */
  groups: PlayerId[][];
}

/** What a run has come to so far. */
export interface Played {
  /** Plain data, with no secret that is still in play. */
  facts: unknown;
  participation: Participation;
  /** Once it has ended: it was given up, and so says nothing of how long it takes. */
  isCutShort?: boolean;
}

/** What the Archive reads from a record's facts. */
export interface Recalled {
  /** `whole` includes the games that were played inside it. */
  keepsake(whole: Participation): Keepsake;
  /** Lines worth collecting. */
  lines?: { text: string; player: string; play: string }[];
  /** The drills and games that were played. */
  material?: { id: string | undefined; title: string }[];
}

/** What a set-up amounts to. */
export interface Description {
  /** What GO offers to begin, if not the activity's title. */
  title?: string;
  /** What a show calls it: the plan's name, or the play's. */
  showTitle?: string;
  /** About how long it takes, for a host to plan by. */
  minutes?: number;
  /** For casting by a score. Without it, a game takes any number from `fewestPlayers`. */
  castSize?: CastSize;
  /** For a set-up that fewer can play than the activity's `fewestPlayers`. */
  fewestPlayers?: number;
  /** What it needs a person for, even when everyone is playing. */
  needs?: Chore[];
  /** Those that a host will open. */
  games?: { title: string; activity: string; setup: unknown }[];
  /** Without one, How to play is the one in the activity's screens. */
  lesson?: Lesson | null;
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
  listing?: GameListing;
}

export interface GameListing extends Leanings {
  /** What sort of game it is. */
  focus: string;
  about: string;
  /** A point to a line. */
  howToPlay: string;
  minutes: number;
}

/**
 * What an activity supplies to the stage. All of it is pure.
 *
 * Its statechart takes `begin()` as input, tags its last state `ended`, and takes the roster's
 * `arrive` and `leave`. If it has a timer to lengthen, it takes `{ type: 'addTime', seconds }`.
 */
interface Parts<Setup, State, Choices> {
  id: string;
  title: Message;
  tagline: Message;
  /** Rises only when an old journal would no longer replay to the same evening. */
  rulesVersion: number;
  /** Zero when it can run with no names at all. */
  fewestPlayers: number;

  /** The material that users keep for it, such as casts or plans. Each shelf refers only to those before it. */
  shelves: Shelf[];
  /** Takes a half-finished form, and fills in every default when given `{}`. */
  setupSchema: ZodType<Setup>;
  /** Why this set-up cannot begin and what to do about it, or null. */
  setupProblem(setup: Setup, players: readonly Player[], guests: readonly GuestRules[]): string | null;
  /** It is also given the set-ups of old journals. */
  describe(setup: Setup, heads: number): Description;
  presets?(sources: PresetSources<Setup>): Preset<Setup>[];

  /** The set-up is as the journal has it: complete when it was written, and never checked again. */
  begin(opening: Opening<Setup, Choices>): MachineContext;
  choosers: Choosers<Choices>;
  machine: AnyStateMachine;
  /** All that is pending, in any order. */
  deadlines(state: State): (Deadline | AfterHold)[];
  /** When everyone is playing: how long the step that is on deserves, and who may move it on. */
  pace(state: State, moment: PacedMoment): Pace;

  /** The context with its ready material in the reader's language. Views are built from it, and moves never are. */
  retold?(context: MachineContext): MachineContext;
  // Views are built field by field. They are sent only when they change, so they hold timers, never `now`.
  summary(state: State, moment: Moment): Summary;
  /** What has been played, what is on and what is to come. Every screen's “next” is read from it. */
  order?(state: State, moment: Moment): OrderItem[];
  /** What notes are filed under. A note goes under the last, unless another is chosen. */
  scenes(state: State): PlayedScene[];
  /** Which scene is being played, for a recording. By default the last is, and anyone may step in. */
  floor(state: State): Floor;
  staging(state: State, moment: Moment): Staging;
  /** `peek` names the secret that the operator is holding a key to see. */
  operatorView(state: State, moment: Moment, peek: string | null): For<'operator'>;
  audienceView(state: State, moment: Moment, sight: Sight): For<'audience'>;
  phoneView(state: State, moment: Moment, seat: Seat): For<'phone'>;

  record(state: State, now: RunTime): Played;
  /** Checks a stored record's facts, and reads them. */
  fromFacts: ZodType<Recalled>;
  /** What players take home, where the keepsake is not fit for them. Null when there is nothing to keep. */
  handout?(state: State): Handout | null;
}

/** An activity as the stage has it: what its author wrote, and what follows from that. */
export interface Activity<Setup = unknown, State = AnyMachineSnapshot, Choices = object>
  extends Parts<Setup, State, Choices>,
    Rules {
  roster(state: State): Member[];
  /** The registry adds this to those that release 0.1.0 had. */
  released?: Released<Setup, Choices> | undefined;
}

type Defaulted = 'shelves' | 'setupProblem' | 'describe' | 'deadlines' | 'floor' | 'pace' | 'scenes' | 'staging';
type Definition<Whole extends Record<Defaulted, unknown>> = Omit<Whole, Defaulted> &
  Partial<Pick<Whole, Defaulted>> & { moves: object };

/** Derives the rules from the table of moves, and fills in what a simple activity does without. */
export function defineActivity<Setup, State extends { context: { roster: Member[] } }, Choices>({
  moves,
  ...parts
}: Definition<Parts<Setup, State, Choices>>): Activity<Setup, State, Choices> {
  return {
    shelves: [],
    setupProblem: () => null,
    describe: () => ({}),
    deadlines: () => [],
    pace: () => ({ waiting: t('Waiting for GO.') }),
    scenes: () => [],
    floor: (state) => lastOn(parts.scenes?.(state) ?? []),
    staging: () => ({}),
    roster: ({ context }) => context.roster,
    ...rulesOf(parts.id, moves),
    ...parts,
  };
}

export const fewestFor = (activity: Activity, setup: unknown): number =>
  activity.describe(setup, activity.fewestPlayers).fewestPlayers ?? activity.fewestPlayers;
