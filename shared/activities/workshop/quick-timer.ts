import { type Rounds, timerIn } from '../../importing/timer';
import { drillBlock, together } from './plan/blocks';
import type { Block, DrillBlock, Plan } from './plan/plan';

export const TIMER_TITLE = 'Timer';

export const timerBlock = ({ rounds, seconds }: Rounds): DrillBlock =>
  drillBlock({ id: 'timer', title: TIMER_TITLE, rounds, steps: [together(seconds, '')] });

/** A plain timer has nothing to show but its clock. */
export const isPlainTimer = (block: Block): boolean =>
  block.kind === 'drill' && block.title === TIMER_TITLE && block.steps.every(({ title }) => title === '');

export function quickTimer(text: string): DrillBlock | null {
  const timer = timerIn(text);
  return timer && timerBlock(timer);
}

export const timerPlan = (timer: Rounds): Plan => ({
  name: 'Quick timer',
  startTime: null,
  finishTime: null,
  blocks: [timerBlock(timer)],
});
