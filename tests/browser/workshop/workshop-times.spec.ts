import { expect, test } from '../../support/browser';
import { expectAccessible, expectToFit } from '../../support/checks/inspect';

test('fixed times, twelve hours and a game block, from the editor to the room', async ({ show }) => {
  const { operator, audience, clock } = show;
  const field = (label) => operator.getByLabel(label, { exact: true });
  const row = (name) => operator.getByRole('row', { name });
  async function add(kind) {
    await show.button('Add a block').click();
    await show.dialog.getByRole('button', { name: kind }).click();
  }
  await show.button('Settings').click();
  await show.dialog.getByText('7:30 pm').click();
  await show.shoot('t1-settings', { operator });
  await operator.keyboard.press('Escape');
  await expect(operator.locator('.wall-clock')).toHaveText(/^\d+:\d\d\s[ap]m$/);

  await show.editPlan();
  await show.button('New plan').click();
  await field('Start').fill('18:00');
  await add('Talk');
  await field('Length').fill('80');
  await expect(row(/Talk/)).toContainText('If late, may shrink to 53.5 min');
  await field('Length').blur();
  await field('Length').focus();
  await operator.keyboard.type('25h');
  await field('Length').blur();
  await expect(operator.getByText('“25h” was not taken').first()).toBeVisible();
  await expect(field('Length')).toHaveValue('80 min');

  await add('Game');
  await expect(row(/Cardenio/)).toContainText(/Never cut short.*45 min/);
  await field('Private reminders').fill('Watch the quiet ones');
  await show.button('Timing').click();
  await field('Starts at, if fixed').fill('19:30');
  await show.button('Done').click();
  await expect(row(/Cardenio/)).toContainText(/7:30\spm.*After a gap of 10 min/);
  await show.button('Set up this game').click();
  await show.dialog.getByLabel('Title', { exact: true }).fill('The Tuesday Tragedy');
  await show.shoot('t2-own-setup', { operator });
  await show.button('Done').click();
  await show.shoot('t3-editor', { operator });

  const remote = await show.phoneAt((await show.enablePhones()).remote.url);
  clock.jump(new Date(clock.wall()).setHours(18 + 24, 0, 0, 0) - clock.wall());
  await show.go('Begin ');
  await show.go('Start Talk');
  await expect(remote.getByRole('timer')).toHaveText(/^1:\d\d:\d\d$/);
  await expect(remote.locator('body')).toContainText(/Ends 8:15\spm/);
  const digits = await remote.getByRole('timer').boundingBox();
  expect(digits.x).toBeGreaterThanOrEqual(0);
  expect(digits.x + digits.width).toBeLessThanOrEqual(remote.viewportSize().width);
  await show.shoot('t4-remote', { remote });

  await show.go('Wait for Cardenio');
  await expect(audience.locator('.room')).toContainText(/Back at\s*7:30\spm/);
  await expectToFit(audience, 'the gap');
  await expect(audience.getByRole('timer')).toHaveText(/^\d+ minutes to go$/);
  await expect(show.button('Suggestion')).toHaveCount(0);
  await show.shoot('t5-gap');
  await show.go('Start Cardenio');
  await expect(audience.locator('.room')).toContainText('The Tuesday Tragedy');
  await show.button('Show private reminders').click();
  await expect(operator.locator('.plan-beside-game')).toContainText('Watch the quiet ones');
  await show.shoot('t6-game', { operator });
  await expectAccessible(operator, 'a game block');
  await operator.getByRole('button', { name: /^Finish by 8:15/ }).click();
  await show.dialog.getByLabel('Finish by').fill('18:30');
  await operator.keyboard.press('Enter');
  await expect(operator.locator('.header-outlook')).toContainText('min over');
  const isCut = (text) => text.scrollWidth > text.clientWidth || text.scrollHeight > text.clientHeight + 2;
  expect(await operator.locator('.header-outlook').evaluate(isCut)).toBe(false);
  await show.button('Leave the game · End the workshop').click();
  await expect(audience.locator('.room')).toContainText('Thank you');
});
