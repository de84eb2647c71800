import { blockFor, newBlock } from '../../shared/activities/workshop/plan/blocks';
import { TWO_TEAMS } from '../../shared/show/score';
import { GAMES, planOf } from '../shared/workshop/support';
import { expect, test } from '../support/browser';
import { shieldDown } from '../support/checks/double-press';
import { expectToFit, expectToFitPhone } from '../support/checks/inspect';
import { people } from '../support/rehearsal';

const NAMES = [...people(15).map(({ name }) => name), 'Maximiliana-Wilhelmina Featherstonehaugh-Cholmondeley'];
const TEAMS = [
  'The Royal Society for Putting On Funny Hats and Falling Over',
  'ليلى وأصدقاؤها',
  'Yes, Andromeda',
  'Golds',
];

/** The plan's running order is the one part that may be longer than its column. */
const scrolling = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('main, .console-column:not(:has(.running-order)), .banner')]
      .filter((one) => one.scrollHeight > one.clientHeight + 1 || one.scrollWidth > one.clientWidth + 1)
      .map(({ className }) => className),
  );

test('four teams are scored by key, click and thumb in the ready show', async ({ show }) => {
  const { operator, audience } = show;
  const points = audience.locator('.score-strip .digits');
  expect(await scrolling(operator)).toEqual([]);
  await show.shoot('score-home', { operator });
  await show.editPlan(NAMES);
  await operator.getByLabel('Plan', { exact: true }).selectOption('night-of-improv');
  await operator.getByRole('button', { name: /^Show/ }).click();
  await show.dialog.getByText('The score').click();
  await show.dialog.getByText('4 teams').click();
  for (const [place, name] of TEAMS.entries())
    await show.dialog.getByLabel(`Team ${place + 1}`, { exact: true }).fill(name);
  await show.dialog.getByLabel('Colour of team 1').fill('#000000');
  await show.dialog.getByLabel('Colour of team 2').fill('#ffffff');
  await show.dialog.getByLabel('Kofi').selectOption('Golds');
  await show.shoot('score-setup', { operator });
  await operator.keyboard.press('Escape');
  await show.go('Begin');
  await show.go('The teams');
  await expect(audience.getByRole('listitem').filter({ hasText: 'Golds' })).toContainText('Kofi');
  await show.inspect('score-teams');

  await show.goUntil('Start First Line');
  for (let press = 0; press < 3; press++) await show.go();
  await operator.keyboard.press('F1');
  await audience.keyboard.press('F2');
  await operator.getByRole('button', { name: /^Golds 0/ }).dblclick();
  const remote = await show.phoneAt((await show.enablePhones()).remote.url);
  await remote.getByRole('button', { name: /^Yes, Andromeda 0/ }).tap();
  await expect(points).toHaveText(['1', '1', '1', '1']);
  await show.shoot('score-strip', { operator, audience, remote });
  await expectToFit(audience, 'score-strip');
  await expectToFitPhone(remote, 'score-remote');
  expect(await scrolling(operator)).toEqual([]);
  const [slide, strip] = await Promise.all(
    ['.slide', '.score-strip'].map((part) => audience.locator(part).boundingBox()),
  );
  expect(slide.y + slide.height).toBeLessThanOrEqual(strip.y + 1);

  await operator.keyboard.press('F7');
  const golds = show.dialog.getByRole('listitem', { name: 'Golds' });
  await golds.getByRole('button', { name: 'A foul' }).click();
  await shieldDown(operator);
  await golds.getByRole('button', { name: 'Point back' }).click();
  await expect(points).toHaveText(['1', '1', '1', '0']);
  await show.shoot('score-fouls', { operator });
  await operator.keyboard.press('Escape');
  await operator.keyboard.press('F6');
  await expect(audience.locator('.score-teams')).toContainText('1 foul');
  await show.go('Take down the board');
  await expect(points).toHaveCount(TEAMS.length);

  await show.order({ type: 'act', activity: 'workshop', command: { type: 'finish' } });
  await expect(show.button('Set up another')).toBeVisible();
  await operator.keyboard.press('F2');
  await expect(operator.locator('.notice')).toContainText('the score is closed');
});

test('a timed talk is made the result, and a point in the dark decides it', async ({ show }) => {
  const { operator, audience } = show;
  const game = { ...blockFor(GAMES.find(({ title }) => title === 'Dubbing')), score: 'mixed' };
  const plan = { ...planOf([{ ...newBlock('talk'), title: 'Who won?' }, game]), show: { score: TWO_TEAMS } };
  await show.order({ type: 'save', kind: 'workshop-setup', id: 'current', data: { plan } });
  await show.order({ type: 'setUp', activity: 'workshop' });
  await show.editPlan();
  await operator.getByRole('button', { name: /^In the score/ }).click();
  await show.dialog.getByText('It gives the result').click();
  await show.shoot('score-talk', { operator });
  await operator.keyboard.press('Escape');
  await expect(operator.getByRole('button', { name: /^In the score/ })).toContainText('It gives the result');
  await show.go('Begin');
  await show.order({ type: 'act', activity: 'workshop', command: { type: 'move', item: 'item-1', before: null } });
  while (!show.stage.live.run.games.guest?.state.matches('playing')) await show.go();
  await show.order({ type: 'blackoutLine' });
  await expect(show.goButton).toContainText('Lights up');
  // Straight after someone else's sting, the press would not be counted.
  await show.advance(500);
  await operator.keyboard.press('F2');
  await expect(operator.getByRole('button', { name: /^Blues 1/ })).toBeVisible();
  await show.shoot('score-dark', { operator });
  await show.go('Lights up');
  await expect(audience.locator('.room')).toContainText('Victory to Blues');
});

test('sixteen play last one standing on the plain scoreboard', { tag: '@tour' }, async ({ show }) => {
  const { operator, audience } = show;
  await show.setUp('Scoreboard', NAMES);
  await show.shoot('score-plain-setup', { operator });
  await operator.getByText('Last one standing', { exact: true }).click();
  await show.go('Begin');
  await show.go('Call scene 1');
  await show.shoot('score-scene');
  await show.go('Ask for the mark');
  await show.shoot('score-marking');
  await operator.keyboard.press('5');
  await expect(audience.locator('.room')).toContainText('5 for');
  const goUntil = async (isThere) => {
    while (!isThere(show.stage.live.run)) {
      await show.advance(500);
      await show.order({ type: 'go' });
    }
  };
  await goUntil(({ games }) => games.host.state.matches('standing.cutting'));
  // Straight after someone else's GO, the press would be taken for the same one.
  await show.advance(500);
  await show.button('Settle the tie').click();
  await show.shoot('score-tie', { operator });
  await show.dialog.getByRole('button', { name: 'Confirm' }).click();
  await expect(audience.locator('[data-out]')).toHaveCount(5);
  await show.inspect('score-standing');
  expect(await scrolling(operator)).toEqual([]);
  await goUntil(({ hasEnded }) => hasEnded);
  await expect(audience.locator('.room')).toContainText('Victory to');
  await show.shoot('score-winner');
});
