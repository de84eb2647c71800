import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright';
import { launchOptions } from '../support/browser';
import { serve } from '../support/serve';
import { crowdCueMs, floorCrowdCueMs, inWrap, seatCrowd, servePhones } from './crowds';
import { withRelay } from './relay';
import { median, percentile, processorMs, repeat, stamp } from './sums';

const IDLE_SECONDS = 30;
const CROWD = 60;

/** Notes when the text of whatever `selector` finds changes. */
const watchText = (selector) => `window.changes = []; new MutationObserver(() => {
  const text = document.querySelector('${selector}')?.textContent;
  if (text && text !== changes.at(-1)?.text) changes.push({ text, at: performance.timeOrigin + performance.now() });
}).observe(document, { subtree: true, childList: true, characterData: true })`;

async function measureServeStart(browser) {
  const times = await repeat(7, async () => {
    const page = await browser.newPage();
    await page.addInitScript(watchText('.slide'));
    const spawnedAt = stamp();
    const app = await serve();
    await page.goto(app.urls.audience);
    await pause(1000);
    await page.locator('.slide').waitFor();
    const drawnAt = await page.evaluate(
      "Math.max(changes[0].at, performance.timeOrigin + performance.getEntriesByName('first-contentful-paint')[0].startTime)",
    );
    await Promise.all([page.close(), app.stop()]);
    return drawnAt - spawnedAt;
  });
  return { serveStartMs: median(times) };
}

async function scriptKb(browser, url) {
  const page = await browser.newPage();
  await page.goto(url, { waitUntil: 'networkidle' });
  const paths = await page.evaluate(
    "performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname)",
  );
  await page.close();
  return (
    paths
      .filter((path) => path.endsWith('.js'))
      .reduce((total, path) => total + gzipSync(readFileSync(`out/pages${path}`)).length, 0) / 1000
  );
}

async function messageCueMs(page, send) {
  await page.evaluate(watchText('.message-card'));
  const sent = await repeat(200, async (number) => {
    const at = stamp();
    await Promise.all([send(`Cue ${number}`), pause(100)]);
    return at;
  });
  const shown = await page.evaluate('changes');
  return percentile(
    sent.map((at, number) => (shown.find(({ text }) => text === `Cue ${number}`)?.at ?? Number.POSITIVE_INFINITY) - at),
    0.95,
  );
}

const measureFloor = (browser) =>
  withRelay(async (url, send) => {
    const page = await browser.newPage();
    await page.goto(url, { waitUntil: 'networkidle' });
    const floorServeCueMs = await messageCueMs(page, (message) => send({ type: 'view', view: { message } }));
    await page.close();
    return { floorServeCueMs };
  });

async function measureRunning(browser) {
  const app = await serve();
  const { pid } = app.child;
  const page = await browser.newPage();
  let frames = 0;
  page.on('websocket', (socket) => socket.on('framereceived', () => frames++));
  await page.goto(app.urls.audience);
  const operator = await inWrap(app);
  // Past the one collection that V8 makes about eight seconds after any start.
  await pause(12_000);

  await page.evaluate(watchText('.digits'));
  const before = { frames, processor: processorMs(pid) };
  await pause(IDLE_SECONDS * 1000);
  const idleMessagesPerS = (frames - before.frames) / IDLE_SECONDS;
  const serveCpuPercent = (processorMs(pid) - before.processor) / (IDLE_SECONDS * 10);
  const serveRssMiB = Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;
  const offsets = (await page.evaluate('changes')).map(({ at }, second) => at - second * 1000);
  const flipMs = percentile(
    offsets.map((offset) => Math.abs(offset - median(offsets))),
    0.95,
  );

  await page.reload();
  const serveCueMs = await messageCueMs(page, (text) => operator.send({ type: 'message', text }));
  await Promise.all([page.close(), app.stop()]);
  return { serveCueMs, flipMs, idleMessagesPerS, serveCpuPercent, serveRssMiB };
}

async function measurePhones(browser) {
  const app = await servePhones();
  const sizes = [await scriptKb(browser, app.urls.audience), await scriptKb(browser, app.urls.join)];
  const crowd = await seatCrowd(app, CROWD);
  const cueMs = await crowdCueMs(crowd);
  await app.stop();
  return { audienceJsKb: Math.max(...sizes), crowdCueMs: cueMs, floorCrowdCueMs: await floorCrowdCueMs(crowd) };
}

export async function measureBrowserMode() {
  const browser = await chromium.launch(launchOptions());
  try {
    return {
      ...(await measureServeStart(browser)),
      ...(await measureRunning(browser)),
      ...(await measureFloor(browser)),
      ...(await measurePhones(browser)),
    };
  } finally {
    await browser.close();
  }
}
