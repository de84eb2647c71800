import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { excerptsOf } from '../../../electron/media/excerpts';
import { withBroughtTracks } from '../../../electron/media/ogg-flac';
import { gainOf, levellingFor } from '../../../shared/show/loudness';
import { addMedia, sample, wav } from '../../support/samples/media';
import { emptyTheatre, theatreWithTroupe } from '../archive/support';
import { openSent, putInSetup, zippedBackup } from '../archive/with-media';

/** In the tags of the samples: a title, an artist and a place. */
const PRIVATE = /Bankside|51\.508/;
const TAGGED = ['mp3', 'ogg', 'opus', 'oga', 'flac', 'm4a', 'wav'].map((ending) => `tagged.${ending}`);
const id3 = (length) =>
  Buffer.concat([Buffer.from([0x49, 0x44, 0x33, 3, 0, 0, 0, 0, length >> 7, length & 127]), Buffer.alloc(length)]);
const inStore = ({ stage }, { hash }, use) => withBroughtTracks(stage.media.pathOf(hash), 0, use);
const secondsOf = (theatre, media) => inStore(theatre, media, ({ input }) => input.computeDuration());

describe('a file that a browser plays is taken', () => {
  const m4a = sample('tone.m4a');
  test.each([
    ['an MP3 with leading zeros', sample('padded.mp3'), 1],
    [
      'an MP3 with a long tag and then padding',
      Buffer.concat([id3(9000), Buffer.alloc(9000), sample('padded.mp3')]),
      1,
    ],
    ['RF64', sample('rf64.wav'), 0.5],
    ['FLAC in Ogg', sample('tagged.oga'), 1],
    ['AIFF', sample('sting.aiff'), 0.5],
    ['a WAV whose length was never written', wav().fill(0xff, 4, 8).fill(0xff, 40, 44), 0.5],
    ['an M4A after an ID3 tag', Buffer.concat([id3(200), m4a]), 2],
    ['an M4A before an ID3 tag', Buffer.concat([m4a, Buffer.from('TAGOverture'.padEnd(128))]), 2],
    ['an M4A of another brand', Buffer.from(m4a).fill('MSNV', 8, 12), 2],
    ['the sound of a film', sample('film.webm'), 3],
  ])('%s', async (_, bytes, seconds) => {
    const theatre = await emptyTheatre();
    const sound = await addMedia(theatre.stage, 'sound', bytes);
    expect(sound.kind).toBe('sound');
    expect(await secondsOf(theatre, sound)).toBeCloseTo(seconds, 0);
    expect(await inStore(theatre, sound, async ({ video }) => video)).toBeUndefined();
  });

  test('an AIFF’s tags are not played as noise', async () => {
    const theatre = await emptyTheatre();
    expect(await secondsOf(theatre, await addMedia(theatre.stage, 'a.aiff', sample('tagged.aiff')))).toBe(0.3);
  });

  test('a padded GIF is the GIF', async () => {
    const { stage } = await emptyTheatre();
    const gif = sample('picture.gif');
    expect(await addMedia(stage, 'a.gif', Buffer.concat([gif, Buffer.alloc(500)]))).toEqual(
      await addMedia(stage, 'a.gif', gif),
    );
  });

  test('a film is told by its length and sound, and keeps its turn', async () => {
    const theatre = await emptyTheatre();
    const add = (name) => addMedia(theatre.stage, name, sample(name));
    expect(await add('film.mp4')).toEqual({ hash: expect.any(String), name: 'film.mp4', kind: 'film', seconds: 20 });
    // A recorder wrote this with no length.
    expect(await add('silent.webm')).toMatchObject({ kind: 'film', seconds: 1, isSilent: true });
    expect(await inStore(theatre, await add('phone.mov'), ({ video }) => video.getRotation())).toBe(270);
  });
});

test('what cannot be played is named for what it is, with what to do', async () => {
  const theatre = await emptyTheatre();
  const refusals = [
    ['lossless.m4a', 'sound', /is a sound in Apple Lossless \(ALAC\), .* Export it as MP3/],
    ['adpcm.wav', 'sound', /is a sound in an unusual form, .* Export it as MP3/],
    ['speex.ogg', 'sound', /is a sound in an unusual form/],
    ['old.avi', 'pictureOrFilm', /is a film in AVI, .* Export it as MP4/],
    ['film.mp4', 'picture', /is a film, and a picture is needed here/],
    ['tone.m4a', 'pictureOrFilm', /is a sound, and a picture or film is needed here/],
    ['silent.webm', 'sound', /is a film with no sound/],
  ];
  for (const [name, slot, reason] of refusals)
    await expect(addMedia(theatre.stage, name, sample(name), slot), name).rejects.toThrow(reason);
  await expect(addMedia(theatre.stage, 'poster', Buffer.from('%PDF-1.7\n'), 'picture')).rejects.toThrow(
    'its format is PDF',
  );
  expect(readdirSync(join(theatre.folder, 'media'))).toEqual([]);
});

describe('tags and places', () => {
  test.each([...TAGGED, 'tagged.aiff', 'film.mp4', 'film.webm', 'phone.mov'])(
    '%s loses them as it is added, and travels',
    async (name) => {
      expect(sample(name).toString('latin1')).toMatch(PRIVATE);
      const theatre = await theatreWithTroupe();
      const media = await addMedia(theatre.stage, name, sample(name));
      expect(await addMedia(theatre.stage, name, sample(name))).toEqual(media);
      await putInSetup(theatre, [media]);
      const backup = await zippedBackup(theatre);
      expect(backup.toString('latin1')).not.toMatch(PRIVATE);
      const there = await emptyTheatre();
      expect((await openSent(there, backup)).problems).toEqual([]);
      await there.order('takeShare', { choices: {} });
      expect(readFileSync(there.stage.media.pathOf(media.hash))).toEqual(
        readFileSync(theatre.stage.media.pathOf(media.hash)),
      );
    },
  );

  test.each([...TAGGED, 'film.mp4'])(
    '%s, stored whole as a sound by 0.2.0, stays so and leaves without them',
    async (name) => {
      const first = await theatreWithTroupe();
      const bytes = sample(name);
      const sound = { hash: createHash('sha256').update(bytes).digest('hex'), name, kind: 'sound' };
      mkdirSync(join(first.folder, 'media'), { recursive: true });
      writeFileSync(first.stage.media.pathOf(sound.hash), bytes);
      await putInSetup(first, [sound]);
      let theatre = first;
      for (let move = 0; move < 2; move++) {
        const backup = await zippedBackup(theatre);
        expect(backup.toString('latin1')).not.toMatch(PRIVATE);
        theatre = await emptyTheatre();
        expect((await openSent(theatre, backup)).problems).toEqual([]);
        await theatre.order('takeShare', { choices: {} });
        expect(await secondsOf(theatre, sound)).toBeCloseTo(await secondsOf(first, sound), 0);
      }
      expect(readFileSync(first.stage.media.pathOf(sound.hash))).toEqual(bytes);
    },
  );
});

describe('levelling', () => {
  const RATE = 8000;
  const tone = (level, seconds) => Float32Array.from({ length: seconds * RATE }, (_, at) => level * Math.sin(at));
  const levelling = (samples, peak = Math.max(...samples)) => levellingFor([samples, samples], RATE, peak);

  test('brings a loud and a quiet sound to one loudness', () => {
    const [loud, quiet] = [0.9, 0.03].map((level) => level * gainOf({ levelling: levelling(tone(level, 2)) }));
    expect(loud / quiet).toBeCloseTo(1, 1);
  });

  test('passes over silence, and never raises a peak past full scale', () => {
    expect(levelling(Float32Array.from([...tone(0.5, 5), ...tone(0, 5)]))).toBeCloseTo(levelling(tone(0.5, 5)), 0);
    expect(levelling(tone(0.01, 2), 0.5)).toBe(6);
    expect(levelling(tone(0, 1))).toBe(0);
  });

  test('hears two minutes of a long file, from its start to its end', async () => {
    const theatre = await emptyTheatre();
    const bytes = wav({ seconds: 600, rate: RATE });
    const { hash } = await addMedia(theatre.stage, 'fades.wav', bytes.fill(0, bytes.length / 2));
    const excerpts = await excerptsOf(theatre.stage.media.pathOf(hash));
    const samples = await Promise.all(excerpts.map(async (one) => new Int16Array(await one.arrayBuffer(), 44)));
    expect(samples.map(({ length }) => Math.round(length / RATE))).toEqual(Array(12).fill(10));
    expect(samples.map((one) => one.at(-1) !== 0 || one.at(-2) !== 0)).toEqual(
      [true, false].flatMap((is) => Array(6).fill(is)),
    );
  });
});
