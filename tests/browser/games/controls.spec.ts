import { probe as raven } from '../../contract/probes/raven';
import { expect, test } from '../../support/browser';
import { expectControlsToFit } from '../../support/checks/controls-fit';
import { controlsOn } from '../../support/checks/count-controls';
import { caughtUp, playThrough, setUp } from '../languages/touring';

// The longest words, so that the same walk shows whether the moves fit the smallest window.
test.use({ locale: 'de' });

const HOME = 17;
/** The most controls at set-up, and in each state. The first pattern that matches a state holds. */
const GAMES = {
  cardenio: {
    seconds: 150,
    setup: 25,
    most: { 'wrap|trickleIn|ended': 23, 'playing|finalScene': 21, vote: 24, epilogue: 19, '': 20 },
  },
  structures: { setup: 43, most: { ready: 17, places: 19, playing: 27, ended: 31 } },
  raven: { seconds: 5, besideGo: raven.besideGo, setup: 14, most: { dealing: 18, '': 24 } },
  courtroom: {
    besideGo: (state) => state.matches('recess') && { type: 'adjourn' },
    setup: 18,
    most: {
      deliberation: 27,
      betting: 25,
      'witnesses|objections': 20,
      ended: 19,
      allRise: 18,
      'seating|halfRevealed': 17,
      '': 16,
    },
  },
};

test('no screen has more controls than it may, and no move needs scrolling to', async ({ show }) => {
  const { operator } = show;
  await operator.setViewportSize({ width: 1024, height: 640 });
  async function expectAtMost(most, name, part) {
    await caughtUp(show, 'operator', operator);
    await operator.locator(part).waitFor();
    const names = await controlsOn(operator);
    expect.soft(names.length, `${name}: ${names.join(', ')}`).toBeLessThanOrEqual(most);
    await show.shoot(`controls-${name.replace(/\W+/g, '-')}`, { operator });
  }

  await expectAtMost(HOME, 'home', '.home');
  for (const [activity, game] of Object.entries(GAMES)) {
    await setUp(show, { activity });
    await expectAtMost(game.setup, `${activity} set-up`, '.setup-title');
    await playThrough(
      show,
      async ({ games, hasEnded }) => {
        const state = hasEnded ? 'ended' : JSON.stringify(games.host.state.value);
        const [, most] = Object.entries(game.most).find(([pattern]) => state.match(pattern));
        await expectAtMost(most, `${activity} ${state}`, '.console');
        await expectControlsToFit(operator, `${activity} ${state}`);
        if (hasEnded) return;
        const hidden = await operator.locator('.console-middle').evaluate((one) => one.scrollHeight - one.clientHeight);
        expect.soft(hidden, `${activity} ${state} scrolls`).toBe(0);
      },
      game,
    );
    await show.order({ type: 'goHome' });
  }
});

/** The most at set-up, and then after each of the first presses of GO. */
const PLANS = [
  [{ activity: 'workshop', evening: 'workshop' }, 15, [28, 33, 32, 33]],
  [{ activity: 'workshop', evening: 'rehearsal' }, 15, [28, 33]],
  [{ activity: 'workshop', evening: 'show' }, 15, [28, 33]],
  [{ activity: 'score' }, 20, [27]],
];

test('nor have the plans and the scoreboard', async ({ show }) => {
  const { operator } = show;
  async function expectAtMost(most, part) {
    await caughtUp(show, 'operator', operator);
    await operator.locator(part).waitFor();
    const names = await controlsOn(operator);
    expect.soft(names.length, names.join(', ')).toBeLessThanOrEqual(most);
  }
  for (const [choice, atSetup, playing] of PLANS) {
    await setUp(show, choice);
    await expectAtMost(atSetup, '.chosen-plan, .team-fields');
    for (const most of playing) {
      await show.advance(1000);
      await show.order({ type: 'go' });
      await expectAtMost(most, '.console');
    }
    await show.order({ type: 'goHome' });
  }
});
