import type { CommandsOf } from '../../../engine/move';
import { casting } from './casting';
import { lines } from './lines';
import { order } from './order';
import { playing } from './playing';
import { prompts } from './prompts';
import { secrets } from './secrets';
import { voting } from './voting';

export const moves = { ...playing, ...lines, ...prompts, ...casting, ...secrets, ...voting, ...order };
export type MoveCommand = CommandsOf<typeof moves>;
