import { expect, test } from '../../support/browser';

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
  const buffer = Buffer.from('Name\n\xa3ukasz\nInes', 'latin1');
  await show.dialog.locator('input[type=file]').setInputFiles({ name: 'class.csv', mimeType: 'text/csv', buffer });
  await expect(show.dialog).toContainText('The letters are read as Western');
  await show.dialog.getByLabel('Letters').selectOption('windows-1250');
  await expect(show.dialog).toContainText('Łukasz');
  await show.shoot('39-letters', { operator });
});
