import { newBlock, numbered } from '../../shared/activities/workshop/plan/blocks';
import { TWO_TEAMS } from '../../shared/show/score';
import { bridgeTo } from '../support/bridge';
import { expect, test } from '../support/desktop';
import { chooseMedia, filmOn, mediaField, openWalkIn, sample } from '../support/samples/media';

test('a film is chosen for a block, is ready on its cue, obeys Hold and GO, and outlasts a kill', async ({ show }) => {
  const { operator, audience } = show;
  const blocks = numbered([
    { ...newBlock('talk', 5), title: 'Trailer' },
    { ...newBlock('talk'), title: 'After' },
  ]);
  const plan = {
    name: 'Tonight',
    startTime: null,
    finishTime: null,
    blocks,
    show: { hasAudience: true, score: TWO_TEAMS },
  };
  await (await bridgeTo(operator)).send({ type: 'save', kind: 'workshop-setup', id: 'current', data: { plan } });
  await show.editPlan(['Ada', 'Bo', 'Cyrus', 'Dee'], 'Show');
  await show.button('Picture and sound').click();
  for (const [name, reason] of [
    ['prores.mov', /is a film in Apple ProRes, .* Export it as MP4/],
    ['dolby.mp4', /is a film with its sound in Dolby Digital, .* with AAC sound/],
  ]) {
    await chooseMedia(show.dialog, 'Picture or film', { [name]: sample(name) }, { isTaken: false });
    await expect(mediaField(operator, 'Picture or film').getByRole('alert')).toHaveText(reason);
  }
  for (const name of ['phone.mov', 'film.webm', 'silent.webm', 'film.mp4'])
    await chooseMedia(show.dialog, 'Picture or film', { [name]: sample(name) });
  await show.shoot('film-chosen', { operator });
  await operator.keyboard.press('Escape');
  await expect(operator.getByRole('row', { name: /Trailer/ })).toContainText('21 s');

  await show.go('Begin');
  await expect.poll(() => audience.locator('video').evaluate(({ readyState }) => readyState)).toBe(4);
  expect(await filmOn(audience)).toBe(null);
  await show.go('Start Trailer');
  await expect.poll(() => filmOn(audience)).toMatchObject({ colour: 'green', isPaused: false });
  await audience.keyboard.press('Escape');
  await expect.poll(() => filmOn(audience)).toBe(null);
  const held = await audience.locator('video').evaluate(({ paused, currentTime }) => ({ paused, currentTime }));
  expect(held.paused).toBe(true);
  await show.advance(60_000);
  await show.go('Resume');
  for (const page of [audience, operator])
    await expect.poll(() => filmOn(page)).toMatchObject({ colour: 'green', isPaused: false });
  await show.shoot('film');

  await show.advance(8000);
  await audience.keyboard.press('F2');
  await expect(audience.locator('.room')).toContainText(/0Reds1Blues/);
  await show.stop('SIGKILL');
  await show.launch();
  await expect(show.audience.locator('.room')).toContainText('A short pause');
  await expect.poll(() => show.audience.locator('video').evaluate(({ currentTime }) => currentTime)).toBeGreaterThan(8);
  expect(await filmOn(show.audience)).toBe(null);
  await show.go('Resume');
  for (const page of [show.audience, show.operator])
    await expect.poll(() => filmOn(page)).toMatchObject({ isPaused: false });
  await show.go('End the film');
  await expect.poll(() => filmOn(show.audience)).toBe(null);
  await expect(show.audience.locator('.room')).toContainText(/0Reds1Blues/);
  await expect(show.button('Play the film')).toBeVisible();
  await show.shoot('film-ended');
});

test('a phone’s photographs are upright on the projector, and what is odd is taken', async ({ show }) => {
  const { operator, audience } = show;
  await openWalkIn(show);
  const samples = (...names) => Object.fromEntries(names.map((name) => [name, sample(name)]));
  await chooseMedia(operator, 'Walk-in pictures', samples('phone-portrait.jpg', 'photo.heic', 'picture.avif'));
  await chooseMedia(operator, 'Walk-in music', samples('sting.aiff', 'padded.mp3', 'rf64.wav', 'tagged.opus'));
  const heic = mediaField(operator, 'Walk-in pictures').getByRole('group', { name: 'photo.heic' }).locator('img');
  await expect.poll(() => heic.evaluate(({ naturalWidth }) => naturalWidth)).toBe(320);
  await operator.keyboard.press('Escape');
  await show.go('Begin');
  await show.advance(8000);
  // The word on it is white, and at the top when it is upright.
  const drawn = await audience.locator('canvas').evaluate((canvas) => {
    const { width, height } = canvas;
    const { data } = canvas.getContext('2d').getImageData(0, 0, width, height);
    return {
      shape: width / height,
      lowestWhite: data.findLastIndex((byte, at) => at % 4 === 0 && byte > 200) / data.length,
    };
  });
  expect(drawn.shape).toBeCloseTo(0.75, 2);
  expect(drawn.lowestWhite).toBeCloseTo(0.22, 1);
  await show.shoot('portrait');
});
