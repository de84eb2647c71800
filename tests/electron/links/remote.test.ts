import { expect, onTestFinished, test } from 'vitest';
import { USUAL_PLAN } from '../../../shared/activities/workshop/content/plans';
import { HOUR, isoDayOf } from '../../../shared/util/time';
import { openBareStage } from '../../support/bare-stage';

async function openRemote() {
  const show = await openBareStage();
  onTestFinished(() => show.close());
  const remote = show.watch({ role: 'remote' });
  return {
    show,
    remote,
    reasonFor: async (command) => (await remote.send(command)).ruling?.reason,
    chosen: () => remote.view.place.presets.filter(({ isChosen }) => isChosen).map(({ id }) => id),
  };
}

test('every preset of every activity can be chosen, and is then ready for GO', async () => {
  const { show, remote, chosen } = await openRemote();
  for (const { id: activity } of show.stage.activities.filter(({ presets }) => presets)) {
    await remote.send({ type: 'setUp', activity });
    expect(chosen()).toHaveLength(1);
    for (const { id } of remote.view.place.presets) {
      await remote.send({ type: 'choosePreset', activity, preset: id });
      expect([chosen(), remote.view.place.problem]).toEqual([[id], null]);
    }
  }
});

test('a saved plan is chosen and followed, and the remote is told why GO is refused', async () => {
  const { show, remote, reasonFor, chosen } = await openRemote();
  const savePlan = (id, changes) =>
    show.operator.send({ type: 'save', kind: 'plan', id, data: { ...USUAL_PLAN, ...changes } });
  const choosePlan = (preset) => reasonFor({ type: 'choosePreset', activity: 'workshop', preset });
  await savePlan('tuesday', { name: 'Tuesday', blocks: [] });
  expect(await choosePlan('tuesday')).toMatch(/no longer being set up/);
  await remote.send({ type: 'setUp', activity: 'workshop' });
  expect(await choosePlan('monday')).toMatch(/no longer in the library/);
  await choosePlan('tuesday');
  expect(remote.view.place.problem).toMatch(/The plan is empty/);
  await savePlan('tuesday', { name: 'Tuesday' });
  expect([chosen(), remote.view.place.problem]).toEqual([['tuesday'], null]);
  expect(show.stage.snapshot.showTitle).toBe('Tuesday');
  expect(JSON.stringify(remote.heard)).not.toContain('Zip Zap Zop');
});

test('the remote offers today’s week of any class, and cannot end a run with it', async () => {
  const { show, remote, reasonFor, chosen } = await openRemote();
  const firstDay = isoDayOf(show.stage.clock.wall() - 7 * 24 * HOUR);
  const course = { name: 'Term', firstDay, cancelled: [], weeks: [{ planId: 'w1' }, { planId: 'w2' }] };
  await show.operator.send({ type: 'save', kind: 'plan', id: 'w2', data: { ...USUAL_PLAN, name: 'Status' } });
  await show.operator.send({ type: 'save', kind: 'troupe', id: 'thu', data: { name: 'Thursday', people: [], course } });
  const week = { troupe: 'thu', planId: 'w2' };
  expect(remote.view.place.today).toEqual([{ ...week, label: 'Thursday: week 2', detail: 'Status' }]);
  await remote.send({ type: 'setUpWeek', ...week });
  expect([chosen(), show.operator.view.settings.troupe]).toEqual([['w2'], 'thu']);
  await show.go(2);
  expect(await reasonFor({ type: 'setUpWeek', ...week })).toMatch(/Go Home first/);
});

test('people are ticked before a run and during it', async () => {
  const { show, remote, reasonFor } = await openRemote();
  await remote.send({ type: 'setUp', activity: 'workshop' });
  for (const name of ['Ines', 'Kofi', 'Sam']) await remote.send({ type: 'arrive', name });
  const mark = (name, isHere) =>
    reasonFor({ type: 'markHere', person: remote.view.people.find((one) => one.name === name).id, isHere });
  const here = () => show.operator.view.place.roster.filter(({ present }) => present).map(({ name }) => name);
  await mark('Sam', false);
  await show.go();
  expect(here()).toEqual(['Ines', 'Kofi']);
  expect([await mark('Sam', true), await mark('Ines', false), await mark('Ines', false)].filter(Boolean)).toEqual([]);
  expect(here()).toEqual(['Kofi', 'Sam']);
  expect(await reasonFor({ type: 'markHere', person: 'nobody', isHere: true })).toMatch(/no longer on the list/);
});

test('the remote leaves a run only by Home, picks up only that run, and cannot edit or peek', async () => {
  const { show, remote, reasonFor } = await openRemote();
  await show.go(2);
  expect(await reasonFor({ type: 'setUp', activity: 'workshop' })).toMatch(/Go Home first/);
  await remote.send({ type: 'goHome' });
  expect(await reasonFor({ type: 'resume', run: 'another' })).toMatch(/only the run that Home offers/);
  await remote.send({ type: 'resume', run: remote.view.place.unfinished.id });
  expect(remote.view.transport.go).toBe('Resume');
  for (const type of ['save', 'discard', 'peek', 'act', 'changeSettings', 'openArchive'])
    expect(await reasonFor({ type })).toBe('That cannot be done from here.');
});
