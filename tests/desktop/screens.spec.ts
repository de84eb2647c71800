import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { LACKS } from '../../build/left-out';
import { readCataloguesIn } from '../../electron/catalogues';
import { inLanguage, t } from '../../shared/words/words';
import { readPdf } from '../support/checks/pdf';
import { expect, test } from '../support/desktop';
import { audienceOf, onProjector, plugIn, unplug } from '../support/projector';
import { scratchFolder } from '../support/scratch';

const xdotool = (...args) => execFileSync('xdotool', args, { encoding: 'utf8', timeout: 30_000 }).trim();

test('killed in mid-scene, it starts again in the same scene, held, with the same sheet', { tag: '@tour' }, async ({
  show,
}) => {
  await show.setUp('Cardenio');
  await show.operator.getByLabel('Laptop only').check();
  await show.goUntil(/Line 2/);
  const readAhead = async () => {
    const phrases = [];
    for (let line = 0; line < 8; line++) {
      phrases.push(await show.operator.locator('.parchment-words').textContent());
      await show.go();
    }
    return phrases;
  };
  const before = await readAhead();
  await show.advance(200_000);
  await show.shoot('laptop');
  await show.stop('SIGKILL');

  await show.launch();
  await expect(show.audience.getByText('We hold here')).toBeVisible();
  await expect(show.operator.getByText('The run is back where it was left')).toBeVisible();
  await expect(show.operator.locator('.headline')).toContainText(/Scene I · Playing.*3:[2-5]\d/);
  for (let line = 8; line > 0; line--) {
    await show.operator.keyboard.press('PageUp');
    await expect(show.operator.getByText(`line ${line} of 19`)).toBeVisible();
  }
  await show.go('Resume');
  expect(await readAhead()).toEqual(before);
});

test('pages have no Node, go nowhere else, and the display stays awake even on Hold', async ({ show }) => {
  const { operator, app } = show;
  expect(await operator.evaluate(() => [typeof require, typeof process, window.open('about:blank')])).toEqual([
    'undefined',
    'undefined',
    null,
  ]);
  await show.goUntil(/Signal the wrap/);
  await app.evaluate(({ powerMonitor }) => powerMonitor.emit('suspend'));
  await expect(show.goButton).toContainText('Resume');
  expect(await app.evaluate(({ powerSaveBlocker }) => [0, 1].some((id) => powerSaveBlocker.isStarted(id)))).toBe(true);
  await show.advance(500);
  await app.evaluate(({ Menu }) =>
    Menu.getApplicationMenu()
      .items.find(({ label }) => label === 'Show')
      .submenu.items[0].click(),
  );
  await expect(show.goButton).toContainText('Signal the wrap');
});

test.describe('on two displays', () => {
  test.skip(!process.env.MAKE_HASTE_TWO_SCREENS, 'needs the two screens of tests/support/two-screens');
  test.afterEach(() => void plugIn());

  test('pulling the cable never covers the operator, and the picture returns by itself', async ({ show }) => {
    await expect.poll(() => audienceOf(show)).toEqual(onProjector(1920));
    await show.goUntil(/Signal the wrap/);
    unplug();
    await expect(show.operator.getByText('The projector is unplugged')).toBeVisible();
    expect(await show.windows()).toMatchObject([{ title: 'Make Haste', isVisible: true, isOnPrimary: true }]);
    await show.go('Signal the wrap');

    plugIn('old-projector');
    await expect.poll(() => audienceOf(show)).toEqual(onProjector(1024));
    const small = await show.pageOf('audience');
    plugIn();
    // The window manager stretches the old window first, so its size alone does not show that the app has replaced it.
    await expect.poll(() => small.isClosed()).toBe(true);
    await expect.poll(() => audienceOf(show)).toEqual(onProjector(1920));
    await expect((await show.pageOf('audience')).getByText('Wrap it up')).toBeVisible();
    await expect(show.operator.getByText('The projector is unplugged')).toHaveCount(0);

    const closed = await show.pageOf('audience');
    await show.app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()
        .find((one) => one.getTitle().includes('Audience'))
        .close(),
    );
    await expect.poll(() => closed.isClosed()).toBe(true);
    await expect.poll(() => audienceOf(show)).toEqual(onProjector(1920));
  });

  test('a projector that is plugged in leaves the keyboard with the console', async ({ show }) => {
    test.skip(Boolean(LACKS['the system’s keyboard and Save dialog']));
    await expect.poll(() => audienceOf(show)).toEqual(onProjector(1920));
    unplug();
    await expect(show.operator.getByText('The projector is unplugged')).toBeVisible();
    xdotool('search', '--onlyvisible', '--name', '^Make Haste$', 'windowactivate', '--sync');

    plugIn();
    await expect.poll(() => audienceOf(show)).toEqual(onProjector(1920));
    await expect((await show.pageOf('audience')).locator('.room')).toBeVisible();
    await expect.poll(() => xdotool('getwindowfocus', 'getwindowname')).toBe('Make Haste');
  });

  test('the audience can be sent to the other display, which is remembered', async ({ show }) => {
    const swapped = async () =>
      (await show.windows()).map(({ title, isOnPrimary }) => [title.includes('Audience'), isOnPrimary]).sort();
    await show.operator.keyboard.press(',');
    await show.shoot('settings');
    await show.dialog.getByLabel(/swaps with the controls/).click();
    await expect.poll(swapped).toEqual([
      [false, false],
      [true, true],
    ]);
    await show.stop();
    await show.launch();
    await expect.poll(swapped).toEqual([
      [false, false],
      [true, true],
    ]);
  });

  test('with one display it is a small window, and one-screen mode fills the display until O', async ({ show }) => {
    await show.stop();
    unplug();
    await show.launch('.');
    await expect.poll(() => audienceOf(show)).toMatchObject([{ isFullscreen: false, bounds: { width: 547 } }]);
    const isOperatorFull = async () => (await show.windows()).find(({ title }) => title === 'Make Haste').isFullscreen;
    await show.operator.keyboard.press('o');
    await expect.poll(isOperatorFull).toBe(true);
    await show.operator.keyboard.press('Space');
    await expect(show.operator.locator('.one-screen')).toContainText(
      /Tonight.*Cardenio.*Space: Begin Cardenio.*Show the controls/,
    );
    await show.shoot('one-screen');
    await show.operator.keyboard.press('o');
    await expect.poll(isOperatorFull).toBe(false);
  });

  test('Save as PDF writes the pack through the system’s own dialog', async ({ show }) => {
    test.skip(Boolean(LACKS['the system’s keyboard and Save dialog']));
    // Only a name is typed. To complete a whole path, the dialog reads each folder in it, however large.
    const documents = scratchFolder();
    await show.app.evaluate(({ app }, folder) => app.setPath('documents', folder), documents);
    await expect.poll(() => audienceOf(show)).toEqual(onProjector(1920));
    await show.setUp('Cardenio');
    await show.operator.keyboard.press(',');
    await show.dialog.getByLabel('Letter').click();
    await expect(show.dialog.getByLabel('Letter')).toBeChecked();
    await show.operator.keyboard.press('Escape');
    await expect(show.dialog).toHaveCount(0);
    await show.operator.keyboard.press('p');
    await show.button('Save as PDF').click();
    xdotool('search', '--sync', '--onlyvisible', '--name', 'Save', 'windowactivate', '--sync');
    xdotool('key', 'o', 'u', 'r', 's', 'Return');
    await expect(show.dialog).toContainText('Saved as ours.pdf.');
    const { pages, size } = await readPdf(join(documents, 'ours.pdf'));
    expect([pages.length, size]).toEqual([10, '612 x 792']);
  });
});

test('the menu and the windows’ titles follow the console’s language at once', async ({ show }) => {
  const words = async () => ({
    menus: await show.app.evaluate(({ Menu }) => Menu.getApplicationMenu().items.map(({ label }) => label)),
    titles: (await show.windows()).map(({ title }) => title),
  });
  const wordsIn = (language) =>
    inLanguage(language, () => ({
      menus: expect.arrayContaining([t('Edit|menu'), t('Screens'), t('Help')]),
      titles: expect.arrayContaining([t('Audience|window')]),
    }));
  readCataloguesIn('out');
  expect(await words()).toEqual(wordsIn('en'));
  await show.app.evaluate(async () => {
    await new Promise(setImmediate);
    const { stage } = await globalThis.rehearsal.backstage;
    await stage.command(stage.clients.inRole('operator')[0], { type: 'changeSettings', changes: { language: 'fr' } });
  });
  expect(await words()).toEqual(wordsIn('fr'));
});
