import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { NOTICES } from '../../build/notices';
import { bridgeTo } from '../support/bridge';
import { withPlainLaunch } from '../support/plain-launch';
import { errorLogIn, scratchFolder } from '../support/scratch';

test.skip(process.platform !== 'linux', 'It starts the unpacked Linux app.');

test('the packaged app, away from the checkout and with its fuses set, plays a scene', async () => {
  const output = scratchFolder();
  execFileSync('npm', ['run', 'package', '--', '--dir', '--output', output]);
  const home = join(
    output,
    readdirSync(output).find((name) => name.endsWith('unpacked')),
  );
  const archive = readFileSync(join(home, 'resources/app.asar'));
  const contents = JSON.parse(archive.toString('utf8', 16, 16 + archive.readUInt32LE(12))).files;
  expect(Object.keys(contents).sort()).toEqual(['out', 'package.json']);
  const notices = readFileSync(join(home, 'resources/THIRD-PARTY-NOTICES.txt'), 'utf8');
  expect(notices).toBe(readFileSync(NOTICES, 'utf8'));

  // Without the fuses, each of these three would keep a window from opening.
  const env = { ELECTRON_RUN_AS_NODE: '1', NODE_OPTIONS: '--require=./not-there.js' };
  await withPlainLaunch(join(home, 'make-haste'), ['--inspect-brk=0'], { cwd: output, env }, async (show) => {
    await show.setUp('Cardenio', ['Ines', 'Tomasz', 'Priya', 'Yusuf', 'Wren']);
    await show.goUntil(/Signal the wrap/);
    await expect(show.audience.locator('.room')).toContainText(/Ines|Tomasz|Priya|Yusuf|Wren/);
    await show.go();
    await expect(show.audience.getByText('Wrap it up')).toBeVisible();
    await show.go('End scene I');
    await expect(show.operator.locator('.transport')).toContainText('Start scene II');

    // Phones are served from inside the archive, by code that is loaded only now.
    const link = await bridgeTo(show.operator);
    await link.send({ type: 'enablePhones', address: '127.0.0.1' });
    expect(await (await fetch(link.view.status.door.join.url)).text()).toContain('/assets/phone');
    expect([show.errors, errorLogIn(show.folder)]).toEqual([[], '']);
  });
});
