import { execFileSync } from 'node:child_process';
import { setTimeout as pause } from 'node:timers/promises';
import { bridgeTo } from '../../support/bridge';
import { expect, test } from '../../support/desktop';
import { pick } from '../../support/pick';
import { isLong, newDice } from '../length';

const CHANGES = isLong ? 50 : 4;
const PROJECTOR = { mode: 'projector', x: 1368, y: 0, width: 1920, height: 1080 };
const OLD_PROJECTOR = { ...PROJECTOR, mode: 'old-projector', width: 1024, height: 768 };
const UNPLUGGED = null;
const RIGS = [UNPLUGGED, PROJECTOR, OLD_PROJECTOR, { ...OLD_PROJECTOR, x: 0, y: 768 }];

function plugIn(rig) {
  const how = rig ? ['--mode', rig.mode, '--pos', `${rig.x}x${rig.y}`] : ['--off'];
  execFileSync('xrandr', ['--output', 'DUMMY1', ...how]);
}

test.skip(!process.env.MAKE_HASTE_TWO_SCREENS, 'It needs the X server of tests/support/two-screens.');
test.afterEach(() => plugIn(PROJECTOR));

test(`through ${CHANGES} changes of display, the audience fills the projector and never the laptop`, async ({
  show,
}) => {
  const dice = newDice();
  await show.goUntil(/Signal the wrap/);
  const link = await bridgeTo(show.operator);
  const { display } = link.view.status.desktop.displays.find(({ hasAudience }) => hasAudience);
  await link.send({ type: 'changeSettings', changes: { display } });
  let rig = PROJECTOR;
  const change = (
    to = pick(
      dice,
      RIGS.filter((one) => one !== rig),
    ),
  ) => {
    rig = to;
    plugIn(rig);
  };
  const windowsOf = async (isAudience) =>
    (await show.windows()).filter(({ title }) => title.includes('Audience') === isAudience);

  for (let done = 0; done < CHANGES; done++) {
    // A loose cable: one change hard on the heels of another.
    if (done % 4 === 3) {
      change();
      await pause(dice.between(0, 600));
    }
    change(done === CHANGES - 1 ? PROJECTOR : undefined);
    const { mode, ...bounds } = rig ?? {};
    const expected = rig ? [{ isVisible: true, isFullscreen: true, isOnPrimary: false, bounds }] : [];
    await expect.poll(() => windowsOf(true), { message: `change ${done}`, intervals: [100] }).toMatchObject(expected);
    expect(await windowsOf(false)).toMatchObject([{ isVisible: true, isOnPrimary: true }]);
  }

  await expect(async () => {
    await expect((await show.pageOf('audience')).locator('.room')).toContainText(/Player \d/, { timeout: 1000 });
  }).toPass({ timeout: 15_000 });
  await show.go();
  await link.send({ type: 'hold' });
  expect(link.view.settings.display).toEqual(display);
});
