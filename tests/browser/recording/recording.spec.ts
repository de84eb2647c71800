import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, launchOptions, test } from '../../support/browser';
import { expectAccessible, expectToFitPhone } from '../../support/checks/inspect';

test.use({ launchOptions: launchOptions(['--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream']) });

const NAMES = ['Ines', 'Tomasz', 'Priya', 'Yusuf', 'Wren', 'Zoë'];
const tap = (phone, name) => phone.getByRole('button', { name }).first().tap();
const recordBox = ({ operator }) => operator.getByRole('checkbox', { name: 'Record', exact: true });

/** Notes every device that the console opens. */
function keepTracks() {
  const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  window.tracks = [];
  navigator.mediaDevices.getUserMedia = async (wanted) => {
    if (window.refusal && wanted.video) throw new DOMException('', window.refusal);
    const stream = await ask(wanted);
    window.tracks.push(...stream.getTracks());
    return stream;
  };
}

/** Waits until the take that is on has so many pieces, at four a second. */
async function film({ stage }, pieces) {
  const now = () => stage.studio.capture?.present;
  const isOfThisScene = () => now()?.take.until === undefined;
  await expect.poll(() => (isOfThisScene() && now()?.pieces) || 0, { timeout: 60_000 }).toBeGreaterThanOrEqual(pieces);
}

test('from the remote alone, a marked moment plays on the projector; the Archive plays, exports and deletes', async ({
  show,
}) => {
  const { operator, audience } = show;
  const door = await show.enablePhones();
  await show.setUp('Cardenio', NAMES);
  const [remote, player] = [await show.phoneAt(door.remote.url), await show.seat('Ines')];
  const [screen, wings] = [await show.phoneAt(door.screen.url), await show.phoneAt(door.performers.url)];
  for (const page of [screen, wings]) await page.setViewportSize({ width: 960, height: 540 });
  await recordBox(show).check();
  await expect(operator.getByText(/An hour takes about 900 MB/)).toBeVisible();
  await expect(operator.getByLabel('Camera', { exact: true })).not.toHaveValue('');
  await show.shoot('record-setup', { operator });
  await expectAccessible(operator, 'aiming');
  await show.goButton.click();
  for (const page of [audience, remote, player, screen, wings])
    await expect(page.locator('.recording-mark')).toBeVisible();
  await show.shoot('record-told', { audience, player, remote });
  await show.advance(8000);
  await show.goUntil('Signal the wrap');
  await film(show, 8);
  await tap(remote, 'Notebook');
  await tap(remote, 'Mark this moment');
  await expect(remote.getByRole('button', { name: 'Notebook · 1' })).toBeVisible();
  await show.shoot('record-on', { operator, audience, player, remote, wings });
  await film(show, show.stage.studio.capture.present.pieces + 4);
  while (show.stage.isInPlay) {
    show.clock.advance(500);
    await show.order({ type: 'go' });
  }
  await expect(audience.locator('.recording-mark')).toHaveCount(0);
  await tap(remote, 'Notebook');
  await tap(remote, 'Give notes');

  const projected = () =>
    audience.locator('video:visible').evaluate(({ paused, videoWidth }) => ({ paused, videoWidth }));
  await tap(remote, 'Play on the projector');
  await expect(remote.getByRole('button', { name: 'The whole scene' })).toBeVisible();
  await show.shoot('record-choose', { remote, operator });
  await operator.evaluate(() => {
    const { play } = HTMLMediaElement.prototype;
    HTMLAudioElement.prototype.play = function () {
      return play.call(this).then(() => Object.assign(window, { heard: this.src }));
    };
  });
  await tap(remote, /A marked moment/);
  await expect.poll(() => operator.evaluate(() => window.heard)).toContain('/recordings/');
  await expect.poll(projected).toMatchObject({ videoWidth: 1280 });
  await expect(screen.locator('.room')).toContainText('Watching it back');
  await expect(screen.locator('video')).toHaveCount(0);
  await show.advance(60_000);
  await expect(audience.locator('.watching-caption')).toContainText('The end');
  await tap(remote, 'Back 10 s');
  await expect
    .poll(() => show.stage.studio.screening.view.playhead.at)
    .toBeLessThan(show.stage.studio.screening.view.length);
  await tap(remote, 'Note this instant');
  await expect.poll(projected).toMatchObject({ paused: true });
  await remote.getByRole('textbox').fill('Hold that look');
  await tap(remote, /^Keep/);
  await expect
    .poll(() => show.stage.live.run.notebook.notes[1])
    .toMatchObject({ text: 'Hold that look', watchedAt: show.stage.studio.screening.timeShown });
  await show.shoot('record-watching', { operator, audience, remote });
  await expectToFitPhone(remote, 'record-watching');
  await tap(remote, 'Stop watching');
  await expect(audience.locator('video')).toHaveCount(0);

  await show.order({ type: 'openArchive' });
  await expect(operator.getByRole('list', { name: 'Chapters' })).toContainText('Hold that look');
  await show.shoot('record-archive', { operator });
  await show.button('Play Scene I').click();
  await expect
    .poll(() => show.dialog.locator('video:visible').evaluate(({ currentTime }) => currentTime))
    .toBeGreaterThan(0);
  await show.shoot('record-player', { operator });
  await expectAccessible(operator, 'the player');
  const saved = operator.waitForEvent('download');
  await show.button('Export this scene').click();
  expect((await saved).suggestedFilename()).toMatch(/ - Scene I\.webm$/);
  expect(statSync(await (await saved).path()).size).toBeGreaterThan(10_000);
  await show.button('Delete this scene’s recording').click();
  await show.button('Delete for good').click();
  await expect(show.button('Play Scene I')).toHaveCount(0);
});

test('unticked, nothing is asked for or loaded; a camera that is refused or goes is named, and the sound goes on', async ({
  show,
}) => {
  const { operator } = show;
  const scripts = () =>
    operator.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .join(),
    );
  const openKinds = () =>
    operator.evaluate(() =>
      window.tracks.flatMap(({ readyState, kind }) => (readyState === 'live' ? kind : [])).sort(),
    );
  await operator.evaluate(keepTracks);
  await show.setUp('Cardenio', NAMES);
  await show.goUntil('Signal the wrap');
  await show.order({ type: 'setUp', activity: 'cardenio' });
  await expect(recordBox(show)).not.toBeChecked();
  expect([await operator.evaluate(() => window.tracks), show.stage.studio]).toEqual([[], null]);
  expect(await scripts()).not.toMatch(/capturer|aiming|session/);

  await operator.evaluate(() => Object.assign(window, { refusal: 'NotAllowedError' }).length);
  await recordBox(show).check();
  await expect(operator.getByText(/has refused Make Haste the camera\. Allow it under Privacy/)).toBeVisible();
  expect(await scripts()).toMatch(/capturer/);
  await show.button('Do not record').click();
  await show.dialog.getByText('Priya').click();
  await show.shoot('record-not', { operator });
  await show.button('Done').click();
  await expect(operator.getByText(/That leaves about \d+ of \d+ scenes/)).toBeVisible();
  await show.shoot('record-refused', { operator });
  await show.operator.getByLabel('Priya is here').uncheck();
  await recordBox(show).uncheck();
  await expect.poll(openKinds).toEqual([]);

  await operator.evaluate(() => Object.assign(window, { refusal: null }).length);
  await recordBox(show).check();
  await expect(operator.getByLabel('Camera', { exact: true })).not.toHaveValue('');
  await show.advance(500);
  await show.goButton.click();
  await film(show, 3);
  // The page is kept from the processor, until the camera is asked for less.
  const frameRateWhenBusy = () => {
    for (const until = performance.now() + 600; performance.now() < until; );
    return window.tracks.findLast(({ kind }) => kind === 'video').getSettings().frameRate;
  };
  await expect.poll(() => operator.evaluate(frameRateWhenBusy), { intervals: [10] }).toBeLessThanOrEqual(15);
  // A fake camera cannot be unplugged, so the page is told what it would be told.
  await operator.evaluate(() => {
    window.refusal = 'NotFoundError';
    window.tracks.findLast(({ kind }) => kind === 'video').dispatchEvent(new Event('ended'));
  });
  await expect(operator.getByText(/The camera “.+” has gone/)).toBeVisible();
  await film(show, 3);
  await expect(operator.getByText('Recording sound')).toBeVisible();
  await operator.evaluate(() => {
    window.refusal = null;
    navigator.mediaDevices.dispatchEvent(new Event('devicechange'));
  });
  await expect(operator.getByText('Recording sound')).toHaveCount(0);
  await film(show, 3);
  await show.button('Stop recording').click();
  await expect.poll(openKinds).toEqual([]);
  const run = show.stage.live.run.header.id;
  const { takes } = (await show.order({ type: 'readRecording', run })).result;
  expect(takes.map(({ hasPicture }) => hasPicture)).toEqual([true, false, true]);
  expect(readdirSync(join(show.folder, 'recordings', run))).toHaveLength(4);
  expect((await show.order({ type: 'exportRecording', run })).result.name).toMatch(/\.webm$/);
});
