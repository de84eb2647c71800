import type { Dice } from '../engine/random';
import { exchanged, insertedAt, sum } from '../util/lists';
import type { PlayerId } from './roster';
import type { Pair, Wishes } from './wishes';

const MOST_SWAPS = 2000;
/** Keeping apart comes before keeping together. */
const APART_WEIGHT = 100;

export interface Ring {
  /** How many places away from each other two should be who are kept apart. */
  gap: number;
  /** Where an order puts people, if not in that order. */
  of?(order: PlayerId[]): PlayerId[];
}

/** How far, round the ring, those kept together are from being neighbours and those kept apart from not being near. */
export function faultsIn(order: PlayerId[], { apart, together }: Wishes, ring: Ring): number {
  const seats = ring.of?.(order) ?? order;
  const distances = (pairs: Pair[]): number[] =>
    pairs
      .filter((pair) => pair.every((id) => seats.includes(id)))
      .map(([one, other]) => Math.abs(seats.indexOf(one) - seats.indexOf(other)))
      .map((steps) => Math.min(steps, seats.length - steps));
  const tooNear = sum(distances(apart).map((distance) => Math.max(0, ring.gap - distance)));
  return APART_WEIGHT * tooNear + distances(together).filter((distance) => distance > 1).length;
}

/** Moves only the latecomer, and no further back round the ring than the wishes need. */
export function placedByWishes(order: PlayerId[], latecomer: PlayerId, wishes: Wishes, ring: Ring): PlayerId[] {
  const others = order.filter((id) => id !== latecomer);
  const tries = order.map((_, back) => {
    const place = (order.indexOf(latecomer) - back + order.length) % order.length;
    return insertedAt(others, place, [latecomer]);
  });
  const faults = tries.map((tried) => faultsIn(tried, wishes, ring));
  return tries[faults.indexOf(Math.min(...faults))] ?? order;
}

/** Changes an order until it has no faults, or as few as could be found. */
export function seatedByWishes(order: PlayerId[], wishes: Wishes, ring: Ring, dice: Dice): PlayerId[] {
  let best = { order, faults: faultsIn(order, wishes, ring) };
  for (let swap = 0; swap < MOST_SWAPS && best.faults > 0; swap++) {
    const [one = '', other = ''] = dice.shuffle(order);
    // One try in ten starts afresh, to get out of a rut.
    const tried = swap % 10 === 9 ? dice.shuffle(order) : exchanged(best.order, [one, other]);
    const faults = faultsIn(tried, wishes, ring);
    if (faults <= best.faults) best = { order: tried, faults };
  }
  return best.order;
}
