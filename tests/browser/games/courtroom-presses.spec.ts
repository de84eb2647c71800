import { expect, test } from '../../support/browser';
import { DOUBLE_PRESSES } from '../../support/checks/double-press';
import { FOUR } from '../../support/samples/games';

const FIVE = [...FOUR, 'Wren'];
const roomOf = (show) => show.audience.locator('.room');
const onDefence = (page, name) => page.getByRole('group', { name: 'On the defence' }).getByRole('button', { name });

const jurorUp = async (show) =>
  (
    await roomOf(show)
      .getByText(/, (place your bet|will you bet more\?)$/)
      .textContent()
  ).match(/\w+/)[0];

async function deal(show) {
  await show.setUp('Courtroom', FIVE);
  await show.goUntil(/Deal case 1/);
  await show.go();
  await expect(roomOf(show)).toContainText('place your bet');
}

for (const [how, pressTwice] of Object.entries(DOUBLE_PRESSES)) {
  test(`${how} makes one bet, calls one witness and opens one split`, async ({ show }) => {
    await deal(show);
    const juror = await show.seat(await jurorUp(show));
    await pressTwice(onDefence(show.operator, 'Bet 3'));
    await show.go('bets 1 on the prosecution');
    await pressTwice(show.button('Call the next witness'));
    await expect(show.operator.locator('.court-desk').getByRole('img')).toHaveCount(5);
    await show.goUntil(/bets no more/);
    await pressTwice(juror.getByRole('button', { name: 'Split a bet' }));
    await expect(juror.getByRole('button', { name: '1 on the defence and 1 on the prosecution' })).toBeVisible();
    await expect(onDefence(juror, '3')).toHaveCount(0);
  });
}

test('the remote argues a case', async ({ show }) => {
  const room = roomOf(show);
  await deal(show);
  const remote = await show.phoneAt((await show.enablePhones()).remote.url);
  async function tap(names, words) {
    await show.advance(500);
    await show.shoot(`courtroom-remote-${names.at(-1)}`, { remote });
    for (const name of names) await remote.getByRole('button', { name }).first().tap();
    await expect(room).toContainText(words);
  }
  await tap(['On the defence', 'Bet 3'], 'bets 3 on the defence');
  await tap(['On the prosecution', 'Bet 2'], 'bets 2 on the prosecution');
  await tap([/^More$/, 'Call the next witness'], /calls the \w+ of/);
  await show.goUntil(/has no objection/);
  await tap([/^More$/, 'Strike the'], /strikes the \w+ of/);
  await show.advance(3000);
  await show.go();
  const juror = await jurorUp(show);
  await tap(['A split', '1 on the defence and 2', juror], `${juror} bets 1 on the defence and 2 on the prosecution`);
  await tap([/^More$/, 'Nobody else bets'], 'All rise');
  await tap([/^More$/, 'Adjourn', /^Yes/], 'Court is adjourned');
});
