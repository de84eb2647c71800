import * as z from 'zod';
import type { GuestRules } from '../../engine/activity';
import { quickTimerHelp, timerIn } from '../../importing/timer';
import type { Shelved } from '../../library/shelf';
import { idSchema, type Player } from '../../people/roster';
import { EVENING_IDS } from '../../show/evenings';
import { showSchema } from '../../show/show';
import { LONGEST_NAME } from '../../util/limits';
import { t } from '../../words/words';
import { USUAL_PLAN } from './content/plans';
import { blockProblem } from './game-block';
import { unknownGameIn } from './plan/blocks';
import { type Plan, planSchema } from './plan/plan';
import { retoldPlan } from './plan/retelling';
import { scoringProblem } from './scoring';

export const setupSchema = z.object({
  /** For the quick timer. A plan has its own. */
  show: showSchema.optional(),
  runs: z.enum(['plan', 'timer']).default('plan'),
  plan: planSchema.default(USUAL_PLAN),
  planId: idSchema.nullable().default(null),
  /** The plan that was last open for each of the other sorts of evening. */
  lastPlans: z.partialRecord(z.enum(EVENING_IDS), idSchema).optional(),
  /** Tonight's times are no reason for a copy, so those `of` a ready plan are kept here. */
  times: planSchema.pick({ startTime: true, finishTime: true }).extend({ of: idSchema }).optional(),
  timer: z.string().max(LONGEST_NAME).default(''),
  /** Where release 0.1.0 kept them. The stage moves them to their class. */
  apart: z
    .array(z.tuple([idSchema, idSchema]))
    .max(1000)
    .default([]),
});

export type Setup = z.infer<typeof setupSchema>;
export type StoredSetup = Omit<Setup, 'plan'>;
type Choice = Pick<Setup, 'runs' | 'planId' | 'times'>;

export function planOf({ plan, planId, times }: Omit<Choice, 'runs'> & Pick<Setup, 'plan'>): Plan {
  return times?.of === planId ? { ...plan, startTime: times.startTime, finishTime: times.finishTime } : plan;
}

/** A ready plan keeps the times of the plan that was open. */
export function choosing({ id, origin }: Pick<Shelved, 'id' | 'origin'>, { startTime, finishTime }: Plan): Choice {
  const keepsTimes = origin === 'ready' && (startTime ?? finishTime) !== null;
  return { runs: 'plan', planId: id, ...(keepsTimes && { times: { of: id, startTime, finishTime } }) };
}

export function setupProblem(
  { runs, plan, timer }: Setup,
  players: readonly Player[],
  guests: readonly GuestRules[],
): string | null {
  if (runs === 'timer') return timerIn(timer) ? null : quickTimerHelp();
  const told = retoldPlan(plan);
  const { blocks } = told;
  return blocks.length > 0
    ? (unknownGameIn(blocks, guests) ??
        blocks.map((block) => blockProblem(block, players, guests)).find(Boolean) ??
        scoringProblem(told))
    : t('The plan is empty. Add a block, or choose a ready plan.');
}
