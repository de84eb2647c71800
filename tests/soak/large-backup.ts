import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from '@playwright/test';
import { Theatre } from '../electron/archive/theatre';
import { putInSetup } from '../electron/archive/with-media';
import { wav } from '../support/samples/media';
import { errorLogIn, scratchFolder } from '../support/scratch';
import { isLong } from './length';

const MB = 2 ** 20;
const [FILES, FILE_MB] = isLong ? [16, 64] : [3, 2];
const MOST_EXTRA_MB = 200;
/** Judged in the long soak only, since the tests may share its machine. */
const LONGEST_ANSWER_MS = 1000;

async function folderWithMusic() {
  const theatre = await new Theatre().open();
  const bytes = wav({ seconds: (FILE_MB * MB) / 44_100 });
  mkdirSync(join(theatre.folder, 'media'));
  const media = Array.from({ length: FILES }, (_, place) => {
    bytes.writeUInt8(place, 100);
    const hash = createHash('sha256').update(bytes).digest('hex');
    writeFileSync(join(theatre.folder, 'media', hash), bytes, { flush: true });
    return { hash, name: `Track ${place + 1}.wav`, kind: 'sound' };
  });
  await putInSetup(theatre, media);
  await theatre.close();
  return theatre.folder;
}

async function openBackupTab(page) {
  await page.getByRole('button', { name: /^Archive/ }).click();
  await page.getByRole('radio', { name: /^Backup/ }).check();
}

/** Starts some work, and presses in the run for as long as it takes. `start` resolves with the way to wait for it. */
export async function measureDuring(app, what, start) {
  const before = await app.residentMb();
  const began = performance.now();
  const finish = await start();
  let isDone = false;
  const work = finish().finally(() => {
    isDone = true;
  });
  const waits = [];
  let peak = before;
  do {
    const sent = performance.now();
    expect((await app.send({ type: 'markMoment' })).ruling?.kind ?? 'advice').toBe('advice');
    waits.push(performance.now() - sent);
    peak = Math.max(peak, await app.residentMb());
    await pause(100);
  } while (!isDone);
  await work;
  waits.sort((a, b) => a - b);
  const seconds = Math.round((performance.now() - began) / 1000);
  const [middle, longest] = [waits[waits.length >> 1], waits.at(-1)].map(Math.round);
  if (isLong) {
    const extra = Math.round(peak - before);
    console.log(
      `${what} in ${seconds} s: ${extra} MB extra; ${waits.length} answers, median ${middle} ms, longest ${longest} ms`,
    );
    expect.soft(extra).toBeLessThan(MOST_EXTRA_MB);
    expect.soft(longest).toBeLessThan(LONGEST_ANSWER_MS);
  }
}

const playDuring = (app, what, start) =>
  measureDuring(app, what, async () => {
    const finish = await start();
    await app.send({ type: 'setUp', activity: 'raven' });
    await app.send({ type: 'go' });
    return finish;
  });

/**
 * `open(folder)` gives `{ page, send, residentMb, stop, saveTo }`. `saveTo(path)` presses "Save a backup",
 * and resolves with a function that waits for the file.
 */
export async function expectToCarryMedia(open) {
  const [here, there] = [await folderWithMusic(), scratchFolder()];
  const path = join(scratchFolder(), 'ours.makehaste');
  async function using(folder, use) {
    const app = await open(folder);
    await openBackupTab(app.page)
      .then(() => use(app))
      .finally(app.stop);
    expect(errorLogIn(folder)).toBe('');
  }
  await using(here, (app) => playDuring(app, 'Written', () => app.saveTo(path)));
  expect(statSync(path).size).toBeGreaterThan(FILES * FILE_MB * MB);
  await using(there, (app) => {
    const take = async () => (await app.send({ type: 'takeShare', choices: {} })).ruling.reason;
    const taken = () => expect.poll(take, { timeout: test.info().timeout, intervals: [250] }).toMatch(/^Done/);
    return playDuring(app, 'Opened', () =>
      app.page
        .locator('input[type=file]')
        .setInputFiles(path)
        .then(() => taken),
    );
  });
  expect(readdirSync(join(there, 'media')).sort()).toEqual(readdirSync(join(here, 'media')).sort());
}
