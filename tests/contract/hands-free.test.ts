import { afterEach, describe, expect, test } from 'vitest';
import { activities } from '../../shared/activities';
import { READY_STRUCTURES } from '../../shared/activities/structures/content';
import { READY_PLANS } from '../../shared/activities/workshop/content/plans';
import { READY_SHOWS } from '../../shared/activities/workshop/content/shows';
import { EIGHT, setUpHandsFree } from '../electron/hands-free/support';
import { SEED } from '../support/movable-clock';
import { errorLogIn } from '../support/scratch';

const EVENINGS = [
  ...activities.filter(({ id }) => !['structures', 'workshop'].includes(id)).map(({ id }) => [id, '']),
  ...READY_STRUCTURES.map(({ id }) => ['structures', id]),
  ...[...READY_PLANS, ...READY_SHOWS].map(({ id }) => ['workshop', id]),
];
const NAMES_WHOM = new RegExp(`^Waiting for .*(${EIGHT.join('|')}|someone|GO).*\\.$`);
const LONGEST_EVENING = 5 * 3600_000;

let show = null;
afterEach(async () => {
  await show.close();
  expect(errorLogIn(show.folder)).toBe('');
});

const hasEnded = () => show.stage.live.run.hasEnded;
const whereItIs = () => [show.depth(), show.stage.live.now];

const INTERRUPTIONS = {
  async hold() {
    await show.send('hold');
    const held = whereItIs();
    show.pass(120);
    expect(whereItIs()).toEqual(held);
    await show.go();
  },
  async undo() {
    if (show.depth() === 0) return;
    await show.send('undo');
    const depth = show.depth();
    show.pass(4);
    expect(show.depth()).toBe(depth);
  },
  async kill() {
    const depth = show.depth();
    show = await show.kill();
    show.pass(120);
    expect([show.depth(), show.operator.view.transport.isHeld]).toEqual([depth, true]);
    await show.go();
  },
};

/** Lets the evening play. `help` is called for each wait, and `meanwhile` after each step. */
async function play({ help, meanwhile }) {
  let steps = 0;
  while (!hasEnded()) {
    expect(show.stage.live.now).toBeLessThan(LONGEST_EVENING);
    const { coming, waiting } = show.countdown();
    const depth = show.depth();
    if (waiting) {
      expect(waiting).toMatch(NAMES_WHOM);
      show.pass(15);
      expect(show.depth()).toBe(depth);
      await help(waiting);
    } else {
      // Whatever is taken by itself was counted down to.
      if (coming) expect(coming.timer.start + coming.timer.length - coming.showsFrom).toBeGreaterThanOrEqual(3000);
      show.pass(coming ? Math.min(show.left(), 30) + 0.002 : 5);
      expect(show.depth()).toBeLessThanOrEqual(depth + (coming ? 1 : 0));
    }
    if (show.depth() > depth && !hasEnded()) await meanwhile(++steps);
  }
}

describe('with no phones it ends, or names whom it waits for, through a Hold, an Undo and a kill', () => {
  test.each(EVENINGS)('%s %s', async (activity, preset) => {
    show = await setUpHandsFree(activity, { preset });
    const { needed } = show.operator.view.place;
    await show.go();
    const interruptions = Object.values(INTERRUPTIONS);
    await play({
      async help() {
        // The set-up said so beforehand.
        expect(needed).not.toEqual([]);
        await show.go();
      },
      async meanwhile(steps) {
        const isShort = activity === 'structures' || activity === 'raven';
        if (isShort || (steps + SEED) % 5 === 0) await interruptions.shift()?.();
      },
    });
    expect(show.operator.view.place.keepsake).not.toBeNull();
  });
});

describe('with a phone each, nobody goes to the laptop', () => {
  const played = EVENINGS.filter(([activity]) => !['workshop', 'score'].includes(activity));
  test.each(played)('%s %s', async (activity, preset) => {
    show = await setUpHandsFree(activity, { preset });
    const phones = await show.seat();
    await show.go();
    await play({
      async help(waiting) {
        const phone = phones[EIGHT.find((name) => waiting.includes(name))];
        const isLongStory = activity === 'raven' && show.depth() > 12 && phone.offer('I told a death');
        const move = /Rest my case|No objection|Strike|Bet 1|has spoken/;
        const { ruling } = await (isLongStory ? phone.take('I told a death', { victim: 'boy' }) : phone.take(move));
        expect(ruling).toBeUndefined();
      },
      async meanwhile(steps) {
        show.pass(2);
        const phone = phones[EIGHT[(steps + SEED) % EIGHT.length]];
        const { taps = [] } = phone.view.countdown ?? {};
        const tap = taps[steps % taps.length]?.tap;
        if (tap) expect((await phone.tap(tap)).ruling?.kind).not.toBe('refused');
      },
    });
    expect(show.operator.view.place.keepsake).not.toBeNull();
  });
});
