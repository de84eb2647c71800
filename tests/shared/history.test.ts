import { expect, test } from 'vitest';
import { workshop } from '../../shared/activities/workshop/index';
import { diceFrom, seedRandom } from '../../shared/engine/random';
import { Rehearsal } from '../support/rehearsal';
import { longPlan } from '../support/samples/long-plan';

const playing = (blocks) => new Rehearsal(workshop, { setup: { runs: 'plan', plan: longPlan(blocks) } });
const pictureOf = ({ games: { host } }) => ({
  value: host.state.value,
  context: host.state.context,
  dice: host.random,
});

test('Undo and Redo bring back exactly what was there, however far they go', () => {
  const rehearsal = playing(60);
  const { run } = rehearsal;
  const dice = diceFrom(seedRandom(3));
  const [done, undone] = [[], []];
  const swap = (type, from, to) => {
    const { picture, label } = from.pop();
    expect(run[`${type}Label`]).toBe(label);
    to.push({ picture: pictureOf(run), label });
    run.enter({ type, at: rehearsal.now, wall: rehearsal.wall });
    expect(pictureOf(run)).toEqual(picture);
    rehearsal.wait(0);
  };
  for (let press = 0; press < 400; press++) {
    rehearsal.wait(dice.between(0, 40) * 1000);
    const picture = pictureOf(run);
    if (press % 3 === 0) rehearsal.go();
    else rehearsal.act({ type: 'typeSuggestion', text: `Suggestion ${press}` });
    done.push({ picture, label: run.undoLabel });
    undone.length = 0;
    if (press % 130 !== 40) continue;
    for (let step = 0; step < 25; step++) swap('undo', done, undone);
    for (let step = 0; step < 3; step++) swap('redo', undone, done);
  }
  expect(done.length).toBeGreaterThan(300);
  while (done.length > 0) swap('undo', done, undone);
  expect(run.undoLabel).toBeNull();
});

test('a long run keeps few of its old states', () => {
  const rehearsal = playing(1).go();
  for (let press = 0; press < 1200; press++) rehearsal.act({ type: 'typeSuggestion', text: `Suggestion ${press}` });
  expect(rehearsal.run.depth).toBe(1201);
  expect(rehearsal.run.history.done.filter(({ games }) => games).length).toBeLessThan(25);
});
