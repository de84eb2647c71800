import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { test as base } from '@playwright/test';
import { TEST_BUILD } from '../../build/test-build';
import { playTerm } from '../electron/archive/term';
import { Theatre } from '../electron/archive/theatre';
import { DesktopShow, expect } from '../support/desktop';
import { errorLogIn, scratchFolder } from '../support/scratch';

const MAIN = `${TEST_BUILD}/desktop-main.cjs`;

/** Not yet launched, so that a test can fill its folder first. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern to learn what a fixture needs
  show: async ({}, use) => {
    const show = new DesktopShow();
    await use(show);
    await show.stop();
    expect([...show.errors, errorLogIn(show.folder)]).toEqual(['']);
  },
});

test('a returning troupe is in scene one after four presses, and keeps every sheet as a PDF', async ({ show }) => {
  const theatre = await new Theatre({ folder: show.folder }).open();
  await playTerm(theatre);
  await theatre.close();
  const { operator, audience, app } = await show.launch();

  for (const label of ['Set up Cardenio', 'Begin Cardenio', 'Show the first scene card', 'Start scene I'])
    await show.go(label);
  await expect(show.goButton).toContainText('Signal the wrap');
  await expect(audience.locator('.room')).toContainText(/trouble rides into town.*Sheriff Amos Tull/);
  await expect(operator.getByText('王小明').first()).toBeVisible();
  await show.button('Home').click();
  await show.button('Leave').click();
  await operator.getByRole('button', { name: /^Archive/ }).click();

  const folder = process.env.SHOTS ?? scratchFolder();
  mkdirSync(folder, { recursive: true });
  async function savePdf(name) {
    const filePath = join(folder, `${name}.pdf`);
    // The system's Save dialog cannot be driven, so this answers it.
    await app.evaluate(({ dialog }, answer) => void Object.assign(dialog, { showSaveDialog: async () => answer }), {
      filePath,
    });
    await show.button('Save as PDF').click();
    await expect(operator.locator('.notice')).toHaveText(`Saved as ${name}.pdf.`);
    expect(readFileSync(filePath, 'latin1')).toMatch(/^%PDF.*EBGaramond/s);
    await show.shoot(`archive-${name}`, { operator });
  }
  const sheets = [['Workshop report', 'Story'], ['Docket'], ['Story'], ['Playbill', 'Notes']];
  for (const [place, kinds] of sheets.entries()) {
    await operator
      .locator('.archive-run')
      .nth(place + 1)
      .click();
    for (const kind of kinds) {
      if (kinds.length > 1) await operator.getByLabel('Keepsake', { exact: true }).selectOption({ label: kind });
      await expect(operator.locator('.archive .keepsake-kind')).toHaveText(kind);
      await savePdf(`${place + 1}-${kind}`);
    }
  }
  await expect(operator.locator('.archive .keepsake')).toContainText(
    /Rules set aside.*can return only as a ghost.*Scene I/,
  );
  for (const [page, tab] of [
    [/^Classes/, 'Fairness'],
    [/^Archive/, 'Remembered lines'],
  ]) {
    await show.button('Home').click();
    await operator.getByRole('button', { name: page }).click();
    await operator.getByRole('radio', { name: tab }).check();
    await savePdf(tab);
  }

  const backup = join(scratchFolder(), 'backup.makehaste');
  await app.evaluate(
    ({ session }, path) => void session.defaultSession.on('will-download', (_, item) => item.setSavePath(path)),
    backup,
  );
  await operator.getByRole('radio', { name: 'Backup and sharing' }).check();
  await expect(show.button('Show the data folder')).toBeVisible();
  await show.button('Save a backup').click();
  await expect.poll(() => existsSync(backup) && readFileSync(backup, 'utf8').endsWith('\n')).toBe(true);
  expect(JSON.parse(readFileSync(backup, 'utf8')).data.runs).toHaveLength(6);
});

test('a file from the system is previewed: at launch, from a second copy, and after a run that is on', async ({
  show,
}) => {
  const shared = (kind) => join(process.cwd(), `tests/fixtures/0.1.0/shared/${kind}.makehaste`);
  const env = { ...process.env, MAKE_HASTE_DATA: show.folder };
  await show.spawn([MAIN, shared('cast')]);
  show.operator = await show.pageOf('operator');
  await expect(show.dialog).toContainText('The cast “Our western”');
  await show.button('Bring it in').click();
  await expect(show.dialog).toBeHidden();
  expect(existsSync(join(show.folder, 'library/cast/ours.json'))).toBe(true);

  const program = await show.app.evaluate(() => process.execPath);
  await promisify(execFile)(program, ['--no-sandbox', MAIN, 'tests/fixtures/0.1.0/shared/deck.makehaste'], { env });
  await expect(show.dialog).toContainText('The scene deck “Our western”');
  await show.button('Cancel').click();
  expect(existsSync(join(show.folder, 'library/deck'))).toBe(false);

  // What macOS sends.
  const hand = (path) =>
    show.app.evaluate(({ app }, file) => void app.emit('open-file', { preventDefault() {} }, file), path);
  const torn = join(scratchFolder(), 'torn.makehaste');
  writeFileSync(torn, readFileSync(shared('backup')).subarray(0, 900));
  await hand(torn);
  await expect(show.operator.locator('.banner')).toContainText('torn.makehaste is damaged or cut short');
  await show.goUntil('Start scene I');
  await hand(shared('plan'));
  await expect(show.operator.locator('.notice')).toContainText('will be waiting on the home screen');
  await show.button('Home').click();
  await show.button('Leave').click();
  await expect(show.dialog).toContainText('The plan “Tuesday beginners”');
});
