import * as z from 'zod';
import { LONGEST_NAME } from '../../limits';
import { idSchema } from '../../roster';
import { USUAL_PLAN } from './library/plans';
import { type Plan, planSchema } from './plan';
import { QUICK_TIMER_HELP, quickTimer } from './quick-timer';

export const setupSchema = z.object({
  runs: z.enum(['plan', 'timer']).default('plan'),
  plan: planSchema.default(USUAL_PLAN),
  /** The saved plan that `plan` is a copy of. Null for a ready plan. */
  planId: idSchema.nullable().default(null),
  timer: z.string().max(LONGEST_NAME).default(''),
  apart: z
    .array(z.tuple([idSchema, idSchema]))
    .max(1000)
    .default([]),
});

export type Setup = z.infer<typeof setupSchema>;

export function planToRun({ runs, plan, timer }: Setup): Plan {
  const block = quickTimer(timer);
  return runs === 'plan'
    ? plan
    : { name: 'Quick timer', startTime: null, finishTime: null, blocks: block ? [block] : [] };
}

export function setupProblem(setup: Setup): string | null {
  if (planToRun(setup).blocks.length > 0) return null;
  return setup.runs === 'timer' ? QUICK_TIMER_HELP : 'The plan is empty. Add a block, or choose a ready plan.';
}
