import type { Command } from '../../engine/activity';
import type { Host } from '../../evening/host';
import type { State } from './context';
import { blockSchema } from './plan/plan';
import { isPlainTimer, timerBlock } from './quick-timer';
import { isPeriod } from './scoring';
import type { Setup } from './setup';

/** A walk-in, an interval, a heading or a game would end, or lose its music or its place in the score. */
const canWait = ({ context }: State): boolean =>
  ['drill', 'turns', 'talk'].includes(context.current?.block.kind ?? '') && !isPeriod(context);

export const quickTimer: Host<Setup, State>['quickTimer'] = {
  setup: (setup, { rounds, seconds }) => ({ ...setup, runs: 'timer', timer: `${rounds}x${seconds}s` }),
  command: (timer) => ({ type: 'cutIn', block: timerBlock(timer) }),
  beside(state, { type, block: asked }: Command & { block?: unknown }) {
    const block = type === 'cutIn' ? blockSchema.safeParse(asked).data : undefined;
    if (block?.kind !== 'drill' || !isPlainTimer(block) || state.hasTag('ended') || canWait(state)) return null;
    return { rounds: block.rounds, seconds: block.steps[0]?.seconds ?? 0 };
  },
};
