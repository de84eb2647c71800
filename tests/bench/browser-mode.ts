import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright';
import { launchOptions } from '../support/browser';
import { serve } from '../support/serve';
import { crowdCueMs, floorCrowdCueMs, inWrap, seatCrowd, servePhones } from './crowds';
import { withBareRelay, withRelay } from './relay';
import { median, overFloor, percentile, processorMs, repeat, stamp } from './sums';

const IDLE_SECONDS = 30;
const CROWD = 60;

/** Notes when the text of whatever `selector` finds changes. */
const watchText = (selector) => `window.changes = []; new MutationObserver(() => {
  const text = document.querySelector('${selector}')?.textContent;
  if (text && text !== changes.at(-1)?.text) changes.push({ text, at: performance.timeOrigin + performance.now() });
}).observe(document, { subtree: true, childList: true, characterData: true })`;

/** `withServer` spawns a server, and gives its page's address to its argument. */
async function startMs(browser, selector, withServer) {
  const page = await browser.newPage();
  await page.addInitScript(watchText(selector));
  const spawnedAt = stamp();
  const drawnAt = await withServer(async (url) => {
    await page.goto(url);
    await pause(1000);
    await page.locator(selector).waitFor();
    return page.evaluate(
      "Math.max(changes[0].at, performance.timeOrigin + performance.getEntriesByName('first-contentful-paint')[0].startTime)",
    );
  });
  await page.close();
  return drawnAt - spawnedAt;
}

async function withHost(measure) {
  const app = await serve();
  return measure(app.urls.audience).finally(() => app.stop());
}

async function measureServeStart(browser) {
  const times = await repeat(7, async () => [
    await startMs(browser, '.slide', withHost),
    await startMs(browser, '.message-card', withBareRelay),
  ]);
  return overFloor('serveStart', median(times.map(([own]) => own)), median(times.map(([, floor]) => floor)));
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

const floorCueMs = (browser) =>
  withRelay(async (url, send) => {
    const page = await browser.newPage();
    await page.goto(url, { waitUntil: 'networkidle' });
    const cueMs = await messageCueMs(page, (message) => send({ type: 'view', view: { message } }));
    await page.close();
    return cueMs;
  });

/** How far a countdown's changes stray from whole seconds. */
async function flipMs(page) {
  const offsets = (await page.evaluate('changes')).map(({ at }, second) => at - second * 1000);
  return percentile(
    offsets.map((offset) => Math.abs(offset - median(offsets))),
    0.95,
  );
}

const BARE_COUNTDOWN = `<p class="digits"></p><script>(function flip(second) {
  document.querySelector('p').textContent = second;
  setTimeout(flip, (second + 1) * 1000 - performance.now(), second + 1);
})(Math.floor(performance.now() / 1000))</script>`;

async function floorFlipMs(browser) {
  const page = await browser.newPage();
  await page.setContent(BARE_COUNTDOWN);
  await page.evaluate(watchText('.digits'));
  await pause(IDLE_SECONDS * 1000);
  return flipMs(page).finally(() => page.close());
}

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
  const ownFlipMs = await flipMs(page);

  await page.reload();
  const serveCueMs = await messageCueMs(page, (text) => operator.send({ type: 'message', text }));
  await Promise.all([page.close(), app.stop()]);
  return {
    ...overFloor('serveCue', serveCueMs, await floorCueMs(browser)),
    ...overFloor('flip', ownFlipMs, await floorFlipMs(browser)),
    idleMessagesPerS,
    serveCpuPercent,
    serveRssMiB,
  };
}

async function measurePhones(browser) {
  const app = await servePhones();
  const sizes = [await scriptKb(browser, app.urls.audience), await scriptKb(browser, app.urls.join)];
  const crowd = await seatCrowd(app, CROWD);
  const cueMs = await crowdCueMs(crowd);
  await app.stop();
  return { audienceJsKb: Math.max(...sizes), ...overFloor('crowdCue', cueMs, await floorCrowdCueMs(crowd)) };
}

export async function measureBrowserMode() {
  const browser = await chromium.launch(launchOptions());
  try {
    return {
      ...(await measureServeStart(browser)),
      ...(await measureRunning(browser)),
      ...(await measurePhones(browser)),
    };
  } finally {
    await browser.close();
  }
}
