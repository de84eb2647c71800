import type { Opening } from '../../activity';
import { seedRandom } from '../../random';
import { rosterOf } from '../../roster';
import { instantOf } from '../../time';
import type { Context } from './context';
import { itemOf, openNextBlock, startNextStep } from './running';
import { planToRun, type Setup } from './setup';

export function begin({ players, setup, seed, at, wall }: Opening<Setup>): Context {
  const plan = planToRun(setup);
  const isQuickTimer = setup.runs === 'timer';
  const context: Context = {
    plan,
    planId: setup.planId,
    isQuickTimer,
    random: seedRandom(seed),
    begunAt: null,
    finishAt: plan.finishTime ? instantOf(plan.finishTime, wall) : null,
    past: [],
    current: null,
    ahead: plan.blocks.map((block, index) => itemOf(block, index + 1, false)),
    beat: 0,
    startsItself: false,
    isBellMuted: false,
    roster: rosterOf(players),
    sittingOut: [],
    apart: setup.apart,
    met: [],
    turns: [],
    suggestion: null,
    suggested: [],
  };
  return isQuickTimer ? startNextStep(openNextBlock(context, at, wall), at) : context;
}
