import type { CommandsOf } from '../../../engine/move';
import { rosterMoves } from '../../../people/roster-moves';
import type { Raven } from '../context';
import { followRoster } from '../roster-changes';
import { dealing } from './dealing';
import { ending } from './ending';
import { telling } from './telling';

export const moves = { ...rosterMoves<Raven>(followRoster), ...telling, ...ending, ...dealing };
export type MoveCommand = CommandsOf<typeof moves>;
