import { expect, test } from '../../support/browser';
import { expectConsoleToFit, FOUR, openAsGameBlock, seatAll, tapAway } from '../../support/samples/games';

const YOUR_TURN = /Tap here once you have spoken/;

test('four phones tell a guided story to its end', { tag: '@tour' }, async ({ show }) => {
  const { operator, audience } = show;
  const room = audience.locator('.room');
  await show.setUp('Quoth the Raven', FOUR);
  await show.go('Begin Quoth the Raven');
  for (const [role, label] of [
    ['Boy', 'Tomasz'],
    ['Crow Maiden', 'Priya'],
    ['Raven Lord', 'Yusuf'],
  ]) {
    await operator.keyboard.press('r');
    await show.dialog.locator(`p:text('${role}') + .actions`).getByRole('button', { name: label }).click();
    await expect(room.locator('.raven-seat', { hasText: role })).toContainText(label);
    await expect(operator.getByRole('dialog')).toHaveCount(0);
  }
  const { Ines: chorus, Tomasz: boy, Priya: maiden, Yusuf: raven } = await seatAll(show, FOUR);
  await expect(boy.getByText('Ines on your right, Priya on your left')).toBeVisible();
  await show.shoot('raven-4-1-dealing', { operator, audience, boy, raven });

  await show.go('Begin the story');
  await tapAway(chorus, YOUR_TURN);
  await expect(maiden.getByText('responds only to the Raven Lord or the Boy')).toBeVisible();
  await show.inspect('raven-4-2-telling', { boy, maiden, raven });

  const yusuf = room.locator('.raven-seat', { hasText: 'Yusuf' });
  const before = await yusuf.boundingBox();
  await tapAway(raven, 'Yes, but…');
  await expect(raven.getByText('Yusuf stands just before Tomasz')).toBeVisible();
  await expect.poll(async () => (await yusuf.boundingBox()).x - before.x).toBeGreaterThan(600);
  await tapAway(raven, 'I appear in person');
  await expect(room).toContainText('The Raven has come');
  await tapAway(maiden, 'Yes, but…');
  await tapAway(boy, 'Yes, and…');
  await expect(raven.getByText('The Boy is protected')).toBeVisible();
  await expect(raven.getByRole('button', { name: 'Yes, but…' })).toHaveCount(0);

  await tapAway(maiden, YOUR_TURN);
  await tapAway(maiden, 'I told a death');
  await show.shoot('raven-4-3-death', { maiden, raven });
  await tapAway(maiden, 'The Boy');
  await expect(room).toContainText(/The Boy is dead.*Priya speaks last/);
  await show.shoot('raven-4-4-last-round', { boy, raven });
  for (const phone of [boy, chorus, raven]) await tapAway(phone, YOUR_TURN);
  await operator.getByLabel(/Type line 9/).fill('And the crows flew home.');
  await tapAway(maiden, YOUR_TURN);

  await expect(room).toContainText('Here ends');
  await expect(operator.getByText('Told in 9 lines by 4 voices')).toBeVisible();
  await expect(operator.getByText('And the crows flew home.')).toBeVisible();
  await show.shoot('raven-4-5-end', { operator, audience, boy });
});

test('the Raven opens as a workshop’s game block, is played freely, and hands back', async ({ show }) => {
  const room = show.audience.locator('.room');
  await openAsGameBlock(show, 'raven', /Begin the story/);
  await expect(room.locator('.raven-seat')).toHaveCount(4);
  await show.operator.keyboard.press('i');
  await expect(room).toContainText('Whoever told it speaks last');
  await show.shoot('raven-block-how-to-play');
  await show.go('Take down How to play');
  await show.button('Play freely').click();
  await expect(show.button('Play guided')).toBeVisible();
  await show.go('Begin the story');
  await expectConsoleToFit(show.operator);
  await show.shoot('raven-block-free');
  await show.go('A death is told');
  await show.go('End the story');
  await expect(show.button('Name the story')).toBeVisible();
  await show.shoot('raven-block-end');
  await show.go();
  await expect(room).toContainText('Closing circle');
});

test('a line that is typed but not sent is kept when the story is abandoned or goes on freely', async ({ show }) => {
  const texts = () => show.stage.live.run.games.host.state.context.lines.map(({ text }) => text);
  await show.setUp('Quoth the Raven', ['Ines', 'Tomasz', 'Priya', 'Yusuf']);
  await show.goUntil('Begin the story');
  await show.go('Begin the story');
  await show.operator.getByLabel(/Type line 1/).fill('A crow sat.');
  await show.button('Play freely from here').click();
  await show.operator.getByRole('button', { name: /^Undo.*free/i }).click();
  expect(texts()).toEqual(['A crow sat.']);
  await show.operator.getByLabel(/Type line 2/).fill('It flew.');
  await show.button('Abandon the story').click();
  await show.button('Abandon it').click();
  await expect(show.button('Name the story')).toBeVisible();
  expect(texts()).toEqual(['A crow sat.', 'It flew.']);
});
