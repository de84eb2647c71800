import { MOST_ROUNDS } from '../../../util/limits';

/** The most that a plan can hold. */
export const BOUNDS = {
  title: 200,
  words: 2000,
  seconds: 24 * 3600,
  blocks: 5000,
  steps: 12,
  rounds: MOST_ROUNDS,
  groupSize: 50,
} as const;

/** The most blocks in any one list of a view, however long the plan. */
export const MOST_LISTED = 100;
