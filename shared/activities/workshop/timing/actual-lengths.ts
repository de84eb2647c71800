import { SECOND } from '../../../util/time';
import { type Context, type PastItem, roundsIn } from '../context';
import { withMinimumInStep } from '../plan/blocks';
import { BOUNDS } from '../plan/bounds';
import type { Block, Plan } from '../plan/plan';
import { hasRounds, isTimed, resized, secondsOfRounds } from './lengths';

/** To the nearest half minute. A block that was passed over, or left part-way, says nothing of its length. */
function asPlayed(item: PastItem): Block {
  const { planned: block, actual, wasLeftPartWay } = item;
  const seconds = Math.min(BOUNDS.seconds, Math.round(actual / SECOND / 30) * 30);
  if (!isTimed(block) || seconds === 0 || wasLeftPartWay) return block;
  const rounds = roundsIn(item, 0);
  const extra = seconds - (hasRounds(block) ? block.explainSeconds : 0) - secondsOfRounds(block, 0, rounds);
  if (Math.abs(extra) < 30) return block;
  if (block.kind !== 'turns') return resized(block, seconds);
  const notes = block.notesSeconds + Math.round(extra / rounds / 5) * 5;
  return resized(block, Math.max(0, notes));
}

/** The plan, with each block as long as it really took. */
export function withActualLengths({ plan, past }: Context): Plan {
  const played = new Map(
    past
      .filter(({ isAdded }) => !isAdded)
      .map((item) => [item.planned, withMinimumInStep(item.planned, asPlayed(item))]),
  );
  return { ...plan, blocks: plan.blocks.map((block) => played.get(block) ?? block) };
}
