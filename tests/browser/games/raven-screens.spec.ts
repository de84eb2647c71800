import { expect, test } from '../../support/browser';
import { EIGHTEEN, expectConsoleToFit } from '../../support/samples/games';

/** Whether any two of the seats, or a seat and the words in the middle, cover each other by more than a corner. */
const hasOverlap = () => {
  const boxes = [...document.querySelectorAll('.raven-seat, .raven-centre')].map((one) => one.getBoundingClientRect());
  const shared = (a, b, from, to) => Math.max(0, Math.min(a[to], b[to]) - Math.max(a[from], b[from]));
  return boxes.some((a, index) =>
    boxes
      .slice(0, index)
      .some((b) => shared(a, b, 'left', 'right') * shared(a, b, 'top', 'bottom') > 0.02 * a.width * a.height),
  );
};

test('the Raven’s screens fit with 18 players and 60-letter names', async ({ show }) => {
  const { operator, audience } = show;
  const room = audience.locator('.room');
  const press = (key) => operator.keyboard.press(key);
  const look = async (name, words) => {
    await expect(room).toContainText(words);
    await expectConsoleToFit(operator);
    await show.inspect(`raven-18-${name}`);
    expect(await audience.evaluate(hasOverlap)).toBe(false);
  };
  await audience.emulateMedia({ reducedMotion: 'reduce' });
  await show.setUp('Quoth the Raven', EIGHTEEN);
  await show.shoot('raven-18-0-setup', { operator });
  await show.go('Begin Quoth the Raven');
  await look('1-dealing', 'Form the ring');
  await show.go('Begin the story');
  await show.go();
  await press('r');
  await look('2-response', 'stands just before');
  await press('y');
  await expect(room).toContainText('the Boy is protected');
  await expect(operator.getByRole('heading', { name: 'Who may respond to line 3' })).toBeVisible();
  await press('d');
  await show.dialog.locator('.actions').getByRole('button').first().click();
  await expect(operator.getByRole('dialog')).toHaveCount(0);
  await expect(show.button('The Boy died')).toBeVisible();
  await show.go();
  await look('4-last-round', 'speaks last');

  for (const label of ['has spoken', 'A death is told']) {
    await expect(operator.getByRole('button', { name: /^Undo/ })).toContainText(label);
    await press('ArrowLeft');
  }
  await expect(show.button('Play freely from here')).toBeVisible();
  await press('f');
  await look('5-free', 'Add things, but never make them act');
  await press('d');
  await show.shoot('raven-18-6-death', { operator });
  await show.dialog.getByRole('button', { name: EIGHTEEN[2] }).click();
  await look('7-free-last-round', `Begin on the left of ${EIGHTEEN[2]}`);
  await show.go('End the story');
  await expect(room).toContainText('Here ends');
  await show.shoot('raven-18-8-end');
});

test('in free play, a long name stays in its character’s column', async ({ show }) => {
  await show.order({ type: 'save', kind: 'raven-setup', id: 'current', data: { mode: 'free' } });
  await show.setUp('Quoth the Raven', ['Wren', ...EIGHTEEN.filter((name) => name.length > 50).slice(0, 3)]);
  await show.go('Begin Quoth the Raven');
  // A long name in the last column would leave the slide, which makes all the text shrink.
  await show.operator.keyboard.press('r');
  await show.dialog.locator("p:text('Boy') + .actions").getByRole('button', { name: 'Wren' }).click();
  await expect(show.operator.getByRole('dialog')).toHaveCount(0);
  await show.go('Begin the story');
  await expect(show.audience.locator('.raven-player')).toHaveCount(3);
  await show.inspect('raven-long-free');
});
