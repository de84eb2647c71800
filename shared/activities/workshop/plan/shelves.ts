import * as z from 'zod';
import { withDistinctIds } from '../../../documents/distinct-ids';
import { toMaterialById } from '../../../documents/format';
import type { Filed, PrivateLine, Shelf } from '../../../library/shelf';
import { msg, t } from '../../../words/words';
import { READY_DRILLS } from '../content/drills';
import { READY_PLANS } from '../content/plans';
import { READY_SHOWS } from '../content/shows';
import { BOUNDS } from './bounds';
import { coachingOf, leaderNotes, withLeaderNotesOf } from './coaching';
import { type Block, type Drill, drillSchema, type Plan, planSchema } from './plan';

const reminderOf = (block: Block): PrivateLine => ({ about: block.title, text: leaderNotes(block) });

export const planShelf: Shelf<Plan> = {
  kind: 'plan',
  noun: msg('plan|kind of material'),
  named: (name) => t('The plan “{name}”', { name }),
  // Only a saved plan is mended: the one in a journal must replay as it was.
  schema: planSchema.overwrite((plan) => ({ ...plan, blocks: withDistinctIds(plan.blocks) })),
  migrations: [toMaterialById],
  ready: [...READY_PLANS, ...READY_SHOWS],
  idField: 'planId',
  otherIdFields: ['blocks.plan'],
  copyField: 'plan',
  reminders: {
    of: ({ blocks }) => blocks.map(reminderOf),
    from(plan, other) {
      const others = new Map(other?.blocks.map((block) => [block.id, block]));
      return { ...plan, blocks: plan.blocks.map((block) => withLeaderNotesOf(block, others.get(block.id))) };
    },
  },
};

/** The list of those that were not imported. */
const OWN_LIST = msg('My drills');

const listSchema = z.object({ name: z.string().max(BOUNDS.title), drills: z.array(drillSchema) });

/** A list held the user's version of a ready drill under that drill's id, and took from it whatever it lacked. */
function splitList(list: unknown, isDeleted: boolean): Filed<Drill>[] {
  const { name: stated, drills } = list as z.infer<typeof listSchema>;
  // Each deleted drill was a list of one, named by its title.
  const name = isDeleted ? OWN_LIST : stated;
  return withDistinctIds(drills.map((drill) => ({ id: drill.block.id, drill }))).map(({ id, drill }) => {
    const ready = name === OWN_LIST ? READY_DRILLS.find(({ block }) => block.id === id) : undefined;
    // Needs that the user ticked say nothing of those that were not asked about then.
    const { adaptations: _, ...unadapted } = ready ?? {};
    const block = { ...(ready && coachingOf(ready.block)), ...drill.block };
    const whole = { ...(drill.needs ? unadapted : ready), ...drill, block };
    return { id, data: drillSchema.parse({ ...whole, ...(name !== OWN_LIST && { list: name }) }) };
  });
}

export const drillShelf: Shelf<Drill> = {
  kind: 'drill',
  noun: msg('list of drills|kind of material'),
  named: (name) => t('The drill “{name}”', { name }),
  schema: drillSchema,
  ready: READY_DRILLS.map((data) => ({ id: data.block.id, data })),
  idField: 'drillId',
  naming: {
    of: ({ block }) => block.title,
    with: (drill, title) => ({ ...drill, block: { ...drill.block, title } }),
  },
  reminders: {
    of: ({ block }) => [reminderOf(block)],
    from: (drill, other) => ({ ...drill, block: withLeaderNotesOf(drill.block, other?.block) }),
  },
  listOf: ({ list = t(OWN_LIST) }) => list,
  formerly: {
    format: {
      kind: 'drills',
      named: (name) => t('The list of drills “{name}”', { name }),
      schema: listSchema,
      isFormer: true,
    },
    split: splitList,
  },
};
