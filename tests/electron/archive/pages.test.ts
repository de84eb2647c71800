import { cpSync } from 'node:fs';
import { afterEach, expect, test } from 'vitest';
import { newBlock } from '../../../shared/activities/workshop/plan/blocks';
import { SHARED_PHONE } from '../../../shared/engine/activity';
import { planOf } from '../../shared/workshop/support';
import { openBareStage } from '../../support/bare-stage';
import { scratchFolder } from '../../support/scratch';
import { NAMES, troupeOf } from './theatre';

const opened = [];
afterEach(() => Promise.all(opened.splice(0).map((show) => show.close())));

const troupe = troupeOf(NAMES);
const [ONE, TWO, THREE] = troupe.people.map(({ id }) => id);
const drill = (id, title) => ({
  ...newBlock('drill'),
  groupSize: 2,
  id,
  title,
  words: `How to ${title}`,
  notes: 'For the leader',
});
const PLAN = { ...planOf([drill('a', 'Mirror'), drill('b', 'Gift')]), homework: 'Watch a stranger walk.' };

async function open(options) {
  const show = await openBareStage(options);
  opened.push(show);
  const remote = show.watch({ role: 'remote' });
  async function order(type, fields, from = show.operator) {
    const { ruling, result } = await from.send({ type, ...fields });
    if (ruling && ruling.kind !== 'advice') throw new Error(ruling.reason);
    return result;
  }
  return Object.assign(show, {
    order,
    remote,
    async seat(seat) {
      const phone = show.watch({ role: 'visitor' });
      await order('takeSeat', { seat }, phone);
      return phone;
    },
    async sendNotes(leftOut = []) {
      const { edition } = await order('readPages', {}, remote);
      await order('sendNotes', { edition, leftOut }, remote);
    },
    async finish() {
      while (show.operator.view.transport.go) await show.go();
    },
  });
}

/** A workshop that has ended, with a note each for two players, one for nobody, and two phones. */
async function ended() {
  const show = await open();
  await show.order('save', { kind: 'troupe', id: 'ours', data: troupe });
  await show.order('save', { kind: 'workshop-setup', id: 'current', data: { plan: PLAN } });
  await show.order('enablePhones', { address: '127.0.0.1' });
  await show.order('setUp', { activity: 'workshop' });
  await show.go(2);
  const [one, two] = [await show.seat(ONE), await show.seat(TWO)];
  await show.order('note', { text: 'Slow down', players: [ONE] });
  await show.order('note', { text: 'Speak up', players: [TWO, THREE] });
  await show.order('note', { text: 'Book the hall' });
  expect(one.view.page).toBeUndefined();
  await show.finish();
  return { show, one, two, run: show.operator.view.place.id };
}

const notesOn = (phone) => phone.view.page.notes.map(({ text }) => text);
const allHeard = (phone) => JSON.stringify(phone.heard);

test('a page has the drills and the homework, and once they are sent its own notes and no others', async () => {
  const { show, one, two } = await ended();
  const shared = await show.seat(SHARED_PHONE);
  expect(one.view.page).toMatchObject({ name: NAMES[0], homework: PLAN.homework, notes: [] });
  expect(one.view.page.keepsake.sections[0].passages).toEqual([
    { title: 'Mirror', text: 'How to Mirror' },
    { title: 'Gift', text: 'How to Gift' },
  ]);
  expect(one.view.page.played.rows.map(({ text }) => text)).toEqual(['Mirror', 'Gift']);
  expect(allHeard(one)).not.toContain('Slow down');
  await show.sendNotes();
  expect([one, two, shared].map(notesOn)).toEqual([['Slow down'], ['Speak up'], []]);
  expect(allHeard(one)).not.toMatch(/Speak up|Book the hall|For the leader/);
  for (const type of ['readPages', 'sendNotes']) expect((await one.send({ type })).ruling.reason).toMatch(/from here/);
});

test('a note that is left out, changed, deleted or given to another is not on the phone', async () => {
  const { show, one, two } = await ended();
  await show.sendNotes([`0/${ONE}`]);
  expect([one, two].map(notesOn)).toEqual([[], ['Speak up']]);
  const { edition, leftOut } = await show.order('readPages');
  expect(leftOut).toEqual([`0/${ONE}`]);
  await show.order('changeNote', { note: 1, text: 'Sing out' });
  expect(notesOn(two)).toEqual([]);
  await expect(show.order('sendNotes', { edition, leftOut })).rejects.toThrow('Look again');
  await show.sendNotes();
  expect([one, two].map(notesOn)).toEqual([['Slow down'], ['Sing out']]);
  await show.order('changeNote', { note: 0, isDeleted: true });
  await show.order('changeNote', { note: 1, players: [ONE] });
  expect([one, two].map(notesOn)).toEqual([[], []]);
});

test('a phone that takes a seat after the sending has no notes until they are sent again', async () => {
  const { show } = await ended();
  await show.sendNotes();
  await show.order('freeSeat', { seat: TWO });
  const late = [await show.seat(TWO), await show.seat(THREE)];
  expect(late.map(notesOn)).toEqual([[], []]);
  await show.sendNotes();
  expect(late.map(notesOn)).toEqual([['Speak up'], ['Speak up']]);
});

test('Undo takes the pages back, Home leaves them, and deleting the run ends them', async () => {
  const { show, one, run } = await ended();
  await show.sendNotes();
  await show.order('undo');
  expect(one.view.page).toBeUndefined();
  await show.finish();
  await show.order('goHome');
  await show.order('setUp', { activity: 'cardenio' });
  expect(notesOn(one)).toEqual(['Slow down']);
  await show.go();
  expect(one.view.page).toBeUndefined();
  await show.order('goHome');
  expect(notesOn(one)).toEqual(['Slow down']);
  await show.order('deleteRun', { run });
  expect(one.view.page).toBeUndefined();
});

test.each([true, false])('the pages outlast a kill (after going Home: %s)', async (goesHome) => {
  const { show, one } = await ended();
  await show.sendNotes();
  if (goesHome) await show.order('goHome');
  const { page } = one.view;
  const folder = scratchFolder();
  cpSync(show.folder, folder, {
    recursive: true,
    filter: (path) => !/lock|\.sock/.test(path.slice(show.folder.length)),
  });
  await opened.pop().close();
  const again = await open({ folder, clock: show.clock });
  expect(again.watch({ role: 'player', seat: ONE }).view.page).toEqual(page);
});

test('the Archive has everyone’s pages on a later day, for the console alone', async () => {
  const { show, one, run } = await ended();
  const { common, players } = await show.order('readPages');
  await show.order('goHome');
  show.clock.jump(13 * 3_600_000);
  show.stage.beat();
  expect(one.view.page).toBeUndefined();
  expect(await show.order('readPages', { run })).toMatchObject({
    common,
    players: players.map((player) => ({ ...player, onPhone: null })),
  });
  await expect(show.order('readPages', { run }, show.remote)).rejects.toThrow('from here');
});
