import { expect, test } from '../support/browser';
import { expectAccessible } from '../support/checks/inspect';
import { FOUR } from '../support/samples/games';

async function openRemote(show) {
  const remote = await show.phoneAt((await show.enablePhones()).remote.url);
  const button = (name) => remote.getByRole('button', { name, exact: true });
  async function tap(...names) {
    for (const name of names) await button(name).tap();
  }
  async function inspect(name) {
    await show.shoot(`remote-${name}`, { remote });
    await expectAccessible(remote, name);
  }
  return { remote, button, tap, inspect };
}

test('the remote makes a game’s moves, and asks their questions a screen at a time', async ({ show }) => {
  const room = show.audience.locator('.room');
  await show.setUp('Quoth the Raven', FOUR);
  await show.go('Begin Quoth the Raven');
  const { remote, button, tap, inspect } = await openRemote(show);
  await expect(button('More')).toBeVisible();
  await expect(button('+1 min')).toHaveCount(0);
  await tap('More', 'Choose the Boy');
  await inspect('one');
  await tap('Priya');
  await expect(room.locator('.raven-seat', { hasText: 'Boy' })).toContainText('Priya');

  await show.go('Begin the story');
  await show.go();
  await show.advance(500);
  await tap('More');
  await inspect('more');
  await tap('Write in a line');
  await remote.getByLabel('What was said').fill('A crow sat.');
  await inspect('text');
  await tap('Send');
  await expect(show.operator.getByText('A crow sat.').first()).toBeVisible();

  await test.step('words typed for one line go to that line, and never to the next', async () => {
    await tap('More', 'Write in a line');
    await remote.getByLabel('What was said').fill('A crow flew.');
    await show.go();
    await expect(button(/^Undo.*has spoken/)).toBeVisible();
    await expect(button('Line: 1')).toBeVisible();
    await tap('Send');
    await expect(show.button('Undo “Write line 1”')).toBeVisible();
    expect(show.stage.live.run.games.host.state.context.lines.map(({ text }) => text)).toEqual(['A crow flew.', '']);
  });
});

test('the remote chooses several, and may allow a breach that it is first told of', async ({ show }) => {
  await show.setUp('Cardenio', FOUR);
  await show.goUntil(/Signal the wrap/);
  const { remote, button, tap, inspect } = await openRemote(show);
  await show.advance(500);
  await tap('More', 'Start a fight');
  await expect(button('GO · End the fight')).toBeVisible();
  await tap('More', 'Who fights');
  const options = remote.locator('.menu-list button');
  for (const place of [0, 1]) await options.nth(place).tap();
  await expect(remote.getByRole('button', { pressed: true })).toHaveCount(2);
  await inspect('some');
  await tap('Next', 'Nobody');
  await expect(show.button('Undo “Name the fighters”')).toBeVisible();

  await tap('More', /Finish it/);
  await expect(remote.getByText('once a fight has lasted a minute')).toBeVisible();
  await inspect('breach');
  await tap('Keep to the rule', 'More', /Finish it/);
  await expect(button('Undo “Name the fighters”')).toBeVisible();
  await tap('Allow anyway');
  await expect(show.button(/^Undo.*Finish it/)).toBeVisible();
});
