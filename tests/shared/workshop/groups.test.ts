import { describe, expect, test } from 'vitest';
import { makeGroups } from '../../../shared/activities/workshop/groups/groups';
import { diceFrom, seedRandom } from '../../../shared/engine/random';
import { people } from '../../support/rehearsal';
import { groupsOn, MIN, mirrors, pairsIn, rehearse, scenes } from './support';

const ids = (count) => people(count).map(({ id }) => id);
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const sizesOf = (groups) => groups.map(({ length }) => length).sort((a, b) => b - a);
const draw = (heads, size, past = {}, seed = 1) =>
  makeGroups(ids(heads), size, { met: [], apart: [], ...past }, diceFrom(seedRandom(seed)));
const late = { type: 'arrive', person: { id: 'late', name: 'Latecomer' } };
const onAndNext = ({ audience }) =>
  Object.values(audience.present.turn).map((group) => group?.members.map(({ id }) => id));

test('13 in pairs is five pairs and a trio, and 14 in trios is 4, 4, 3, 3', () => {
  expect(sizesOf(draw(13, 2))).toEqual([3, 2, 2, 2, 2, 2]);
  expect(sizesOf(draw(14, 3))).toEqual([4, 4, 3, 3]);
});

test('4 to 40 people are grouped evenly, with nobody left over or alone', () => {
  for (const heads of range(4, 40)) {
    for (const size of range(2, 6)) {
      const groups = draw(heads, size, {}, heads * size);
      const sizes = sizesOf(groups);
      expect(groups.flat().sort()).toEqual(ids(heads).sort());
      expect([sizes[0] - sizes.at(-1) <= 1, sizes[0] <= size + 1, sizes.at(-1) >= 2]).toEqual([true, true, true]);
    }
  }
});

test('an even number, from 4 to 40, meet every other person before any pair repeats', () => {
  for (const heads of range(2, 20).map((half) => half * 2)) {
    const met = [];
    for (const round of range(1, heads - 1)) met.push(...draw(heads, 2, { met }, round));
    expect(new Set(pairsIn(met)).size).toBe((heads * (heads - 1)) / 2);
  }
});

/** Tries every grouping into these sizes, the person with the fewest strangers first. */
function canBeFresh(left, sizes, seen) {
  if (left.length === 0) return true;
  const strangers = (id, among) => among.filter((other) => other !== id && !seen.has(pairsIn([[id, other]])[0]));
  const [first] = left.toSorted((a, b) => strangers(a, left).length - strangers(b, left).length);
  const fill = (group, size, options) =>
    group.length === size
      ? canBeFresh(
          left.filter((id) => !group.includes(id)),
          sizes.toSpliced(sizes.indexOf(size), 1),
          seen,
        )
      : options.some((id, index) => fill([...group, id], size, strangers(id, options.slice(index + 1))));
  return [...new Set(sizes)].some((size) => fill([first], size, strangers(first, left)));
}

test.each([
  ['pairs', range(2, 19).map((half) => half * 2 + 1), () => 2],
  ['trios', range(4, 18), () => 3],
  ['pairs and trios by turns', range(4, 20), (round) => 2 + (round % 2)],
])('in %s, a pair repeats only when an exhaustive search finds no fresh grouping', (_, headCounts, sizeIn) => {
  for (const heads of headCounts) {
    const met = [];
    for (let round = 0; ; round++) {
      const groups = draw(heads, sizeIn(round), { met }, heads + round);
      const seen = new Set(pairsIn(met));
      if (pairsIn(groups).some((pair) => seen.has(pair))) {
        expect(canBeFresh(ids(heads), sizesOf(groups), seen), `${heads} people, round ${round}`).toBe(false);
        break;
      }
      met.push(...groups);
    }
  }
});

test('people are kept apart even when that means repeats, or smaller groups', () => {
  const met = [];
  for (const round of range(1, 12)) met.push(...draw(6, 3, { met, apart: [['p1', 'p2']] }, round));
  expect(pairsIn(met)).not.toContain('p1+p2');
  expect(sizesOf(draw(3, 2, { apart: [['p1', 'p2']] }))).toEqual([2, 1]);
});

describe('in a drill', () => {
  test('partners are new in every round, across the whole workshop', () => {
    const run = rehearse([mirrors({ rounds: 6 }), mirrors({ rounds: 7 })]);
    const rounds = [6, 7].flatMap((count) => {
      run.go(2);
      return range(1, count).map(() => [groupsOn(run), run.wait(3.5 * MIN)][0]);
    });
    expect(new Set(pairsIn(rounds.flat())).size).toBe(91);
  });

  test('the trio’s round is split three ways, with a tick at each of its changes', () => {
    const run = rehearse([mirrors()], { heads: 13 }).go(2);
    const leaders = (size) =>
      run.audience.present.groups
        .find(({ members }) => members.length === size)
        .members.findIndex(({ isLeading }) => isLeading);
    const everyHalfMinute = range(1, 6).map(() => [[leaders(2), leaders(3)], run.wait(30_000)][0]);
    expect(everyHalfMinute).toEqual([
      [0, 0],
      [0, 0],
      [0, 1],
      [1, 1],
      [1, 2],
      [1, 2],
    ]);
    expect(run.cues.filter(({ name }) => name === 'lead')).toHaveLength(2);
  });

  test('a late arrival joins at the next round', () => {
    const run = rehearse([mirrors()], { heads: 13 }).go(2);
    const before = groupsOn(run);
    expect(groupsOn(run.act(late))).toEqual(before);
    expect(run.phone('late').part).toEqual({ is: 'joiningNextRound' });
    expect(sizesOf(groupsOn(run.wait(3 * MIN)))).toEqual(Array(7).fill(2));
  });

  test('someone who sits out leaves no partner alone, and the other pairs stay', () => {
    const run = rehearse([mirrors()]).go(2);
    const before = groupsOn(run);
    const after = groupsOn(run.act({ type: 'sitOut', player: before[0][0], isSittingOut: true }));
    expect(after.slice(0, 5)).toEqual(before.slice(1, 6));
    expect(after[5].sort()).toEqual([before[0][1], ...before[6]].sort());
  });

  test('two who must be kept apart are parted at once', () => {
    const run = rehearse([mirrors()]).go(2);
    const [pair] = groupsOn(run);
    const after = groupsOn(run.act({ type: 'keepApart', pair, isApart: true }));
    expect(pairsIn(after)).not.toContain(pairsIn([pair])[0]);
    expect(sizesOf(after)).toEqual(Array(7).fill(2));
  });

  test('a phone names the partner and says who leads', () => {
    const run = rehearse([mirrors()]).go(2);
    const [a, b] = run.audience.present.groups[0].members;
    expect(run.phone(b.id).part).toEqual({ is: 'grouped', partners: [a.name], leader: a.name, isLeading: false });
  });
});

describe('turns', () => {
  test('show who is on and who is next, and give everyone one in 28 minutes', () => {
    const run = rehearse([scenes()]).go();
    const order = groupsOn(run);
    expect(onAndNext(run.go().wait(4 * MIN))).toEqual([order[1], order[2]]);
    expect([0, 1, 3].map((turn) => run.phone(order[turn][0]).part)).toMatchObject([
      { is: 'done' },
      { turnsAway: 0 },
      { turnsAway: 2 },
    ]);
    expect(run.wait(24 * MIN - 1).audience.phase).toBe('counting');
    expect(run.wait(1).operator).toMatchObject({ phase: 'overtime', people: Array(14).fill({ turns: 1 }) });
  });

  test('go first to those who have had fewest', () => {
    const run = rehearse([scenes({ groupSize: 1 }), scenes({ groupSize: 1 })], { heads: 6 }).go();
    const first = groupsOn(run).flat();
    run
      .go()
      .wait(9 * MIN)
      .act({ type: 'nextBlock' });
    expect(groupsOn(run).flat().slice(0, 3).sort()).toEqual(first.slice(3).sort());
  });

  test('break ties by earlier weeks', () => {
    const players = people(4).map((one, index) => ({ ...one, history: { stageTime: 0, holds: 0, turns: 4 - index } }));
    expect(groupsOn(rehearse([scenes({ groupSize: 1 })], { players }).go()).flat()).toEqual(['p4', 'p3', 'p2', 'p1']);
  });

  test('find a partner and a turn for someone who arrives during the last', () => {
    const run = rehearse([scenes()], { heads: 4 })
      .go(2)
      .wait(5 * MIN)
      .act(late);
    expect(onAndNext(run)[1]).toEqual(['late', expect.any(String)]);
    expect(run.wait(4 * MIN).summary.detail).toMatch(/^Turn 3 of 3 · Play · Latecomer and /);
  });

  test('are numbered when there are no names', () => {
    const run = rehearse([scenes()], { heads: 0 })
      .go(2)
      .wait(3.75 * MIN);
    expect([run.summary.detail, run.goLabel]).toEqual(['Turn 1 of 7 · Changeover', 'Turn 2']);
  });
});
