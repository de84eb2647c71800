import type { Opening } from '../../activity';
import { seedRandom } from '../../random';
import { rosterOf } from '../../roster';
import type { Setup } from './commands';
import type { Context } from './context';
import { deal } from './ring';

export function begin({ players, setup, seed }: Opening<Setup>): Context {
  const ids = players.map(({ id }) => id);
  return {
    setup,
    roster: rosterOf(players),
    ...deal(ids, seedRandom(seed)),
    lines: [],
    protectedTurns: 0,
    hasAppeared: false,
    death: null,
    waiting: [],
    title: '',
    startedAt: null,
    endedAt: null,
    spells: [],
  };
}
