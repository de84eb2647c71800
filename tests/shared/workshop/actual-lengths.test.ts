import { expect, test } from 'vitest';
import { workshop } from '../../../shared/activities/workshop';
import { newBlock } from '../../../shared/activities/workshop/plan/blocks';
import { TWO_TEAMS } from '../../../shared/show/score';
import { people, Rehearsal } from '../../support/rehearsal';
import { GUESTS, itemCalled, MIN, planOf, rehearse, talk } from './support';

/** GO alone never ends a guided story. */
const SETUPS = { raven: { mode: 'free' } };
const game = (id, more) => ({ ...newBlock('game', 20 * 60), game: id, setup: SETUPS[id], ...more });
const lead = (run, command) => run.act(command, { activity: 'workshop' });
const hasGameEnded = ({ state }) => state.hasTag('ended');

/** Ends the workshop, and gives the first block's minutes for next time. */
function nextTime(run) {
  run.goUntil(() => run.run.hasEnded);
  return run.operator.report.nextTime.blocks[0].seconds / 60;
}

test.each(GUESTS.map(({ id }) => id))('%s keeps its length if it is left part-way, and only then', (id) => {
  const begun = () =>
    rehearse([game(id), talk('Closing', 5)], { heads: 6 })
      .go(2)
      .wait(3 * MIN);
  for (const type of ['nextBlock', 'finish']) expect(nextTime(lead(begun(), { type }))).toBe(20);
  const jumping = begun();
  expect(nextTime(lead(jumping, { type: 'jump', item: 'item-2' }))).toBe(20);
  expect(jumping.replay().games.host.state.context.past).toEqual(jumping.context.past);

  expect(nextTime(begun())).toBe(3);
  expect(nextTime(lead(begun(), { type: 'nextBlock' }).undo())).toBe(3);
  expect(nextTime(lead(begun().goUntil(hasGameEnded), { type: 'finish' }))).toBe(3);
});

test.each([
  ['courtroom', 'adjourn'],
  ['raven', 'abandon'],
])('%s keeps its length if it is given up with %s', (id, type) => {
  const run = rehearse([game(id)], { heads: 6 })
    .go(2)
    .wait(3 * MIN);
  expect(nextTime(run.act({ type }))).toBe(20);
});

test('a game keeps its length if it is left before every team has played', () => {
  const block = game('structures', { score: 'inTurn', setup: { structure: { beats: [{ id: 'a' }] } } });
  const plan = { ...planOf([block]), show: { score: TWO_TEAMS } };
  const oneTeam = () =>
    new Rehearsal(workshop, { players: people(6), setup: { plan } })
      .go(2)
      .wait(3 * MIN)
      .goUntil(hasGameEnded);
  expect(nextTime(lead(oneTeam(), { type: 'nextBlock' }))).toBe(20);
  expect(nextTime(oneTeam())).toBe(3);
});

test('a talk keeps its length if a jump or the end of the workshop cuts into its time', () => {
  const after = (minutes) =>
    rehearse([talk('Welcome', 10), talk('Closing', 5)])
      .go()
      .wait(minutes * MIN);
  expect(nextTime(after(3).act({ type: 'finish' }))).toBe(10);
  const jumping = after(3);
  expect(nextTime(jumping.act({ type: 'jump', item: itemCalled(jumping, 'Closing') }))).toBe(10);
  expect(nextTime(after(3))).toBe(3);
  expect(nextTime(after(12).act({ type: 'finish' }))).toBe(12);
});
