import { readFileSync } from 'node:fs';
import { NAMES, Theatre, troupeOf } from '../electron/archive/theatre';
import { expect, test } from '../support/browser';

/** Puts three plays and an unfinished story in the Archive, as a backup from another computer would. */
async function fillArchive(show) {
  const theatre = await new Theatre().open();
  await theatre.save('troupe', 'our-troupe', troupeOf(NAMES));
  await theatre.play({ title: 'The Winter Goat', note: 'Cheat out <b>towards</b> the house' });
  await theatre.play({ title: 'All for Naught', line: 'Fetch the ladder, and my second-best hat' });
  await theatre.begin('raven');
  // The others may all have met by chance.
  await theatre.save('troupe', 'our-troupe', troupeOf([...NAMES, 'Newcomer']));
  const { name, text } = await theatre.order('packEverything');
  await theatre.close();
  await show.operator.getByRole('button', { name: /^Archive/ }).click();
  await show.operator.getByLabel('Backup and sharing').check();
  await openFile(show, name, text);
  await expect(show.dialog).toContainText('3 runs for the Archive');
  await show.inspect('archive-incoming');
  await show.button('Bring it in').click();
  await expect(show.dialog).toBeHidden();
}

const openFile = ({ operator }, name, text) =>
  operator.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

async function downloadFrom({ operator }, button) {
  const [download] = await Promise.all([operator.waitForEvent('download'), button.click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

test('the Archive finds, copies, deletes, restores and resumes a run, and GO sleeps meanwhile', {
  tag: '@tour',
}, async ({ show }) => {
  const { operator } = show;
  const runs = operator.locator('.archive-run');
  await show.shoot('archive-home');
  await fillArchive(show);
  await expect(operator.getByText(show.folder)).toBeVisible();
  const backup = await downloadFrom(show, show.button('Save a backup'));
  await openFile(show, backup.name, backup.text.slice(0, 500));
  await expect(operator.locator('.notice')).toHaveText(`${backup.name} is damaged or cut short. Nothing was changed.`);
  await show.inspect('archive-backup');

  await show.order({ type: 'openClass' });
  await operator.getByLabel('Fairness').check();
  await expect(operator.getByRole('row', { name: /^Zoë 2 / })).toBeVisible();
  await expect(operator.getByText('A first scene together for')).toBeVisible();
  await expect(operator.getByText('Not yet with')).toHaveCount(0);
  await operator.getByLabel('Show who has yet to play with whom').check();
  await expect(operator.getByText('Not yet with').first()).toBeVisible();
  await show.inspect('archive-fairness');
  await operator.getByLabel('The term began on').fill('2026-02-01');
  await expect(operator.getByText('Nobody here has played yet this term.')).toBeVisible();

  await show.order({ type: 'openArchive' });
  await operator.getByLabel('Remembered lines').check();
  await expect(operator.getByText('2 lines from 2 lost plays')).toBeVisible();
  await show.inspect('archive-lines');

  await operator.getByLabel('Runs', { exact: true }).check();
  await runs.last().click();
  for (const key of ['Space', 'PageDown', 'ArrowRight']) await operator.keyboard.press(key);
  await expect(show.goButton).toHaveCount(0);
  await expect(operator.locator('section:has(.keepsake-row)').last()).toHaveText(
    /^Notes on Scene I ·.*Cheat out <b>towards<\/b> the house$/,
  );
  await show.inspect('archive-runs');
  await operator.getByLabel('Search the Archive').fill('ladder');
  await expect(runs).toHaveText([/All for Naught/]);
  await expect(operator.getByRole('heading', { name: 'All for Naught' })).toBeVisible();
  await show.button('Copy as text').click();
  expect(await operator.evaluate(() => navigator.clipboard.readText())).toMatch(/^All for Naught.*second-best hat/s);

  await show.button('Delete').click();
  await expect(runs).toHaveCount(0);
  await show.button('Undo').click();
  await show.button('Delete').click();
  await operator.getByLabel('Show', { exact: true }).selectOption('Deleted runs');
  await show.button('Put it back').click();
  await expect(runs).toHaveCount(0);
  await operator.getByLabel('Show', { exact: true }).selectOption('Everything');
  await operator.getByLabel('Search the Archive').fill('unfinished');
  await show.button('Resume').click();
  await expect(show.goButton).toContainText('Resume');
  await expect(operator.locator('.header')).toContainText('Quoth the Raven');
});

test('a troupe plays a western of its own, with a remembered line mixed in', async ({ show }) => {
  const { operator, audience } = show;
  await fillArchive(show);
  await show.button('Home').click();
  await show.setUp('Cardenio');
  await operator.getByRole('radio', { name: 'Western' }).check();

  await show.button('Edit the cast').click();
  await show.dialog.getByLabel('Character 1', { exact: true }).fill('Sheriff Søren');
  await expect(show.dialog.getByLabel('Name of this cast')).toHaveValue('Western');
  await expect(operator.getByLabel('Cast', { exact: true }).locator(':checked')).toHaveText('Ours: Western');
  await show.dialog.getByLabel('Name of this cast').fill('Nordic western');
  await show.button('Duplicate').click();
  await expect(show.dialog.getByLabel('Name of this cast')).toHaveValue('Nordic western 2');
  await show.button('Delete').click();
  await show.button('Put one back').click();
  await show.button('Put back “Nordic western 2”').click();
  await expect(show.dialog.getByLabel('Name of this cast')).toHaveValue('Nordic western 2');
  await show.button('Remove character 1').click();
  await show.button('Undo that change').click();
  await show.inspect('archive-cast');
  const shared = await downloadFrom(show, show.button('Share as a file'));
  expect(shared).toEqual({ name: 'Nordic western 2 - cast.makehaste', text: expect.stringContaining('Sheriff Søren') });
  await show.button('Done').click();
  await expect(operator.getByLabel('Cast', { exact: true }).getByRole('option')).toHaveCount(6);

  await show.button('Edit the deck').click();
  await show.dialog.getByLabel('The words that open every card').fill('Où');
  await show.dialog.getByLabel('The first card', { exact: true }).fill('un étranger arrive');
  await show.shoot('archive-deck');
  await show.button('Paste cards').click();
  await show.dialog.getByLabel('The list').fill(`le puits est à sec\n\n${'x'.repeat(301)}`);
  await show.button('Use this list').click();
  await expect(show.dialog).toContainText('Line 3 is too long');
  await show.dialog.getByLabel('The list').fill('le puits est à sec\n\nla banque saute');
  await show.dialog.getByLabel('Replace what is there now').check();
  await show.button('Use this list').click();
  await expect(show.dialog.getByLabel('Card 2', { exact: true })).toHaveValue('la banque saute');
  await show.button('Done').click();

  await show.button('Edit the phrases').click();
  await show.dialog.getByLabel('To agree', { exact: true }).fill('Oui, et…');
  await show.shoot('archive-phrases');
  await show.button('Done').click();
  await show.button('Mix in a remembered line').click();
  await expect(show.button('Surprise us')).toBeVisible();
  await show.shoot('archive-memento');
  await show.button('The goat knows too much').click();
  await show.inspect('archive-setup');

  await show.goUntil('Signal the wrap');
  await expect(audience.locator('.room')).toContainText(/Où.*un étranger arrive.*Sheriff Søren/);
  expect(show.stage.live.run.header.setup).toMatchObject({
    memento: 'The goat knows too much',
    phrases: { yes: { words: 'Oui, et…' } },
  });
});

test('classes keep their own people, typed or imported, and a removal can be taken back', async ({ show }) => {
  const { operator } = show;
  const names = () => operator.getByLabel(/^Name \d/).evaluateAll((fields) => fields.map(({ value }) => value));
  await show.setUp('Cardenio', NAMES);
  await show.button('Remove Priya').click();
  await show.button('Put Priya back').click();
  await show.button('Troupes').click();
  await show.dialog.getByLabel('A new troupe or class').fill('Year 9');
  await show.inspect('archive-troupes');
  await show.button('Start it').click();
  await expect.poll(names).toEqual([]);

  await show.button('Import names').click();
  const buffer = Buffer.from('First name,Surname\nKofi,Mensah\nMei,Lin\n');
  await show.dialog.locator('input[type=file]').setInputFiles({ name: 'year9.csv', mimeType: 'text/csv', buffer });
  await show.dialog.getByRole('button', { name: 'Import 2 people' }).click();
  await expect.poll(names).toEqual(['Kofi Mensah', 'Mei Lin']);
  await show.button('Untick all').click();
  await expect(operator.getByText('Who is here · 0')).toBeVisible();

  await show.button('Troupes').click();
  await show.dialog.getByRole('button', { name: 'Delete' }).last().click();
  await show.button('Delete the troupe').click();
  await expect.poll(names).toEqual(NAMES);
});
