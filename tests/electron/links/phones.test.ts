import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { tell } from '../../../electron/stage/clients';
import { openBareStage, PRESSES_TO_SCENE_ONE } from '../../support/bare-stage';
import { dial, occupyPort } from '../../support/sockets';

let show = null;
const door = () => show.stage.status.door;
const reasonOf = async (answer) => (await answer).ruling?.reason;
const take = (move, answers) => ({ type: 'takeOffer', id: `cardenio.${move}`, answers });
const holder = () => show.operator.view.place.view.scene.roles.find(({ isHolder }) => isHolder).playerId;
const bystander = () => show.stage.navigation.roster.find(({ id }) => id !== holder()).id;
const line = () => show.operator.view.place.view.sheepskin.line;

async function seated(seat) {
  const visitor = await dial(door().join.url);
  const { result: token } = await visitor.send({ type: 'takeSeat', seat });
  visitor.socket.close();
  return Object.assign(await dial(door().join.url, { query: { seat: token } }), { token });
}

beforeEach(async () => {
  show = await openBareStage();
  expect(door()).toBeNull();
  await show.go(PRESSES_TO_SCENE_ONE);
  await show.phones.open('127.0.0.1');
});
afterEach(() => show.close());

test('identity comes from the seat, whatever the message says', async () => {
  const phone = await seated(bystander());
  const me = bystander();
  expect(await reasonOf(phone.send(take('signalWrap', { player: holder() })))).toMatch(/no longer on offer/);
  expect(await reasonOf(phone.send(take('leave', { player: holder() })))).toMatch(/no longer on offer/);
  const other = holder();
  await show.go(2);
  await show.act({ type: 'callVote' });
  await phone.send(take('vote.aye', { player: other }));
  expect(show.operator.view.place.view.players.filter(({ vote }) => vote).map(({ id }) => id)).toEqual([me]);
});

test('the join code cannot take an occupied seat, or run the show', async () => {
  const phone = await seated(holder());
  const visitor = await dial(door().join.url);
  expect(await reasonOf(visitor.send({ type: 'takeSeat', seat: holder() }))).toMatch(/Another phone has that seat/);
  expect(await reasonOf(visitor.send({ type: 'joinAs', name: phone.view.name }))).toMatch(
    /Another phone has that seat/,
  );
  for (const link of [visitor, phone]) {
    for (const type of ['go', 'act', 'undo', 'peek', 'save', 'renewRemote'])
      expect(await reasonOf(link.send({ type }))).toBe('That cannot be done from here.');
    expect(JSON.stringify(link.heard)).not.toContain(door().remote.code);
  }
});

test('a closed door seats nobody new; a freed seat and a renewed remote are cut off', async () => {
  const [phone, remote] = [await seated(holder()), await dial(door().remote.url)];
  const oldRemote = door().remote.url;
  await show.operator.send({ type: 'takeNewcomers', isOn: false });
  expect(await reasonOf((await dial(door().join.url)).send({ type: 'joinAs', name: 'Kofi' }))).toMatch(
    /door is closed/,
  );
  expect((await dial(door().join.url, { query: { seat: phone.token } })).view.role).toBe('player');

  await show.operator.send({ type: 'freeSeat', seat: holder() });
  await show.operator.send({ type: 'renewRemote' });
  await Promise.all([phone.closed, remote.closed]);
  expect((await dial(door().join.url, { query: { seat: phone.token } })).view.role).toBe('visitor');
  expect((await dial(oldRemote)).view).toBeNull();
});

test('ten wrong codes bar further guesses for a while, but not those who are seated', async () => {
  const { token } = await seated(holder());
  const guess = async (code) => (await (await dial(door().join.url, { query: { code } })).closed).reason;
  for (let attempt = 0; attempt < 10; attempt++) expect(await guess('WRONG')).toBe('wrongCode');
  expect(await guess(door().remote.code)).toBe('barred');
  expect((await dial(door().join.url, { query: { seat: token } })).view.role).toBe('player');
  show.clock.advance(60_000);
  expect((await dial(door().remote.url)).view.role).toBe('remote');
});

test('a seat is no licence to guess at the remote’s code', async () => {
  const { token } = await seated(holder());
  const roleWith = async (code) => (await dial(door().join.url, { query: { seat: token, code } })).view.role;
  for (let attempt = 0; attempt < 10; attempt++) await roleWith('WRONG');
  expect(await roleWith(door().remote.code)).toBe('player');
});

test('a message that is too large, too frequent or not JSON is refused by name, and the others play on', async () => {
  const [noisy, phone] = [await seated(bystander()), await seated(holder())];
  expect(await reasonOf(noisy.send({ type: 'joinAs', name: 'x'.repeat(9000) }))).toMatch(
    /too large: the limit is 8 kB/,
  );
  expect(await reasonOf(noisy.sendText('{'))).toBe('That message is not JSON.');
  const flood = await Promise.all(Array.from({ length: 40 }, () => reasonOf(noisy.send({ type: 'go' }))));
  expect(flood.at(-1)).toBe('Too many messages: the limit is 20 a second.');
  noisy.socket.send('x'.repeat(100_000));
  expect((await noisy.closed).code).toBe(1009);
  await phone.send(take('turnLine.next'));
  expect(line()).toBe(2);
});

test('a tap counts once across a reconnection, and not at all if it arrives late', async () => {
  const phone = await seated(holder());
  await phone.send(take('turnLine.next'), { id: 'tap' });
  await show.act({ type: 'turnLine', to: 1 });
  const again = await dial(door().join.url, { query: { seat: phone.token } });
  expect(await reasonOf(again.send(take('turnLine.next'), { id: 'tap' }))).toBeUndefined();
  const sentAt = show.clock.monotonic();
  show.clock.advance(2001);
  expect(await reasonOf(again.send(take('turnLine.next'), { sentAt }))).toMatch(/too long to arrive/);
  expect(line()).toBe(1);
});

test('a phone that stops reading is dropped, and delays nobody', async () => {
  const [slow, phone] = [await seated(bystander()), await seated(holder())];
  const client = show.stage.clients.inRole('player').find(({ viewer }) => viewer.seat === bystander());
  slow.socket.pause();
  // More than the system's own buffers will take.
  for (let megabyte = 0; megabyte < 40; megabyte++) tell(client, { type: 'notice', text: 'x'.repeat(1_000_000) });
  await phone.send(take('turnLine.next'));
  expect(line()).toBe(2);
  await vi.waitFor(() => expect(door().seats.map(({ isConnected }) => isConnected)).toEqual([false, true]), 10_000);
  slow.socket.terminate();
});

test('a busy port is a message, and phones get another', async () => {
  const { port } = new URL(door().join.url);
  await show.close();
  const busy = await occupyPort(Number(port));
  show = await openBareStage({ folder: show.folder });
  await busy.release();
  expect(show.operator.view.status.alerts).toEqual([expect.stringContaining(`Port ${port} is in use`)]);
  expect((await dial(door().join.url)).view.role).toBe('visitor');
});

test('the operator can keep the Sheepskin off phones', async () => {
  await show.act({ type: 'configure', options: { ...show.operator.view.place.view.options, carrier: 'paper' } });
  expect((await seated(holder())).view.view).toMatchObject({ sheepskin: null, holding: { mayEnd: true } });
});
