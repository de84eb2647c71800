import { expect, test } from '../../support/browser';
import { expectLanguage, keepTroupe, worded } from './touring';

test('the console, the room and a phone each change language in mid-run, and keep what is half typed; Home fits in each', async ({
  show,
}) => {
  const { operator, audience, dialog } = show;
  await show.setUp('Cardenio', ['Ines', 'Kofi', 'Wren', 'Mei']);
  const phone = await show.seat('Ines');
  await show.go('Begin');
  await show.button('Settings').click();
  await dialog.getByLabel('Send each cue by OSC').check();
  await dialog.getByLabel('To address').fill('half');

  await dialog.getByLabel('This troupe’s room reads').selectOption({ label: 'Deutsch' });
  await expectLanguage(audience, 'de');
  await expect(audience).toHaveTitle(worded('de', 'Audience|title of a window'));
  await dialog.getByLabel('Language', { exact: true }).selectOption({ label: 'Français' });
  await expectLanguage(operator, 'fr');
  await expect(dialog.getByLabel(worded('fr', 'To address'))).toHaveValue('half');
  await expectLanguage(audience, 'de');
  await expectLanguage(phone, 'en');

  await operator.keyboard.press('Escape');
  await operator.keyboard.press('o');
  await expectLanguage(operator, 'de');
  await operator.keyboard.press('o');
  await expectLanguage(operator, 'fr');

  await phone.getByRole('combobox').selectOption({ label: 'Español' });
  await expect.poll(() => [...show.stage.clients.inRole('player')].map(({ language }) => language)).toEqual(['es']);
  await phone.reload();
  await expect(phone.getByRole('button', { name: worded('es', 'Not me') })).toBeVisible();
  await expectLanguage(phone, 'es');
  await show.shoot('chosen-languages', { operator, audience, phone });

  await operator.setViewportSize({ width: 1024, height: 640 });
  await show.order({ type: 'goHome' });
  for (const language of ['en', 'fr', 'es', 'de']) {
    await show.order({ type: 'changeSettings', changes: { language } });
    await expect(show.button(worded(language, 'Pick it up again'))).toBeVisible();
    const hidden = await operator.getByRole('main').evaluate((main) => main.scrollHeight - main.clientHeight);
    expect(hidden, `Home scrolls in ${language}`).toBe(0);
  }
});

test('a phone that is turned away says why in its own language', async ({ show }) => {
  const { join } = await show.enablePhones();
  const phone = await show.phoneAt(join.url.split('#')[0], (page) =>
    page.addInitScript(() => Object.defineProperty(navigator, 'languages', { value: ['en-XA'] })),
  );
  await expect(phone.getByText(worded('en-XA', 'Type the code from the screen.'))).toBeVisible();
  await phone.getByRole('textbox').fill('AB');
  await phone.getByRole('combobox').selectOption({ label: 'Deutsch' });
  await expect(phone.getByText(worded('de', 'Type the code from the screen.'))).toBeVisible();
  await expect(phone.getByRole('textbox')).toHaveValue('AB');
  await show.shoot('turned-away', { phone });
});

test('a ready message from the remote reaches the room in the room’s language', async ({ show }) => {
  await keepTroupe(show, 'fr');
  await show.order({ type: 'setUp', activity: 'cardenio' });
  await show.go('Begin');
  const remote = await show.phoneAt((await show.enablePhones()).remote.url);
  for (const name of ['More', 'Message the room', 'Louder, please'])
    await remote.getByRole('button', { name, exact: true }).tap();
  await expect(show.audience.getByText(worded('fr', 'Louder, please'))).toBeVisible();
});
