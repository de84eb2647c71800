import type { Rounds } from '../../importing/timer';
import { t } from '../../words/words';
import { drillBlock, TIMER, together } from './plan/blocks';
import type { Block, DrillBlock, Plan } from './plan/plan';

export const timerBlock = ({ rounds, seconds }: Rounds): DrillBlock =>
  drillBlock({ ...TIMER, rounds, steps: [together(seconds, '')] });

/** A plain timer has nothing to show but its clock. */
export const isPlainTimer = (block: Block): boolean =>
  block.kind === 'drill' && block.title === TIMER.title && block.steps.every(({ title }) => title === '');

export const timerPlan = (timer: Rounds): Plan => ({
  name: t('Quick timer'),
  startTime: null,
  finishTime: null,
  blocks: [timerBlock(timer)],
});
