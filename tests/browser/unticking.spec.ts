import { expect, test } from '../support/browser';
import { chooseMedia, mediaField, wav } from '../support/samples/media';

const field = (show, label) => show.dialog.getByLabel(label, { exact: true });
const fold = (show, title) => show.operator.getByRole('button', { name: new RegExp(`^${title} `, 'i') });

async function restart(show) {
  await show.caughtUp();
  await Promise.all([show.operator.goto('about:blank'), show.audience.goto('about:blank')]);
  await show.stop();
  await show.start();
  await Promise.all([show.operator.goto(show.server.operatorUrl), show.audience.goto(show.server.audienceUrl)]);
}

for (const title of ['Walk-in', 'Interval']) {
  test(`${title}: unticked, it is off, and its tracks are there when it is ticked another day`, async ({ show }) => {
    const tick = async () => {
      await show.editPlan();
      await show.button('Make it a show').click();
      await field(show, 'Walk-in and interval').check();
      await show.dialog.getByLabel(`${title} music and pictures`).click();
    };
    await tick();
    await chooseMedia(show.dialog, `${title} music`, { 'Overture.wav': wav({ pitch: 200 }) });
    await show.dialog.getByLabel(`${title} music and pictures`).click();
    await expect.poll(() => show.stage.snapshot.sound).toBeUndefined();
    await restart(show);
    await tick();
    await expect(mediaField(show.dialog, `${title} music`)).toContainText('Overture');
    await show.shoot(`unticked-${title}`, { operator: show.operator });
  });
}

test('what is under each of a beat’s choices comes back with it', async ({ show }) => {
  const beat = {
    id: 'a',
    who: { kind: 'some', fewest: 3, most: 5 },
    entrances: { begin: 1, firstSeconds: 45, waveSeconds: 15, waveSize: 2 },
    clock: { kind: 'down', seconds: 200, wrapSeconds: 50, finishItSeconds: 400 },
    repeats: { kind: 'open', times: 3, seconds: 900 },
  };
  const structure = { name: 'Ours', beats: [beat] };
  await show.order({ type: 'save', kind: 'structure', id: 'ours', data: structure });
  await show.order({ type: 'save', kind: 'structures-setup', id: 'current', data: { structure, structureId: 'ours' } });
  const stored = () => show.stage.library.get({ kind: 'structure' }, 'ours').beats[0];
  async function toggleAll(who) {
    await show.setUp('Games');
    await show.button('Edit').click();
    await fold(show, 'Who').click();
    await field(show, 'Some begin, and the rest trickle in').click();
    await field(show, who).check();
    await fold(show, 'Clock').click();
    await show.dialog.getByLabel('End with a wrap').click();
    await show.dialog.getByLabel('Show “Finish it”').click();
    await fold(show, 'Repeats').click();
    await show.dialog.getByLabel('Or after a set time').click();
  }

  await toggleAll('Everyone');
  await expect.poll(stored).toMatchObject({
    who: { kind: 'everyone' },
    entrances: null,
    clock: { wrapSeconds: null, finishItSeconds: null },
    repeats: { seconds: null },
  });
  await restart(show);
  await toggleAll('A few, cast fairly');
  await expect.poll(stored).toMatchObject(beat);
});
