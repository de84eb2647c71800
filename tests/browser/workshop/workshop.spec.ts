import { planShelf } from '../../../shared/activities/workshop/plan/shelves';
import { planOf, talk } from '../../shared/workshop/support';
import { expect, test } from '../../support/browser';
import { expectAccessible, expectToFit, expectToFitPhone } from '../../support/checks/inspect';

const MIN = 60_000;
const NAMES = 'Ines Tomasz Priya Yusuf Wren Odile Kofi Mei Arlo Sana Bruno Lise Noor Dara'.split(' ');

/** Takes the pictures, and checks the console's labels, contrast and fit. */
async function inspect(show, name) {
  await show.shoot(name);
  await expectAccessible(show.operator, name);
  const overflow = await show.operator
    .locator('.console-middle, .setup-form')
    .evaluate((column) => column.scrollHeight - column.clientHeight);
  expect(overflow, name).toBeLessThanOrEqual(1);
}

/** Moves the stage's time of day to the next 18:00. */
function atSix({ clock }) {
  const six = new Date(clock.wall());
  six.setHours(18 + 24, 0, 0, 0);
  clock.jump(six.getTime() - clock.wall());
}

/** Moves on until this much of the step is left. The clock also runs by itself, so a fixed leap could overshoot. */
async function untilLeft(show, seconds) {
  // The room may be ahead of the console, whose old digits would move the clock too far.
  await show.caughtUp();
  const [minutes, rest] = (await show.operator.locator('.headline .digits').textContent()).split(':').map(Number);
  await show.advance((minutes * 60 + rest - seconds) * 1000);
}

test('a 90-minute plan with 14 names starts 8 minutes late, catches up, and is reported', async ({ show }) => {
  const { operator, audience } = show;
  const room = audience.locator('.room');
  const outlook = operator.locator('.outlook');
  const press = (key) => operator.keyboard.press(key);
  await show.editPlan(NAMES);
  await operator.getByLabel('Start', { exact: true }).fill('18:00');
  await operator.getByLabel('Finish by').fill('19:30');
  await operator.getByRole('row', { name: /Mirrors/ }).click();
  await expect(operator.getByRole('row', { name: /Mirrors/ })).toContainText('18:15');
  await inspect(show, '01-setup');
  atSix(show);
  await show.advance(8 * MIN);
  await show.go('Begin ');
  await show.shoot('02-ready');
  await show.go('Start Welcome');
  await expect(outlook).toHaveText('Ends 19:38 · 8 min over');
  await show.button('Show private reminders').click();
  await expect(operator.getByText('Ask about injuries')).toBeVisible();
  await expect(room).not.toContainText(/injuries|min over/);
  await inspect(show, '03-talk');

  await press('c');
  await inspect(show, '04-catch-up');
  await show.dialog
    .getByRole('region', { name: /^Shorten \d blocks/ })
    .getByRole('button')
    .click();
  await expect(outlook).toHaveText(/Ends 19:(30|29)/);
  await show.button('Undo “Catch up”').click();
  await expect(outlook).toContainText('8 min over');
  await press('c');
  await press('Enter');
  await expect(operator.locator('.running-order')).toContainText('Dropped');

  await untilLeft(show, 50);
  await expect(room).toContainText('Nearly time');
  await expect(operator.locator('.headline .digits')).toHaveText(/^0:/);
  await show.shoot('05-warning');
  await untilLeft(show, 0);
  await expect(room.locator('[data-tone=blood]')).toContainText('Time');
  await show.shoot('06-time');
  await show.go('Explain Zip Zap Zop');
  await show.shoot('07-instructions');
  await show.go('Start Zip Zap Zop');
  await show.advance(4.5 * MIN);
  await show.goUntil('Start Mirrors');
  await expect(room.getByRole('listitem')).toHaveCount(7);
  await inspect(show, '08-pairs');

  await press('g');
  await show.dialog.getByRole('checkbox', { name: 'Wren' }).click();
  await show.dialog.getByLabel('Keep', { exact: true }).selectOption('Ines');
  await show.dialog.getByLabel('and', { exact: true }).selectOption('Kofi');
  await show.button('Keep them apart').click();
  await expect(show.dialog).toContainText('Ines and Kofi are kept apart');
  await inspect(show, '09-groups');
  await press('Escape');
  const remembered = () => show.stage.library.all({ kind: 'troupe' })[0].data.wishes?.apart;
  await expect.poll(remembered).toHaveLength(1);
  await show.button('Undo “Change the groups”').click();
  await expect.poll(remembered).toEqual([]);
  await expect(room).not.toContainText('Wren');
  await show.go('Start Mirrors');
  await show.advance(100_000);
  await expect(room).toContainText('B leads');
  await expect(room.locator('[data-split]')).toHaveCount(1);
  await inspect(show, '10-leading');
  await untilLeft(show, 0);
  await expect(room).toContainText('Change partners');
  await show.shoot('11-change');

  await press('q');
  await operator.keyboard.type('90s');
  await show.shoot('12-quick-timer');
  await press('Enter');
  await expect(room).toContainText('Timer');
  await show.advance(10_000);
  await show.shoot('13-timer');
  await show.go('Back to Mirrors');
  await show.advance(8 * MIN);
  await press('r');
  await show.dialog.getByRole('row', { name: /Half-Life/ }).focus();
  await press('Alt+ArrowUp');
  await expect(show.dialog.getByRole('row').nth(1)).toContainText('Half-Life');
  await inspect(show, '14-order');
  await show.dialog.getByRole('row', { name: /Break/ }).getByRole('button', { name: 'Jump here' }).click();
  await expect(room).toContainText('Back at');
  await show.shoot('15-break');
  await show.advance(6 * MIN);

  await show.go('Explain Open Scenes');
  await show.shoot('16-running-order');
  await show.go('Start Open Scenes');
  await show.advance(20_000);
  await expect(room).toContainText(/On stage.*Next: /);
  await inspect(show, '17-turn');
  await press('1');
  await expect(room).toContainText('A place');
  await show.shoot('18-suggestion');
  await untilLeft(show, -90);
  await expect(room).toContainText('Up next');
  await show.shoot('19-changeover');
  await show.advance(24 * MIN);
  await press('c');
  await show.shoot('20-give-back');
  await show.dialog.getByRole('region', { name: 'Put back Freeze Tag' }).getByRole('button').click();
  await show.go('Explain Freeze Tag');
  await show.go('Start Freeze Tag');
  await show.advance(11 * MIN);
  await show.go('Start Closing circle');
  await show.advance(9 * MIN);
  await show.go('End the workshop');

  await expect(operator.getByRole('article')).toContainText(/Ines1 turn · 2:00 on stage/);
  await show.shoot('21-report');
  await show.button('Use these lengths next time').click();
  await show.button('Set up another').click();
  await show.editPlan();
  await expect(operator.getByRole('row', { name: /Closing circle/ })).toContainText('9 min');
  await expect(operator.getByLabel('Plan', { exact: true }).locator(':checked')).toContainText(
    'Ours: Listening and scenes',
  );
});

test('a run’s lengths go into its saved plan, or into a copy if the plan has been edited since', async ({ show }) => {
  const { library } = show.stage;
  const plans = () =>
    library
      .all(planShelf)
      .map(({ data }) => `${data.name} ${data.blocks[0].seconds}`)
      .sort();
  library.save(planShelf, 'mine', planOf([talk('Welcome', 5)]));
  await show.editPlan();
  await show.operator.getByLabel('Plan', { exact: true }).selectOption('mine');
  await show.go('Begin ');
  await show.go('Start Welcome');
  await show.advance(8 * MIN);
  await show.go('End the workshop');
  await show.button('Use these lengths next time').click();
  await expect.poll(plans).toEqual(['Tuesday 480']);
  await show.button('Go back to the old lengths').click();
  await expect.poll(plans).toEqual(['Tuesday 300']);

  library.save(planShelf, 'mine', planOf([talk('Welcome', 2)]));
  await show.operator.reload();
  await show.button('Use these lengths next time').click();
  await expect.poll(plans).toEqual(['Tuesday (as run) 480', 'Tuesday 120']);
});

test('a game block opens Cardenio with today’s people, and comes back to the plan', { tag: '@tour' }, async ({
  show,
}) => {
  await show.editPlan(NAMES.slice(0, 6));
  await show.operator.getByLabel('Plan', { exact: true }).selectOption('towards-cardenio');
  await show.go('Begin ');
  await show.operator.keyboard.press('r');
  await show.dialog
    .getByRole('row', { name: /Cardenio/ })
    .getByRole('button', { name: 'Jump here' })
    .click();
  await show.go('Show the first scene card');
  await expect(show.audience.locator('.room')).toContainText(/In which.*(Ines|Tomasz|Priya|Yusuf|Wren|Odile)/);
  await show.shoot('22-game');
  await show.operator.getByRole('button', { name: /Start Closing circle/ }).click();
  await expect(show.audience.locator('.room')).toContainText('Closing circle');
});

test('the quick timer needs only a length and GO', async ({ show }) => {
  await show.editPlan();
  await show.operator.getByLabel('Plan', { exact: true }).selectOption('No plan: a quick timer');
  await show.operator.getByLabel('How long').fill('3x2m');
  await inspect(show, '23-timer-setup');
  await show.advance(500);
  await show.operator.keyboard.press('Enter');
  await expect(show.audience.locator('.room')).toContainText('Round 1 of 3');
  await show.advance(2.1 * MIN);
  await expect(show.audience.locator('.room')).toContainText('Round 2 of 3');
  await show.shoot('24-timer-running');
});

test('40 names fit the audience screen from 1024×768 to 4K, and leave the console whole', async ({ show }) => {
  const odd = ['Maximiliana Featherstonehaugh-Cholmondeley', 'محمد عبد الله', '王小明', '<b>x</b>'];
  const names = [
    ...odd,
    ...Array.from({ length: 36 }, (_, index) => `${NAMES[index % 14]} ${'ABC'[Math.floor(index / 14)]}`),
  ];
  await show.editPlan(names);
  await show.goUntil('Start Mirrors');
  for (const moment of ['instructions', 'playing']) {
    await expect(show.audience.locator('.room-groups bdi')).toHaveCount(40);
    await expectToFit(show.audience, moment);
    await inspect(show, `26-forty-${moment}`);
    await show.go();
  }
  await show.operator.keyboard.press('r');
  await show.dialog
    .getByRole('row', { name: /Open Scenes/ })
    .getByRole('button', { name: 'Jump here' })
    .click();
  await expect(show.audience.getByText('The running order')).toBeVisible();
  await expectToFit(show.audience, 'the running order');
  await show.go('Start Open Scenes');
  await expectToFit(show.audience, 'a turn');
});

test('a student’s phone names their partner and their turn, and the remote catches up', async ({ show }) => {
  await show.editPlan(NAMES.slice(0, 4));
  const ines = await show.seat('Ines');
  const remote = await show.phoneAt((await show.enablePhones()).remote.url);
  await show.go('Begin ');
  const jumpTo = async (name) => {
    await show.operator.keyboard.press('r');
    await show.dialog.getByRole('row', { name }).getByRole('button', { name: 'Jump here' }).click();
    await show.go(`Start ${name}`);
  };
  await jumpTo('Mirrors');
  await expect(ines.locator('.screen')).toContainText(/Your partner(Tomasz|Priya|Yusuf)(You lead|\w+ leads)/);
  await show.shoot('27-partner', { ines });
  await expectToFitPhone(ines, 'small-partner');
  await show.advance(45 * MIN);
  await remote.getByRole('button', { name: 'Catch up' }).tap();
  await show.shoot('28-remote', { remote });
  await remote
    .getByRole('button', { name: /Drop Freeze Tag/ })
    .first()
    .tap();
  await expect(show.operator.locator('.running-order')).toContainText('Dropped');
  await jumpTo('Open Scenes');
  await expect(ines.locator('.screen')).toContainText(/You are (on|next)With /);
  await show.shoot('29-turn', { ines });
  await expectToFitPhone(ines, 'small-turn');
  await expectAccessible(ines, 'a student’s phone');
  expect(ines.heard.join()).not.toMatch(/min over|One thing that worked/);
});
