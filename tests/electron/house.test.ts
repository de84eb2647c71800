import { afterEach, expect, test } from 'vitest';
import { newBlock } from '../../shared/activities/workshop/plan/blocks';
import { ONLY } from '../../shared/documents/library';
import { planOf, talk } from '../shared/workshop/support';
import { openBareStage } from '../support/bare-stage';

let show = null;
afterEach(() => show.close());

async function setUp(activity, data) {
  show = await openBareStage();
  await show.operator.send({ type: 'save', kind: `${activity}-setup`, id: ONLY, data });
  await show.operator.send({ type: 'setUp', activity });
  return show.watch({ role: 'performers' });
}

const setUpPlan = (blocks) =>
  setUp('workshop', { plan: { ...planOf(blocks), name: 'Friday Late', show: { hasAudience: true } } });

function wait(seconds) {
  show.clock.advance(seconds * 1000);
  show.stage.beat();
}

test('the house is welcomed by the plan’s name and the troupe’s face, and never reads ours', async () => {
  await setUpPlan([talk('Hello', 1)]);
  const face = { name: 'The Understudies', accent: '#008080' };
  await show.operator.send({ type: 'save', kind: 'troupe', id: 'ours', data: { name: 'Ours', people: [], face } });
  expect(show.audience.view).toMatchObject({ activity: { title: 'Friday Late', tagline: '' }, face });
  await show.go(3);
  expect(JSON.stringify(show.audience.heard)).not.toMatch(/Workshop|Plan a class|Make Haste/);
  expect(show.operator.view.place.keepsake.face).toEqual(face);
  const { result } = await show.operator.send({ type: 'readRun', run: show.operator.view.place.id });
  expect(result.keepsakes[0].face).toEqual(face);
});

test('only a block that asks for its clock shows it and rings, and lights follow every cue', async () => {
  const performers = await setUpPlan([talk('Quiet', 5, { runsOn: true }), talk('Loud', 5, { showsClock: true })]);
  const cues = [];
  show.stage.onCue(({ name }) => cues.push(name));
  await show.go(2);
  expect(show.audience.view.slide.bill).toMatchObject({ title: 'Quiet', timer: null });
  expect(performers.view).toMatchObject({ timer: { length: 300_000 }, next: 'Loud' });
  for (let step = 0; step < 30; step++) wait(10);
  expect(cues).toEqual(expect.arrayContaining(['warning', 'block-end']));
  expect(show.sounds).toEqual(['begin', 'begin']);

  expect(show.audience.view.slide.bill).toMatchObject({ title: 'Loud', timer: { length: 300_000 } });
  for (let step = 0; step < 31; step++) wait(10);
  expect(show.sounds).toEqual(expect.arrayContaining(['warning', 'end']));
  expect(show.audience.view.slide.bill.isTimeUp).toBe(true);
});

test.each([
  ['nothing', {}, {}, false],
  ['the block', { showsClock: true }, {}, true],
  ['the beat', {}, { isForHouse: true }, true],
])('when %s asks for the clock of a game in a plan', async (_, block, clock, isShown) => {
  const structure = { name: 'Sixty Seconds', beats: [{ id: 'one', clock: { kind: 'down', seconds: 60, ...clock } }] };
  const performers = await setUpPlan([{ ...newBlock('game'), game: 'structures', setup: { structure }, ...block }]);
  while (show.audience.view.slide?.slide !== 'scene') await show.go();
  expect(show.audience.view.slide.clock !== null).toBe(isShown);
  expect(performers.view).toMatchObject({ timer: { length: 60_000 }, blockTimer: { length: 300_000 } });
});

test('How to play and the notes are for the performers', async () => {
  const performers = await setUp('cardenio', { show: { hasAudience: true } });
  await show.go(4);
  await show.operator.send({ type: 'giveNotes' });
  expect(performers.view.picture.review).not.toBeNull();
  expect(show.audience.view.review).toBeNull();
  await show.operator.send({ type: 'enablePhones', address: '127.0.0.1' });
  await show.operator.send({ type: 'showCard', card: 'join' });
  expect(performers.view.picture.join.code).toBeTruthy();
  expect(show.audience.view.join).toBeNull();
});

test('a message reaches whom it is for, and a backstage one costs no GO', async () => {
  const performers = await setUp('cardenio', { show: { hasAudience: true } });
  await show.operator.send({ type: 'enablePhones', address: '127.0.0.1' });
  const phones = [show.watch({ role: 'visitor' }), show.watch({ role: 'visitor' })];
  const seats = phones[0].view.seats.map(({ seat }) => seat);
  for (const [place, phone] of phones.entries()) await phone.send({ type: 'takeSeat', seat: seats[place] });
  const remote = show.watch({ role: 'remote' });
  const say = (text, to) => remote.send({ type: 'message', text, to });
  const shown = () => [show.audience, performers, ...phones].map(({ view }) => view.message);
  expect(remote.view.recipients.slice(0, 4).map(({ to }) => to)).toEqual(['performers', 'house', 'phones', 'everyone']);

  await say('All');
  expect(shown()).toEqual(['All', 'All', 'All', 'All']);
  await say('Bar open', 'house');
  expect(shown()).toEqual(['Bar open', null, null, null]);
  await say('Louder', 'performers');
  await say('Places', 'phones');
  await say('You next', `phone:${seats[1]}`);
  expect(shown()).toEqual(['Bar open', 'Louder', 'Places', 'You next']);
  expect(JSON.stringify(show.audience.heard)).not.toMatch(/Louder|Places|You next/);
  expect((await say('Lost', 'phone:nobody')).ruling.reason).toBe('No phone has that seat now.');
  expect((await say('Lost', 'bar')).ruling.reason).toMatch(/not “bar”/);

  await say('', 'house');
  expect(shown()).toEqual([null, 'Louder', 'Places', 'You next']);
  await show.go();
  expect(show.operator.view.place.at).toBe('run');
  expect(shown()).toEqual([null, null, null, null]);
});

test('a tablet in the wings only watches', async () => {
  const performers = await setUp('cardenio', {});
  const tablet = show.watch({ role: 'wings' });
  expect((await tablet.send({ type: 'go' })).ruling.reason).toBe('That cannot be done from here.');
  expect(await performers.send({ type: 'go' })).toEqual({});
  expect(tablet.view).toEqual(performers.view);
});

test.each([
  ['it leaves its seat', (phone) => phone.send({ type: 'leaveSeat' })],
  ['its seat is freed', (_, seat) => show.operator.send({ type: 'freeSeat', seat })],
  [
    'phones are turned off and on',
    async () => {
      await show.operator.send({ type: 'disablePhones' });
      await show.operator.send({ type: 'enablePhones', address: '127.0.0.1' });
    },
  ],
])('a message for one phone is not given to the next when %s', async (_, vacate) => {
  await setUp('cardenio', {});
  await show.operator.send({ type: 'enablePhones', address: '127.0.0.1' });
  const first = show.watch({ role: 'visitor' });
  const [{ seat }] = first.view.seats;
  await first.send({ type: 'takeSeat', seat });
  await show.operator.send({ type: 'message', text: 'Your fly is open', to: `phone:${seat}` });
  expect(first.view.message).toBe('Your fly is open');
  await vacate(first, seat);
  const next = show.watch({ role: 'visitor' });
  expect((await next.send({ type: 'takeSeat', seat })).result).toBeTruthy();
  expect(JSON.stringify(next.heard)).not.toContain('Your fly');
});

test('going Home takes down every message', async () => {
  const performers = await setUp('cardenio', { show: { hasAudience: true } });
  await show.operator.send({ type: 'enablePhones', address: '127.0.0.1' });
  const phone = show.watch({ role: 'visitor' });
  const [{ seat }] = phone.view.seats;
  await phone.send({ type: 'takeSeat', seat });
  for (const to of ['house', 'performers', 'phones', `phone:${seat}`])
    await show.operator.send({ type: 'message', text: 'Louder', to });
  await show.operator.send({ type: 'goHome' });
  expect([show.audience, performers, phone].map(({ view }) => view.message)).toEqual([null, null, null]);
});
