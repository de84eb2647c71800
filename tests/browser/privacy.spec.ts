import { readFileSync } from 'node:fs';
import { ONLY } from '../../shared/documents/library';
import { planOf, talk } from '../shared/workshop/support';
import { expect, test } from '../support/browser';
import { expectAccessible } from '../support/checks/inspect';
import { FOUR } from '../support/samples/games';

async function setUpPlan(show) {
  const plan = { ...planOf([talk('Hello', 5, { notes: 'Hush, watch Jo' }), talk('Goodbye', 5)]), name: 'Tuesday' };
  await show.order({ type: 'save', kind: 'plan', id: 'ours', data: plan });
  await show.order({ type: 'save', kind: 'workshop-setup', id: ONLY, data: { planId: 'ours' } });
  await show.editPlan(FOUR);
}

async function saved(show, button) {
  const [download] = await Promise.all([show.operator.waitForEvent('download'), show.button(button).click()]);
  return readFileSync(await download.path(), 'utf8');
}

test('a plan is printed, exported and shared without its reminders, until they are ticked', async ({ show }) => {
  const { operator, dialog } = show;
  await operator.evaluate(() => Object.assign(window, { print() {} }));
  await setUpPlan(show);
  const tick = dialog.getByLabel('Include 1 private reminder');
  await show.button('Print').click();
  await dialog.getByRole('button', { name: 'Show private reminders' }).click();
  await expect(dialog.getByRole('listitem')).toHaveText('Hello · Hush, watch Jo');
  await show.shoot('private-export', { operator });
  await expectAccessible(operator, 'what is private in a plan');
  for (const isTicked of [false, true]) {
    await tick.setChecked(isTicked);
    await show.button('Print or save as PDF').click();
    await expect(operator.locator('.paper')).toContainText('Hello');
    const handedOn = [await operator.locator('.paper').textContent()];
    for (const button of ['Export as CSV', 'Share as a file']) handedOn.push(await saved(show, button));
    expect(handedOn.map((text) => text.includes('Hush'))).toEqual([isTicked, isTicked, isTicked]);
  }
  await operator.keyboard.press('Escape');

  // The tick is not remembered.
  await show.button('More').click();
  for (const isTicked of [true, false]) {
    await show.button('Share as a file').click();
    if (isTicked) await tick.check();
    await show.shoot('private-share', { operator });
    expect((await saved(show, 'Save the file')).includes('Hush')).toBe(isTicked);
    await expect(tick).toHaveCount(0);
  }
});

test('in one-screen mode a form shows nothing private until it is asked for, each time', async ({ show }) => {
  const { operator, dialog } = show;
  const press = (key) => operator.keyboard.press(key);
  const block = { ...talk('Aardvark', 5, { notes: 'Hush, a drill' }), id: 'own' };
  await show.order({ type: 'save', kind: 'drill', id: 'own', data: { focus: '', block } });
  await setUpPlan(show);
  await show.seat(FOUR[0]);
  await show.goUntil('Start Goodbye');
  const pair = show.stage.navigation.roster.slice(0, 2).map(({ id }) => id);
  await show.order({ type: 'act', activity: 'workshop', command: { type: 'keepApart', pair, isApart: true } });
  await show.order({ type: 'note', text: 'Hush, a note' });
  await press('*');
  await expect(operator.getByText('Hush, watch Jo')).toBeVisible();
  await press('n');
  await dialog.getByLabel('Note', { exact: true }).fill('Hush, a draft');
  await press('Escape');
  await press('m');
  await dialog.getByRole('radio', { name: FOUR[0] }).check();
  await dialog.getByRole('textbox').fill('Hush, a message');
  await press('Escape');

  await press('o');
  await expect(operator.locator('.one-screen')).toBeVisible();
  const inSight = () =>
    dialog.evaluate(
      (form) => form.textContent + [...form.querySelectorAll('input, textarea')].map(({ value }) => value),
    );
  for (const [key, words] of [
    ['n', /Hush, a note/],
    ['n', /Hush, a draft/],
    ['m', /Hush, a message/],
    ['g', /are kept apart/],
    ['c', /nothing to change|Nothing that is left/],
    ['d', /Hush, a drill/],
    ['n', /Hush, a note/],
  ]) {
    await press(key);
    await expect(dialog).toContainText('The room can see this form.');
    if (key === 'd') await dialog.getByLabel('Search the library').fill('Aardvark');
    else await press('Enter');
    const ask = dialog.getByRole('button', { name: /^Show / });
    await expect(ask).toBeVisible();
    expect(await inSight()).not.toMatch(words);
    if (key === 'm') await show.shoot('private-one-screen', { operator });
    await ask.click();
    await expect.poll(inSight).toMatch(words);
    await dialog.getByRole('button', { name: 'Close', exact: true }).click();
    await expect(dialog).toHaveCount(0);
  }
  await press('j');
  await dialog.getByRole('radio', { name: 'The remote' }).check();
  await expect(show.button('Show the code to the room')).toBeVisible();
  await expect(dialog.locator('.invite')).toHaveCount(0);
  await press('Escape');

  await press('o');
  await expect(show.button('Show private reminders')).toBeVisible();
  await expect(operator.getByText('Hush, watch Jo')).toHaveCount(0);
});
