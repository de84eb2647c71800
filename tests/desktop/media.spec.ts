import { createHash } from 'node:crypto';
import { expect, test } from '../support/desktop';
import { chooseMedia, hearFrom, mediaField, openWalkIn, png, sample, wav } from '../support/samples/media';

const hashOf = (bytes) => createHash('sha256').update(bytes).digest('hex');

test('sounds stream and seek in both windows, and the audience’s has only the show’s own files', async ({ show }) => {
  const { operator, audience } = show;
  const [music, poster] = [wav({ seconds: 300 }), png()];
  await openWalkIn(show);
  const others = ['tone.mp3', 'tone.ogg', 'tone.flac', 'tone.m4a'].map((name) => [name, sample(name)]);
  await chooseMedia(operator, 'Walk-in music', { 'long.wav': music, ...Object.fromEntries(others) });
  await chooseMedia(operator, 'Walk-in music', { 'lossless.m4a': sample('lossless.m4a') }, { isTaken: false });
  await expect(mediaField(operator, 'Walk-in music').getByRole('alert')).toHaveText(
    /^lossless.m4a is a sound in Apple Lossless/,
  );
  await chooseMedia(operator, 'Walk-in pictures', { 'poster.png': poster });
  for (const page of [operator, audience])
    expect(await hearFrom(page, hashOf(music), 280)).toEqual({ isHeard: true, from: 280, length: 300 });

  // Chromium logs each refusal.
  show.expectedError = /status of 40[34]/;
  const statusIn = (page, isSigned = true) =>
    page.evaluate(
      async ([hash, isSigned]) =>
        (await fetch(`/media/${hash}?${isSigned ? window.stageBridge.credential : ''}`, { cache: 'no-store' })).status,
      [hashOf(poster), isSigned],
    );
  expect([await statusIn(audience), await statusIn(audience, false)]).toEqual([200, 403]);
  await mediaField(operator, 'Walk-in pictures').getByRole('button', { name: 'Remove' }).click();
  await show.caughtUp();
  expect([await statusIn(audience), await statusIn(operator)]).toEqual([404, 200]);
});
