import { describe, expect, test } from 'vitest';
import { makeGroups } from '../../../shared/activities/workshop/groups/groups';
import { drillBlock, newBlock } from '../../../shared/activities/workshop/plan/blocks';
import { diceFrom, seedRandom } from '../../../shared/engine/random';
import { people } from '../../support/rehearsal';
import { groupsOn, itemCalled, MIN, mirrors, pairsIn, rehearse, scenes, talk } from './support';

const ids = (count) => people(count).map(({ id }) => id);
const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);
const groupOf = (groups, id) => groups.find((group) => group.includes(id));
const swap = (...pair) => ({ type: 'swap', pair });
const give = (item, share) => ({ type: 'giveBlock', item, share: { only: [], count: null, ...share } });
const expectToReplay = (run) => expect(run.replay().games.host.state.context).toEqual(run.run.games.host.state.context);

test('of 13 people over six rounds, nobody is in the trio more than twice and no pair repeats, in 100 runs', () => {
  for (const seed of seeds(100)) {
    const run = rehearse([mirrors({ rounds: 6 })], { heads: 13, seed }).go(2);
    const groups = seeds(6).flatMap(() => [groupsOn(run), run.wait(3.5 * MIN)][0]);
    const inTrios = groups.filter(({ length }) => length === 3).flat();
    expect(inTrios).toHaveLength(18);
    expect(Math.max(...ids(13).map((id) => inTrios.filter((one) => one === id).length)), `seed ${seed}`).toBe(2);
    expect(new Set(pairsIn(groups)).size).toBe(48);
  }
});

describe('keeping together', () => {
  test('holds in every round, at any size, with nobody left over or alone', () => {
    const wishes = {
      together: [
        ['p1', 'p2'],
        ['p3', 'p4'],
        ['p4', 'p5'],
      ],
      apart: [['p1', 'p6']],
    };
    for (const heads of [7, 8, 9, 13, 14]) {
      for (const size of [2, 3, 4]) {
        const met = [];
        for (const round of seeds(4)) {
          const groups = makeGroups(ids(heads), size, { met, ...wishes }, diceFrom(seedRandom(round)));
          expect(groups.flat().sort()).toEqual(ids(heads).sort());
          expect(pairsIn(groups)).toEqual(expect.arrayContaining(['p1+p2', 'p3+p4', 'p4+p5']));
          expect(pairsIn(groups)).not.toContain('p1+p6');
          expect(Math.min(...groups.map(({ length }) => length)), `${heads} in ${size}s`).toBeGreaterThan(1);
          met.push(...groups);
        }
      }
    }
  });

  test('gives way to keeping apart', () => {
    const past = {
      met: [],
      together: [
        ['p1', 'p2'],
        ['p2', 'p3'],
      ],
      apart: [['p1', 'p3']],
    };
    expect(pairsIn(makeGroups(ids(6), 3, past, diceFrom(seedRandom(1))))).not.toContain('p1+p3');
  });

  test('joins two at once, ends their being kept apart, and lasts through the rounds', () => {
    const run = rehearse([mirrors()], { wishes: { apart: [['p2', 'p1']] } }).go(2);
    run.act({ type: 'keepTogether', pair: ['p1', 'p2'], isTogether: true });
    expect(run.operator).toMatchObject({ apart: [], together: [['p1', 'p2']] });
    for (const _ of seeds(3)) expect(pairsIn([groupsOn(run), run.wait(3.5 * MIN)][0])).toContain('p1+p2');
    expectToReplay(run);
  });

  test('gives a student and their signing partner one solo turn', () => {
    const run = rehearse([scenes({ groupSize: 1 })], { heads: 5, wishes: { together: [['p1', 'p2']] } }).go();
    expect(
      groupsOn(run)
        .map((group) => group.toSorted().join())
        .sort(),
    ).toEqual(['p1,p2', 'p3', 'p4', 'p5']);
  });
});

describe('a swap', () => {
  test('moves only those two, lasts into the round, and is what counts as met', () => {
    const run = rehearse([mirrors()]).go();
    const [[a, b], [c, d], ...rest] = groupsOn(run);
    expect(groupsOn(run.act(swap(a, c)).go())).toEqual([[c, b], [a, d], ...rest]);
    expect(groupsOn(run.act(swap(b, d)))).toEqual([[c, d], [a, b], ...rest]);
    expect(run.context.met).toEqual(groupsOn(run));
    expectToReplay(run);
  });

  test('in turns moves the turn too, and takes nobody’s away', () => {
    const run = rehearse([scenes({ groupSize: 1 })], { heads: 4 }).go();
    const [a, b, c] = groupsOn(run).flat();
    run
      .go()
      .wait(4 * MIN)
      .act(swap(b, c));
    expect(run.context.turns.map(({ group }) => group)).toEqual([[a], [c]]);
    expect(run.attempt(swap(a, b)).reason).toMatch(/has had their turn/);
  });

  test('is refused against a wish, and with no groups', () => {
    const run = rehearse([mirrors(), talk('Talk', 5)], { wishes: { apart: [['p1', 'p2']] } }).go();
    const partner = groupOf(groupsOn(run), 'p1').find((id) => id !== 'p1');
    expect(run.attempt(swap(partner, 'p2')).reason).toMatch(/kept apart or together/);
    expect(run.act({ type: 'nextBlock' }).attempt(swap('p1', 'p2')).reason).toBe('There are no groups just now.');
  });
});

describe('a block for only some', () => {
  test('groups only them in every round, and tells the rest to watch', () => {
    const only = ['p1', 'p2', 'p3', 'p4'];
    const run = rehearse([mirrors()]).go().act(give('item-1', { only })).go();
    expect(run.phone('p9').part).toEqual({ is: 'watching' });
    for (const _ of seeds(3)) expect([groupsOn(run), run.wait(3.5 * MIN)][0].flat().sort()).toEqual(only);
    expect(run.attempt(give('item-1', {})).reason).toMatch(/has not begun/);
    expectToReplay(run);
  });

  test.each(seeds(5))('two of the eight, four times over, is everyone once (seed %i)', (seed) => {
    const blocks = [scenes(), drillBlock({ title: 'Demo' }), mirrors(), scenes()];
    const run = rehearse(blocks, { heads: 8, seed });
    for (const number of seeds(4)) run.act(give(`item-${number}`, { count: 2 }));
    expect(run.operator.ahead[0].seconds).toBe(240);
    expect(run.operator.outlook.minutesOver).toBe(0);
    const groups = blocks.flatMap(() => [groupsOn(run.act({ type: 'nextBlock' })), run.go()][0]);
    expect(groups.map(({ length }) => length)).toEqual([2, 2, 2, 2]);
    expect(groups.flat().sort()).toEqual(ids(8));
    expectToReplay(run);
  });

  test('someone picked who leaves is replaced, and one who was not picked can be swapped in', () => {
    const run = rehearse([scenes()], { heads: 8 })
      .act(give('item-1', { count: 2 }))
      .go();
    const [[gone, stays]] = groupsOn(run);
    const [pair] = groupsOn(run.act({ type: 'leave', player: gone }));
    const other = ids(8).find((id) => id !== gone && !pair.includes(id));
    expect([pair.length, pair.includes(stays), pair.includes(gone)]).toEqual([2, true, false]);
    expect(groupsOn(run.act(swap(stays, other)))[0]).toContain(other);
  });

  test('a game is played by them alone, and not by too few', () => {
    const run = rehearse([{ ...newBlock('game'), title: 'Tale', game: 'raven' }]);
    const item = itemCalled(run, 'Tale');
    expect(run.attempt(give(item, { count: 2 })).reason).toBe('Quoth the Raven needs at least 4 players.');
    expect(
      run
        .act(give(item, { only: ids(5) }))
        .go()
        .context.ring.toSorted(),
    ).toEqual(ids(5));
  });
});
