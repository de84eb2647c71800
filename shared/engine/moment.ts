import type { HandsFree } from '../people/hands-free';
import type { Hours, Instant, RunTime } from '../util/time';

export interface Command {
  type: string;
}

/** How many players one playing of a game needs, and how many it has parts for. */
export interface CastSize {
  fewest: number;
  most: number;
}

/** A statechart reads no clock: each event brings the time with it. */
export type Stamped<Event> = Event & {
  at: RunTime;
  wall: Instant;
  /** With `interrupted`, after Undo or Redo: when each cue was last raised, even if that was undone. */
  cuedAt?: Partial<Record<string, RunTime>>;
  /** For a host's choosers: each player's turns in the games that it has opened. */
  turnsInGames?(): Record<string, number>;
  /** For a host: whether the game in its open block has not been played out. */
  isGameUnfinished?(): boolean;
  /** For the score's choosers: the size of the game in the host's open block, if it has one. */
  sizeOfGame?(): CastSize | null;
  /** For the score: the length of the host's open block as it now stands, if it is a period of a match. */
  secondsOfBlock?: number | undefined;
};

/** The seat of the one phone that is passed from hand to hand. */
export const SHARED_PHONE = 'shared-phone';
/** A player's id, or `SHARED_PHONE`. */
export type Seat = string;

/** What is true of the room but is no part of the game, and so is neither journaled nor undone. */
export interface Moment {
  now: RunTime;
  wall: Instant;
  /** How screens write times of day. Without it they are HH:MM, as programs are told them. */
  hours?: Hours;
  /** A sting has moved the run on, and the room has yet to see where to. */
  isInTheDark?: boolean;
  /** Only while everyone is playing, when phones may do more. */
  handsFree?: HandsFree | undefined;
  /** The seats whose phones are connected. */
  phones: readonly Seat[];
  /** The other seats that a phone has taken. */
  lostPhones?: readonly Seat[];
  /** When each was taken, if that was during this run. */
  seatedAt?: Partial<Record<Seat, RunTime>>;
  /** For a seat taken after some phone left another: when that phone left, since it may be the same phone. */
  swappedAt?: Partial<Record<Seat, RunTime>>;
  /** For a host's console, once it has opened games: each player's turns in the whole run. */
  wholeTurns?: Record<string, number>;
}
