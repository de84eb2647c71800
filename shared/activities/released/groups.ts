import type { Dice } from '../../engine/random';
import type { PlayerId } from '../../people/roster';
import { sum } from '../../util/lists';

import type { Group } from '../workshop/groups/groups';

/** What a grouping should avoid. */
interface Past {
  /** Every group that has played together. */
  met: readonly Group[];
  apart: readonly (readonly PlayerId[])[];
}

/** Those left over join other groups, unless that would put a group two over its size. */
function groupCount(heads: number, size: number): number {
  const full = Math.floor(heads / size);
  return heads % size > full ? full + 1 : full;
}

export const partsAnyone = (group: Group, apart: Past['apart']): boolean =>
  apart.some((pair) => pair.every((id) => group.includes(id)));

const FORBIDDEN = 1e9;
const MOST_SWAPS = 1500;

/** People are their places in the list. */
type Seating = number[][];
type Cost = (one: number, other: number) => number;

/** Squared, so that a second meeting is chosen before a third. */
function costsOf(people: readonly PlayerId[], { met, apart }: Past): Cost {
  const places = new Map(people.map((id, place) => [id, place]));
  const table = new Float64Array(people.length ** 2);
  const forEachPair = (groups: Past['apart'], change: (cost: number) => number): void => {
    for (const group of groups) {
      const known = group.flatMap((id) => places.get(id) ?? []);
      const cells = known.flatMap((a) => known.filter((b) => b !== a).map((b) => a * people.length + b));
      for (const cell of cells) table[cell] = change(table[cell] ?? 0);
    }
  };
  forEachPair(met, (cost) => (Math.sqrt(cost) + 1) ** 2);
  forEachPair(apart, () => FORBIDDEN);
  return (one, other) => table[one * people.length + other] ?? 0;
}

function costAmong(cost: Cost, person: number, group: readonly number[], without = person): number {
  let total = 0;
  for (const other of group) if (other !== without) total += cost(person, other);
  return total;
}

const costOf = (cost: Cost, seating: Seating): number =>
  sum(seating.flatMap((group) => group.map((person) => costAmong(cost, person, group)))) / 2;

/** The rounds of an all-play-all tournament. Pairs chosen freely can run out of new partners early; these cannot. */
function roundRobin(heads: number): Seating[] {
  const ring = heads - 1;
  return Array.from({ length: ring }, (_, round) =>
    Array.from({ length: heads / 2 }, (_, step) => [(round + step) % ring, step ? (round - step + ring) % ring : ring]),
  );
}

/** Moves someone who is badly placed to the best other seat, again and again, and keeps the best seating seen. */
function bySwapping(heads: number, count: number, cost: Cost, dice: Dice): Seating {
  const order = dice.shuffle(Array.from({ length: heads }, (_, place) => place));
  const seating = Array.from({ length: count }, (_, group) => order.filter((_, seat) => seat % count === group));
  let total = costOf(cost, seating);
  let best = { total, seating: seating.map((group) => [...group]) };
  for (let swap = 0; swap < MOST_SWAPS && best.total > 0 && count > 1; swap++) {
    const strained = seating.flatMap((group) =>
      group.filter((person) => costAmong(cost, person, group) > 0).map((person) => ({ person, group })),
    );
    const { person, group } = strained[dice.between(0, strained.length - 1)] ?? { person: 0, group: [] };
    const strain = costAmong(cost, person, group);
    const swaps = seating
      .filter((others) => others !== group)
      .flatMap((others) =>
        others.map((other) => {
          const after = costAmong(cost, person, others, other) + costAmong(cost, other, group, person);
          return { other, others, change: after - strain - costAmong(cost, other, others) };
        }),
      );
    const least = Math.min(...swaps.map(({ change }) => change));
    // One swap in ten is blind, to get out of a rut.
    const choices = dice.between(1, 10) === 1 ? swaps : swaps.filter(({ change }) => change === least);
    const choice = choices[dice.between(0, choices.length - 1)];
    if (!choice) break;
    group[group.indexOf(person)] = choice.other;
    choice.others[choice.others.indexOf(choice.other)] = person;
    total += choice.change;
    if (total < best.total) best = { total, seating: seating.map((members) => [...members]) };
  }
  return best.seating;
}

/** Leaves nobody over and repeats as few partners as it can. Keeping people apart comes before the size. */
export function makeGroups(people: readonly PlayerId[], size: number, past: Past, dice: Dice): Group[] {
  const heads = people.length;
  if (heads === 0) return [];
  const cost = costsOf(people, past);
  const isEvenPairs = size === 2 && heads % 2 === 0;
  let seating = isEvenPairs ? dice.shuffle(roundRobin(heads)).find((round) => costOf(cost, round) === 0) : undefined;
  for (let count = groupCount(heads, size); !seating; count++) {
    const found = bySwapping(heads, count, cost, dice);
    if (costOf(cost, found) < FORBIDDEN) seating = found;
  }
  return dice.shuffle(seating).map((group) => dice.shuffle(group).flatMap((place) => people[place] ?? []));
}

/** Fits groups to who is here now, and breaks up as few of them as it can. The untouched ones keep their order. */
export function mendGroups(
  groups: Group[],
  people: readonly PlayerId[],
  size: number,
  past: Past,
  dice: Dice,
): Group[] {
  let kept = groups.filter((group) => group.every((id) => people.includes(id)) && !partsAnyone(group, past.apart));
  for (;;) {
    const placed = new Set(kept.flat());
    const loose = people.filter((id) => !placed.has(id));
    const fresh = makeGroups(loose, size, past, dice);
    const spare = kept.find((group) => group.length > size) ?? kept.at(-1);
    if (!spare || fresh.every((group) => group.length >= Math.min(size, Math.max(2, size - 1)))) {
      return [...kept, ...fresh];
    }
    kept = kept.filter((group) => group !== spare);
  }
}
