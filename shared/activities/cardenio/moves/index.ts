import type { CommandsOf } from '../../../engine/move';
import { rosterMoves } from '../../../people/roster-moves';
import type { Cardenio } from '../context';
import { followRoster } from '../roster-changes';
import { betweenScenes } from './between-scenes';
import { bookkeeping } from './bookkeeping';
import { entrances } from './entrances';
import { epilogue } from './epilogue';
import { fates } from './fates';
import { fights } from './fights';
import { holding } from './holding';
import { configure } from './house-rules';
import { jot } from './story';
import { voting } from './voting';

const roster = rosterMoves<Cardenio>(followRoster);

/** In the order of their buttons. */
export const moves = {
  ...roster,
  ...fights,
  ...holding,
  ...entrances,
  ...betweenScenes,
  ...fates,
  ...bookkeeping,
  ...voting,
  ...epilogue,
  jot,
  configure,
};
export type MoveCommand = CommandsOf<typeof moves>;
