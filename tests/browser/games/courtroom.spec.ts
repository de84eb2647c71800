import { expect, test } from '../../support/browser';
import { expectConsoleToFit, FOUR, openAsGameBlock, seatAll, tapAway } from '../../support/samples/games';

const openCase = (show) => show.stage.live.run.games.host.state.context.open;
const nameOf = ({ rank, suit }) => `${rank === 1 ? 'ace' : rank} of ${suit}`;

test('four phones try a case, and a Surprise Witness goes to its attorney alone', { tag: '@tour' }, async ({
  show,
}) => {
  const { operator, audience } = show;
  const room = audience.locator('.room');
  for (const page of [operator, audience]) {
    page.heard = [];
    page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => page.heard.push(String(payload))));
    await page.reload();
  }
  await show.setUp('Courtroom', FOUR);
  await operator.getByLabel('The game ends').selectOption('count');
  await operator.getByLabel('Cases', { exact: true }).fill('1');
  for (const end of ['round', 'count']) await operator.getByLabel('The game ends').selectOption(end);
  await expect(operator.getByLabel('Cases', { exact: true })).toHaveValue('1');
  await show.goUntil(/Deal case 1/);
  const phones = await seatAll(show, FOUR);
  const first = FOUR.indexOf((await room.getByText(/ is Judge$/).textContent()).match(/\w+/)[0]);
  const [judge, juror, defence, prosecution] = FOUR.map((_, seat) => phones[FOUR[(first + seat) % 4]]);
  const everyone = { operator, audience, judge, juror, defence, prosecution };

  await tapAway(judge, 'Deal case 1');
  const witness = nameOf(openCase(show).hands.defence.witness);
  await expect(defence.getByRole('img', { name: witness })).toBeVisible();
  await show.inspect('courtroom-4-1-bets', { juror, defence });
  await tapAway(juror.getByRole('group', { name: 'On the prosecution' }), '2');
  await expect(room).toContainText('bets 2 on the prosecution');

  await show.shoot('courtroom-4-2-witnesses', { defence, judge });
  await tapAway(defence, 'Rest my case');
  await tapAway(prosecution, 'Rest my case');
  await show.shoot('courtroom-4-3-objection', { defence });
  await tapAway(defence, /^Strike the/);
  await expect(room).toContainText(/strikes the \w+ of/);
  await tapAway(prosecution, 'No objection');
  await tapAway(juror, 'Split a bet');
  await show.shoot('courtroom-4-4-split', { juror });
  await tapAway(juror, '2 on the defence and 1 on the prosecution');
  await expect(juror.getByText('You have 2 on the defence and 3 on the prosecution.')).toBeVisible();

  // The same card may have been drawn for Judge, in a view that has no benches.
  const isTelling = (text) => text.includes('"benches"') && text.includes(witness);
  const told = () => Object.keys(everyone).filter((who) => everyone[who].heard.some(isTelling));
  await expect(room).toContainText('All rise');
  expect(told()).toEqual(['defence']);
  await show.advance(3000);
  await show.shoot('courtroom-4-5-all-rise', { audience, judge });
  await tapAway(judge, 'Reveal the defence’s witness');
  await expect.poll(told).toEqual(Object.keys(everyone));
  await tapAway(judge, 'Reveal the prosecution’s witness');
  await tapAway(judge, 'Pay out');
  await tapAway(judge, 'Show the standings');
  await show.go('Adjourn the court');
  await expect(room).toContainText('Court is adjourned');
  await expect(juror.getByRole('heading', { name: 'The standings' })).toBeVisible();
  await show.shoot('courtroom-4-6-end', { operator, audience, juror });
});

test('Courtroom opens as a workshop’s game block, takes house rules there, and hands back', async ({ show }) => {
  const room = show.audience.locator('.room');
  await openAsGameBlock(show, 'courtroom', /Draw for Judge/);
  await expect(room).toContainText(/Ines.*Tomasz.*Priya.*Yusuf/);
  await show.button('House rules').click();
  await show.dialog.getByLabel('The game ends').selectOption('count');
  await show.dialog.getByLabel('Cases', { exact: true }).fill('1');
  await show.dialog.getByLabel('Largest opening bet').fill('9');
  await show.dialog.getByLabel('Bets are open').uncheck();
  await show.button('Use these').click();
  await expect(show.operator.getByRole('dialog')).toHaveCount(0);
  await show.operator.keyboard.press('i');
  await expect(room).toContainText('Closest to 12');
  await show.shoot('courtroom-block-how-to-play');
  await show.goUntil(/bets 1, sealed/);
  await expectConsoleToFit(show.operator);
  const desk = show.operator.getByRole('region', { name: 'The prosecution' });
  await show.operator.keyboard.down('p');
  await expect(desk).toContainText('in all');
  await show.shoot('courtroom-block-peek');
  await show.operator.keyboard.up('p');
  await expect(desk).toContainText('showing');
  await show.goUntil(/Adjourn the court/);
  await show.go();
  await show.go();
  await expect(room).toContainText('Closing circle');
});
