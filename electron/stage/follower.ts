import type { Cue } from '../../shared/engine/cue';

/** What has happened since the last round of views. */
export interface Round {
  cues: readonly Cue[];
  /** An Undo or a Redo has been made. */
  isRewind: boolean;
}

/** A part that keeps in step with the run. It is called before each round of views. */
export interface Follower {
  follow(round: Round): void;
  close?(): void | Promise<void>;
}
