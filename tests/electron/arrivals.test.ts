import { afterEach, beforeEach, expect, test } from 'vitest';
import { openBareStage } from '../support/bare-stage';
import { people } from '../support/rehearsal';
import { dial } from '../support/sockets';

const send = (type, fields) => show.operator.send({ type, ...fields });
const stored = (id = 'tuesday') => show.stage.library.get({ kind: 'troupe' }, id).people;
const onRoster = () => show.stage.navigation.roster.map(({ name }) => name);
const choose = (troupe) => send('changeSettings', { changes: { troupe } });

/** Odile, the sixth, has not come. */
const TUESDAY = people(6).map((one) => ({ ...one, isHere: one.name !== 'Odile' }));

async function begin(activity) {
  await send('setUp', { activity });
  await show.go();
  return show.operator.view.place.id;
}

async function restart() {
  await show.close();
  show = await openBareStage({ folder: show.folder, clock: show.clock });
}

let show = null;
beforeEach(async () => {
  show = await openBareStage();
  await send('save', { kind: 'troupe', id: 'tuesday', data: { name: 'Tuesday', people: TUESDAY } });
  await choose('tuesday');
});
afterEach(() => show.close());

test.each([
  ['a newcomer', 'Zed', 'cardenio'],
  ['a newcomer', 'Zed', 'workshop'],
  ['a latecomer', 'Odile', 'courtroom'],
])('the troupe follows Undo and Redo of %s (%s, in %s), across restarts', async (_, name, activity) => {
  await begin(activity);
  await send('arrive', { name });
  const welcomed = stored();
  expect(welcomed.at(-1)).toMatchObject({ name, isHere: true });
  await restart();
  await send('undo');
  expect(stored()).toEqual(TUESDAY);
  await restart();
  await send('redo');
  expect(stored()).toEqual(welcomed);
  await send('undo');
  await begin('raven');
  expect([onRoster().length, onRoster().includes(name)]).toEqual([5, false]);
});

test('undoing the return of someone who had stepped out leaves them ticked', async () => {
  await begin('cardenio');
  await show.act({ type: 'leave', player: 'p1' });
  await send('arrive', { name: 'Ines' });
  await send('undo');
  expect(stored()).toEqual(TUESDAY);
});

test('a tick on the remote is undone too', async () => {
  await begin('cardenio');
  const remote = show.watch({ role: 'remote' });
  await remote.send({ type: 'markHere', person: 'p6', isHere: true });
  expect(stored().at(-1).isHere).toBe(true);
  await remote.send({ type: 'undo' });
  expect(stored()).toEqual(TUESDAY);
});

test('a name that a phone typed is undone, and Redo gives it back to that phone', async () => {
  await begin('cardenio');
  await show.phones.open('127.0.0.1');
  const phone = await dial(show.stage.status.door.join.url);
  await phone.send({ type: 'joinAs', name: 'Zed' });
  await expect.poll(() => phone.view.name).toBe('Zed');
  await send('undo');
  expect(stored()).toEqual(TUESDAY);
  await expect.poll(() => phone.view.name).toBe('');
  await send('redo');
  expect(stored().at(-1).name).toBe('Zed');
  await expect.poll(() => phone.view.name).toBe('Zed');
});

test('an arrival and its Undo change the run’s own troupe, whichever is chosen now', async () => {
  const run = await begin('cardenio');
  await send('goHome');
  const friday = [{ id: 'f1', name: 'Odile', isHere: false }];
  await send('save', { kind: 'troupe', id: 'friday', data: { name: 'Friday', people: friday } });
  await choose('friday');
  await send('resume', { run });
  await send('arrive', { name: 'Odile' });
  expect([stored().at(-1), stored('friday')]).toEqual([{ id: 'p6', name: 'Odile', isHere: true }, friday]);
  await send('undo');
  expect([stored(), stored('friday')]).toEqual([TUESDAY, friday]);
});

test('someone who has played in a later run is not taken out by an Undo in the old one', async () => {
  const run = await begin('cardenio');
  await send('arrive', { name: 'Zed' });
  await begin('raven');
  await send('goHome');
  await send('resume', { run });
  await send('undo');
  expect([onRoster().includes('Zed'), stored().at(-1).name]).toEqual([false, 'Zed']);
});
