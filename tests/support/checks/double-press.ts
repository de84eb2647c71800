import { setTimeout as pause } from 'node:timers/promises';
import { expect } from '@playwright/test';

const GAP = 120;

/** Waits until the page takes presses everywhere again. */
export const shieldDown = (page) => expect(page.locator('.press-shield')).toHaveCount(0);

/** Two presses on one spot, which the browser does not count as a double click. A phone's are taps. */
async function twoPresses(button) {
  const page = button.page();
  await button.hover();
  const { x, y, width, height } = await button.boundingBox();
  const spot = [x + width / 2, y + height / 2];
  const hasTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  const press = () => (hasTouch ? page.touchscreen.tap(...spot) : page.mouse.click(...spot));
  await Promise.all([press(), pause(GAP)]);
  await press();
}

const andSettle = (pressTwice) => async (button) => {
  await pressTwice(button);
  await shieldDown(button.page());
};

/** Each way that a hand presses twice where it meant once, by name. */
export const DOUBLE_PRESSES = {
  'a double click': andSettle((button) => button.dblclick({ delay: 20 })),
  [`two presses ${GAP} ms apart`]: andSettle(twoPresses),
};
