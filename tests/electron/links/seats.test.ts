import { afterEach, beforeEach, expect, test } from 'vitest';
import { SHARED_PHONE } from '../../../shared/engine/moment';
import { openBareStage, PRESSES_TO_SCENE_ONE } from '../../support/bare-stage';

let show = null;
const names = () => show.stage.navigation.roster.map(({ name }) => name);
const notices = () => show.operator.heard.flatMap(({ type, text }) => (type === 'notice' ? text : []));

async function join(command) {
  const phone = show.watch({ role: 'visitor' });
  phone.refusal = (await phone.send(command)).ruling?.reason;
  return phone;
}
const take = (seat) => join({ type: 'takeSeat', seat });
const type = (name) => join({ type: 'joinAs', name });

beforeEach(async () => {
  show = await openBareStage();
  await show.phones.open('127.0.0.1');
});
afterEach(() => show.close());

test('a typed name takes the place of one free stand-in, and the play can begin', async () => {
  await show.go();
  const seated = await take('stand-in-6');
  await type('Sam');
  expect(names()).toEqual(['Sam', 'Player 1', 'Player 2', 'Player 3', 'Player 4', 'Player 6']);
  expect(seated.view.name).toBe('Player 6');
  expect(notices()).toEqual([]);
  await show.go();
  expect(show.operator.view.place.roster).toHaveLength(6);
});

test('with enough players, only a stand-in who has a phone stays', async () => {
  await show.go();
  await take('stand-in-2');
  for (const name of ['Sam', 'Ines', 'Kofi']) await type(name);
  expect(names()).toEqual(['Sam', 'Ines', 'Kofi', 'Player 2']);
  expect(show.operator.view.place.problem).toBeNull();
});

test('a name that looks like another, or like nothing, neither joins nor arrives', async () => {
  await show.go();
  await type('Sam');
  expect((await type('Sam\u200b')).refusal).toMatch(/Another phone has that seat/);
  expect((await type('\u200b')).refusal).toBe('Type a name first.');
  await show.go();
  expect((await show.operator.send({ type: 'arrive', name: 'ＳＡＭ' })).ruling.reason).toMatch(/already here/);
  expect(names()).toHaveLength(6);
});

test('the operator hears of a seat that is taken or left in play', async () => {
  await show.go(PRESSES_TO_SCENE_ONE);
  await (await take('stand-in-1')).send({ type: 'leaveSeat' });
  expect(notices()).toEqual([
    'A phone has just joined as “Player 1”.',
    'The phone that joined as “Player 1” has left.',
  ]);
});

test('a shared phone that joins in mid-scene has the Sheepskin from the next scene', async () => {
  await show.go(PRESSES_TO_SCENE_ONE);
  const own = await take(show.operator.view.place.view.scene.roles.find(({ isHolder }) => isHolder).playerId);
  const shared = await take(SHARED_PHONE);
  expect(own.view.view.sheepskin.line).toBe(1);
  expect([shared.view.view.sheepskin, shared.view.offers]).toEqual([null, []]);
  await show.go(3);
  expect(shared.view.view.sheepskin.line).toBe(1);
});

test('a shared phone that joins in the Final has the Sheepskin from the next holder', async () => {
  await show.go(PRESSES_TO_SCENE_ONE);
  const view = () => show.operator.view.place.view;
  while (view().phase !== 'final') await show.go();
  const shared = await take(SHARED_PHONE);
  expect(shared.view.view.sheepskin).toBeNull();
  await show.go();
  const to = view().scene.roles.find(({ isHolder }) => !isHolder).playerId;
  await show.act({ type: 'turnLine', to: 2 });
  await show.act({ type: 'handOn', to, isHurried: false });
  expect(shared.view.view.sheepskin.line).toBe(view().sheepskin.line);
});

test('the Sheepskin leaves a phone that is not connected, whose seat is kept, and goes back to it', async () => {
  await show.go(PRESSES_TO_SCENE_ONE + 3);
  const place = () => show.operator.view.place;
  const { playerId: seat, player } = place().view.scene.roles.find(({ isHolder }) => isHolder);
  const phone = await take(seat);
  expect(place().view.sheepskin.where).toBe(`On ${player}’s phone`);
  show.stage.disconnect(phone.client);
  await expect
    .poll(() => place().view.sheepskin.where)
    .toBe(`On this screen until its phone is connected again, turned to ${player}`);
  expect(place().offers.map(({ label }) => label)).toContain('Let GO turn the lines');
  const other = await take(seat);
  expect(other.refusal).toMatch(/Another phone has that seat/);
  expect(other.view.seats.find((one) => one.seat === seat).isTaken).toBe(true);
  expect(show.watch({ role: 'player', seat }).view.view.sheepskin.line).toBe(1);
  await expect.poll(() => place().view.sheepskin.on).toBe('phone');
});

test('in a structure, a phone that has died or changed seats since the deal is called to the laptop', async () => {
  const beats = [{ id: 'scene', who: { kind: 'everyone' }, roles: [{ id: 'mole', name: 'Mole', isSecret: true }] }];
  await show.operator.send({ type: 'save', kind: 'structures-setup', id: 'current', data: { structure: { beats } } });
  await show.operator.send({ type: 'setUp', activity: 'structures' });
  await show.go(2);
  const [first, second] = [await take('stand-in-1'), await take('stand-in-2')];
  const remote = show.watch({ role: 'remote' });
  expect(first.view.view.secrets).toHaveLength(1);
  expect(remote.view.transport.go).toBe('Call Player 3 to the laptop');
  await second.send({ type: 'leaveSeat' });
  const moved = await take('stand-in-3');
  expect(moved.view.view).toMatchObject({ secrets: [], isSentToLaptop: true });
  expect(remote.view.transport.go).toBe('Call Player 2 to the laptop');
  await show.go();
  expect(remote.view.transport.go).toBe('Call Player 3 to the laptop');
  show.stage.disconnect(first.client);
  await expect.poll(() => remote.view.transport.go).toBe('Call Player 1 to the laptop');
  show.clock.advance(1000);
  await show.act({ type: 'cast', players: ['stand-in-1', 'stand-in-3'] });
  expect(moved.view.view.secrets).toHaveLength(1);
});
