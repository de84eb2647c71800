import type { Call } from './call';
import type { Sound } from './cue';
import type { Command } from './moment';

/** A picture, sound or film in the data folder. Documents, set-ups and journals hold this as it is. */
export interface Media {
  /** SHA-256 of the content, which is also the file's name. */
  hash: string;
  /** What the file was called when it was added. It is only ever shown. */
  name: string;
  kind: 'picture' | 'sound' | 'film';
  /** A film's length. */
  seconds?: number | undefined;
  /** A film that has no sound. */
  isSilent?: boolean | undefined;
  /** The decibels that bring it to the common loudness, measured as it was added. */
  levelling?: number | undefined;
  /** The user's own, on top of that. Absent is 1. */
  volume?: number | undefined;
}

export type SoundChoice = Sound | Media | 'silence';

/** What a block, a beat or a scene card brings with it. */
export interface Effects {
  /** Or a film. */
  picture?: Media | undefined;
  /** No words are put over the picture. */
  isPictureAlone?: boolean | undefined;
  sound?: SoundChoice | undefined;
  /** For its end, in place of the show's. */
  sting?: SoundChoice | undefined;
}

/** How a troupe is billed. With none of this the screens are plain. */
export interface Face {
  name?: string | undefined;
  logo?: Media | undefined;
  accent?: string | undefined;
}

/** The block, beat or scene card that is up. */
export interface StagedItem {
  /** Tells it from the one before and the one after. */
  key: string;
  effects: Effects | undefined;
  /** Its sound waits for this. */
  hasStarted: boolean;
  /** The room must read the screen just now, so the picture cannot be alone. */
  needsWords: boolean;
}

/** What an activity says of its pictures, its sounds, its calls and its blackout line. */
export interface Staging {
  intermission?: 'walkIn' | 'interval' | undefined;
  item?: StagedItem | undefined;
  /** What is on now asks for the house to see its clock. A host asks for its guest too. */
  showsClock?: boolean;
  /** Whatever may come next, to be fetched beforehand. */
  coming?: (Effects | undefined)[];
  /** The move that ends the scene in play and readies the next. */
  ending?: Command | null | undefined;
  /** What a stage manager would say just now. Without it, the voice calls what is on in the running order. */
  calls?(): Call[];
  /** The game's own words, such as a partner's lines, which are spoken even if calls are not. An empty list gets the voice ready. */
  lines?: Call[] | undefined;
}
