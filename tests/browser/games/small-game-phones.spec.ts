import { expect, test } from '../../support/browser';
import { EIGHTEEN, seatAll } from '../../support/samples/games';

const NAMES = EIGHTEEN.slice(0, 4);
const SIZES = [
  { width: 720, height: 330 },
  { width: 320, height: 480 },
];
const LEGIBLE = 11;

/** The smallest lettering on the screen, or 0 if a button is out of sight. */
function smallestText() {
  const shown = [...document.querySelectorAll('.screen *')].filter((one) => !one.closest('.unseen'));
  const isCut = (one) => {
    const { right, bottom } = one.getBoundingClientRect();
    return right > innerWidth || bottom > one.closest('.screen').getBoundingClientRect().bottom;
  };
  if (shown.some((one) => one.matches('button') && isCut(one))) return 0;
  const lettered = shown.filter((one) => [...one.childNodes].some((node) => node.nodeValue?.trim()));
  return Math.min(...lettered.map((one) => Number.parseFloat(getComputedStyle(one).fontSize)));
}

async function expectLegible(show, phones, name) {
  for (const size of SIZES) {
    const look = async (phone) => {
      await phone.setViewportSize(size);
      // The words are fitted in the frame after the one that sees the new size.
      await phone.evaluate(async () => {
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      });
      const message = `${name} at ${size.width} by ${size.height}`;
      await expect.poll(() => phone.evaluate(smallestText), { message }).toBeGreaterThanOrEqual(LEGIBLE);
    };
    await Promise.all(phones.map(look));
    await show.shoot(`small-${name}-${size.width}`, { ...phones });
  }
}

test('Courtroom’s phones are legible sideways and at 320 by 480', async ({ show }) => {
  await show.setUp('Courtroom', NAMES);
  await show.goUntil(/Deal case 1/);
  const phones = Object.values(await seatAll(show, NAMES));
  for (const step of ['Deal', 'bets 1', 'rests', 'no objection', 'bets no more', 'Pay out', 'standings']) {
    await show.goUntil(new RegExp(step));
    await expectLegible(show, phones, `courtroom-${step}`);
  }
});

test('the Raven’s phones are legible sideways and at 320 by 480', async ({ show }) => {
  await show.setUp('Quoth the Raven', NAMES);
  await show.goUntil('Begin the story');
  const phones = Object.values(await seatAll(show, NAMES));
  await expectLegible(show, phones, 'raven-dealing');
  await show.go('Begin the story');
  await show.go();
  await expectLegible(show, phones, 'raven-telling');
  await show.operator.keyboard.press('y');
  await expect(show.audience.locator('.room')).toContainText('the Boy is protected');
  await expectLegible(show, phones, 'raven-protected');
  await show.operator.keyboard.press('d');
  await show.dialog.getByRole('button', { name: /Line 1$/ }).click();
  await expect(show.audience.locator('.room')).toContainText('speaks last');
  await expectLegible(show, phones, 'raven-last-round');
});
