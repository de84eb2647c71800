import type { WeekOnOffer } from '../../../shared/classes/weeks';
import type { Settings } from '../../../shared/documents/settings';
import type { Troupe } from '../../../shared/documents/troupe';
import type { Seat } from '../../../shared/engine/moment';
import type { ShownRun } from '../../../shared/evening/run';
import type { GoMeaning, HoldCause } from '../../../shared/evening/stage-chart';
import type { HandsFree } from '../../../shared/people/hands-free';
import type { Member } from '../../../shared/people/roster';
import type { Countdown, PhoneCountdown } from '../../../shared/protocol/pacing';
import type { HomePage } from '../../../shared/protocol/pages';
import type { HomePlace, PresetChoice, RoomView, SetupPlace, SoundView, Status } from '../../../shared/protocol/views';
import type { RecordingMark, RecordingView, Watchable, Watching } from '../../../shared/recording/views';
import type { Face } from '../../../shared/show/face';
import type { Show } from '../../../shared/show/show';
import type { Timer } from '../../../shared/util/time';
import type { Language } from '../../../shared/words/languages';

/** What the operator has put over the activity on the audience screen. */
export type Overlay = Pick<RoomView, 'isBlackout' | 'message' | 'card'>;

export interface Running {
  at: 'run';
  run: ShownRun;
  /** Null unless it is held. */
  holdCause: HoldCause | null;
  sideTimer?: Timer | undefined;
}

/** What each screen is told of a recording. */
export interface Recorded {
  mark: RecordingMark | undefined;
  console: RecordingView;
  watching: Watching | undefined;
  watchable: Watchable | undefined;
}

/** All that views are built from. */
export interface Snapshot {
  place: HomePlace | SetupPlace | Running;
  roster: Member[];
  troupe: Troupe['people'];
  nextTime: NonNullable<Troupe['nextTime']>;
  /** Those of the activity that is being set up. Only a remote needs them, so they are listed on demand. */
  presets(): PresetChoice[];
  /** These too. */
  todaysWeeks(): WeekOnOffer[];
  /** Of the run that is on, or the one that is being set up. */
  show: Show;
  pictures?: RoomView['pictures'];
  sound?: SoundView | undefined;
  recorded?: Recorded | undefined;
  goMeaning: GoMeaning;
  handsFree: HandsFree;
  /** Only in a run in which everyone is playing. */
  countdown?: Countdown | undefined;
  tapsFor(seat: Seat): PhoneCountdown['taps'];
  /** Only while the phones have pages to take home. */
  pageFor?: ((seat: Seat) => HomePage | undefined) | undefined;
  /** What its set-up calls it, or nothing. */
  showTitle: string;
  face: Face;
  /** Those that are not for everyone, by recipient. */
  messages: Partial<Record<string, string>>;
  roomsLanguage: Language;
  overlay: Overlay;
  settings: Settings;
  status: Status;
}
