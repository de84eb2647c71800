import { expect, test } from '../support/desktop';

const NAMES = ['Ines', 'Tomasz', 'Priya', 'Yusuf', 'Wren'];

/** The names round the ring, from the top of the screen. */
const ringOn = (page) =>
  page
    .locator('.raven-seat')
    .evaluateAll((seats) =>
      seats.sort((a, b) => a.ariaPosInSet - b.ariaPosInSet).map((seat) => seat.querySelector('bdi').textContent),
    );

test('a guided story runs from the home screen to its end, through a refusal, an undo and a crash', async ({
  show,
}) => {
  const press = (key) => show.operator.keyboard.press(key);
  const room = () => show.audience.locator('.room');
  const expectRing = (...names) => expect.poll(() => ringOn(show.audience)).toEqual(names);

  await show.setUp('Quoth the Raven', NAMES);
  await show.go('Begin Quoth the Raven');
  await expect(room()).toContainText('Form the ring');
  const [c1, boy, c2, maiden, raven] = await ringOn(show.audience);
  await show.go('Begin the story');

  await press('t');
  await show.operator.keyboard.type('The well ran dry.');
  await press('Enter');
  await expect(show.goButton).toContainText(`${boy} has spoken`);
  await press('Enter');
  await show.go();
  await show.go(`${c2} has spoken`);
  await press('c');
  await expect(show.operator.getByText('responds only to the Raven Lord or the Boy')).toHaveCount(2);
  await press('r');
  await expectRing(c1, boy, c2, raven, maiden);
  await expect(room()).toContainText(`${raven} stands just before ${maiden}`);
  await press('ArrowLeft');
  await expectRing(c1, boy, c2, maiden, raven);
  await press('y');
  await expect(room()).toContainText('the Boy is protected');
  await press('v');
  await expect(room()).toContainText('The Raven has come');

  await show.stop('SIGKILL');
  await show.launch();
  await show.goUntil(/has spoken/);
  await expectRing(c1, c2, maiden, boy, raven);

  await press('d');
  await show.dialog.getByRole('button', { name: boy }).click();
  await expect(room()).toContainText(`${boy} speaks last`);
  await show.button('The Crow Maiden died').click();
  await expect(room()).toContainText('The Crow Maiden is dead');
  await expect(show.operator.getByRole('button', { name: /^Undo/ })).toContainText('The Crow Maiden dies');
  for (const name of [raven, c1, c2, maiden, boy]) await show.go(`${name} has spoken`);
  await expect(show.goButton).toHaveCount(0);

  await show.button('Name the story').click();
  await show.dialog.getByLabel('Title').fill('The Dry Well');
  await press('Enter');
  await expect(room()).toContainText(/The Dry Well.*The Crow Maiden is dead/);
  await expect(show.operator.getByText('The well ran dry.')).toBeVisible();
  await show.shoot('raven-end');
});
