import type { Filed } from '../../../library/shelf';
import { adaptationFor, isKnownFreeOf, type Leanings, leanedOn } from '../../../people/leanings';
import type { Need } from '../../../people/needs';
import { sortBy } from '../../../util/lists';
import { blockOf, withTimesOf } from '../plan/blocks';
import { FOCUSES } from '../plan/focuses';
import type { Block, Drill } from '../plan/plan';
import { secondsOf } from '../timing/lengths';
import { lasting, spanOf } from './sizing';
import { groupSizeOf, isForChildren, isRecent, type Learners, rankOf, suits, withThings } from './suiting';

/** What to know of a block before teaching it to these people. It names nobody. */
export interface Caution {
  /** Each has an empty adaptation if none is known. */
  leanings: { need: Need; adaptation: string }[];
  /** Nobody has said whether it leans on these. */
  unknown: Need[];
}

export function cautionFor(known: Leanings, needs: readonly Need[]): Caution | null {
  const leaned = leanedOn(known, needs);
  const unknown = needs.filter((need) => !leaned.includes(need) && !isKnownFreeOf(known, need));
  const leanings = leaned.map((need) => ({ need, adaptation: adaptationFor(known, need) }));
  return leanings.length + unknown.length > 0 ? { leanings, unknown } : null;
}

/**
 * The nearest drill that leans on none of the class's needs and is not in the plan, to take a block's place.
 * It has the block's length, if it can be taught in that.
 */
export function likeDrill(
  block: Block,
  original: Drill,
  plan: readonly Block[],
  drills: readonly Filed<Drill>[],
  learners: Learners,
): Block | null {
  const { heads, needs } = learners;
  const focus = block.kind === 'game' ? FOCUSES.scenes : original.focus;
  const seconds = secondsOf(block, heads);
  function lengthFor({ block: other }: Drill): number {
    const { least, most } = spanOf(other, heads);
    return Math.min(Math.max(seconds, least * 60), most * 90);
  }
  const possible = drills.filter(
    ({ id, data }) =>
      suits(data, learners) &&
      leanedOn(data, needs).length === 0 &&
      (original.ages === 'children' || data.ages !== 'children') &&
      (!isForChildren(original) || isForChildren(data)) &&
      plan.every(({ drillId, title }) => drillId !== id && title !== data.block.title),
  );
  const [nearest] = sortBy(possible, (one) => [
    Number(one.data.focus !== focus),
    Number(isRecent(one, learners)),
    Math.max(0, rankOf(one.data.level) - rankOf(original.level) - 1),
    Math.abs(lengthFor(one.data) - seconds),
    Math.abs(rankOf(one.data.level) - rankOf(original.level)),
    Number(groupSizeOf(one.data) !== groupSizeOf(original)),
    Number(!!one.data.bring),
  ]);
  if (!nearest) return null;
  const like = lasting(blockOf(nearest), lengthFor(nearest.data), heads);
  return withTimesOf(block, { ...withThings(like, [nearest.data]), id: block.id });
}
