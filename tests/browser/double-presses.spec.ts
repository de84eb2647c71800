import { newBlock } from '../../shared/activities/workshop/plan/blocks';
import { NAMES, Theatre, troupeOf } from '../electron/archive/theatre';
import { expect, test } from '../support/browser';
import { DOUBLE_PRESSES, shieldDown } from '../support/checks/double-press';
import { FOUR, seatAll } from '../support/samples/games';

const SIX = [...FOUR, 'Wren', 'Odile'];

const button = (page, name) => page.getByRole('button', { name, exact: true });

/** What `press` does is one move, if one Undo takes all of it back. */
async function expectOneMove(show, press) {
  const steps = () => show.operator.locator('.transport-undo, .transport-go').allTextContents();
  await show.advance(2000);
  await show.caughtUp();
  const before = await steps();
  await press();
  await expect.poll(steps).not.toEqual(before);
  await show.order({ type: 'undo' });
  await expect.poll(steps).toEqual(before);
}

/** Starts a guided story in which Tomasz is the Boy, Priya the Crow Maiden and Yusuf the Raven Lord. */
async function beginStory(show) {
  await show.setUp('Quoth the Raven', FOUR);
  await show.go('Begin Quoth the Raven');
  for (const [role, label] of Object.entries({ Boy: 'Tomasz', 'Crow Maiden': 'Priya', 'Raven Lord': 'Yusuf' })) {
    await show.operator.keyboard.press('r');
    await show.dialog.locator(`p:text('${role}') + .actions`).getByRole('button', { name: label }).click();
    await expect(show.operator.getByRole('dialog')).toHaveCount(0);
    await expect(show.audience.locator('.raven-seat', { hasText: role })).toContainText(label);
  }
  await show.go('Begin the story');
}

/** The one of these phones that shows this button. */
async function phoneWith(phones, name) {
  const counts = () => Promise.all(Object.values(phones).map((phone) => button(phone, name).count()));
  await expect.poll(counts).toContain(1);
  return Object.values(phones)[(await counts()).indexOf(1)];
}

for (const [how, pressTwice] of Object.entries(DOUBLE_PRESSES)) {
  test.describe(how, () => {
    test('in Courtroom bets, and calls a witness, for one player', async ({ show }) => {
      await show.setUp('Courtroom', SIX);
      await show.goUntil(/bets 1/);
      await expectOneMove(show, () => pressTwice(show.button('Bet 3').first()));
      await show.goUntil(/rests|calls a witness/);
      await expectOneMove(show, () => pressTwice(show.button(/Call the next witness/)));
    });

    test('on the Raven Lord’s phone responds and does not appear, and opens the choice of a death', async ({
      show,
    }) => {
      await beginStory(show);
      const { Ines: chorus, Yusuf: raven } = await seatAll(show, ['Ines', 'Yusuf']);
      await expectOneMove(show, () => pressTwice(button(chorus, /Tap here once you have spoken/)));
      await show.go();
      await expectOneMove(show, async () => {
        await pressTwice(button(raven, 'Yes, but…'));
        await expect(button(raven, 'I appear in person')).toBeVisible();
      });
      await show.advance(2000);
      await button(raven, 'Yes, but…').tap();
      await pressTwice(button(raven, 'I told a death'));
      await expect(raven.getByText('Whom did your line kill?')).toBeVisible();
    });

    test('on “Hand it on” leaves the choice open', async ({ show }) => {
      await show.setUp('Cardenio', FOUR);
      await show.go();
      const phones = await seatAll(show, FOUR);
      await show.goUntil(/Start the Final/);
      await show.goUntil(/Signal the wrap/);
      await show.order({ type: 'act', activity: 'cardenio', command: { type: 'turnLine', to: 2 } });
      const holder = await phoneWith(phones, 'Hand it on');
      await pressTwice(button(holder, 'Hand it on'));
      await expect(holder.getByRole('heading', { name: 'Hand it on to' })).toBeVisible();
    });

    test('on “Return as a ghost” raises one character', async ({ show }) => {
      await show.setUp('Cardenio', SIX);
      await show.goUntil(/Signal the wrap/);
      const { appearances } = show.stage.live.run.games.host.state.context.scenes.at(-1);
      for (const { character } of appearances.slice(0, 2)) {
        const command = { type: 'death', character, killer: null };
        await show.order({ type: 'act', activity: 'cardenio', command, allowAnyway: true });
      }
      await show.goUntil(/Start scene II/);
      const ghosts = show.button('Return as a ghost');
      await expect(ghosts).toHaveCount(2);
      await expectOneMove(show, async () => {
        await pressTwice(ghosts.first());
        await expect(ghosts).toHaveCount(1);
      });
    });

    test('on “Split a bet” leaves the choice open', async ({ show }) => {
      await show.setUp('Courtroom', FOUR);
      await show.goUntil(/bets no more|Nobody else bets/);
      const juror = await phoneWith(await seatAll(show, FOUR), 'Split a bet');
      await pressTwice(button(juror, 'Split a bet'));
      await expect(button(juror, '1 on the defence and 1 on the prosecution')).toBeVisible();
    });

    test('removes one name, and deletes one drill', async ({ show }) => {
      await show.editPlan(SIX);
      await pressTwice(show.button('Remove Tomasz'));
      await expect(show.operator.getByText('Who is here · 5')).toBeVisible();

      for (const id of ['one', 'two']) {
        const data = { focus: '', block: { ...newBlock('drill'), id, title: `Our own ${id}` } };
        await show.order({ type: 'save', kind: 'drill', id, data });
      }
      await show.button('Add a drill').click();
      await show.dialog.getByLabel('Search the library').fill('Our own');
      const drills = show.dialog.getByRole('option', { name: /^Our own/ });
      await expect(drills).toHaveCount(2);
      await drills.first().click();
      await pressTwice(show.button('Delete'));
      await expect(drills).toHaveCount(1);
    });

    test('deletes one run', async ({ show }) => {
      const theatre = await new Theatre().open();
      await theatre.save('troupe', 'our-troupe', troupeOf(NAMES));
      for (const title of ['The Winter Goat', 'All for Naught']) await theatre.play({ title });
      const { name, text } = await theatre.order('packEverything');
      await theatre.close();
      await show.button(/^Archive/).click();
      await show.operator.getByLabel('Backup and sharing').check();
      const file = { name, mimeType: 'text/plain', buffer: Buffer.from(text) };
      await show.operator.locator('input[type=file]').setInputFiles(file);
      await show.button('Bring it in').click();
      await show.operator.getByLabel('Runs', { exact: true }).check();
      const runs = show.operator.locator('.archive-run');
      await expect(runs).toHaveCount(2);
      await pressTwice(show.button('Delete'));
      await expect(runs).toHaveCount(1);
    });

    test('leaves a form open with its focus, and counts twice on +1 min', async ({ show }) => {
      await show.editPlan(FOUR);
      await show.goUntil(/^GO · Start/);
      await show.go();
      await pressTwice(show.button('Notebook'));
      await expect(show.dialog.getByRole('textbox')).toBeFocused();
      await show.operator.keyboard.press('Escape');

      const minutesLeft = async () =>
        Number.parseInt(await show.operator.locator('.headline .digits').textContent(), 10);
      await show.advance(5000);
      await show.caughtUp();
      const before = await minutesLeft();
      await pressTwice(show.button('+1 min'));
      await expect.poll(minutesLeft).toBe(before + 2);
    });
  });
}

test('a bet that the operator keys just after that juror’s phone counts once', async ({ show }) => {
  await show.setUp('Courtroom', SIX);
  await show.goUntil(/bets 1/);
  const [, name] = (await show.goButton.textContent()).match(/GO · (\w+) bets/);
  const juror = await show.seat(name);
  await expectOneMove(show, async () => {
    // The stage's clock stands still but for the 150 ms, however slow the machine is.
    const { monotonic } = show.clock;
    const tappedAt = monotonic();
    show.clock.monotonic = () => tappedAt;
    await button(juror.getByRole('group', { name: 'On the defence' }), '3').tap();
    await expect(show.button(/^Undo.*bets 3/)).toBeVisible();
    show.clock.monotonic = () => tappedAt + 150;
    await show.operator.keyboard.press('3');
    await expect(show.operator.locator('.notice')).toContainText('someone else had just pressed');
    show.clock.monotonic = monotonic;
  });
});

test('the second half of a slow double click is swallowed after the shield has gone', async ({ show }) => {
  await show.editPlan(SIX);
  await show.button('Remove Tomasz').click();
  await shieldDown(show.operator);
  await show.operator.mouse.down({ clickCount: 2 });
  await show.operator.mouse.up({ clickCount: 2 });
  await show.caughtUp();
  await expect(show.operator.getByText('Who is here · 5')).toBeVisible();
});

test('a press that follows an ignored one counts, though the browser counts them as one row', async ({ show }) => {
  await show.editPlan(SIX);
  const { mouse } = show.operator;
  const pressInRow = async (name) => {
    await shieldDown(show.operator);
    await show.button(name).hover();
    await mouse.down({ clickCount: 3 });
    await mouse.up({ clickCount: 3 });
    await show.caughtUp();
  };
  await show.button('Remove Tomasz').dblclick();
  await pressInRow('Remove Ines');
  await expect(show.operator.getByText('Who is here · 4')).toBeVisible();
  await pressInRow('Remove Priya');
  await expect(show.operator.getByText('Who is here · 4')).toBeVisible();
  await pressInRow('Remove Priya');
  await expect(show.operator.getByText('Who is here · 3')).toBeVisible();
});
