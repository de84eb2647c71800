import { expect, test } from '../../support/browser';

test('the library adds several drills, files a teacher’s own, and knows what this class has done', async ({ show }) => {
  const { operator, audience, dialog } = show;
  const search = dialog.getByLabel('Search the library');
  const found = dialog.getByRole('listbox').getByRole('option');
  await show.editPlan(['Ines', 'Tomasz', 'Priya', 'Kofi']);
  await show.button('New plan').click();
  await show.button('Add a drill').click();
  for (const title of ['Mirrors', 'Machine']) {
    await operator.keyboard.type(title);
    await operator.keyboard.press('Enter');
    await expect(dialog.getByRole('status')).toContainText(title);
  }
  await expect(dialog.getByRole('status')).toHaveText('Added Mirrors and Machine');

  await show.button('New drill').click();
  await dialog.getByLabel('Title').fill('Møller’s Walk');
  await dialog.getByLabel('Variation').fill('Backwards');
  await dialog.getByLabel('Beginner').check();
  await dialog.getByLabel('None of these').check();
  await show.shoot('38-library-filing', { operator });
  await show.button('Stop editing').click();
  await search.fill('moller beginner no touch');
  await expect(found).toHaveText([/Møller’s Walk/]);
  await dialog.getByRole('button', { name: 'Show private reminders' }).click();
  await expect(dialog).toContainText('Variation: Backwards');
  await show.button('Done').click();

  await show.go('Begin ');
  await show.go('Explain Mirrors');
  await expect(operator.locator('body')).toContainText('Variation: Be a fairground mirror');
  await expect(audience.locator('.room')).toContainText('Mirrors');
  await expect(audience.locator('.room')).not.toContainText('fairground');
  await show.shoot('39-variation', { operator });
  await show.advance(90_000);
  await show.order({ type: 'openArchive' });
  await show.order({ type: 'setUp', activity: 'workshop' });
  await show.go('Begin ');
  await show.button('Add a drill').click();
  await search.fill('pairs no hearing');
  await expect(found.filter({ has: operator.getByLabel('Done before') })).toHaveText([/Mirrors/]);
  await found.filter({ hasText: 'Mirrors' }).click();
  await expect(dialog).toContainText('This class last did it on');
  await show.button('Play it next').click();
  await expect(dialog.getByRole('status')).toHaveText('Added Mirrors');
  await show.shoot('40-last-done', { operator });
});
