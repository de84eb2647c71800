import type { AnyMachineSnapshot } from 'xstate';
import type { Activity } from '../engine/activity';
import type { PlayerId } from '../people/roster';
import type { ScorePart } from '../show/score';
import type { ScoreView } from '../show/score-view';

/** What a host's open block asks of the score. */
export interface ScoreCall {
  key: string;
  /** Null for a block that is not scored. */
  part: ScorePart | null;
  /** Those who are here, but are not to be cast in it. */
  resting: PlayerId[];
  /** No later block has the same part. */
  isLast: boolean;
  /** The length of a match's period. */
  seconds?: number;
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
interface Scoring<State> {
  /** The call that it is following. */
  callOf(state: State): ScoreCall | null;
  /** It plays the open block itself, as it does a period of a match. */
  hasStage(state: State): boolean;
  /** Null leaves the game to everyone. */
  lineUp(state: State): LineUp | null;
  view(state: State, run: { hasGuest: boolean; hasEnded: boolean; isInTheDark: boolean }): ScoreView;
}

/** The activity that keeps the score, alone or beside another. */
export interface Scorer<Setup = unknown, State = AnyMachineSnapshot, Choices = object>
  extends Activity<Setup, State, Choices> {
  scoring: Scoring<State>;
}

export const isScorer = (activity: Activity): activity is Scorer => 'scoring' in activity;
