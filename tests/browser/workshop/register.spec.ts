import { readFileSync } from 'node:fs';
import { troupeOf } from '../../electron/archive/theatre';
import { expect, test } from '../../support/browser';

const CLASS = ['Ada', 'Ben', 'Maximiliana-Wilhelmina Featherstonehaugh', 'ليلى عبد الرحمن', 'Kofi'];
const WEEKS = 9;

test('a mark is corrected and put back, and the screen, the print and the CSV agree', async ({ show }) => {
  const { operator } = show;
  const id = show.stage.snapshot.settings.troupe;
  for (let week = 0; week < WEEKS; week++) {
    const data = troupeOf(week === 0 ? CLASS.slice(0, -1) : CLASS);
    data.people[1].isHere = week !== 1;
    await show.order({ type: 'save', kind: 'troupe', id, data });
    await show.order({ type: 'setUp', activity: 'workshop' });
    for (const _ of ['begin', 'open the first block']) {
      show.clock.advance(1000);
      await show.order({ type: 'go' });
    }
    await show.order({ type: 'goHome' });
    show.clock.jump(7 * 24 * 3_600_000);
  }
  await show.order({ type: 'openClass' });
  await operator.getByLabel('Register', { exact: true }).check();
  const row = (name) => operator.getByRole('row', { name: new RegExp(`^${name}`) });
  await expect(row('Kofi')).toContainText('8 of 8');
  await expect(row('Kofi').getByRole('button').first()).toBeEmpty();
  await expect(row('Ben')).toContainText('8 of 9');

  await row('Ben').getByRole('button').nth(1).dblclick();
  await show.inspect('register-correcting');
  await show.button('Change to “Here”').dblclick();
  await expect(show.dialog).toBeHidden();
  await expect(row('Ben')).toContainText('9 of 9');
  await show.inspect('register');

  const download = operator.waitForEvent('download');
  await show.button('Export as CSV').click();
  const csv = readFileSync(await (await download).path(), 'utf8');
  expect(csv).toContain(`"Ben",${'"present",'.repeat(9)}"9"`);
  expect(csv).toContain(`"Kofi","",${'"present",'.repeat(8)}"8"`);

  await operator.getByRole('button', { name: /Here, corrected$/ }).click();
  await show.button('Put back “Away”').click();
  await expect(row('Ben')).toContainText('8 of 9');

  await operator.evaluate(() => {
    window.print = () => {};
  });
  await show.button('Print or save as PDF').click();
  await operator.emulateMedia({ media: 'print' });
  await expect(row('Kofi')).toHaveText([`Kofi8 of 8${'✓'.repeat(7)}`, 'Kofi8 of 8✓']);
  await operator.setViewportSize({ width: 688, height: 900 });
  expect(await operator.evaluate(() => document.documentElement.scrollWidth)).toBe(688);
  await show.shoot('register-printed', { operator });
});
