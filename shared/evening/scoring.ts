import type { AnyMachineSnapshot } from 'xstate';
import type { PlayerId } from '../people/roster';
import type { ScorePart } from '../show/score';
import type { ScoreView } from '../show/score-view';

/** How many players one playing of a game needs, and how many it has parts for. */
export interface CastSize {
  fewest: number;
  most: number;
}

/** What a host's open block asks of the score. */
export interface ScoreCall {
  key: string;
  /** Null for a block that is not scored. */
  part: ScorePart | null;
  /** Those who are here, but are not to be cast in it. */
  resting: PlayerId[];
  /** No later block has the same part. */
  isLast: boolean;
}

/** Tells the score that its host has moved on. It is no entry of its own, but a part of the one that caused it. */
export interface Following {
  call: ScoreCall | null;
}

/** Who plays the host's game. A new `turn` opens it afresh. */
export interface LineUp {
  turn: number;
  /** Null closes the game, as between the scenes of a contest. */
  players: PlayerId[] | null;
}

/** What the frame asks of the activity that keeps the score beside another. */
export interface Scoring<State = AnyMachineSnapshot> {
  /** The call that it is following. */
  callOf(state: State): ScoreCall | null;
  /** Null leaves the game to everyone. */
  lineUp(state: State): LineUp | null;
  view(state: State, run: { hasGuest: boolean; hasEnded: boolean; isInTheDark: boolean }): ScoreView;
}
