import { expect, test } from 'vitest';
import { activities } from '../../../shared/activities';
import { raven } from '../../../shared/activities/raven';
import { workshop } from '../../../shared/activities/workshop';
import { newBlock } from '../../../shared/activities/workshop/plan/blocks';
import { planShelf } from '../../../shared/activities/workshop/plan/shelves';
import { waysFor } from '../../../shared/activities/workshop/timing/catch-up';
import { commandOf } from '../../../shared/engine/offer';
import { guestsOf } from '../../../shared/evening/guests';
import { Run } from '../../../shared/evening/run';
import { GUESTS, MIN, mirrors, planOf, rehearse, shrinks, talk } from './support';

const game = (id) => ({ ...newBlock('game', 900), game: id });
const late = (first) =>
  rehearse([first, talk('Two', 10, shrinks(5))])
    .go()
    .hold(3 * MIN);
const catchUps = (run) => run.offers().filter(({ command }) => command.type === 'catchUp');

test('a remote can make every move that is offered to it, by picking the first answers', () => {
  const run = rehearse([talk('One', 5), mirrors(), talk('Three', 5), talk('Four', 5), talk('Five', 5)]).go(2);
  run.act({ type: 'skip', item: 'item-5' }).act({ type: 'suggest', kind: 'place' });
  const made = new Set();
  for (const _ of ['explaining', 'running']) {
    for (const offer of run.offers().filter(({ needsForm }) => !needsForm)) {
      const answers = offer.asks.map(({ field, kind, options = [] }) => {
        const values = options.map(({ value }) => value);
        return [field, { one: values[0], some: values.slice(0, 2), time: '19:00', text: 'A lighthouse' }[kind]];
      });
      run.act(commandOf(offer, Object.fromEntries(answers))).undo();
      made.add(offer.command.type);
    }
    run.go();
  }
  const notOffered = ['arrive', 'leave', 'holdEnds', 'leadPasses', 'timeIsUp', 'warningIsDue'];
  expect(workshop.machine.events.filter((type) => !made.has(type)).sort()).toEqual(notOffered.sort());
});

test('a way to catch up is known by its changes, and worked out once for each moment', () => {
  const run = late(talk('One', 10));
  const [way] = catchUps(run);
  expect(way).toMatchObject({ label: 'Shorten Two', group: 'Catch up' });
  expect(waysFor(run.context, run.moment)).toBe(waysFor(run.context, run.moment));
  expect(catchUps(run.wait(1000))[0].id).toBe(way.id);
  expect(catchUps(run.hold(MIN))[0].id).not.toBe(way.id);
  run.act(way.command).act({ type: 'setFinish', time: '19:00' });
  expect(catchUps(run)).toMatchObject([{ label: 'Lengthen Two', group: 'Give back' }]);
});

test('beside a game there is only the way on, Catch up, the finish and time, and the keys are the game’s', () => {
  const offers = late(game('raven'))
    .offers()
    .filter(({ activity }) => activity === 'workshop');
  expect(offers.map(({ label }) => label)).toEqual([
    'Start Two',
    '−30 s on this block',
    '+1 min on this block',
    'Shorten Two',
    expect.stringMatching(/^Finish by \d\d:\d\d$/),
  ]);
  expect(offers.filter(({ key }) => key)).toEqual([]);
});

test('no offer tells who sits out or is kept apart, and a student is offered nothing', () => {
  const run = rehearse([talk('One', 5)]).go();
  const before = run.offers();
  run.act({ type: 'sitOut', player: 'p1', isSittingOut: true });
  run.act({ type: 'keepApart', pair: ['p2', 'p3'], isApart: true });
  expect(run.offers()).toEqual(before);
  expect(run.offers('p2')).toEqual([]);
});

test('an activity becomes a game block by being in the registry', () => {
  const registry = [...activities, { ...raven, id: 'crow', title: 'The Crow' }];
  const { chosen: _, ...header } = rehearse([game('crow')]).run.header;
  const guests = { ...header.guests, crow: header.guests.raven };
  expect(workshop.setupProblem(header.setup, [], guestsOf(workshop, registry))).toBeNull();
  const run = new Run({ ...header, guests }, registry);
  run.enter({ type: 'press', at: 0, wall: header.startedAt, activity: 'workshop', command: { type: 'nextBlock' } });
  expect(run.record(0)).toMatchObject({ facts: { blocks: [{ title: 'The Crow' }] }, guests: [{ activity: 'crow' }] });
});

test('a plan with an unknown game opens, but neither begins nor takes one in', () => {
  const plan = planShelf.schema.parse(planOf([{ ...game('crow'), title: 'Finale' }]));
  const reason = 'There is no game called “crow” here. Choose another for the block “Finale”.';
  expect(workshop.setupProblem(workshop.setupSchema.parse({ plan }), [], GUESTS)).toBe(reason);
  expect(rehearse([talk('One', 5)]).attempt({ type: 'addNext', block: plan.blocks[0] }).reason).toBe(reason);
});
