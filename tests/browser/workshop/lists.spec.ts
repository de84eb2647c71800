import { readFileSync } from 'node:fs';
import { promptDeckShelf } from '../../../shared/stagecraft/decks';
import { expect, test } from '../../support/browser';

const DOCUMENTS = 'tests/shared/importing/documents';
const readingIn = (show) => show.dialog.getByRole('region', { name: 'Every row, as read' });

test('a paste into the names box is taken once, and whatever is more than names is previewed', async ({ show }) => {
  const { operator } = show;
  const box = operator.getByLabel('Add names');
  const here = (count) => operator.getByText(`Who is here · ${count}`, { exact: true });
  const titles = operator.getByRole('grid', { name: 'Blocks' }).locator('.row-title');
  async function paste(text) {
    await operator.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await box.focus();
    await operator.keyboard.press('ControlOrMeta+v');
  }
  await show.editPlan();

  await paste('Ines\r\nKofi\r\n');
  await expect(here(2)).toBeVisible();
  await expect(operator.getByRole('dialog')).toHaveCount(0);

  await paste('Name\tNotes\nAda Lowe\tShy\nBo Reed\t\nCy Park\t\nDee Shah\t\nEd Ross\t');
  await expect(show.dialog).toContainText('Column left out: “Notes”.');
  await show.button('Import 5 people').click();
  await expect(here(7)).toBeVisible();

  await paste(
    'Start\tEnd\tActivity\tInstructions (private)\tProps\n18:00\t18:10\tZip Zap Zop\tWatch Bo\tBall\n18:20\t18:50\tLucky 7s\t\t',
  );
  await expect(show.dialog).toContainText('3 blocks · 50:00 in all');
  await expect(show.dialog).not.toContainText('Watch Bo');
  await show.dialog.getByRole('button', { name: 'Show private reminders' }).press('*');
  await expect(show.dialog).toContainText('Private: Watch Bo');
  await show.shoot('38-pasted-plan', { operator });
  await show.button('Import 3 blocks').click();
  await expect(titles).toHaveText(['Zip Zap Zop', 'Break', 'Lucky 7s']);
  await expect(operator.locator('.plan-total')).toHaveText('50 min in all');
  await expect(here(7)).toBeVisible();

  await box.pressSequentially('W');
  await operator.keyboard.press('ControlOrMeta+z');
  await expect(box).toHaveValue('');
  await expect(titles).toHaveCount(3);

  await show.button('Import names').click();
  const buffer = Buffer.from('Jos\xe9\nMar\xeda\nI\xf1igo\nBego\xf1a', 'latin1');
  await show.dialog.locator('input[type=file]').setInputFiles({ name: 'class.csv', mimeType: 'text/csv', buffer });
  const question = show.dialog.getByRole('group', { name: 'Which of these is spelt rightly?' });
  for (const name of ['Ińigo', 'Iñigo']) {
    await question.getByText(name).click();
    await expect(readingIn(show)).toContainText(name);
  }
  await show.shoot('import-letters', { operator: show.operator });
});

test('a paste from Google Docs is shown beside its reading, and a click on a line chooses another', async ({
  show,
}) => {
  const { operator } = show;
  const line = (name) => show.dialog.getByRole('region', { name: 'Your document' }).getByRole('button', { name });
  await show.editPlan();
  await operator.evaluate(
    (html) =>
      document.addEventListener('copy', (event) => {
        event.clipboardData.setData('text/html', html);
        event.clipboardData.setData('text/plain', 'Our\ngames');
        event.preventDefault();
      }),
    readFileSync(`${DOCUMENTS}/google-docs.clipboard`, 'utf8'),
  );
  await show.button('Import').click();
  await show.dialog.getByLabel('Or paste').press('ControlOrMeta+c');
  await operator.keyboard.press('ControlOrMeta+v');
  await expect(show.button('Import 3 drills')).toBeVisible();
  await expect(show.dialog).not.toContainText('Wilhelmina');

  await line('A table of 5 rows').dblclick();
  await expect(readingIn(show)).toContainText('Whisper Choir');
  await line('Borrowed Coat').click();
  await expect(readingIn(show)).not.toContainText('Borrowed Coat');
  await show.shoot('40-two-ways', { operator });
  await show.dialog.getByRole('button', { name: /^3 drills, from the list/ }).click();
  await expect(readingIn(show)).toContainText('Lantern Walk');

  await line('A table of 5 rows').click();
  await show.dialog.getByRole('button', { name: /^7 drills, with “Echo Market” and 3 more/ }).dblclick();
  await expect(readingIn(show)).toContainText('Lantern Walk');
  await expect(show.button('Import 7 drills')).toBeVisible();
  await show.shoot('40-amended', { operator });
  await show.dialog.getByRole('button', { name: /^3 drills, from the list/ }).click();

  await show.dialog.getByText('A deck of suggestions').click();
  await line('Steal one chair').click();
  await show.button('Import 2 cards').click();
  await expect.poll(() => show.stage.library.all(promptDeckShelf).map(({ data }) => data.name)).toContain('Our games');
});

test('Word, OpenDocument and PDF files are read in the page, each by a library that loads only then', async ({
  show,
}) => {
  const { operator } = show;
  const loaded = [];
  operator.on('request', (request) => loaded.push(request.url()));
  await show.editPlan();
  await show.button('Import').click();
  for (const [ending, chunk] of Object.entries({ odt: '/open-document-', docx: '/word-', pdf: '/pdf' })) {
    expect(loaded.join()).not.toContain(chunk);
    await show.dialog.locator('input[type=file]').setInputFiles(`${DOCUMENTS}/lesson.${ending}`);
    await expect(show.dialog).toContainText('3 blocks · 45:00 in all');
    expect(loaded.join()).toContain(chunk);
    if (ending === 'pdf') await show.shoot('41-document', { operator });
    await show.button('Back').click();
  }
});

test('a list of suggestions comes in as a deck from the shelf of decks', async ({ show }) => {
  await show.operator.getByRole('button', { name: /^Games/ }).click();
  await show.button('Decks').click();
  await show.button('Import a deck').click();
  await show.dialog.getByLabel('Or paste').fill('# Starts\n1. A dentist, afraid of teeth\n2. The last 5 minutes');
  await show.button('Preview').click();
  await show.shoot('42-deck', { operator: show.operator });
  await show.button('Import 2 cards').dblclick();
  await expect(show.dialog.getByLabel('Cards, a line to each')).toHaveValue(
    'A dentist, afraid of teeth\nThe last 5 minutes',
  );
  await expect.poll(() => show.stage.library.all(promptDeckShelf).map(({ data }) => data.name)).toEqual(['Starts']);
});
