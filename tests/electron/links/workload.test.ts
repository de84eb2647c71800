import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { activities } from '../../../shared/activities';
import { waysFor } from '../../../shared/activities/workshop/timing/catch-up';
import { openBareStage, PRESSES_TO_SCENE_ONE } from '../../support/bare-stage';
import { runLate } from '../../support/samples/long-plan';

let show = null;
beforeEach(async () => {
  show = await openBareStage();
});
afterEach(() => {
  vi.restoreAllMocks();
  return show.close();
});

async function seatEveryone() {
  await show.go(PRESSES_TO_SCENE_ONE);
  await show.phones.open('127.0.0.1');
  const seats = show.stage.navigation.roster.map(({ id }) => id);
  for (const seat of seats) {
    const visitor = show.watch({ role: 'visitor' });
    await visitor.send({ type: 'takeSeat', seat });
    show.stage.disconnect(visitor.client);
  }
  return seats;
}

test('phones that rejoin together cost one view each, and the console and the room one in all', async () => {
  const seats = await seatEveryone();
  const awake = () => show.operator.view.status.door.seats.filter(({ isConnected }) => isConnected).length;
  await expect.poll(awake).toBe(0);
  const cardenio = activities.find(({ id }) => id === 'cardenio');
  const built = ['phoneView', 'operatorView', 'audienceView'].map((view) => vi.spyOn(cardenio, view));
  // Every stage in this process shares the activity, and another test's may still be closing.
  const isOurs = ([state]) => state === show.stage.live.run.games.host.state;
  const counts = () => built.map(({ mock }) => mock.calls.filter(isOurs).length);

  const phones = seats.map((seat) => show.watch({ role: 'player', seat }));
  expect(counts()).toEqual([seats.length, 0, 0]);
  expect(phones.map(({ view }) => view.name)).toEqual(show.stage.navigation.roster.map(({ name }) => name));
  expect(phones.filter(({ view }) => view.view.sheepskin)).toHaveLength(1);
  await expect.poll(awake).toBe(seats.length);
  // The console's view holds a preview of the room's, which can depend on where the Sheepskin is.
  expect(counts()).toEqual([seats.length, 1, 2]);

  for (const { client } of phones) show.stage.disconnect(client);
  await expect.poll(awake).toBe(0);
  expect(counts()).toEqual([seats.length, 2, 4]);
});

test('a phone that has rejoined may press on what it sees, and not on what has gone', async () => {
  await seatEveryone();
  const { playerId: seat } = show.operator.view.place.view.scene.roles.find(({ isHolder }) => isHolder);
  const turn = { type: 'takeOffer', id: 'cardenio.turnLine.next' };
  await show.operator.send(turn);
  const phone = show.watch({ role: 'player', seat });
  const [{ revision }] = phone.heard;
  expect(await show.stage.command(phone.client, turn, revision)).toEqual({});
  expect((await show.stage.command(phone.client, turn, revision)).ruling.reason).toMatch(/moved on/);
});

test('the size of a view does not follow the length of the plan, and a long way to catch up is taken whole', async () => {
  await runLate(show, 1000);
  const remote = show.watch({ role: 'remote' });
  const host = () => show.stage.live.run.games.host.state.context;
  const way = () => waysFor(host(), show.stage.moment)[0];
  const { changes } = way();
  expect(changes.length).toBeGreaterThan(900);
  expect(show.operator.view.place.view.ways[0].unlisted).toBe(changes.length - 100);
  expect(JSON.stringify(show.operator.view).length).toBeLessThan(60_000);

  // The search is not made again until the minutes to be found change.
  show.clock.advance(1000);
  await show.operator.send({ type: 'blackout' });
  expect(way().changes).toBe(changes);

  const { id, activity, command } = remote.view.offers.find((offer) => offer.id.startsWith('workshop.catchUp'));
  expect(JSON.stringify(command).length).toBeLessThan(200);
  const before = host();
  expect(await remote.send({ type: 'takeOffer', id })).toEqual({});
  const isChanged = (item, place) => item !== before.ahead[place];
  expect(host().ahead.filter(isChanged).length).toBeGreaterThanOrEqual(changes.length - 1);
  expect((await show.operator.send({ type: 'act', activity, command })).ruling.reason).toMatch(/moved on/);
});
