import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { NAMES, Theatre, troupeOf } from '../electron/archive/theatre';
import { expect, test } from '../support/browser';
import { addMedia, png } from '../support/samples/media';

async function downloadedBy(show, label) {
  const [download] = await Promise.all([show.operator.waitForEvent('download'), show.button(label).dblclick()]);
  return readFileSync(await download.path());
}

test('Save a copy gives an automatic backup with its picture', async ({ show }) => {
  const logo = await addMedia(show.stage, 'logo.png', png());
  await show.order({ type: 'save', kind: 'troupe', id: 'ours', data: { ...troupeOf(NAMES), face: { logo } } });
  await show.backstage.sharing.backups.make();
  await show.operator.getByRole('button', { name: /^Archive/ }).click();
  await show.operator.getByLabel('Backup and sharing').check();
  expect(Object.keys(unzipSync(await downloadedBy(show, 'Save a copy')))).toEqual(['share.json', `media/${logo.hash}`]);
  await show.inspect('archive-automatic-backups');
});

test('the Not saving banner saves the run that is on', async ({ show }) => {
  await show.setUp('Cardenio', NAMES);
  writeFileSync(join(show.folder, 'live'), 'A file in the folder’s place');
  await show.go('Begin Cardenio');
  const text = String(await downloadedBy(show, 'Save it elsewhere'));
  await show.shoot('not-saving');
  const other = await new Theatre().open();
  await other.take({ name: 'rescued', text });
  await other.order('resume', { run: show.stage.live.run.header.id });
  await other.close();
  expect(other.view.place.roster.map(({ name }) => name).sort()).toEqual([...NAMES].sort());
});
