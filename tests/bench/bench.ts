import { spawnSync } from 'node:child_process';
import { bundleIfStale } from '../../build/bundle';
import { findElectron, hasDisplay } from '../../build/find-electron';
import { measureBigPlans } from './big-plans';
import { measureBrowserMode } from './browser-mode';
import { measureCrowd } from './crowds';
import { measurePicture, measureRecording, measureScene, measureStart } from './desktop';
import { bigArchive, measureImport, measureLongRun } from './long-runs';
import { measureSearch } from './search';

const GOALS = {
  cueRatio: 3,
  pictureCueRatio: 1.5,
  recordingCueRatio: 1.5,
  startRatio: 1.25,
  memoryRatio: 1.3,
  bigArchiveRatio: 1.1,
  serveStartRatio: 3,
  serveCueRatio: 2,
  flipRatio: 5,
  idleMessagesPerS: 0.2,
  serveCpuPercent: 0.3,
  serveRssMiB: 80,
  audienceJsKb: 120,
  crowdCueRatio: 2.2,
  crowd200CueRatio: 2.2,
  rejoinRatio: 12,
  resumeRatio: 1.5,
  searchCueRatio: 3,
  bigPlanRatio: 3,
  planHeapRatio: 12,
  importRatio: 12,
};
/** As with a goal's key, each is in the JSON even when it was not measured. */
const TIMES = ['serveStartMs', 'serveCueMs', 'flipMs', 'resumeMs', 'crowdCueMs', 'crowd200CueMs'];

const args = process.argv.slice(2);
if (process.platform !== 'linux')
  throw new Error('The benchmark reads memory and processor time from /proc, so it needs Linux.');
const canMakeScreens = process.getuid() === 0 && !spawnSync('which', ['Xorg', 'openbox', 'xrandr']).status;
if (!hasDisplay() && canMakeScreens) {
  const again = ['tests/support/two-screens', process.execPath, ...process.execArgv, ...process.argv.slice(1)];
  process.exit(spawnSync('bash', again, { stdio: 'inherit' }).status);
}

await bundleIfStale();
const electron = hasDisplay() ? findElectron() : { obstacle: 'There is no display' };
if (electron.obstacle) console.log(`${electron.obstacle}, so the desktop app is not measured.`);
const parts = {
  ...(electron.path && {
    start: async () => measureStart(electron.path, await bigArchive()),
    scene: () => measureScene(electron.path),
    recording: () => measureRecording(electron.path),
    picture: () => measurePicture(electron.path),
  }),
  serve: measureBrowserMode,
  crowd: measureCrowd,
  plan: measureBigPlans,
  long: measureLongRun,
  search: measureSearch,
  import: measureImport,
};
const chosen = args.filter((arg) => arg !== '--json');
const figures = Object.fromEntries([...Object.keys(GOALS), ...TIMES].map((key) => [key, null]));
for (const [name, measure] of Object.entries(parts)) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  for (const [key, value] of Object.entries(await measure())) {
    figures[key] = Number(value.toPrecision(3));
    const verdict = key in GOALS ? `${value <= GOALS[key] ? 'meets' : 'MISSES'} ${GOALS[key]}` : '';
    console.log(key.padEnd(20), String(figures[key]).padStart(7), ' ', verdict);
  }
}
if (args.includes('--json')) console.log(JSON.stringify(figures));
