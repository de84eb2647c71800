import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from '@playwright/test';
import { chaptersOf, lengthOfTakes, placeIn, positionAt } from '../../shared/recording/chapters';
import { bridgeTo } from '../support/bridge';
import { DesktopShow, expect } from '../support/desktop';
import { countingDevices, FRAMES_A_SECOND, fitLens, PITCH } from '../support/samples/fake-devices';
import { errorLogIn, scratchFolder } from '../support/scratch';

const A_SECOND = FRAMES_A_SECOND;

/** On the real clock, since a recording cannot be hurried. Time is told by the camera's own count. */
class RecordedShow extends DesktopShow {
  switches = countingDevices();

  async open() {
    await this.launch('.');
    this.link = await bridgeTo(this.operator);
    await this.operator.evaluate(fitLens);
    return this;
  }

  count() {
    return this.operator.evaluate(() => window.lens.count());
  }

  async film(seconds) {
    await expect.poll(() => this.count()).not.toBe(null);
    const until = (await this.count()) + seconds * A_SECOND;
    await expect.poll(() => this.count(), { intervals: [50], timeout: 60_000 }).toBeGreaterThanOrEqual(until);
  }

  /** Resolves with what the camera saw as the key went down. */
  async press(key, label) {
    if (label) await expect(this.goButton).toContainText(label);
    await this.operator.keyboard.press(key);
    await this.caughtUp();
    return this.operator.evaluate(() => window.lens.atKey);
  }

  async filmUntil(label) {
    for (await this.film(0.6); !(await this.goButton.textContent()).match(label); await this.film(0.6))
      await this.press('PageDown');
  }

  openDevices() {
    return this.operator.evaluate(() => window.lens.tracks.filter(({ readyState }) => readyState === 'live').length);
  }

  async countsIn(run, take, times) {
    const read = ([path, times]) => window.lens.read(`${path}?${window.stageBridge.credential}`, times);
    return (await this.operator.evaluate(read, [`/recordings/${run}/${take.id}`, times])).counts;
  }
}

const askFor = (page, wanted) =>
  page.evaluate(
    (wanted) =>
      MediaDevices.prototype.getUserMedia.call(navigator.mediaDevices, wanted).then(
        (stream) => stream.getTracks().map((track) => track.stop()).length,
        ({ name }) => name,
      ),
    wanted,
  );

/** Runs in the page: the file's length, and the pitch in the middle of it. */
async function listenTo(base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const url = URL.createObjectURL(new Blob([bytes]));
  const picture = await window.lens.read(url, [-0.05, 0.01, 1]);
  const sound = await new OfflineAudioContext(1, 1, 48_000).decodeAudioData(bytes.buffer);
  const samples = sound.getChannelData(0);
  const rises = [...samples.keys()].filter((at) => samples[at - 1] < 0 && samples[at] >= 0);
  const periods = rises.slice(1).map((at, place) => at - rises[place]);
  return { ...picture, pitch: 48_000 / periods.sort((a, b) => a - b)[periods.length >> 1] };
}

let show = null;
test.afterEach(async () => {
  await show.stop();
  expect([show.errors, errorLogIn(show.folder)]).toEqual([[], '']);
});

test('chapters and a bookmark keep their places through a Hold, an Undo and a kill, and a scene exports', async () => {
  show = await new RecordedShow().open();
  await show.setUp('Cardenio');
  expect(await askFor(show.operator, { audio: true })).toBe('NotAllowedError');
  await show.operator.getByRole('checkbox', { name: 'Record', exact: true }).check();
  await expect(show.operator.getByLabel('Camera', { exact: true })).not.toHaveValue('');
  await expect.poll(() => show.operator.locator('meter').evaluate(({ value }) => value)).toBeGreaterThan(-40);
  expect(await askFor(show.audience, { video: true })).toBe('NotAllowedError');
  await show.goButton.click();
  await expect(show.audience.getByRole('status')).toContainText(/recorded|Recording/);

  const starts = [];
  await show.filmUntil('Start scene I(?!I)');
  starts.push(await show.press('PageDown'));
  await show.film(2);
  // The page is too busy to hear of the Hold until two seconds after it, and its recorder runs on meanwhile.
  const atHold = await show.operator.evaluate(() => {
    const count = window.lens.count();
    window.stageBridge.send(JSON.stringify({ id: 'hold', command: { type: 'hold' } }));
    for (const until = performance.now() + 2000; performance.now() < until; );
    return count;
  });
  await expect.poll(() => show.openDevices()).toBe(0);
  expect(await askFor(show.operator, { audio: true })).toBe('NotAllowedError');
  await expect(show.audience.locator('.recording-mark')).toHaveCount(0);
  await show.press('PageDown', 'Resume');

  await show.filmUntil('Start scene II');
  await show.press('PageDown');
  await show.film(1.5);
  await show.press('PageUp');
  await show.film(1.5);
  starts.push(await show.press('PageDown', 'Start scene II'));
  await show.film(2);
  const atMark = await show.press('/');
  await show.film(2);
  const atKill = await show.count();
  await show.stop('SIGKILL');

  await show.open();
  await show.press('PageDown', 'Resume');
  await show.filmUntil('Start scene III');
  starts.push(await show.press('PageDown'));
  await show.film(3);
  await show.button('Stop recording').click();
  await expect.poll(() => show.openDevices()).toBe(0);

  const { id: run, notes } = (await show.operator.evaluate(() => window.tap.view)).place;
  const { takes } = (await show.link.send({ type: 'readRecording', run })).result;
  const chapters = chaptersOf(takes);
  expect(chapters.map(({ title }) => title)).toEqual(['Scene I', 'Scene II', 'Scene III']);
  for (const [place, { title, takes: own }] of chapters.entries()) {
    const [first] = await show.countsIn(run, own[0], [0.01]);
    expect(Math.abs(first - starts[place]), `${title} begins in its place`).toBeLessThanOrEqual(A_SECOND);
  }
  const marked = placeIn(takes, positionAt(takes, notes.notes[0].at));
  const [seen] = await show.countsIn(run, marked.take, [marked.into / 1000]);
  expect(Math.abs(seen - atMark), 'the bookmark is in its place').toBeLessThanOrEqual(A_SECOND);
  const [beforeHold] = await show.countsIn(run, chapters[0].takes[0], [-0.01]);
  // The lens may be a few frames behind the recorder.
  expect(beforeHold, 'nothing is kept from the Hold').toBeLessThanOrEqual(atHold + A_SECOND / 2);
  const [beforeKill] = await show.countsIn(run, chapters[1].takes[0], [-0.01]);
  expect(beforeKill, 'the kill lost under two seconds').toBeGreaterThanOrEqual(atKill - 2 * A_SECOND);

  const path = join(process.env.SHOTS ?? scratchFolder(), 'scene.webm');
  await show.app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ filePath });
  }, path);
  await show.press('n');
  await show.dialog
    .getByRole('region', { name: 'Scene II', exact: true })
    .getByRole('button', { name: 'Play' })
    .first()
    .click();
  await expect
    .poll(() =>
      show.dialog
        .locator('video')
        .first()
        .evaluate(({ currentTime }) => currentTime),
    )
    .toBeGreaterThan(0);
  await show.button('Export this scene').click();
  await expect(show.dialog.getByRole('alert')).toHaveText('Saved as scene.webm.');
  const { seconds, counts, pitch } = await show.operator.evaluate(listenTo, readFileSync(path, 'base64'));
  expect(chapters[1].takes.length).toBeGreaterThan(1);
  expect(seconds).toBeCloseTo(lengthOfTakes(chapters[1].takes) / 1000, 0);
  expect([counts[0]]).toEqual(
    await show.countsIn(run, chapters[1].takes.at(-1), [-0.05]).then(([last]) => [expect.closeTo(last, -1)]),
  );
  expect(counts.slice(1)).toEqual(await show.countsIn(run, chapters[1].takes[0], [0.01, 1]));
  expect(pitch).toBeCloseTo(PITCH, -1.3);
});
