import type { LibraryDocument } from '../documents/library';
import type { Ruling } from '../engine/ruling';
import type { ListedGame } from '../evening/guests';
import type { Frame } from '../recording/views';
import type { Playhead } from '../show/films';
import type { Media } from '../show/media';
import type { Playable } from '../show/sounds';
import type { RunTime } from '../util/time';
import type { Language } from '../words/languages';
import type { StageCommand } from './commands';

export interface ClockReading {
  now: RunTime;
  isRunning: boolean;
  /** The host's monotonic clock, by which a late tap is known. */
  host: number;
}

export interface Request {
  id: string;
  command: StageCommand;
  /** The host's own clock, as the sender reckoned it when the tap was made. */
  sentAt?: number;
  /** The revision of the view that was on the sender's screen. */
  seen?: number;
}

/** Without a ruling, or with mere advice, the command was taken. */
export interface Answer {
  ruling?: Ruling;
  result?: unknown;
}

export const wasTaken = ({ ruling }: Answer): boolean => !ruling || ruling.kind === 'advice';

/** With `item`, it is about the sound of that one block, beat or scene. */
export type SoundOrder =
  { type: 'sounds'; sounds: Playable[]; item?: string; pad?: number } | { type: 'fadeSounds'; item?: string };

/** One call of the voice. */
export interface Speech {
  id: number;
  text: string;
  /** Of the text, so that a voice can be chosen for it. */
  language: Language;
}

/** What the page that plays the sounds keeps going between cues. */
export interface SoundBed {
  /** A new `id` starts afresh. With no tracks, it is our own tune. */
  music: { id: number; tracks: Media[]; isPaused: boolean } | null;
  /** The sound of the film that is on. One that is hushed fades, and its picture plays on. */
  film: { id: number; file: Media; playhead: Playhead; isHushed: boolean } | null;
  /** The recording that is on the projector. */
  take?: Frame | undefined;
  /** To be fetched before their cue. */
  ready: Media[];
  /** It is to have a voice ready. */
  speaks: boolean;
  volume: number;
  device: string;
}

export type StageMessage<View = unknown> =
  | { type: 'view'; view: View; language: Language; revision: number; clock: ClockReading }
  | { type: 'clock'; clock: ClockReading }
  | ({ type: 'answer'; id: string } & Answer)
  /** A document whose data is null has been removed. */
  | { type: 'library'; documents: LibraryDocument[]; isWhole: boolean }
  | { type: 'games'; games: ListedGame[] }
  | (SoundOrder & ({ type: 'sounds'; volume: number; device: string } | { type: 'fadeSounds' }))
  | { type: 'soundBed'; bed: SoundBed | null }
  /** The `stale` ones are dropped or cut short, and the new ones follow whatever is left. */
  | { type: 'speak'; calls: Speech[]; stale: number[]; volume: number }
  /** For a phone's screen reader. */
  | { type: 'calls'; calls: Speech[] }
  | { type: 'exporting'; percent: number }
  | { type: 'key'; key: string }
  /** A press from a clicker, remote or show control that was not taken, so that the operator sees why. */
  | { type: 'notice'; text: string };

/** A phone sends this bare word to learn that its link is alive, and gets a `clock` back. */
export const PING = 'ping';
/** The WebSocket close code for a link that should not try again. The reason is for the user. */
export const TURNED_AWAY = 4001;

/** The reason that goes with it. The page words it, since a close frame holds only 123 bytes. */
export type TurnAway = 'noCode' | 'wrongCode' | 'barred' | 'full' | 'noToken' | 'partLost';
