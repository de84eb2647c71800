import type { CommandsOf } from '../../../engine/move';
import { catchingUp } from './catching-up';
import { ordering } from './ordering';
import { pacing } from './pacing';
import { people } from './people';
import { suggesting } from './suggesting';

export const moves = { ...pacing, ...catchingUp, ...ordering, ...people, ...suggesting };
export type MoveCommand = CommandsOf<typeof moves>;
