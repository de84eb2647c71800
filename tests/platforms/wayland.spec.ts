import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { findElectron } from '../../build/find-electron';
import { PLATFORM_LACKS } from '../../build/left-out';
import { openXScreen, SCREEN } from '../support/checks/x-screen';
import { withPlainLaunch } from '../support/plain-launch';
import { stopProcess } from '../support/processes';
import { errorLogIn, scratchFolder } from '../support/scratch';

const MARKS = { operator: 0x00ffff, audience: 0xff00ff };

/** Covers a page in a colour that nothing else has, and returns how many pixels that is. */
const mark = (page, colour) =>
  page.evaluate(
    (background) => {
      const cover = document.body.appendChild(document.createElement('div'));
      Object.assign(cover.style, { position: 'fixed', inset: 0, pointerEvents: 'none', background });
      return innerWidth * innerHeight;
    },
    `#${colour.toString(16).padStart(6, '0')}`,
  );

async function withWayland(use) {
  const screen = await openXScreen();
  const env = { XDG_RUNTIME_DIR: scratchFolder(), WAYLAND_DISPLAY: undefined };
  const size = [`--width=${SCREEN.width}`, `--height=${SCREEN.height}`];
  const flags = ['--backend=x11-backend.so', '--use-pixman', '--no-config', '--idle-time=0', '--socket=wl', ...size];
  const weston = spawn('weston', flags, { env: { ...process.env, ...env, DISPLAY: screen.display }, stdio: 'ignore' });
  try {
    await expect.poll(() => existsSync(join(env.XDG_RUNTIME_DIR, 'wl')), 'Weston has started').toBe(true);
    await use(screen, { ...env, WAYLAND_DISPLAY: 'wl', XDG_SESSION_TYPE: 'wayland', DISPLAY: undefined });
  } finally {
    await stopProcess(weston);
    await screen.close();
  }
}

test('under Wayland both windows are in sight, and F11 gives the audience the screen', async () => {
  test.skip(Boolean(PLATFORM_LACKS.Wayland));
  const { path, obstacle } = findElectron();
  test.skip(!path, obstacle);
  await withWayland((screen, env) =>
    withPlainLaunch(path, ['.', '--ozone-platform=wayland', '--disable-gpu'], { env }, async (show) => {
      const { operator, audience } = show;
      await expect(operator.getByText('Drag the audience window to the projector')).toBeVisible();
      await show.go(undefined, audience);
      await show.go('Begin Cardenio', audience);
      await expect(audience.locator('.room')).toContainText('The cast');

      const [consoleArea] = [await mark(operator, MARKS.operator), await mark(audience, MARKS.audience)];
      const audienceArea = () => audience.evaluate(() => innerWidth * innerHeight);
      await expect.poll(async () => screen.count(MARKS.audience) / (await audienceArea())).toBeGreaterThan(0.8);
      await expect.poll(() => screen.count(MARKS.operator) / consoleArea).toBeGreaterThan(0.4);

      await audience.keyboard.press('F11');
      await expect.poll(() => screen.count(MARKS.audience) / (SCREEN.width * SCREEN.height)).toBeGreaterThan(0.95);
      await expect(operator.locator('.light', { hasText: 'Projector' })).toHaveAttribute('data-state', 'good');
      expect([show.errors, errorLogIn(show.folder)]).toEqual([[], '']);
    }),
  );
});
