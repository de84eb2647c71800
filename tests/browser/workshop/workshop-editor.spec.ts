import { readFileSync } from 'node:fs';
import { structureShelf } from '../../../shared/activities/structures/shelves';
import { planShelf } from '../../../shared/activities/workshop/plan/shelves';
import { expect, test } from '../../support/browser';

const titles = (show) => show.operator.getByRole('grid', { name: 'Blocks' }).locator('.row-title');
const row = (show, name) => show.operator.getByRole('row', { name });
const choose = (show, name, content) =>
  show.dialog
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });

async function paste(show, text) {
  await show.button('Import').click();
  await show.dialog.getByLabel('Or paste').fill(text);
  await show.button('Preview').click();
  await expect(show.dialog.getByRole('region', { name: 'Every row, as read' })).toBeFocused();
}

test('a plan is built, reordered by drag and by keyboard, undone, and kept without saving', async ({ show }) => {
  const { operator } = show;
  const total = operator.locator('.plan-total');
  await show.editPlan();
  await show.button('New plan').click();
  for (const kind of ['Talk', 'Turns', 'Break', 'Game', 'Heading', 'Aside', 'Drill']) {
    await show.button('Add a block').click();
    if (kind === 'Talk') await show.shoot('30-kinds', { operator });
    const isUntimed = kind === 'Heading' || kind === 'Aside';
    await show.dialog.getByRole('button', { name: isUntimed ? 'Talk' : kind }).click();
    if (isUntimed) await operator.getByLabel('Length', { exact: true }).fill('');
    if (kind === 'Aside') await operator.getByLabel('Title').fill(kind);
    if (kind === 'Turns') await show.shoot('31-turns', { operator });
  }
  await expect(total).toHaveText('88 min in all');
  await row(show, 'Talk').click();
  await operator.getByLabel('Length', { exact: true }).fill('soon');
  await expect(operator.getByText('Try 5, 90s or 1:30.')).toBeVisible();
  await operator.getByLabel('Length', { exact: true }).fill('1h 15m');
  await expect(row(show, 'Turns')).toContainText('1:15');

  await row(show, 'Break').dragTo(row(show, 'Talk'), { targetPosition: { x: 100, y: 2 } });
  await expect(titles(show)).toHaveText(['Break', 'Talk', 'Turns', 'Cardenio', 'Heading', 'Aside', 'Drill']);
  await row(show, 'Talk').click();
  await operator.keyboard.press('Alt+ArrowDown');
  await operator.keyboard.press('Alt+ArrowDown');
  await expect(titles(show).nth(3)).toHaveText('Talk');
  await show.button('Remove the block').click();
  await expect(total).toHaveText('83 min in all');
  await operator.keyboard.press('Control+z');
  await show.button('More').click();
  await show.button('Delete').click();
  await show.button('Undo “Delete New plan”').click();

  await expect.poll(() => show.stage.library.all({ kind: 'plan' }).map(({ data }) => data.blocks.length)).toEqual([7]);
  await operator.reload();
  await show.editPlan();
  await expect(titles(show)).toHaveText(['Break', 'Turns', 'Cardenio', 'Talk', 'Heading', 'Aside', 'Drill']);

  // As a backup's "Replace mine" does.
  const [{ id, data }] = show.stage.library.all(planShelf);
  show.stage.library.save(planShelf, id, { ...data, blocks: data.blocks.slice(0, 2) });
  await expect(titles(show)).toHaveText(['Break', 'Turns']);
  await operator.getByLabel('Title').fill('Tea');
  await expect.poll(() => show.stage.library.get(planShelf, id).blocks.map(({ title }) => title)).toEqual(['Tea', '']);
});

test('a drill is found in the library, changed in a copy, and added to the plan', async ({ show }) => {
  const { operator } = show;
  await show.editPlan();
  await row(show, 'Welcome').click();
  await operator.keyboard.press('d');
  await show.shoot('32-library', { operator });
  await operator.keyboard.type('pairs parcel');
  await expect(show.dialog.getByRole('listbox').getByRole('option')).toHaveText([/Presents/]);
  await show.button('Edit').click();
  await show.dialog.getByLabel('Title').fill('Gifts');
  await expect(show.dialog.getByLabel('Kind')).toHaveCount(0);
  expect((await show.dialog.getByLabel('Words for the room').boundingBox()).height).toBeGreaterThan(70);
  await show.shoot('33-library-edit', { operator });
  await show.button('Add to the plan').click();
  await expect(titles(show).nth(1)).toHaveText('Gifts');
  await show.dialog.getByLabel('Search the library').fill('gifts');
  await show.button('Stop editing').click();
  await show.button('Delete').click();
  await expect(show.dialog).toContainText('No drill has all those words.');
  await show.dialog.getByLabel('Search the library').fill('pairs parcel');
  await expect(show.dialog.getByRole('listbox').getByRole('option')).toHaveText([/Presents/]);
  await expect(titles(show).nth(1)).toHaveText('Gifts');
});

test('one search finds structures, ready and the troupe’s own, in a plan and while it runs', async ({ show }) => {
  const { operator, audience } = show;
  const found = show.dialog.getByRole('listbox').getByRole('option');
  await show.editPlan(['Ines', 'Tomasz', 'Priya']);
  await operator.keyboard.press('d');
  await operator.keyboard.type('guessing host');
  await expect(found).toHaveText([/Party Quirks.*7 min/]);
  await show.shoot('34-library-structure', { operator });
  await show.button('Add to the plan').click();
  await show.button('Done').click();
  await expect(operator.locator('body')).toContainText('“Party Quirks” cannot be played. Beat 1 needs 4 players');
  await show.shoot('35-structure-block', { operator });
  await operator.getByLabel('Game', { exact: true }).selectOption({ label: 'Montage' });
  await expect(titles(show).nth(1)).toHaveText('Montage');
  await show.button('Set up this game').click();
  await show.dialog.getByRole('button', { name: 'Edit', exact: true }).click();
  const editor = operator.getByRole('dialog', { name: 'Edit the game' });
  await expect(editor.locator('.preview .beat-card, .preview .map-slide')).toBeVisible();
  await editor.getByRole('button', { name: 'Done' }).click();
  await show.button('Done').click();
  await show.go('Begin ');

  const maude = { name: 'Maude', beats: [{ id: 'a', title: 'A scene' }] };
  show.stage.library.save(structureShelf, 'maude', structureShelf.schema.parse(maude));
  await show.button('Add a drill').click();
  await operator.keyboard.type('maude');
  await expect(found).toHaveText([/Maude.*Our game/]);
  await show.button('Play it now').click();
  await expect(audience.locator('.room')).toContainText('Maude');
});

test('a pasted list is previewed row by row, and its titles stay text on screen, in print and through an export', async ({
  show,
}) => {
  const { operator, audience } = show;
  await show.editPlan();
  await paste(show, 'Tuesday class\n\nActivity;Length\n<b>x</b>;1:30\n=1+1;5-10 min\nChat;soon');
  await expect(show.dialog).toContainText('3 blocks · 11:30 in all · 1 warning');
  await expect(show.dialog).toContainText('Row 6 (Chat) has “soon”');
  await show.shoot('34-preview', { operator });
  await show.dialog.getByText('Change the columns').click();
  await show.dialog.getByLabel('1:30 means').selectOption('h:mm');
  await expect(show.dialog).toContainText('1:40:00 in all');
  await show.button('Import 3 blocks').click();
  await expect(titles(show)).toHaveText(['<b>x</b>', '=1+1', 'Chat']);

  await show.button('Print').click();
  await show.shoot('35-print', { operator });
  await show.button('Print or save as PDF').click();
  await expect(operator.locator('.paper .printed-title')).toHaveText(['<b>x</b>', '=1+1', 'Chat']);
  const [download] = await Promise.all([operator.waitForEvent('download'), show.button('Export as CSV').click()]);
  const csv = readFileSync(await download.path());
  const [shared] = await Promise.all([operator.waitForEvent('download'), show.button('Share as a file').click()]);
  expect(shared.suggestedFilename()).toMatch(/^Tuesday class.*\.makehaste$/);
  await operator.keyboard.press('Escape');
  await show.button('New plan').click();
  await show.button('Import').click();
  await choose(show, download.suggestedFilename(), csv);
  await show.button('Import 3 blocks').click();
  await expect(titles(show)).toHaveText(['<b>x</b>', '=1+1', 'Chat']);
  await show.go('Begin ');
  await show.go('Start <b>x</b>');
  await expect(audience.locator('.say-title')).toHaveText('<b>x</b>');
});

test('a wrong or oversized file is refused by name and changes nothing; a dropped one is read', async ({ show }) => {
  const { operator } = show;
  await show.editPlan();
  await show.button('Import').click();
  await choose(show, 'plan.pdf', '%PDF-1.7 and so on');
  await expect(show.dialog.getByRole('status')).toContainText('damaged');
  await show.shoot('36-refused', { operator });
  await choose(show, 'plan.csv', 'Mirrors,5\n'.repeat(600_000));
  await expect(show.dialog.getByRole('status')).toContainText('5 MB');
  await operator.keyboard.press('Escape');
  await expect(titles(show)).toHaveCount(10);

  const dataTransfer = await operator.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['First name,Surname\nInes,Duarte\nKofi,Mensah'], 'class.csv'));
    return transfer;
  });
  await operator.dispatchEvent('.setup', 'drop', { dataTransfer });
  await show.button('Import 2 people').click();
  await expect(operator.getByLabel('Name 2')).toHaveValue('Kofi Mensah');
  await paste(show, 'First name,Surname\nSam,Lee\nSam,Lee');
  await show.button('Import 2 people').click();
  await expect(operator.getByLabel('Name 4')).toHaveValue('Sam Lee');
  await paste(show, `First name,Surname\nAl,${'x'.repeat(61)}`);
  await show.button('Import 1 person').click();
  await expect(operator.getByText(/is longer than 60 letters/).last()).toBeVisible();
  await show.shoot('37-long-name', { operator });
  await operator.keyboard.press('Escape');

  await paste(show, 'Game,Category\nBunny Bunny,Warm-up');
  await show.button('Import 1 drill').click();
  await show.button('Add a drill').click();
  await expect(show.dialog.getByRole('listbox').getByRole('option').first()).toContainText('Bunny Bunny');
});

test('a long plan is shown a hundred blocks at a time', async ({ show }) => {
  await show.editPlan();
  await paste(show, Array.from({ length: 150 }, (_, index) => `Drill ${index + 1}\t1 min`).join('\n'));
  await show.button('Import 150 blocks').click();
  await show.operator.getByText('Show later ones').click();
  await expect(titles(show)).toHaveCount(50);
  await expect(titles(show).last()).toHaveText('Drill 150');
});

test('with a ready lesson or show, only the list of blocks may scroll, and every button has a word', async ({
  show,
}) => {
  const { operator, audience } = show;
  const picker = operator.getByLabel('Plan', { exact: true });
  const clutter = (form) =>
    [form, ...form.querySelectorAll('*')]
      .filter((part) => {
        const scrolls = getComputedStyle(part).overflowY === 'auto' && part.scrollHeight > part.clientHeight;
        return scrolls ? !part.matches('.sortable') : part.matches('button:not([slot=drag])') && !part.textContent;
      })
      .map((part) => part.outerHTML.slice(0, 100));
  await show.editPlan(['Ines', 'Tomasz', 'Priya', 'Kofi']);
  for (const [plan, blocks] of [
    ['Listening and scenes', ['Mirrors', 'Open Scenes', 'Closing circle']],
    ['A night of improv', ['The teams', 'Dubbing']],
  ]) {
    await picker.selectOption(planShelf.ready.find(({ data }) => data.name === plan).id);
    await expect(audience.locator('.room')).toHaveText(`Tonight${plan}We shall begin shortly.`);
    for (const block of blocks) {
      await row(show, block).click();
      expect(await operator.locator('.setup-form').evaluate(clutter), block).toEqual([]);
      await show.shoot(`editor-${block}`, { operator });
    }
  }
  expect((await picker.boundingBox()).width).toBeGreaterThan(250);
  await show.button('Print').click();
  await expect(show.dialog).toContainText('It leaves out the score; the show’s settings, pictures and music.');
  await show.shoot('editor-print', { operator });
});
