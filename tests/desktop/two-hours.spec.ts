import { MINUTE, timeOfDay } from '../../shared/util/time';
import { expect, test } from '../support/desktop';
import { audienceOf, onProjector, plugIn, unplug } from '../support/projector';
import { people } from '../support/rehearsal';

test.skip(!process.env.MAKE_HASTE_TWO_SCREENS, 'needs the two screens of tests/support/two-screens');
test.afterEach(() => void plugIn());

test('two hours on a clicker, with a latecomer, an early leaver, and a break with the lid shut and the cable out', async ({
  show,
}) => {
  const { operator, app } = show;
  const wall = () => app.evaluate(() => globalThis.rehearsal.clock.wall());
  const room = () => show.audience.locator('.room');
  async function playScene(meanwhile = async () => {}) {
    await show.go('Start scene');
    await show.advance(3 * MINUTE);
    await meanwhile();
    await show.advance(4 * MINUTE);
    await show.go('Signal the wrap');
    await show.advance(MINUTE);
    await show.go('End scene');
    await show.advance(MINUTE);
  }

  const began = await wall();
  await show.setUp(
    'Cardenio',
    people(6).map(({ name }) => name),
  );
  await operator.getByLabel('A phone, or paper').check();
  await operator.getByLabel('Scenes before the Final').fill('12');
  await operator.getByLabel('Finish by').fill(timeOfDay(began + 120 * MINUTE));
  await show.goUntil('Start scene I');
  await playScene();
  await playScene(async () => {
    await operator.keyboard.press('a');
    await show.dialog.getByLabel('Someone has just arrived').fill('Kofi');
    await operator.keyboard.press('Enter');
    await expect(operator.getByRole('dialog')).toHaveCount(0);
  });
  await expect(room()).toContainText('Kofi');
  for (let scene = 3; scene <= 5; scene++) await playScene();

  await test.step('the break', async () => {
    const card = await room().textContent();
    unplug();
    await expect(operator.getByText('The projector is unplugged')).toBeVisible();
    await app.evaluate((_, length) => globalThis.rehearsal.clock.sleep(length), 20 * MINUTE);
    await show.advance(0);
    await expect(operator.getByText('The computer slept')).toBeVisible();
    await show.shoot('two-hours-1-lid-opened', { operator });
    plugIn();
    await expect.poll(() => audienceOf(show)).toEqual(onProjector(1920));
    await expect(async () => {
      show.audience = await show.pageOf('audience');
      await expect(room()).toContainText('We hold here', { timeout: 2000 });
    }).toPass();
    await show.go('Resume');
    await expect(room()).toHaveText(card);
    await expect(operator.locator('.banner')).toHaveCount(0);
  });

  await playScene(async () => {
    const [holder] = (await operator.locator('.tile[data-lit] .hint').textContent()).split(' · ');
    await operator.keyboard.press('a');
    await show.shoot('two-hours-2-leaving', { operator });
    await show.dialog.getByRole('checkbox', { name: holder }).click();
    await expect(room()).not.toContainText(holder);
    await expect(room()).toContainText('holds the Sheepskin');
    await operator.keyboard.press('Escape');
    await show.shoot('two-hours-3-left');
  });
  while ((await show.goButton.textContent()).includes('Start scene')) await playScene();
  await show.shoot('two-hours-4-time-for-the-final');

  await show.goUntil('Start the Final');
  await show.go();
  await show.advance(10 * MINUTE);
  await show.go('Signal the wrap');
  await show.advance(MINUTE);
  await show.go('End the Final');
  await show.advance(3 * MINUTE);
  await show.go('Curtain call');
  await show.shoot('two-hours-5-curtain');

  // The break cost scenes, and the play still ends on time with everyone in its playbill.
  await expect(operator.getByRole('article')).toContainText('A lost play in 10 scenes');
  await expect(room().getByRole('listitem')).toHaveCount(7);
  const minutes = ((await wall()) - began) / MINUTE;
  expect(minutes).toBeGreaterThan(110);
  expect(minutes).toBeLessThanOrEqual(120);
});
