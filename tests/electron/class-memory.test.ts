import { afterEach, beforeEach, expect, test } from 'vitest';
import { wholeSetupOf } from '../../electron/stage/setup/setups';
import { workshop } from '../../shared/activities/workshop';
import { USUAL_PLAN } from '../../shared/activities/workshop/content/plans';
import { newBlock } from '../../shared/activities/workshop/plan/blocks';
import { planOf, scenes, talk } from '../shared/workshop/support';
import { openBareStage } from '../support/bare-stage';
import { people } from '../support/rehearsal';

let show = null;
beforeEach(async () => {
  show = await openBareStage();
});
afterEach(() => show.close());

const classOf = (name, members, more = {}) => ({
  name,
  people: members.map((one) => ({ ...one, isHere: true })),
  ...more,
});
const save = (kind, id, data) => show.operator.send({ type: 'save', kind, id, data });
const stored = (kind, id) => show.stage.library.get({ kind }, id);
const choose = (troupe) => show.operator.send({ type: 'changeSettings', changes: { troupe } });
async function begin(activity) {
  await show.operator.send({ type: 'setUp', activity });
  await show.go();
}
async function restart() {
  await show.close();
  show = await openBareStage({ folder: show.folder });
}

const share = { only: ['p1', 'p2', 'p3'], count: 2 };
const WISHES = {
  apart: [['p1', 'p2']],
  together: [['p3', 'p4']],
  sittingOut: ['p5'],
  blocks: [{ plan: 'ours', block: 'b1', title: 'Scenes', share }],
};

test('what is wished in a run stays with that class, is undone with it, and opens next week’s', async () => {
  await save('troupe', 'tuesday', classOf('Tuesday', people(8)));
  await save('workshop-setup', 'current', { plan: planOf([scenes()]), planId: 'ours' });
  await begin('workshop');
  await show.act({ type: 'keepApart', pair: ['p1', 'p2'], isApart: true });
  await show.act({ type: 'keepTogether', pair: ['p3', 'p4'], isTogether: true });
  await show.act({ type: 'sitOut', player: 'p5', isSittingOut: true });
  await show.act({ type: 'giveBlock', item: 'item-1', share });
  await show.act({ type: 'keepApart', pair: ['p6', 'p7'], isApart: true });
  await show.operator.send({ type: 'undo' });
  await show.act({ type: 'finish' });
  expect(stored('troupe', 'tuesday').wishes).toEqual(WISHES);
  await restart();
  await begin('workshop');
  expect(show.stage.live.run.header.wishes).toEqual(WISHES);
  expect(show.operator.view.place.view).toMatchObject({
    apart: WISHES.apart,
    together: WISHES.together,
    givable: [{ share }],
  });

  await show.operator.send({ type: 'goHome' });
  await save('troupe', 'friday', classOf('Friday', people(8)));
  await choose('friday');
  await save('workshop-setup', 'current', { planId: 'ours' });
  await begin('workshop');
  expect(show.operator.view.place.view).toMatchObject({ apart: [], together: [], givable: [{ share: { only: [] } }] });
});

test('a game by itself has the wishes in its header, leaves out who sits out, and tells no other screen', async () => {
  await save('troupe', 'tuesday', classOf('Tuesday', people(8), { wishes: WISHES }));
  const others = [show.audience, show.watch({ role: 'remote' }), show.watch({ role: 'player', seat: 'p1' })];
  for (const game of ['cardenio', 'structures', 'raven', 'courtroom']) {
    await begin(game);
    const { wishes, players } = show.stage.live.run.header;
    expect([wishes, players.map(({ id }) => id).join()]).toEqual([WISHES, 'p1,p2,p3,p4,p6,p7,p8']);
  }
  expect(JSON.stringify(others.map(({ heard }) => heard))).not.toMatch(/"(wishes|apart|together|sittingOut)":/);
});

test('pairs that release 0.1.0 kept apart move to their class, and one with no class is kept', async () => {
  await save('troupe', 'tuesday', classOf('Tuesday', people(4)));
  await save('troupe', 'friday', classOf('Friday', people(1)));
  await save('workshop-setup', 'current', {
    apart: [
      ['p1', 'p2'],
      ['x', 'y'],
    ],
  });
  await restart();
  expect(stored('troupe', 'tuesday').wishes.apart).toEqual([['p1', 'p2']]);
  expect(stored('troupe', 'friday').wishes).toBeUndefined();
  expect(stored('workshop-setup', 'current').apart).toEqual([['x', 'y']]);
});

test('wishes travel in a backup, and not with a class that is shared by itself', async () => {
  await save('troupe', 'tuesday', classOf('Tuesday', people(8), { wishes: WISHES }));
  const alone = await show.operator.send({ type: 'packDocument', kind: 'troupe', id: 'tuesday' });
  expect(alone.result.text).toContain('Ines');
  expect(alone.result.text).not.toContain('wishes');
  const { name, text } = (await show.operator.send({ type: 'packEverything' })).result;
  await show.close();
  show = await openBareStage();
  await show.operator.send({ type: 'openShare', name, text });
  await show.operator.send({ type: 'takeShare', choices: {} });
  expect(stored('troupe', 'tuesday').wishes).toEqual(WISHES);
});

const openPlan = () => wholeSetupOf(show.stage, workshop).plan;

async function twoClasses() {
  await save('troupe', 'tuesday', classOf('Tuesday', people(4)));
  await save('plan', 'mine', planOf([talk('Mine', 5)]));
  await save('workshop-setup', 'current', { planId: 'mine' });
  await save('troupe', 'friday', classOf('Friday', people(4)));
  await choose('friday');
}

test('a new class starts from the usual plan, and each remembers its own, with the edits made since', async () => {
  await twoClasses();
  expect(openPlan()).toEqual(USUAL_PLAN);
  const times = { of: 'first-taste', startTime: '18:00', finishTime: '19:30' };
  await save('workshop-setup', 'current', { planId: 'first-taste', times });
  await save('plan', 'mine', { ...planOf([talk('Mine', 5)]), name: 'Edited' });
  await restart();
  await choose('tuesday');
  expect(openPlan().name).toBe('Edited');
  await choose('friday');
  await begin('workshop');
  expect(show.stage.live.run.games.host.state.context.plan).toMatchObject({
    name: 'A first taste',
    finishTime: '19:30',
  });
});

test.each([
  ['beside another', []],
  ['as the last one', ['friday']],
])('a class that is deleted %s and put back has its own plan', async (_, others) => {
  await twoClasses();
  await choose('tuesday');
  for (const id of [...others, 'tuesday']) {
    await save('deleted-troupe', id, stored('troupe', id));
    await show.operator.send({ type: 'discard', kind: 'troupe', id });
  }
  expect(openPlan()).toEqual(USUAL_PLAN);
  expect(show.operator.view.settings.troupe).not.toBe('tuesday');
  await restart();
  await save('troupe', 'tuesday', stored('deleted-troupe', 'tuesday'));
  await show.operator.send({ type: 'discard', kind: 'deleted-troupe', id: 'tuesday' });
  await choose('tuesday');
  expect(openPlan().blocks).toMatchObject([{ title: 'Mine' }]);
  const told = show.operator.heard.flatMap(({ documents = [] }) => documents);
  expect(told.findLast(({ kind }) => kind === 'workshop-setup').data.planId).toBe('mine');
});

test('after a whole Cardenio, the console, the report and Fairness count the same turns', async () => {
  await save('troupe', 'tuesday', classOf('Tuesday', people(6)));
  await save('workshop-setup', 'current', {
    plan: planOf([{ ...newBlock('game'), game: 'cardenio' }, talk('Notes', 5)]),
  });
  await begin('workshop');
  while (show.operator.view.place.summary.title !== 'Notes') await show.go();
  const counted = show.operator.view.place.view.people.map(({ turns }) => turns);
  expect(Math.min(...counted)).toBeGreaterThan(1);
  await show.go();
  const { rows } = show.operator.view.place.keepsake.sections.find(({ heading }) => heading === 'Turns');
  expect(rows.map(({ aside }) => Number.parseInt(aside, 10))).toEqual(counted);
  await show.operator.send({ type: 'goHome' });
  const { result } = await show.operator.send({ type: 'readFairness', troupe: 'tuesday' });
  expect(result.people.map(({ turns }) => turns)).toEqual(counted);
});

test('a plan’s minutes count its gaps, and only those who play', async () => {
  const plan = planOf([scenes(), talk('Guest', 10, { startsAt: '18:30' }), scenes({ title: 'More' })], '19:30');
  const wishes = { blocks: [{ plan: 'mine', block: plan.blocks[2].id, title: 'More', share }] };
  await save('troupe', 'tuesday', classOf('Tuesday', people(8), { wishes }));
  await save('plan', 'mine', plan);
  await show.operator.send({ type: 'setUp', activity: 'workshop' });
  expect(show.stage.snapshot.presets()[0].detail).toContain('Our plan · 44 min');
});

test('Hold does not move the fixed end of a break that is running', async () => {
  const endsAt = new Date(show.clock.wall() + 30 * 60_000).toTimeString().slice(0, 5);
  await save('workshop-setup', 'current', { plan: planOf([talk('Tea', 30, { kind: 'break', endsAt })]) });
  await begin('workshop');
  await show.go();
  const length = () => show.stage.live.run.games.host.state.context.current.progress.timer.length;
  const before = length();
  await show.operator.send({ type: 'hold' });
  show.clock.advance(10 * 60_000);
  await show.go();
  expect(Math.round((before - length()) / 60_000)).toBe(10);
});
