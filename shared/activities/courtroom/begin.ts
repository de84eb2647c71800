import type { Opening } from '../../activity';
import { seedRandom } from '../../random';
import { rosterOf } from '../../roster';
import type { Context } from './context';
import type { Setup } from './setup';

export const begin = ({ players, setup, seed }: Opening<Setup>): Context => ({
  setup,
  random: seedRandom(seed),
  roster: rosterOf(players),
  draw: [],
  drawsMade: 0,
  open: null,
  docket: [],
});
