import type { ClassWishes } from '../../people/class-wishes';
import type { Pair } from '../../people/wishes';
import { itemsLeft, type State } from './context';
import { blockName } from './groups/who-plays';
import type { Setup } from './setup';

export const apartIn = (setup: Setup): { pairs: Pair[]; leaving(pairs: Pair[]): Setup } => ({
  pairs: setup.apart,
  leaving: (apart) => ({ ...setup, apart }),
});

/** A block that was added on the day is in no plan, so who it was for is not kept. */
export function classWishes({ context }: State): ClassWishes {
  const { apart, together = [], sittingOut, planId, past } = context;
  const blocks = [...past, ...itemsLeft(context)].flatMap(({ planned, share, isAdded }) =>
    share && !isAdded ? { ...blockName(planned, planId), share } : [],
  );
  return { apart, together, sittingOut, blocks };
}
