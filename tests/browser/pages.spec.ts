import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { scenesOf } from '../../shared/evening/scenes';
import { expect, test } from '../support/browser';
import { expectAccessible, expectToFitPhone } from '../support/checks/inspect';

const NAMES = ['Ines', 'Tomasz', 'Priya', 'Yusuf', 'Wren', 'Zoë'];
const NOTES = {
  Ines: 'Keep that <b>pause</b> & </style><script>document.title = "run"</script>',
  Tomasz: 'You named the place in your first line, and everyone relaxed. Do it again.',
  Priya: 'Face the house when you die.',
};

test('from the remote alone the notes are sent, and each phone saves a page with only its own', async ({ show }) => {
  const { operator } = show;
  const button = (page, name) => page.getByRole('button', { name });
  async function saved(page, name) {
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
    const path = join(show.folder, download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }
  async function playUntil(isThere) {
    while (!show.stage.live || !isThere(show.stage.live.run)) {
      show.clock.advance(9000);
      await show.order({ type: 'go' });
    }
  }
  await show.setUp('Cardenio', NAMES);
  await show.caughtUp();
  const remote = await show.phoneAt((await show.enablePhones()).remote.url);
  const phones = { Ines: await show.seat('Ines'), Tomasz: await show.seat('Tomasz') };
  await playUntil((run) => scenesOf(run.games).length > 0);
  for (const name of ['Ines', 'Priya']) {
    const { id } = show.stage.navigation.roster.find((one) => one.name === name);
    await show.order({ type: 'note', text: NOTES[name], players: [id] });
  }
  await playUntil((run) => run.hasEnded);
  await expect(phones.Ines.getByRole('region', { name: 'Your page' })).toContainText('What you played');

  await button(remote, 'Players’ pages').tap();
  await button(remote, /^Tomasz/).tap();
  await remote.getByLabel('Add a note for Tomasz').fill(NOTES.Tomasz);
  await button(remote, 'Add').tap();
  await expect(remote.getByRole('article')).toContainText(NOTES.Tomasz);
  await show.shoot('pages-one', { remote });
  await button(remote, 'Back').tap();
  await expect(button(remote, 'Ines 1 note · not sent')).toBeVisible();
  await expect(phones.Ines.getByText('Notes for you')).toHaveCount(0);
  await show.shoot('pages-before', { remote, operator, phone: phones.Ines });
  await button(remote, 'Send the notes').tap();
  await expect(button(remote, 'Ines 1 note · sent')).toBeVisible();
  await expectAccessible(remote, 'the remote’s list of pages');
  await expectToFitPhone(phones.Tomasz, 'pages-phone');
  await expectAccessible(phones.Tomasz, 'a player’s page');
  await button(remote, 'Back').tap();
  await button(remote, 'Home').tap();

  const reader = await show.newPage({ viewport: { width: 320, height: 568 }, offline: true });
  for (const [name, phone] of Object.entries(phones)) {
    const path = await saved(phone, 'Save it, with your notes');
    await reader.goto(pathToFileURL(path).href);
    await expect(reader).toHaveTitle(new RegExp(`^${name} - `));
    await expect(reader.getByRole('article')).toContainText(NOTES[name]);
    await expect(reader.locator('b, script, link, img')).toHaveCount(0);
    for (const other of Object.keys(NOTES).filter((one) => one !== name))
      expect(readFileSync(path, 'utf8')).not.toContain(NOTES[other].slice(0, 10));
    if (process.env.SHOTS) await reader.screenshot({ path: `${process.env.SHOTS}/file-${name}.png`, fullPage: true });
  }

  await button(operator, /Archive/).click();
  await button(operator, 'Players’ pages').click();
  const files = Object.entries(unzipSync(readFileSync(await saved(operator, 'Save everyone’s'))));
  expect(files).toHaveLength(NAMES.length);
  const holders = files.filter(([, bytes]) => strFromU8(bytes).includes(NOTES.Priya));
  expect(holders.map(([name]) => name)).toEqual([expect.stringContaining('Priya')]);
  await show.shoot('pages-archive', { operator });
  await operator.evaluate(() => Object.assign(window, { print() {} }) && null);
  await button(show.dialog, /^Print/).click();
  await expect(operator.locator('.paper .page .home-name')).toHaveText(NAMES);
});
