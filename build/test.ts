import { parseArgs } from 'node:util';
import { findBrowser } from './find-browser';
import holdUsualPort from './hold-usual-port';
import { LACKS, PLATFORM_LACKS } from './left-out';
import { NODE_FLAGS } from './node-flags';
import { desktopRig, passes } from './suites';
import { makeTestBuild } from './test-build';

/** Leaves out whole evenings by the hundred. */
const WITHOUT_LONG = ['contract/hands-free', 'contract/ever-shown', 'electron/evening']
  .map((name) => `--exclude tests/${name}.test.ts`)
  .join(' ');

const { all, only, without } = parseArgs({
  options: { all: { type: 'boolean' }, only: { type: 'string' }, without: { type: 'string' } },
}).values;
const isWhole = all || only !== undefined;
const tours = isWhole ? '' : ' --grep @tour';

await makeTestBuild();
try {
  process.env.MAKE_HASTE_BROWSER = findBrowser();
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}

const { obstacle, hasTwoScreens, onScreens } = desktopRig();
const otherNode = process.env.MAKE_HASTE_OTHER_NODE;
const playwrightOn = (node: string): string => `"${node}" ${NODE_FLAGS.join(' ')} node_modules/playwright/cli.js test`;
const playwright = playwrightOn(process.execPath);
const commands: Record<string, string> = {
  'unit and contract': isWhole ? 'vitest run' : `vitest run ${WITHOUT_LONG}`,
  ...(otherNode && {
    'the host on another Node': `"${otherNode}" node_modules/vitest/vitest.mjs run tests/electron tests/build ${WITHOUT_LONG}`,
  }),
  ...(!obstacle && { desktop: onScreens(`${playwright} --project=desktop${tours}`) }),
  ...(isWhole && {
    ...(!obstacle && { 'desktop faults': onScreens(`${playwright} -c tests/soak --project=desktop`) }),
    'host faults': `${playwright} -c tests/soak --project=host`,
    platforms: `${playwrightOn(otherNode ?? process.execPath)} --project=platforms`,
  }),
  browser: `${playwright} --project=browser --workers=3${tours}`,
};
const suites = Object.keys(commands).filter((name) => name !== without && name === (only ?? name));
if (suites.length === 0) {
  console.error(`There is no suite called “${only}” that can run here.`);
  process.exit(1);
}

const failed: string[] = [];
async function runInTurn(names: string[], priority = { givesWay: false }): Promise<void> {
  for (const [name, command] of Object.entries(commands))
    if (suites.includes(name) && names.includes(name) && !(await passes(command, priority))) failed.push(name);
}

const releasePort = await holdUsualPort();
// The suites that drive one app spend half their time waiting. The unit tests only compute, and fill those gaps.
await Promise.all([
  runInTurn(['desktop', 'desktop faults', 'host faults']),
  runInTurn(['platforms']),
  runInTurn(['unit and contract', 'the host on another Node'], { givesWay: true }),
]);
await runInTurn(['browser']);
releasePort();

const ranPlatforms = suites.includes('platforms');
const leftOut = Object.entries({
  ...LACKS,
  ...(ranPlatforms && PLATFORM_LACKS),
  'pulling the projector’s cable': hasTwoScreens ? undefined : 'Linux, root, Xorg’s dummy driver, xrandr and openbox',
}).flatMap(([what, need]) => (need ? `Left out: ${what}, which needs ${need}.` : []));
if (obstacle) leftOut.unshift(`Left out: every test of the desktop app. ${obstacle}.`);
for (const line of leftOut) console.log(line);
if (!isWhole)
  console.log('Only a tour ran of the browser, the app and whole evenings. `npm test -- --all` runs the rest.');

const isIncomplete = process.env.MAKE_HASTE_ALL_SUITES && leftOut.length > 0;
if (isIncomplete) console.error('MAKE_HASTE_ALL_SUITES is set, so that is a failure.');
console.log(failed.length > 0 ? `Failed: ${failed.join(', ')}.` : `Passed: ${suites.join(', ')}.`);
process.exitCode = failed.length > 0 || isIncomplete ? 1 : 0;
