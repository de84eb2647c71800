import { expect, test } from '../support/browser';
import { expectAccessible } from '../support/checks/inspect';

const EIGHT = ['Ines', 'Marcus', 'Odile', 'Priya', 'Kofi', 'Sam', 'Theo', 'Yuki'];

test('Cardenio with eight players, and then a workshop, are played from the remote alone', async ({ show }) => {
  test.slow();
  const room = show.audience.locator('.room');
  const remote = await show.phoneAt((await show.enablePhones()).remote.url);
  await remote.setViewportSize({ width: 320, height: 480 });
  await show.operator.close();
  const screen = remote.locator('main');
  const button = (name) => remote.getByRole('button', { name, exact: true });
  const goButton = remote.getByRole('button', { name: /^GO/ });
  const moves = remote.locator('.menu-list button');

  // The clock moves past the guards against double presses, and a key is not held up by the double-tap shield.
  async function press(...names) {
    for (const name of names) {
      await show.advance(500);
      // Unlike a tap, a key does not wait for its button to be enabled.
      await expect(button(name)).toBeEnabled();
      await button(name).press('Enter');
    }
  }
  async function type(label, text) {
    await remote.getByLabel(label, { exact: true }).fill(text);
    await remote.keyboard.press('Enter');
  }
  async function go(label = /./) {
    await expect(goButton).toContainText(label);
    const before = await screen.getByRole('button').allTextContents();
    await press(/^GO/);
    await expect.poll(() => screen.getByRole('button').allTextContents(), { intervals: [20] }).not.toEqual(before);
  }
  async function goUntil(label) {
    while (!label.test((await goButton.allTextContents()).join())) await go();
  }
  async function goToTheEnd() {
    while (show.stage.isInPlay) await go();
  }
  /** No button of a main screen needs a scroll, and each is big enough for a thumb. */
  async function inspect(name) {
    await show.shoot(`evening-${name}`, { remote });
    for (const one of await remote.locator('.screen-actions button, .phone-foot button').all()) {
      await expect(one).toBeInViewport({ ratio: 0.99 });
      expect((await one.boundingBox()).height).toBeGreaterThanOrEqual(44);
    }
  }

  await test.step('choose Cardenio, its genre and who is here', async () => {
    for (const { title } of show.stage.snapshot.place.activities)
      await expect(button(new RegExp(`^${title}`))).toBeInViewport();
    await inspect('home');
    await button(/^Cardenio/).tap();
    await press('Choose what to play', /^Western/, /^Who is here/);
    for (const name of [...EIGHT, 'Zed']) {
      await type('Add a name', name);
      await expect(button(name)).toHaveAttribute('aria-pressed', 'true');
    }
    await button('Zed').tap();
    await expect(screen).toContainText('Who is here · 8');
    await inspect('people');
    await expectAccessible(remote, 'who is here');
    await press('Back');
    await expect(screen).toContainText('Western');
    await inspect('setup');
    await go('Begin Cardenio');
  });

  await test.step('a fight, a death, a note, a message and a blackout', async () => {
    await goUntil(/Signal the wrap/);
    await inspect('scene');
    await expectAccessible(remote, 'a scene');
    await button('Start a fight').tap();
    await expect(screen).toContainText('A fight');
    await press('More', 'Record a death');
    await moves.first().press('Enter');
    await press('Nobody’s', /^Undo.*dies/, 'More');
    await inspect('more');
    await press(/^Redo.*dies/, 'Notebook');
    await remote.getByLabel('Note').fill('A fine death');
    await press('Go back', 'Notebook', 'Keep');
    await expect(remote.getByRole('alert')).toHaveText('The note is kept.');
    expect(JSON.stringify(show.stage.live.record)).toContain('A fine death');
    await press('More', 'Message the room');
    await type('Message', 'Mind the step');
    await expect(room).toContainText('Mind the step');
    await press('More', 'Take down the message');
    await expect(room).not.toContainText('Mind the step');
    await press('More', 'Blackout');
    await go('End the blackout');
  });

  await test.step('Home asks first, and the play is picked up again', async () => {
    await press('Home', 'Keep playing', 'Home', /^Yes/, /^Pick it up again/);
    await go('Resume');
    await expect(screen).toContainText('Scene I');
  });

  await test.step('the vote goes either way, and a wedding ends the play', async () => {
    await goUntil(/Most agree/);
    await inspect('vote');
    await button(/^Not yet/).tap();
    await expect(screen).toContainText('Between scenes');
    await goUntil(/Most agree/);
    await goUntil(/Enter /);
    while (/Enter /.test(await goButton.textContent())) await go();
    await inspect('final');
    await press('More', 'Record a wedding');
    for (const place of [0, 1]) await moves.nth(place).press('Enter');
    await press('Record the wedding');
    await expect(button(/^Undo.*wed/)).toBeVisible();
    await goToTheEnd();
    await expect(screen).toContainText('Curtain call');
    await inspect('curtain');
  });

  await test.step('a workshop follows, with a latecomer', async () => {
    await press(/^Home/, /^Workshop/, 'Choose what to play');
    await inspect('plans');
    await press(/^A first taste/);
    await expect(screen).toContainText('Ready plan');
    await go('Begin ');
    await go('Start Welcome');
    await expect(room).toContainText('Look after your partner');
    await inspect('workshop');
    await press('More', /^Who is here/, 'Zed');
    await expect(button('Undo “Zed arrives”')).toBeVisible();
    await press('Back');
    await goToTheEnd();
    await expect(room).toContainText('Thank you');
    await press(/^Home/);
    await expect(screen).toContainText('What shall we play?');
  });
});
