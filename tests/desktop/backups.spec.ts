import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { NAMES, Theatre } from '../electron/archive/theatre';
import { DesktopShow, expect, test } from '../support/desktop';
import { scratchFolder } from '../support/scratch';

async function undoOfRunIn(path) {
  const theatre = await new Theatre().open();
  await theatre.take({ name: 'rescued', text: readFileSync(path, 'utf8') });
  await theatre.order('resume', { run: (await theatre.find()).rows[0].id });
  await theatre.close();
  return theatre.view.transport.undo;
}

test('work that is not saved can be saved elsewhere, from the banner and from the quit question', async ({ show }) => {
  const folder = scratchFolder();
  await show.setUp('Cardenio', NAMES);
  writeFileSync(join(show.folder, 'live'), 'A file in the folder’s place');
  await show.go('Begin Cardenio');
  await show.go();
  const paths = ['banner.makehaste', '', 'unplugged/quit.makehaste', 'quit.makehaste'];
  await show.app.evaluate(
    ({ dialog }, paths) => {
      dialog.showSaveDialog = async () => ({ filePath: paths.shift() });
      globalThis.asked = [];
      dialog.showMessageBox = async (_, { buttons, detail }) => {
        globalThis.asked.push(detail);
        const wanted = globalThis.asked.length === 3 ? 'Carry on' : 'Save it elsewhere, and quit';
        return { response: buttons.indexOf(wanted) };
      };
    },
    paths.map((path) => path && join(folder, path)),
  );
  await show.button('Save it elsewhere').click();
  await expect(show.operator.getByText('Saved as banner.makehaste.')).toBeVisible();
  const first = await undoOfRunIn(join(folder, 'banner.makehaste'));
  expect(first).toBeTruthy();

  const closeWindow = () =>
    show.app.evaluate(({ BrowserWindow }) => {
      const operator = BrowserWindow.getAllWindows().find((one) => one.webContents.getURL().endsWith('operator.html'));
      setImmediate(() => operator.close());
    });
  // The first try is cancelled and the second fails, and neither quits.
  await closeWindow();
  await expect.poll(() => show.app.evaluate(() => globalThis.asked[2])).toContain('quit.makehaste was not saved');
  await show.go();
  const exited = once(show.child, 'exit');
  await closeWindow();
  await exited;
  expect([first, null]).not.toContain(await undoOfRunIn(join(folder, 'quit.makehaste')));
});

test('a logout leaves what is not saved in the home folder', async () => {
  test.skip(process.platform === 'win32', 'Windows sends no signal.');
  const home = scratchFolder();
  const show = await Object.assign(new DesktopShow(), { env: { HOME: home } }).launch();
  try {
    await show.setUp('Cardenio', NAMES);
    writeFileSync(join(show.folder, 'live'), 'A file in the folder’s place');
    await show.go('Begin Cardenio');
    await show.go();
  } finally {
    await show.stop('SIGTERM');
  }
  const name = readdirSync(home).find((one) => one.startsWith('Make Haste unsaved work'));
  expect(await undoOfRunIn(join(home, name))).toBeTruthy();
});

// The oldest Electron has Node 18, whose zlib has no CRC function.
test('a backup that was zipped again opens, unless a bit of it is flipped', async ({ show }) => {
  const parts = Object.entries(unzipSync(readFileSync('tests/fixtures/journal-2/zips/with-media.makehaste')));
  const inFolder = Object.fromEntries(parts.map(([name, bytes]) => [`Backup/${name}`, bytes]));
  const whole = Buffer.from(zipSync(inFolder, { level: 0 }));
  const damaged = Buffer.from(whole);
  damaged[damaged.indexOf('tone.mp3')] ^= 1;
  await show.operator.getByRole('button', { name: /^Archive/ }).click();
  await show.operator.getByLabel('Backup and sharing').check();
  const open = (buffer) =>
    show.operator
      .locator('input[type=file]')
      .setInputFiles({ name: 'Backup.zip', mimeType: 'application/zip', buffer });
  await open(damaged);
  await expect(show.operator.getByText('Backup.zip is damaged or cut short.')).toBeVisible();
  await open(whole);
  await expect(show.operator.getByRole('dialog')).toContainText('2 pictures or sounds');
  await show.shoot('zipped-again');
});
