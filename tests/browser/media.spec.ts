import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { imageSize } from 'image-size';
import { expect, test } from '../support/browser';
import { expectAccessible } from '../support/checks/inspect';
import {
  addMedia,
  chooseMedia,
  cut,
  filmOn,
  hearFrom,
  mediaField,
  openWalkIn,
  png,
  sample,
  wav,
} from '../support/samples/media';
import { photos } from '../support/samples/photos';

test.use({ takesScreenshots: true });

const samples = (...names) => Object.fromEntries(names.map((name) => [name, sample(name)]));

const drawn = (page, bytes) =>
  page.evaluate(async (numbers) => {
    const bitmap = await createImageBitmap(new Blob([new Uint8Array(numbers)]));
    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
    context.drawImage(bitmap, 0, 0);
    return { width: bitmap.width, pixels: context.getImageData(0, 0, bitmap.width, bitmap.height).data.join() };
  }, Array.from(bytes));

test('files are chosen, dropped, tried, put in order, missed and cleared', async ({ show }) => {
  const { operator } = show;
  await openWalkIn(show);
  const [music, pictures] = [mediaField(operator, 'Walk-in music'), mediaField(operator, 'Walk-in pictures')];
  const names = (field) => field.locator('.media-row bdi');
  await chooseMedia(operator, 'Walk-in music', {
    'long.wav': wav({ seconds: 120 }),
    ...samples('tone.mp3', 'tone.ogg', 'tone.flac', 'tone.m4a'),
  });
  await chooseMedia(operator, 'Walk-in pictures', samples('picture.jpg', 'picture.webp', 'picture.gif'));

  await chooseMedia(operator, 'Walk-in music', samples('lossless.m4a'), { isTaken: false });
  await expect(music.getByRole('alert')).toHaveText(/^lossless.m4a is a sound in Apple Lossless/);
  const dataTransfer = await operator.evaluateHandle(
    (files) => {
      const transfer = new DataTransfer();
      for (const [name, bytes] of files) transfer.items.add(new File([new Uint8Array(bytes)], name));
      window.addEventListener('drop', () => Object.assign(window, { hasSeenDrop: true }));
      return transfer;
    },
    [
      ['spoilt.png', [...png().fill(7, 58, 68)]],
      ['<b>dropped.png', [...png()]],
    ],
  );
  await pictures.dispatchEvent('drop', { dataTransfer });
  await expect(pictures.getByRole('alert')).toHaveText(/^spoilt.png is damaged/);
  await expect(names(pictures).last()).toHaveText('<b>dropped.png');
  expect(await operator.evaluate(() => window.hasSeenDrop)).toBeUndefined();
  expect(readdirSync(join(show.folder, 'media'))).toHaveLength(9);

  const row = (name) => music.getByRole('group', { name });
  await row('tone.mp3').getByRole('button', { name: 'Earlier' }).click();
  await row('long.wav').getByRole('button', { name: 'Listen' }).click();
  await row('long.wav').getByRole('button', { name: 'Stop' }).click();
  await row('tone.ogg').getByRole('button', { name: 'Remove' }).click();
  await show.button('Put back tone.ogg').click();
  await row('tone.m4a').getByRole('button', { name: 'Remove' }).click();
  await expect(names(music)).toHaveText(['tone.mp3', 'long.wav', 'tone.ogg', 'tone.flac']);
  await show.shoot('media-fields', { operator });
  await expectAccessible(operator, 'the media fields');

  const [short, long] = show.stage.snapshot.show.walkIn.music;
  expect(await hearFrom(show.audience, long.hash, 110)).toEqual({ isHeard: true, from: 110, length: 120 });

  await show.dialog.getByRole('button', { name: 'Close' }).click();
  rmSync(show.stage.media.pathOf(short.hash));
  await show.advance(0);
  await expect(operator.getByText('“tone.mp3” is missing.')).toBeVisible();
  await expect(show.goButton).toBeEnabled();
  await show.shoot('media-missing', { operator });

  await show.button('Home').click();
  await operator.getByRole('button', { name: /^Archive/ }).click();
  await operator.getByRole('radio', { name: /^Backup/ }).check();
  await expect(operator.getByText('Unused: 1 picture or sound (8 kB).')).toBeVisible();
  await show.shoot('media-archive', { operator });
  await show.button('Clear what is unused').click();
  await show.button('Clear for good').click();
  await expect(operator.getByText('None to clear')).toBeVisible();
  expect(readdirSync(join(show.folder, 'media'))).toHaveLength(7);
});

test('a photograph looks just as it did, and is the same way up, with only its picture left', async ({ show }) => {
  for (const [name, bytes] of Object.entries(photos())) {
    const { hash } = await addMedia(show.stage, name, bytes);
    const bare = await drawn(show.operator, readFileSync(show.stage.media.pathOf(hash)));
    expect(bare, name).toEqual(await drawn(show.operator, bytes));
    if (name === 'photo.jpg') expect(bare.width).toBe(36);
  }
});

test('a drawing is only a picture, an animation moves, a dark logo has a plate, and half a picture is refused', async ({
  show,
}) => {
  const { operator, audience } = show;
  await openWalkIn(show);
  const script = '<script>document.title = "ran"</script>';
  const svg = `<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 80 40">${script}<circle cx="20" cy="20" r="16" fill="gold"/></svg>`;
  await chooseMedia(operator, 'Walk-in pictures', {
    ...samples('moving.webp', 'slide.jfif', 'photo.heic', 'picture.avif'),
    'drawing.svg': Buffer.from(svg),
  });
  const drawing = readFileSync(show.stage.media.pathOf(show.stage.snapshot.show.walkIn.pictures.at(-1).hash));
  expect(imageSize(drawing)).toEqual({ type: 'png', width: 4096, height: 2048 });
  const halves = {
    'a.png': png(),
    ...samples('picture.jpg', 'picture.webp', 'picture.gif', 'picture.avif', 'photo.heic'),
  };
  const cuts = Object.entries(halves).map(([name, bytes]) => [`cut ${name}`, cut(bytes)]);
  await chooseMedia(operator, 'Walk-in pictures', Object.fromEntries(cuts), { isTaken: false });
  await expect(mediaField(operator, 'Walk-in pictures').getByRole('alert')).toHaveText(
    cuts.map(([name]) => `${name} is damaged or cut short. Try another copy of it.`).join('\n'),
  );

  await show.dialog.getByRole('radio', { name: 'The troupe’s face' }).check();
  await chooseMedia(operator, 'Logo', samples('dark-logo.png'));
  await expect(audience.locator('.crest img')).toHaveCSS('background-color', 'rgb(246, 237, 216)');
  await show.shoot('dark-logo');
  await operator.keyboard.press('Escape');
  await show.go('Begin');
  await show.advance(8000);
  const isGreen = async () => {
    const shot = await audience.screenshot({ clip: { x: 600, y: 300, width: 1, height: 1 } });
    const [red, green] = (await drawn(operator, shot)).pixels.split(',').map(Number);
    return red < 50 && green > 200;
  };
  await expect.poll(isGreen, { intervals: [30] }).toBe(true);
});

test('a film plays in browser mode, and on another screen', async ({ show }) => {
  await openWalkIn(show);
  await chooseMedia(show.operator, 'Walk-in pictures', samples('film.mp4'));
  await show.shoot('walk-in-film', { operator: show.operator });
  await show.operator.keyboard.press('Escape');
  const screen = await show.phoneAt((await show.enablePhones()).screen.url);
  await show.go('Begin');
  await show.advance(11_000);
  for (const page of [show.audience, screen])
    await expect.poll(() => filmOn(page)).toMatchObject({ colour: 'green', isPaused: false });
});
