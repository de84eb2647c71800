import { expect, test } from '../support/browser';
import { expectAccessible } from '../support/checks/inspect';

const scrollers = (dialog) =>
  dialog.evaluate((root) =>
    [root, ...root.querySelectorAll('*')]
      .filter((one) => /auto|scroll/.test(getComputedStyle(one).overflowY))
      .filter((one) => one.scrollHeight > one.clientHeight || one.scrollWidth > one.clientWidth)
      .map((one) => one.localName + (one.scrollWidth > one.clientWidth ? ', sideways' : '')),
  );

test('Help opens at what is on screen, is searched and read by keyboard, and leaves a run its clicker', async ({
  show,
}) => {
  const { operator } = show;
  const address = operator.url();
  const help = operator.getByRole('dialog', { name: 'Help' });
  const reader = help.getByRole('article');
  const heading = (name) => reader.getByRole('heading', { name, exact: true });
  const fetched = () => operator.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect((await fetched()).filter((name) => /manual|\.jpg/.test(name))).toEqual([]);

  await operator.keyboard.press('F8');
  await expect(heading('Running a show')).toBeInViewport();
  await expect
    .poll(() =>
      reader
        .locator('img')
        .first()
        .evaluate((img) => img.naturalWidth),
    )
    .toBeGreaterThan(0);
  await show.shoot('help', { operator });
  await expectAccessible(operator, 'Help');
  await operator.keyboard.press('PageDown');
  await expect(heading('Running a show')).not.toBeInViewport();
  await show.caughtUp();
  await expect(operator.locator('.home')).toBeVisible();

  await help.getByLabel('Search the manual').fill('phone cannot connect');
  await show.shoot('help-search', { operator });
  await expectAccessible(operator, 'A search of Help');
  await operator.keyboard.press('Enter');
  await expect(heading('When a phone cannot connect')).toBeInViewport();
  await reader.getByRole('link', { name: 'Courtroom' }).first().press('Enter');
  await expect(heading('Courtroom')).toBeInViewport();
  await help.getByRole('button', { name: 'Back' }).click();
  await expect(reader).toHaveAccessibleName('Phones');
  for (const link of await help.getByRole('navigation').getByRole('link').all()) {
    await link.press('Enter');
    await expect(reader).toHaveAccessibleName(await link.textContent());
    expect(await scrollers(help)).toEqual(['article']);
  }
  await operator.keyboard.press('Escape');

  await operator.keyboard.press('j');
  await show.dialog.getByRole('button', { name: 'Help' }).click();
  await expect(reader).toHaveAccessibleName('Phones');
  await operator.keyboard.press('Escape');
  await expect(show.dialog).toHaveAccessibleName('Phones and more screens');
  await show.shoot('help-in-dialog', { operator });
  await operator.keyboard.press('Escape');

  await show.order({ type: 'setUp', activity: 'cardenio' });
  await show.goUntil(/Start/);
  await show.button('Help').click();
  await expect(reader).toHaveAccessibleName('Cardenio');
  await expect(heading('While it runs')).toBeInViewport();
  await show.shoot('help-in-play', { operator });
  await show.go();
  await operator.keyboard.press('F5');
  await expect(operator.locator('.transport')).toContainText('On Hold');
  await expect(help).toBeVisible();
  expect(operator.url()).toBe(address);
});
