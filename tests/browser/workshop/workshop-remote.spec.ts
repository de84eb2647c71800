import { expect, test } from '../../support/browser';

const MIN = 60_000;
const STUDENTS = Array.from({ length: 14 }, (_, index) => `Student ${index + 1}`);
const SPREADSHEET = [
  'Start\tActivity\tMins\tNotes',
  '18:00\tWelcome\t10\tAsk about injuries',
  '18:10\tMirrors in pairs\t30\t',
  '18:40\tScenes\t20-35\t',
  '19:15\tThe Raven\t15\t',
].join('\n');

test('a pasted plan starts late, is caught up from the remote, and ends on time with the Raven', async ({ show }) => {
  const { operator, audience, clock } = show;
  const room = audience.locator('.room');
  await show.editPlan(STUDENTS);
  await expect(operator.getByLabel('Finish by')).toBeVisible();
  await operator.evaluate((text) => navigator.clipboard.writeText(text), SPREADSHEET);
  await operator.keyboard.press('ControlOrMeta+v');
  await show.dialog.getByRole('button', { name: 'Show private reminders' }).click();
  await expect(show.dialog).toContainText('Private: Ask about injuries');
  await show.dialog.getByRole('button', { name: /4 blocks$/ }).click();
  await expect(operator.getByLabel('Finish by')).toHaveValue('19:30');

  const remote = await show.phoneAt((await show.enablePhones()).remote.url);
  const screen = remote.locator('body');
  const button = (name) => remote.getByRole('button', { name });
  async function go(label, minutesLater = 0) {
    const target = button(`GO · ${label}`);
    await expect(target).toBeVisible();
    await show.advance(500 + minutesLater * MIN);
    await target.tap();
    await expect(target).toBeHidden();
  }

  clock.jump(new Date(clock.wall()).setHours(18 + 24, 11, 0, 0) - clock.wall());
  await go('Begin ');
  await go('Start Welcome');
  await expect(screen).toContainText(/Ends 19:41 · 11 min over.*Ask about injuries/);
  await expect(room).not.toContainText(/injuries|min over/);
  await button('Catch up').tap();
  await show.shoot('37-offers', { remote });
  await button(/^Shorten Scenes/).tap();
  await expect(screen).toContainText('Ends 19:30');

  await go('Explain Mirrors', 10);
  await expect(room.getByRole('listitem')).toHaveCount(7);
  await go('Start Mirrors');
  await go('Start Scenes', 30);
  await go('Start The Raven', 23.5);
  await go('Begin the story');
  for (const name of STUDENTS) await expect(room).toContainText(name);
  await expect(screen).toContainText(/This block: 1[45]:/);
  await expect(button('End the workshop')).toHaveCount(0);
  await button('More').tap();
  await button('A death is told').tap();
  await button(/^Student/)
    .first()
    .tap();
  await expect(room).toContainText('The last round');
  await show.advance(14 * MIN);
  await expect(screen).toContainText(/Ends 19:(29|30)/);
  await button('More').tap();
  await button('End the workshop').tap();
  await expect(room).toContainText('Thank you');
});

test('the home screen starts a quick timer from the console and the remote, and the plan stays', async ({ show }) => {
  const { operator, audience } = show;
  const remote = await show.phoneAt((await show.enablePhones()).remote.url);
  await show.shoot('home', { operator, remote });
  await operator.keyboard.press('q');
  await show.dialog.getByLabel('How long').fill('3x2m');
  await show.shoot('home-timer', { operator });
  await operator.keyboard.press('Enter');
  await expect(audience.locator('.room')).toContainText('Round 1 of 3');
  await show.order({ type: 'goHome' });
  await remote.getByRole('button', { name: 'Quick timer' }).tap();
  await remote.getByRole('button', { name: '5 min' }).tap();
  await expect(audience.getByRole('timer')).toHaveText(/^(5:00|4:\d\d)$/);
  await show.order({ type: 'goHome' });
  await show.order({ type: 'setUp', activity: 'workshop' });
  await show.editPlan();
  await expect(operator.getByLabel('Plan’s name')).toHaveValue('Listening and scenes');
});
