import { expect, test } from '@playwright/test';
import { PLATFORM_LACKS } from '../../build/left-out';
import { openBareStage, PRESSES_TO_SCENE_ONE } from '../support/bare-stage';
import { openXScreen } from '../support/checks/x-screen';
import { errorLogIn } from '../support/scratch';
import { openWebKit } from '../support/webkit';

test.skip(Boolean(PLATFORM_LACKS.WebKit));

const AMBER = 0xffb02e;
const closers = [];
const kept = (thing) => {
  closers.unshift(() => thing.close());
  return thing;
};
test.afterEach(async () => {
  for (const close of closers.splice(0)) await close();
});

test('in WebKit, the holder’s phone turns the Sheepskin, and the audience page follows the scene', async () => {
  const show = kept(await openBareStage());
  await show.go(PRESSES_TO_SCENE_ONE);
  await show.operator.send({ type: 'enablePhones', address: '127.0.0.1' });
  const { door } = show.stage.status;
  const holder = show.stage.live.run.record(0).facts.scenes.at(-1).holders.at(-1).player;
  const screen = kept(await openXScreen());
  const page = kept(await openWebKit(screen.display));

  await page.goto(door.join.url);
  await page.tap(holder, 'Are you');
  await page.tap('Yes', '1 of 19');
  await page.tap('Tap anywhere', '[2-9] of 19');

  await page.evaluate(() => localStorage.clear());
  await page.goto(door.screen.url);
  const slideScale = () => {
    const { fontSize } = getComputedStyle(document.querySelector('.slide'));
    return (100 * Number.parseFloat(fontSize)) / Math.min(innerWidth, 1.778 * innerHeight);
  };
  await expect(async () => expect(await page.evaluate(slideScale)).toBeCloseTo(1, 1)).toPass({ timeout: 30_000 });
  await page.shows(holder);
  expect(await page.text()).not.toMatch(/of 19/);
  expect(await page.evaluate(() => document.querySelector('.too-old').offsetWidth)).toBe(0);

  await show.go();
  await page.shows(/\d:\d\d/);
  await expect.poll(() => screen.count(AMBER), 'the wrap’s amber frame is drawn').toBeGreaterThan(10_000);
  expect(errorLogIn(show.folder)).toBe('');
});
