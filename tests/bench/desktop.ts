import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { rootFlags } from '../../build/find-electron';
import { newBlock } from '../../shared/activities/workshop/plan/blocks';
import { addMedia, png } from '../support/samples/media';
import { scratchFolder } from '../support/scratch';
import { median, percentile, repeat, stamp } from './sums';

const FLOOR = 'tests/bench/floor/main.cjs';
const APP = '.';
const LAUNCHES = 15;
const SCENES = 3;
const PRESSES = 200;
const PICTURE_PRESSES = 50;
const RECORDING_PRESSES = 100;

/** A bare debugging link, made only after start-up, since a test driver would slow both sides alike and flatter the ratio. */
async function attach(port, role) {
  const pages = await (await fetch(`http://127.0.0.1:${port}/json`)).json();
  const page = pages.find(({ url }) => url.endsWith(`${role}.html`));
  if (!page) return pause(200).then(() => attach(port, role));
  const socket = new WebSocket(page.webSocketDebuggerUrl).on('error', () => {});
  await once(socket, 'open');
  const call = async (method, params) => {
    socket.send(JSON.stringify({ id: 1, method, params }));
    return JSON.parse((await once(socket, 'message'))[0]).result;
  };
  return {
    run: async (expression) =>
      (await call('Runtime.evaluate', { expression, returnByValue: true, awaitPromise: true })).result.value,
    press: (key) => call('Input.dispatchKeyEvent', { type: 'rawKeyDown', key }),
  };
}

async function launch(electron, entry, folder, switches = []) {
  const spawnedAt = stamp();
  const child = spawn(electron, [entry, '--remote-debugging-port=0', ...switches, ...rootFlags()], {
    env: { ...process.env, MAKE_HASTE_DATA: folder },
    detached: true,
  });
  const port = await new Promise((resolve) =>
    child.stderr.on('data', (text) => /ws:\/\/[\d.]+:(\d+)/.test(text) && resolve(/ws:\/\/[\d.]+:(\d+)/.exec(text)[1])),
  );
  await pause(1500);
  const operator = await attach(port, 'operator');
  // The app paints nothing until it can draw the whole home screen.
  const paintedAt = await operator.run(`new Promise((resolve) => new PerformanceObserver((list) => {
    for (const { startTime } of list.getEntriesByName('first-contentful-paint')) resolve(performance.timeOrigin + startTime);
  }).observe({ type: 'paint', buffered: true }))`);
  const stop = () => {
    process.kill(-child.pid, 'SIGKILL');
    return once(child, 'exit');
  };
  return { pid: child.pid, port, operator, startMs: paintedAt - spawnedAt, stop };
}

/** Proportional set size, which counts the pages that the processes share once. `Pss_Shmem` is mostly drawn pixels. */
function memoryMiB(group, field = 'Pss') {
  const line = new RegExp(`^${field}: +(\\d+)`, 'm');
  const kibibytes = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map((pid) => {
      try {
        const isOurs = Number(readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ')[2]) === group;
        return isOurs ? Number(line.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))[1]) : 0;
      } catch {
        return 0;
      }
    });
  return kibibytes.reduce((a, b) => a + b) / 1024;
}

/** Notes the time of each key press in the console, and of the end of each frame that shows a new slide. */
async function watchCues(operator, audience) {
  await operator.run(
    `window.times = []; addEventListener('keydown', (event) => times.push(performance.timeOrigin + event.timeStamp), true)`,
  );
  // A message posted from an animation frame arrives once that frame has been laid out and painted.
  await audience.run(`window.times = []; new MutationObserver(() => {
    const picture = document.querySelector('.room').textContent.replace(/[0-9]/g, '');
    if (picture === window.picture) return;
    window.picture = picture;
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => times.push(performance.timeOrigin + performance.now());
      port2.postMessage(0);
    });
  }).observe(document.body, { subtree: true, childList: true, characterData: true })`);
}

/** GO and undo in turn, each of which changes the whole slide, off any beat with the frames. Two GOs need 400 ms. */
const goAndUndo = (operator, presses) =>
  repeat(presses, (press) =>
    operator.press(press % 2 ? 'PageUp' : 'PageDown').then(() => pause(208 + ((press * 7) % 17))),
  );

const delaysFrom = (pressed, times) =>
  pressed.map((time) => (times.find((later) => later > time) ?? Number.POSITIVE_INFINITY) - time);

async function inMidScene(electron, entry) {
  const { pid, port, operator, stop } = await launch(electron, entry, scratchFolder());
  const audience = await attach(port, 'audience');
  await repeat(4, () => operator.press('PageDown').then(() => pause(600)));
  await pause(3000);
  const [memory, pixels] = [memoryMiB(pid), memoryMiB(pid, 'Pss_Shmem')];

  await watchCues(operator, audience);
  // The floor has no bridge: its preload changes the word as the message arrives.
  await audience.run(`window.arrivals = []; {
    const note = () => arrivals.push(performance.timeOrigin + performance.now());
    if (window.stageBridge) stageBridge.open(note);
    else new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
  }`);
  await goAndUndo(operator, PRESSES);
  const pressed = await operator.run('times');
  const delayUntil = (times) => percentile(delaysFrom(pressed, times), 0.95);
  const [cue, relay] = [delayUntil(await audience.run('times')), delayUntil(await audience.run('arrivals'))];
  await stop();
  return { memory, pixels, cue, relay };
}

export async function measureStart(electron, bigArchive) {
  const sides = [
    [FLOOR, scratchFolder()],
    [APP, scratchFolder()],
    [APP, bigArchive],
  ];
  // Turn about, after one launch each to warm the caches.
  const [, ...rounds] = await repeat(LAUNCHES + 1, () =>
    repeat(sides.length, async (side) => {
      const { startMs, stop } = await launch(electron, ...sides[side]);
      await stop();
      return startMs;
    }),
  );
  const [floorStartMs, startMs, bigStartMs] = sides.map((_, side) => median(rounds.map((round) => round[side])));
  return { startRatio: startMs / floorStartMs, bigArchiveRatio: bigStartMs / startMs, startMs, floorStartMs };
}

export async function measureScene(electron) {
  const rounds = await repeat(SCENES, async () => [await inMidScene(electron, FLOOR), await inMidScene(electron, APP)]);
  const [floor, app] = [0, 1].map((side) => (key) => median(rounds.map((round) => round[side][key])));
  return {
    cueRatio: app('cue') / floor('cue'),
    memoryRatio: app('memory') / floor('memory'),
    cueMs: app('cue'),
    floorCueMs: floor('cue'),
    relayMs: app('relay'),
    floorRelayMs: floor('relay'),
    memoryMiB: app('memory'),
    floorMemoryMiB: floor('memory'),
    pixelsMiB: app('pixels'),
    floorPixelsMiB: floor('pixels'),
  };
}

/** Sends a command as the console does. */
async function commandsThrough(operator) {
  await operator.run(`window.answers = new Map(); stageBridge.open((text) => {
    const message = JSON.parse(text);
    if (message.type === 'answer') answers.get(message.id)?.(message);
  })`);
  return (command) =>
    operator.run(`new Promise((resolve) => {
      const id = 'bench-' + answers.size;
      answers.set(id, resolve);
      stageBridge.send(JSON.stringify({ id, command: ${JSON.stringify(command)} }));
    })`);
}

export async function measurePicture(electron) {
  const { port, operator, stop } = await launch(electron, APP, scratchFolder());
  try {
    const audience = await attach(port, 'audience');
    const send = await commandsThrough(operator);
    const stage = { command: (_, command) => send(command) };
    const picture = await addMedia(stage, 'poster.png', png({ width: 4000, height: 3000 }));
    const blocks = ['North', 'South', 'East', 'West'].map((title) => ({
      ...newBlock('talk'),
      id: title,
      title,
      ...(title === 'West' && { effects: { picture } }),
    }));
    const plan = { name: 'Tonight', startTime: null, finishTime: null, blocks };
    await send({ type: 'save', kind: 'workshop-setup', id: 'current', data: { plan } });
    await send({ type: 'setUp', activity: 'workshop' });
    await watchCues(operator, audience);
    const [textCueMs, pictureCueMs] = await repeat(2, async () => {
      await repeat(2, () => send({ type: 'go' }).then(() => pause(1000)));
      await operator.run('times.length = 0');
      await goAndUndo(operator, PICTURE_PRESSES);
      const gos = (await operator.run('times')).filter((_, press) => press % 2 === 0);
      return median(delaysFrom(gos, await audience.run('times')));
    });
    await send({ type: 'go' });
    if (!(await audience.run(`!!document.querySelector('.backdrop canvas')`)))
      throw new Error('The picture was not ready on its cue.');
    return { pictureCueRatio: pictureCueMs / textCueMs, pictureCueMs, textCueMs };
  } finally {
    await stop();
  }
}

async function cueInScene(electron, isRecording) {
  const folder = scratchFolder();
  const { port, operator, stop } = await launch(electron, APP, folder, ['--use-fake-device-for-media-stream=fps=30']);
  try {
    const audience = await attach(port, 'audience');
    const send = await commandsThrough(operator);
    await send({ type: 'setUp', activity: 'cardenio' });
    await send({ type: 'record', isOn: isRecording });
    for (let tries = 0; isRecording; tries++) {
      const width = await operator.run(`document.querySelector('.viewfinder')?.videoWidth`);
      if (width === 1280) break;
      if (tries === 40) throw new Error(`The camera is not giving 720p: its picture is ${width} wide.`);
      await pause(500);
    }
    await pause(2000);
    await repeat(3, () => operator.press('PageDown').then(() => pause(600)));
    await pause(3000);
    await watchCues(operator, audience);
    await goAndUndo(operator, RECORDING_PRESSES);
    const cue = percentile(delaysFrom(await operator.run('times'), await audience.run('times')), 0.95);
    const { bytes } = (await send({ type: 'surveyRecordings' })).result;
    if (isRecording && bytes < 100_000) throw new Error('Nothing was recorded.');
    return cue;
  } finally {
    await stop();
  }
}

export async function measureRecording(electron) {
  const rounds = await repeat(SCENES, async () => [
    await cueInScene(electron, false),
    await cueInScene(electron, true),
  ]);
  const [usualCueMs, recordingCueMs] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
  return { recordingCueRatio: recordingCueMs / usualCueMs, recordingCueMs, usualCueMs };
}
