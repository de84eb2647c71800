import type { Opening } from '../../engine/activity';
import { rosterOf } from '../../people/roster';
import { type Choices, type Context, itemOf } from './context';
import { withClassWishes } from './groups/who-plays';
import { timerPlan } from './quick-timer';
import { openBlock, startStep } from './running';
import { planOf, type Setup } from './setup';
import { withFixedTimes } from './timing/fixed-times';

export function begin(opening: Opening<Setup, Choices>): Context {
  const { players, setup, guests, wall, rulesVersion, choose } = opening;
  const isQuickTimer = setup.runs === 'timer';
  const plan = isQuickTimer ? timerPlan(choose.timer(setup.timer)) : planOf(setup);
  const unwished: Context = {
    rulesVersion,
    plan,
    planId: setup.planId,
    guests,
    isQuickTimer,
    begunAt: null,
    finishAt: plan.finishTime ? choose.finishAt(plan.finishTime, wall) : null,
    past: [],
    current: null,
    ahead: withFixedTimes(
      plan.blocks.map((block, index) => itemOf(block, index + 1, false)),
      opening,
    ),
    isBellMuted: false,
    roster: rosterOf(players),
    sittingOut: [],
    apart: setup.apart,
    met: [],
    turns: [],
    suggestion: null,
    suggested: [],
  };
  const context = opening.classWishes ? withClassWishes(unwished, opening.classWishes) : unwished;
  return isQuickTimer ? startStep(openBlock(context, opening), opening) : context;
}
