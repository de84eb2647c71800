import { sortBy, sum } from '../../../util/lists';
import type { Duration, RunTime } from '../../../util/time';
import { type Context, headsIn, type Item } from '../context';
import { type Change, mayDrop, mayResize, withNewLength } from './changes';
import { remainingOf } from './forecast';
import { flexOf, leastFlexOf } from './lengths';

// The search behind Catch up: which blocks to shorten, drop or restore. `catch-up.ts` words and offers the results.

/** A change, with the time that it saves. Giving time back saves less than none. */
export interface Cut {
  item: Item;
  seconds: Change['seconds'];
  saves: Duration;
}

type Cutter = (item: Item, seconds: Cut['seconds']) => Cut;

const savedBy = (cuts: readonly Cut[]): Duration => sum(cuts.map(({ saves }) => saves));
const largestFirst = (cuts: readonly Cut[]): Cut[] => sortBy(cuts, ({ saves }) => [-saves]);

export function cutterFor(context: Context, now: RunTime): Cutter {
  const heads = headsIn(context);
  // The search comes back to the same few lengths of each block.
  const known = new Map<Item, Cut[]>();
  return (item, seconds) => {
    const cuts = known.get(item) ?? [];
    const found = cuts.find((cut) => cut.seconds === seconds);
    if (found) return found;
    const saves = remainingOf(item, heads, now) - remainingOf(withNewLength(item, seconds, now), heads, now);
    const cut = { item, seconds, saves };
    known.set(item, [...cuts, cut]);
    return cut;
  };
}

/** What a block can give is divided into this many equal parts, for a binary search. */
const NOTCHES = 64;

/** The lowest notch that passes, or the top one. */
function lowestNotch(passes: (notch: number) => boolean): number {
  let [low, high] = [0, NOTCHES];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Part of the way from the block's length to `goal`. It stops on a round number, on the shorter side. */
function partWay({ block }: Item, goal: number, notch: number): number {
  const from = flexOf(block);
  if (notch === 0 || notch === NOTCHES) return notch === 0 ? from : goal;
  const grain = block.kind === 'turns' ? 5 : 30;
  const seconds = Math.floor((from + ((goal - from) * notch) / NOTCHES) / grain) * grain;
  return Math.max(Math.min(from, goal), seconds);
}

/** Each gives the same share of what it can, and no more than is needed. */
function trimEvenly(items: readonly Item[], need: Duration, cut: Cutter): Cut[] {
  const at = (notch: number): Cut[] => items.map((item) => cut(item, partWay(item, leastFlexOf(item.planned), notch)));
  return at(lowestNotch((notch) => savedBy(at(notch)) >= need)).filter(({ saves }) => saves > 0);
}

/** The fewest cuts that save `need`: the largest ones, and last the smallest that makes up the rest. */
function fewestOf(cuts: readonly Cut[], need: Duration): Cut[] {
  const sorted = largestFirst(cuts);
  let left = need;
  for (const [index, { saves }] of sorted.entries()) {
    if (saves >= left) {
      const enough = sorted.slice(index).filter((one) => one.saves >= left);
      return [...sorted.slice(0, index), ...enough.slice(-1)];
    }
    left -= saves;
  }
  return sorted;
}

export function waysToCatchUp(items: readonly Item[], need: Duration, cut: Cutter): Cut[][] {
  const isWorthIt = ({ saves }: Cut): boolean => saves > 0;
  const inPlay = items.filter(({ out }) => !out);
  const drops = inPlay.filter(mayDrop).map((item) => cut(item, null));
  const trims = inPlay.filter(mayResize).map((item) => cut(item, leastFlexOf(item.planned)));
  const trim = (from: readonly Cut[], amount: Duration): Cut[] =>
    trimEvenly(
      from.filter(isWorthIt).map(({ item }) => item),
      amount,
      cut,
    );
  const withTrims = (dropped: Cut[]): Cut[] => [...dropped, ...trim(trims, need - savedBy(dropped))];
  const ways = [
    withTrims(fewestOf(drops, need)),
    trim(trims, need),
    trim(fewestOf(trims, need), need),
    ...largestFirst(drops)
      .slice(-2)
      .reverse()
      .map((drop) => withTrims([drop])),
  ];
  const enough = ways.filter((way) => savedBy(way) >= need);
  return enough.length > 0 ? enough : [[...drops, ...trims.filter(isWorthIt)]];
}

export function waysToGiveBack(items: readonly Item[], spare: Duration, cut: Cutter): Cut[][] {
  const whole = (item: Item): Cut => cut(item, flexOf(item.planned));
  const dropped = items.filter(({ out }) => out === 'dropped').map(whole);
  const trimmed = items.filter((item) => !item.out && mayResize(item) && flexOf(item.block) < flexOf(item.planned));
  const at = (notch: number): Cut[] => trimmed.map((item) => cut(item, partWay(item, flexOf(item.planned), notch)));
  const lengthened = at(NOTCHES - lowestNotch((notch) => -savedBy(at(NOTCHES - notch)) <= spare));
  const skipped = items.filter(({ out }) => out === 'skipped').map(whole);
  const ways = [[...dropped, ...trimmed.map(whole)], lengthened, ...[...dropped, ...skipped].map((one) => [one])];
  return ways.map((way) => way.filter(({ saves }) => saves < 0)).filter((way) => -savedBy(way) <= spare);
}
