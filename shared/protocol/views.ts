import type { ArchiveView } from '../archive/answers';
import type { WeekOnOffer } from '../classes/weeks';
import type { NotedScene, Reminder } from '../documents/notes';
import type { Settings } from '../documents/settings';
import type { Troupe } from '../documents/troupe';
import type { Guest, Lesson, Preset, Seat, Summary } from '../engine/activity';
import type { Keepsake } from '../engine/keepsake';
import type { Offer } from '../engine/offer';
import type { OrderItem } from '../engine/order';
import type { NextStep } from '../evening/host-and-guest';
import type { Note } from '../evening/notebook';
import type { Needed } from '../evening/pacing';
import type { Next } from '../evening/running-order';
import type { Card, HoldCause } from '../evening/stage-chart';
import type { Pictures } from '../evening/staging';
import type { HandsFree } from '../people/hands-free';
import type { Member, Player } from '../people/roster';
import type { RecordingMark, RecordingView, Watchable, Watching } from '../recording/views';
import type { EveningId } from '../show/evenings';
import type { Face } from '../show/face';
import type { ScoreView } from '../show/score-view';
import type { Hours, Instant, Timer } from '../util/time';
import type { Language } from '../words/languages';
import type { Countdown, PhoneCountdown } from './pacing';
import type { HomePage } from './pages';

/**
 * Who is at the far end of a link. The link decides this; a message never does.
 * `audience` is the host's own audience window, whose keys work; a `screen` only watches.
 * `performers` and `wings` are the same pair for the performers' screen.
 */
export type Viewer =
  | { role: 'operator' | 'audience' | 'screen' | 'performers' | 'wings' | 'remote' | 'control' | 'visitor' }
  | { role: 'player'; seat: Seat };

/** Every screen's view says how to write a time of day. */
export interface WithHours {
  hours?: Hours | undefined;
}

export interface ActivityLabel {
  id: string;
  title: string;
  tagline: string;
  /** For a plan: which sort it is. */
  evening?: EveningId;
}

export interface Invite {
  url: string;
  code: string;
}

/** The scene that notes are being given on, as the room sees it. */
export interface Review {
  title: string;
  card: string;
  cast: { name: string; part: string | null }[];
  /** "2 of 9". */
  place: string;
  /** Only one that has been sent. */
  note: { text: string; names: string[] } | null;
}

/** What the room sees. */
export interface RoomView {
  theme: Settings['theme'];
  isHeld: boolean;
  /** Someone called the Hold, so its card shows even in a blackout. A restart or a sleep lights nothing. */
  isHoldCalled?: boolean;
  isBlackout: boolean;
  message: string | null;
  card: Card | null;
  join: Invite | null;
  activity: ActivityLabel | null;
  /** While How to play is up. */
  lesson: Lesson | null;
  /** The activity's own audience view, once a run has begun. */
  slide: unknown;
  /** In place of the slide, while notes are being given. */
  review: Review | null;
  /** In place of that. */
  watching?: Watching | undefined;
  recording?: RecordingMark | undefined;
  pictures?: Pictures | undefined;
  /** A countdown beside what is on. */
  sideTimer?: Timer | undefined;
  countdown?: Countdown | undefined;
  score: ScoreView | null;
  /** It is the house's picture. */
  hasAudience: boolean;
  face: Face;
}

/** The picture that a rehearsal would have, with who is on and what is next. */
export interface PerformersView {
  role: 'performers';
  picture: RoomView;
  on: string[];
  timer: Timer | null;
  next: string | null;
  /** During a game block, the block's own timer. */
  blockTimer: Timer | null;
  message: string | null;
  isBlackout: boolean;
}

/** A message for one phone goes to this, followed by its seat. */
export const ONE_PHONE = 'phone:';

/** Somewhere that a message can go, and the message that is there now. */
export interface Recipient {
  /** As the `message` command takes it. */
  to: string;
  label: string;
  showing: string | null;
}

export interface Transport {
  go: string | null;
  /** The id of GO's step, of which `go` is the label. */
  step: string | null;
  undo: string | null;
  redo: string | null;
  isHeld: boolean;
}

export interface NotesView {
  scenes: NotedScene[];
  /** The scene that a note made now goes under. */
  present: string;
  /** With the deleted ones, which can be put back. */
  notes: readonly Note[];
  /** While notes are being given: the scene, and the note that the room is shown. */
  review: { scene: NotedScene; shown: number | null } | null;
}

export interface RunPlace {
  at: 'run';
  id: string;
  activity: ActivityLabel;
  /** The activity's own operator view. */
  view: unknown;
  summary: Summary;
  /** What its set-up calls the whole run. */
  title: string;
  order: OrderItem[];
  next: Next | null;
  offers: Offer[];
  roster: Member[];
  /** Null unless it is held. */
  holdCause: HoldCause | null;
  /** The activity that this game is being played inside, and its way on. */
  host: { activity: ActivityLabel; summary: Summary; next: NextStep | null } | null;
  /** Once it has ended. */
  keepsake: Keepsake | null;
  hasPages: boolean;
  notes: NotesView;
}

export interface SetupPlace {
  at: 'setup';
  activity: ActivityLabel;
  /** Of what GO would begin. */
  title: string;
  setup: unknown;
  players: Player[];
  guests: Guest[];
  lesson: Lesson | null;
  /** What will need a person. Empty unless everyone is playing. */
  needed: Needed[];
  problem: string | null;
}

export interface HomePlace {
  at: 'home';
  activities: ActivityLabel[];
  /** The run that was last left before its end. */
  unfinished: { id: string; title: string; startedAt: Instant } | null;
  archive: ArchiveView;
}

export interface DisplayChoice {
  display: NonNullable<Settings['display']>;
  hasAudience: boolean;
  hasOperator: boolean;
}

export interface PhonesStatus {
  address: string;
  takesNewcomers: boolean;
  join: Invite;
  remote: Invite;
  screen: Invite;
  performers: Invite;
  seats: { seat: Seat; name: string; isConnected: boolean }[];
  remotes: number;
  screens: number;
}

/** What the parts around the stage report to the operator. */
export interface Status {
  /** Null in browser mode, where no window can be placed. */
  desktop: {
    audience: 'fullscreen' | 'window' | 'unplugged' | 'starting';
    displays: DisplayChoice[];
    /** Under Wayland, the operator drags the window to the projector. */
    isPlacedByHand?: boolean;
  } | null;
  /** Browser mode's link to the audience page. */
  audienceUrl: string | null;
  audiencePages: number;
  performersUrl: string | null;
  /** Windows, pages and tablets that show the performers' screen. */
  performersScreens: number;
  /** The id of the display that the performers' window fills. */
  performersDisplay: number | null;
  /** Why saving fails, for as long as it does. */
  notSaving: string | null;
  /** Null while phones are off. */
  door: PhonesStatus | null;
  addresses: { address: string; adapter: string }[];
  control: { token: string; problems: string[] };
  /** No page may sound until it is clicked, or the chosen loudspeaker has gone. */
  soundProblem?: 'blocked' | 'speakerGone' | undefined;
  /** Speech is wanted, and the page that plays the sounds has no voice for it. */
  isVoiceMissing?: boolean;
  /** The pictures and sounds of the set-up on screen that cannot be used. */
  lostMedia: { hash: string; name: string; health: 'missing' | 'damaged' }[];
  /** Each stays until it is dismissed. */
  alerts: string[];
}

/** The sound controls of a show. */
export interface SoundView {
  /** The title of each of its sounds. */
  pad: string[];
  /** The walk-in's or the interval's music has been stopped, and can be started again. */
  mayPlayMusic: boolean;
  /** One that is over, or that Undo or a recovery has brought back. */
  mayPlayFilm: boolean;
}

export interface OperatorView {
  recording?: RecordingView | undefined;
  handsFree: HandsFree;
  countdown?: Countdown | undefined;
  sound?: SoundView | undefined;
  place: HomePlace | SetupPlace | RunPlace;
  room: RoomView;
  /** Null while there is neither an audience nor a performers' screen. */
  performers: PerformersView | null;
  /** The usual one comes first. */
  recipients: Recipient[];
  transport: Transport;
  settings: Settings;
  status: Status;
}

/** What show control is told. The remote's view adds to it. */
export interface ControlView {
  role: 'remote';
  transport: Transport;
  summary: Summary | null;
  next: string | null;
  offers: Offer[];
  /** During a game block, the block's own timer. */
  blockTimer: Timer | null;
  score: ScoreView | null;
  /** How many marked moments are still to be written up. Null outside a run. */
  notes: { marks: number; areBeingGiven: boolean } | null;
}

interface PlayerView {
  role: 'player';
  countdown?: PhoneCountdown | undefined;
  name: string;
  isHeld: boolean;
  /** The message to the room. */
  message: string | null;
  /** There is a run to stop. */
  isInPlay: boolean;
  /** Tells the game on stage from every other, of the same activity or not. */
  game: string | null;
  activity: ActivityLabel | null;
  view: unknown;
  offers: Offer[];
  /** From the end of a run until the next is on. */
  page?: HomePage | undefined;
}

export interface PresetChoice extends Omit<Preset, 'changes'> {
  isChosen: boolean;
}

export interface RemoteView extends ControlView {
  handsFree: HandsFree;
  countdown?: Countdown | undefined;
  place:
    | (Pick<HomePlace, 'at' | 'activities' | 'unfinished'> & { today: WeekOnOffer[] })
    | (Pick<SetupPlace, 'at' | 'activity' | 'problem'> & { presets: PresetChoice[]; nextTime: Reminder[] })
    | { at: 'run'; activity: ActivityLabel; hasEnded: boolean; hasPages: boolean };
  /** As for a player's phone. */
  game: string | null;
  /** Everyone who can be ticked in or out. */
  people: Troupe['people'];
  /** Those who fill the empty places before a run. */
  standIns: string[];
  sound?: SoundView | undefined;
  /** It may be waiting, as it does on Hold. */
  isRecordOn?: true | undefined;
  watchable?: Watchable | undefined;
  overlay: Pick<RoomView, 'isBlackout' | 'message' | 'card'>;
  recipients: Recipient[];
  /** Ready messages are sent in it. */
  roomsLanguage: Language;
}

export type PhoneView = Pick<RoomView, 'recording'> &
  (
    | { role: 'visitor'; seats: { seat: Seat; name: string; isTaken: boolean }[]; takesNewcomers: boolean }
    | PlayerView
    | RemoteView
  );
