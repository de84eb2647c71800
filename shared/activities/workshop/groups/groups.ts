import type { Dice } from '../../../engine/random';
import type { PlayerId } from '../../../people/roster';
import { breaksWish, type Pair, partiesOf } from '../../../people/wishes';
import { sortBy, sum } from '../../../util/lists';

export type Group = PlayerId[];

/** What a grouping should avoid. */
export interface Past {
  /** Every group that has played together. */
  met: readonly Group[];
  apart: Pair[];
  together?: Pair[];
}

/** Those left over join other groups, unless that would put a group two over its size. */
export function groupCount(heads: number, size: number): number {
  const full = Math.floor(heads / size);
  return heads % size > full ? full + 1 : full;
}

const FORBIDDEN = 1e9;
const MOST_SWAPS = 1500;
/** The cost of an earlier turn in an odd group: far below a second meeting's, and a power of two for exact sums. */
const ODD_TURN = 2 ** -12;

/** People are their places in the list. */
type Seating = number[][];
type Cost = (one: number, other: number) => number;

/** Squared, so that a second meeting is chosen before a third. */
function costsOf(people: readonly PlayerId[], { met, apart }: Past, parties: Group[]): Cost {
  const places = new Map(people.map((id, place) => [id, place]));
  const table = new Float64Array(people.length ** 2);
  const forEachPair = (groups: Past['met'], change: (cost: number) => number): void => {
    for (const group of groups) {
      const known = group.flatMap((id) => places.get(id) ?? []);
      for (const a of known) {
        const row = a * people.length;
        for (const b of known) if (b !== a) table[row + b] = change(table[row + b] ?? 0);
      }
    }
  };
  forEachPair(met, (cost) => (Math.sqrt(cost) + 1) ** 2);
  forEachPair(parties, () => 0);
  forEachPair(apart, () => FORBIDDEN);
  return (one, other) => table[one * people.length + other] ?? 0;
}

function costAmong(cost: Cost, person: number, group: readonly number[]): number {
  let total = 0;
  for (const other of group) total += cost(person, other);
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

/** Who is to be grouped, by their places. */
interface Room {
  heads: number;
  size: number;
  cost: Cost;
  /** What it costs for someone to be in an odd group again: one that is over the size. */
  oddCost(person: number): number;
  /** Those who are kept together, who are seated first and then stay put. */
  parties: Seating;
  free: number[];
}

/** Each party, and then each other person, joins the smallest group. Among equals, a party is spared the odd group. */
function firstSeating({ cost, oddCost, parties, free }: Room, count: number, dice: Dice): Seating {
  const seating: Seating = Array.from({ length: count }, () => []);
  for (const party of sortBy(dice.shuffle(parties), ({ length }) => [-length])) {
    const strain = (group: number[]): number => sum(party.map((person) => costAmong(cost, person, group)));
    sortBy(seating, (group) => [strain(group) >= FORBIDDEN ? 1 : 0, group.length, strain(group)])[0]?.push(...party);
  }
  const least = Math.min(...free.map(oddCost));
  const queue = sortBy(dice.shuffle(seating), (group) => [Math.max(least, ...group.map(oddCost))]);
  for (const person of dice.shuffle(free)) {
    queue.reduce((smallest, group) => (group.length < smallest.length ? group : smallest)).push(person);
  }
  return seating.filter(({ length }) => length > 0);
}

/** Moves someone who is badly placed to the best other seat, again and again, and keeps the best seating seen. */
function bySwapping(room: Room, count: number, dice: Dice): Seating {
  const { size, cost, oddCost, free } = room;
  const seating = firstSeating(room, count, dice);
  const isFree = new Set(free);
  const freeIn = (group: number[]): number[] => group.filter((person) => isFree.has(person));
  const oddness = (group: number[]): number => (group.length > size ? 1 : 0);
  const inOddGroups = seating.filter(oddness).flatMap(freeIn);
  const fairest = sortBy(free.map(oddCost), (one) => [one]).slice(0, inOddGroups.length);
  const [cheapest = 0] = fairest;
  // Counted from the best that could be, so that zero ends the search.
  let total = costOf(cost, seating) + sum(inOddGroups.map(oddCost)) - sum(fairest);
  let best = { total, seating: seating.map((group) => [...group]) };
  // What each person costs, or would cost, in each group. Kept up to date, a swap costs the same in any size of group.
  const groups = seating.map((members) => ({
    members,
    odd: oddness(members),
    strain: Float64Array.from({ length: room.heads }, (_, person) => costAmong(cost, person, members)),
  }));
  type ScoredGroup = (typeof groups)[number];
  const strainIn = ({ strain }: ScoredGroup, person: number): number => strain[person] ?? 0;
  const seats = groups.flatMap((group) =>
    group.members.flatMap((person, place) => (isFree.has(person) ? { group, place, person, change: 0 } : [])),
  );
  function seat(taken: (typeof seats)[number], person: number): void {
    const { group, place, person: leaver } = taken;
    for (let one = 0; one < room.heads; one++)
      group.strain[one] = strainIn(group, one) + cost(person, one) - cost(leaver, one);
    group.members[place] = person;
    taken.person = person;
  }
  for (let swap = 0; swap < MOST_SWAPS && best.total > 0; swap++) {
    const strained = seats.filter(
      ({ person, group }) => strainIn(group, person) > 0 || group.odd * oddCost(person) > cheapest,
    );
    const mover = strained[dice.between(0, Math.max(0, strained.length - 1))];
    if (!mover) break;
    const { person, group } = mover;
    const swaps = seats.filter((other) => other.group !== group);
    let least = Infinity;
    for (const one of swaps) {
      const { person: other, group: others } = one;
      const after = strainIn(others, person) + strainIn(group, other) - 2 * cost(person, other);
      const odd = (oddCost(person) - oddCost(other)) * (others.odd - group.odd);
      one.change = after + odd - strainIn(group, person) - strainIn(others, other);
      least = Math.min(least, one.change);
    }
    // One swap in ten is random, to escape a local minimum. While partners repeat, `slack` ignores odd groups' costs.
    const slack = total >= 1 ? 0.5 : 0;
    const choices = dice.between(1, 10) === 1 ? swaps : swaps.filter(({ change }) => change <= least + slack);
    const choice = choices[dice.between(0, Math.max(0, choices.length - 1))];
    if (!choice) break;
    seat(mover, choice.person);
    seat(choice, person);
    total += choice.change;
    if (total < best.total) best = { total, seating: seating.map((members) => [...members]) };
  }
  return best.seating;
}

export const boundParties = (people: readonly PlayerId[], { apart, together = [] }: Past): Group[] =>
  partiesOf(people, { apart, together }).filter(({ length }) => length > 1);

/**
 * Leaves nobody over, repeats as few partners as it can, and then shares the odd groups round.
 * Keeping people apart or together comes before the size.
 */
export function makeGroups(people: readonly PlayerId[], size: number, past: Past, dice: Dice): Group[] {
  const heads = people.length;
  if (heads === 0) return [];
  const parties = boundParties(people, past);
  const cost = costsOf(people, past, parties);
  const oddGroups = past.met.filter(({ length }) => length === size + 1);
  const oddTurns = people.map((id) => oddGroups.filter((group) => group.includes(id)).length);
  const room: Room = {
    heads,
    size,
    cost,
    oddCost: (person) => (oddTurns[person] ?? 0) * ODD_TURN,
    parties: parties.map((party) => party.map((id) => people.indexOf(id))),
    free: people.flatMap((id, place) => (parties.some((party) => party.includes(id)) ? [] : place)),
  };
  const isEvenPairs = size === 2 && heads % 2 === 0 && parties.length === 0;
  let seating = isEvenPairs ? dice.shuffle(roundRobin(heads)).find((round) => costOf(cost, round) === 0) : undefined;
  // A party that is over the size takes up one group, however large it is.
  const seats = heads - sum(parties.map(({ length }) => Math.max(0, length - size)));
  for (let count = groupCount(seats, size); !seating; count++) {
    const found = bySwapping(room, count, dice);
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
  const parties = boundParties(people, past);
  let kept = groups.filter(
    (group) => group.every((id) => people.includes(id)) && !breaksWish(group, parties, past.apart),
  );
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
