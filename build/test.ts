import { parseArgs } from 'node:util';
import { bundleIfStale } from './bundle';
import { findBrowser } from './find-browser';
import { LACKS, PLATFORM_LACKS } from './left-out';
import { desktopRig, passes } from './suites';

const { all, only, without } = parseArgs({
  options: { all: { type: 'boolean' }, only: { type: 'string' }, without: { type: 'string' } },
}).values;
const isWhole = all || only !== undefined;
const tours = isWhole ? '' : ' --grep @tour';

await bundleIfStale();
try {
  process.env.MAKE_HASTE_BROWSER = findBrowser();
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}

const { obstacle, hasTwoScreens, onScreens } = desktopRig();
const suites = Object.entries({
  'unit and contract': 'vitest run',
  browser: `playwright test --project=browser --workers=2${tours}`,
  ...(!obstacle && { desktop: onScreens(`playwright test --project=desktop${tours}`) }),
  ...(isWhole && {
    'host faults': 'playwright test -c tests/soak --project=host',
    ...(!obstacle && { 'desktop faults': onScreens('playwright test -c tests/soak --project=desktop') }),
    platforms: 'playwright test --project=platforms',
  }),
}).filter(([name]) => name !== without && name === (only ?? name));
if (suites.length === 0) {
  console.error(`There is no suite called “${only}” that can run here.`);
  process.exit(1);
}
const failed = suites.flatMap(([name, command]) => (passes(command) ? [] : name));

const ranPlatforms = suites.some(([name]) => name === 'platforms');
const leftOut = Object.entries({
  ...LACKS,
  ...(ranPlatforms && PLATFORM_LACKS),
  'pulling the projector’s cable': hasTwoScreens ? undefined : 'Linux, root, Xorg’s dummy driver, xrandr and openbox',
}).flatMap(([what, need]) => (need ? `Left out: ${what}, which needs ${need}.` : []));
if (obstacle) leftOut.unshift(`Left out: every test of the desktop app. ${obstacle}.`);
for (const line of leftOut) console.log(line);
if (!isWhole)
  console.log('Of the tests that drive a browser or the app, only a tour ran. `npm test -- --all` runs the rest.');

const isIncomplete = process.env.MAKE_HASTE_ALL_SUITES && leftOut.length > 0;
if (isIncomplete) console.error('MAKE_HASTE_ALL_SUITES is set, so that is a failure.');
console.log(
  failed.length > 0 ? `Failed: ${failed.join(', ')}.` : `Passed: ${suites.map(([name]) => name).join(', ')}.`,
);
process.exitCode = failed.length > 0 || isIncomplete ? 1 : 0;
