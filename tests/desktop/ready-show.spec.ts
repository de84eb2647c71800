import { CLOCKS, RULES } from '../support/backstage';
import { expect, test } from '../support/desktop';
import { expectConsoleToFit } from '../support/samples/games';
import { chooseMedia, png } from '../support/samples/media';

const COMPANY = ['Ada', 'Bo', 'Cyrus', 'Dee', 'Eamon', 'Farah', 'Gus', 'Hana'];

/** Keeps all that a window is sent from now on. */
async function tap(page) {
  await page.evaluate(() => {
    window.heard = [];
    window.stageBridge.open((text) => window.heard.push(JSON.parse(text)));
  });
  return (type) => page.evaluate((wanted) => window.heard.filter((one) => one.type === wanted), type);
}

test('the ready show is played with a clicker and the pad, through a kill, and the house sees nothing backstage', async ({
  show,
}) => {
  const house = () => show.audience.locator('.room');
  const houseViews = [];
  let step = 0;

  /** Presses until GO says this, or with no words to the end. Each scene is left to run past its clock. */
  async function clickUntil(words) {
    for (;;) {
      await show.caughtUp();
      const [label] = await show.goButton.allTextContents();
      if (label === undefined || words?.test(label)) return;
      if (label.includes('End')) await show.advance(130_000);
      await show.shoot(`show-${++step}`);
      await show.go(undefined, show.audience);
    }
  }

  await show.editPlan(COMPANY);
  const plans = show.operator.getByLabel('Plan', { exact: true });
  await plans.selectOption({ label: await plans.locator('option', { hasText: 'A night of improv' }).textContent() });
  await show.operator
    .getByRole('button', { name: /^Show\b/ })
    .first()
    .click();
  await show.operator.getByRole('radio', { name: 'The troupe’s face' }).check();
  await show.operator.getByLabel('Name on the bill').fill('The Understudies');
  await chooseMedia(show.dialog, 'Logo', { 'logo.png': png({ width: 900, height: 300, colour: '#e2b457' }) });
  await show.operator.keyboard.press('Escape');
  const [firstHalf, loudspeaker] = [await tap(show.audience), await tap(show.operator)];

  await show.go('Begin', show.audience);
  await expect(house()).toContainText('The Understudies');
  expect((await loudspeaker('soundBed')).at(-1).bed.music).toMatchObject({ isPaused: false });
  await clickUntil(/^GO · (End|Signal)/);
  await expectConsoleToFit(show.operator);

  const before = (await loudspeaker('sounds')).length;
  await show.audience.keyboard.press('Alt+Digit2');
  await expect.poll(async () => (await loudspeaker('sounds')).slice(before)).toMatchObject([{ sounds: ['buzzer'] }]);
  await show.audience.keyboard.press('F2');
  await expect(house()).toContainText(/0Reds1Blues/);
  await show.audience.keyboard.press('Backslash');
  await expect(house()).toHaveText('');
  await show.go('Lights up', show.audience);

  await clickUntil(/Interval/);
  await expect(house()).toContainText('Victory to Blues');
  await show.go('Interval', show.audience);
  await expect(house()).toContainText(/The Understudies.*Back at/);
  await clickUntil(/End scene II/);
  houseViews.push(...(await firstHalf('view')));
  expect((await loudspeaker('sounds')).flatMap(({ sounds }) => sounds)).not.toContain('warning');

  await show.stop('SIGKILL');
  await show.launch();
  const secondHalf = await tap(show.audience);
  await show.shoot('show-held');
  await show.go('Resume', show.audience);
  await expect(show.goButton).toContainText('End scene II');
  await clickUntil();
  houseViews.push(...(await secondHalf('view')));

  await expect(show.operator.locator('.keepsake')).toContainText(/Blues.*1/);
  expect(houseViews.length).toBeGreaterThan(40);
  for (const text of houseViews.map(({ view }) => JSON.stringify(view)))
    for (const backstage of [CLOCKS, RULES, /Make Haste|Player \d/]) expect(text).not.toMatch(backstage);
});
