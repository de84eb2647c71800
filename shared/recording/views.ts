import type { Playhead } from '../show/films';
import type { Amount } from '../show/media-files';
import type { Duration, Instant } from '../util/time';
import type { Trouble } from './commands';
import type { Devices, Take } from './format';

/** Why nothing is captured just now, although Record is on. */
export type Pause = 'hold' | 'break' | 'notes' | 'person' | 'ended';

/** On every screen, for as long as a camera or a microphone is recording. */
export interface RecordingMark {
  hasPicture: boolean;
  /** It has only just begun, so it is spelt out. */
  isNews: boolean;
}

/** What the capturing page is to do. */
export interface CaptureOrder {
  /** A new one closes the devices and opens them afresh, so that nothing from before it is in their buffers. */
  session: number;
  /** Null while aiming. A new one follows the last with no gap. */
  take: string | null;
}

/** The one take of a clip that is on the screen. */
export interface Frame {
  path: string;
  playhead: Playhead;
  hasPicture: boolean;
  /** To be loaded out of sight. */
  next: string | null;
}

export interface Watching {
  title: string;
  frame: Frame;
  /** In the whole clip. */
  playhead: Playhead;
  length: Duration;
}

/** While notes are given: what of this scene can be played on the projector. */
export interface Watchable {
  hasScene: boolean;
  notes: { id: number; words: string; wall: Instant }[];
  watching: Omit<Watching, 'frame'> | null;
}

/** For the console. Absent unless Record has been ticked for this set-up or this run. */
export interface RecordingView {
  isOn: boolean;
  devices: Devices;
  pause: Pause | null;
  /** The id of the page that has the devices. */
  page: string | null;
  order: CaptureOrder | null;
  troubles: Trouble[];
  /** Each has Play. */
  scenes: string[];
  notes: number[];
}

export interface RecordingAnswers {
  readRecording: { takes: Take[]; bytes: number; problem: string | null } | null;
  surveyRecordings: Amount;
  forecastRecording: { freeBytes: number; left: { scenes: number; recorded: number } | null };
  exportRecording: { name: string; zip: string };
}
