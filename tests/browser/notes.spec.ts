import { expect, test } from '../support/browser';

const NAMES = ['Ines', 'Tomasz', 'Priya', 'Yusuf', 'Wren', 'Zoë', 'Kofi', 'Mei'];

test('a Harold’s notes are under the right beats, are given with GO, and come back next time', async ({ show }) => {
  const { operator, audience } = show;
  const room = audience.locator('.room');
  const press = (name, within = show.dialog) => within.getByRole('button', { name, exact: true }).click();
  const under = (title) => show.dialog.getByRole('region', { name: title, exact: true });
  const field = () => show.dialog.getByLabel('Note', { exact: true });
  async function goTo(title) {
    while (!(await operator.locator('p[aria-live].unseen').textContent()).startsWith(`${title}. `)) await show.go();
  }

  await show.setUp('Games', NAMES);
  await expect(operator.getByText('Notes from last time')).toHaveCount(0);
  const remote = await show.phoneAt((await show.enablePhones()).remote.url);
  await goTo('1A');

  // The form is closed half-way, and the scene changes before it is finished.
  await operator.keyboard.press('n');
  await field().fill('Name <b>the place</b>');
  await operator.keyboard.press('Escape');
  await goTo('1B');
  for (const name of ['Notebook', 'Mark this moment']) await remote.getByRole('button', { name }).tap();
  await expect(remote.getByRole('button', { name: 'Notebook · 1' })).toBeVisible();
  await operator.keyboard.press('n');
  await expect(field()).toHaveValue('Name <b>the place</b>');
  await show.dialog.getByRole('group').getByText('Priya').click();
  await show.dialog.getByLabel('Next time').check();
  await show.shoot('notes-form', { operator, remote });
  await press('Keep the note');
  await expect(operator.getByRole('dialog')).toHaveCount(0);
  await goTo('2A');
  await operator.keyboard.press('/');
  await show.goUntil();

  await operator.keyboard.press('n');
  await expect(under('1A')).toContainText('Name <b>the place</b> for Priya · next time');
  await press('Write it up', under('1B'));
  await under('1B').getByLabel('Note', { exact: true }).fill('A lovely silence');
  await operator.keyboard.press('Enter');
  await expect(under('1B')).toContainText('A lovely silence');
  await press('Delete', under('2A'));
  await expect(under('2A')).not.toContainText('A marked moment');
  await press('Put it back');
  await expect(under('2A')).toContainText('A marked moment');
  await show.shoot('notes-tonight', { operator });
  await show.dialog.getByLabel('Whose notes').selectOption('Priya');
  await press('Copy as text');
  await expect
    .poll(() => operator.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/^Notes for Priya\n.*\n\nNOTES ON 1A.*\n.*Name <b>the place<\/b>.*$/);

  await press('Give notes');
  await show.goUntil('Notes on 1B');
  await expect(room).toContainText('1A');
  await expect(room).not.toContainText('the place');
  await expect(remote.locator('body')).toContainText('Priya: Name <b>the place</b>');
  // The one display may be mirrored to the room.
  await expect(operator.locator('main')).not.toContainText('the place');
  await show.button('Show private reminders').click();
  await show.shoot('notes-walk', { operator, audience, remote });
  await show.button('Send to the room').click();
  await expect(room).toContainText('For PriyaName <b>the place</b>');
  await show.shoot('notes-sent', { audience });
  await show.goUntil();
  await expect(room).not.toContainText('Notes');

  await show.button('Set up another').click();
  const reminder = operator.getByLabel('Name <b>the place</b>');
  await operator.reload();
  await expect(operator.getByRole('region', { name: 'Notes from last time' })).not.toContainText('the place');
  await show.button('Show private reminders').click();
  await expect(reminder).toBeVisible();
  await remote.getByRole('button', { name: 'Notes from last time · 1' }).tap();
  await expect(remote.getByText('Name <b>the place</b>')).toContainText('Priya');
  await show.shoot('notes-next-time', { operator, remote });
  await reminder.check();
  await show.caughtUp();
  await operator.reload();
  await expect(operator.getByText('Who is here · 8')).toBeVisible();
  await expect(operator.getByText('Notes from last time')).toHaveCount(0);

  await operator.keyboard.press('Home');
  await operator.getByRole('button', { name: /Archive/ }).click();
  await expect(operator.locator('section', { hasText: /^Notes on 1B/ })).toContainText('A lovely silence');
});

test('a note that is cleared and rewritten in the next scene is filed there, unless its scene was chosen', async ({
  show,
}) => {
  const { operator, dialog } = show;
  const field = dialog.getByLabel('Note', { exact: true });
  const scene = dialog.getByLabel('Scene', { exact: true }).locator('option:checked');
  async function reopenIn(title) {
    await operator.keyboard.press('Escape');
    while (!(await operator.locator('p[aria-live].unseen').textContent()).startsWith(`${title}. `)) await show.go();
    await operator.keyboard.press('n');
    await expect(field).toBeFocused();
  }
  await show.setUp('Games', NAMES);
  await show.go();
  await operator.keyboard.press('n');
  await reopenIn('1A');
  await field.fill('First thoughts');
  await reopenIn('1B');
  await expect(scene).toHaveText('1A');
  await field.fill('');
  await field.fill('Second thoughts');
  await operator.keyboard.press('Enter');
  await expect(show.button('Notebook · 1')).toBeVisible();
  await operator.keyboard.press('n');
  await expect(dialog.getByRole('region', { name: '1B', exact: true })).toContainText('Second thoughts');

  await field.fill('Typed over');
  await reopenIn('1C');
  await field.selectText();
  await field.pressSequentially('New');
  await expect(scene).toHaveText('1C');
  await dialog.getByLabel('Scene', { exact: true }).selectOption('1A');
  await field.fill('');
  await field.fill('About the first');
  await expect(scene).toHaveText('1A');
  await show.inspect('notebook');
});
