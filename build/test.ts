import { spawnSync } from 'node:child_process';
import { bundleIfStale } from './bundle';
import { findBrowser, onPath } from './find-browser';
import { type Found, findElectron, hasDisplay } from './find-electron';

const TWO_SCREENS = 'tests/support/two-screens';

function passes(command: string): boolean {
  return spawnSync(command, { stdio: 'inherit', shell: true }).status === 0;
}

function canMakeTwoScreens(): boolean {
  return process.platform === 'linux' && process.getuid?.() === 0 && ['Xorg', 'xrandr', 'openbox'].every(onPath);
}

await bundleIfStale();
try {
  process.env.MAKE_HASTE_BROWSER = findBrowser();
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}

const hasTwoScreens = canMakeTwoScreens();
const electron: Found = hasTwoScreens || hasDisplay() ? findElectron() : { obstacle: 'There is no display' };
const suites = {
  'unit and contract': 'vitest run',
  browser: 'playwright test --project=browser',
  ...(!electron.obstacle && {
    desktop: `${hasTwoScreens ? `bash ${TWO_SCREENS} ` : ''}playwright test --project=desktop`,
  }),
};
const failed = Object.entries(suites).flatMap(([name, command]) => (passes(command) ? [] : name));

if (electron.obstacle) console.log(`The desktop suite did not run. ${electron.obstacle}.`);
else if (!hasTwoScreens)
  console.log(
    'The desktop tests that pull the projector’s cable did not run. They need Linux, root, Xorg’s dummy driver and openbox.',
  );
const isShort = process.env.MAKE_HASTE_ALL_SUITES && (electron.obstacle || !hasTwoScreens);
if (isShort) console.error('MAKE_HASTE_ALL_SUITES is set, so that is a failure.');
console.log(failed.length > 0 ? `Failed: ${failed.join(', ')}.` : `Passed: ${Object.keys(suites).join(', ')}.`);
process.exitCode = failed.length > 0 || isShort ? 1 : 0;
