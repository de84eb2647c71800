import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { serveBrowserMode } from '../../../electron/links/browser-mode';
import { storingProblem } from '../../../electron/media/inspect';
import { mediaIn } from '../../../shared/show/media';
import { addMedia, cut, png, sample, sendFile, wav } from '../../support/samples/media';
import { scratchFolder } from '../../support/scratch';
import { sealedFile } from '../../support/sockets';
import { emptyTheatre, restarted, theatreWithTroupe } from '../archive/support';
import { putInSetup } from '../archive/with-media';

const stored = ({ folder }) => readdirSync(join(folder, 'media'));
const SAMPLES = {
  'picture.jpg': 'image/jpeg',
  'picture.webp': 'image/webp',
  'picture.gif': 'image/gif',
  'tone.mp3': 'audio/mpeg',
  'tone.ogg': 'video/webm',
  'tone.flac': 'audio/x-flac',
  'tone.m4a': 'video/mp4',
};

async function served(theatre) {
  const server = await serveBrowserMode(theatre.stage, 'renderer', 0);
  onTestFinished(() => server.close());
  return server;
}

/** As the page at this address would ask. */
function ask(page, path, headers = {}) {
  const { origin, search } = new URL(page);
  return fetch(`${origin}${path}${search}`, { headers });
}

test('media are found anywhere in plain data, each once', () => {
  const [a, b] = ['a', 'b'].map((letter) => ({ hash: letter.repeat(64), name: letter, kind: 'sound' }));
  const lookalikes = [{ ...a, hash: '../keys' }, { hash: 'c'.repeat(64) }, null, 'a'];
  expect(mediaIn({ blocks: [{ sound: a }, { pad: [b, a] }], lookalikes })).toEqual([a, b]);
});

describe('adding a file', () => {
  test('copies it once, under its hash, however many pieces it takes and whatever it is called', async () => {
    const theatre = await emptyTheatre();
    const bytes = wav({ seconds: 60 });
    const hash = createHash('sha256').update(bytes).digest('hex');
    expect(await addMedia(theatre.stage, '../../../keys.wav', bytes)).toEqual({
      hash,
      name: '../../../keys.wav',
      kind: 'sound',
    });
    await addMedia(theatre.stage, 'again.mp3', bytes);
    expect(stored(theatre)).toEqual([hash]);
    expect(readFileSync(join(theatre.folder, 'media', hash)).equals(bytes)).toBe(true);
  });

  test('takes each format by its content, and serves it with that type', async () => {
    const theatre = await emptyTheatre();
    const { operatorUrl } = await served(theatre);
    const files = [
      [png(), 'image/png'],
      [wav(), 'audio/wav'],
      ...Object.entries(SAMPLES).map(([name, type]) => [sample(name), type]),
    ];
    for (const [bytes, type] of files) {
      const { hash } = await addMedia(
        theatre.stage,
        'page.html',
        bytes,
        type.startsWith('image') ? 'picture' : 'sound',
      );
      const { headers } = await ask(operatorUrl, `/media/${hash}`);
      expect(Object.fromEntries(headers)).toMatchObject({
        'content-type': type,
        'x-content-type-options': 'nosniff',
        'content-security-policy': "sandbox; default-src 'none'",
      });
    }
  });

  test('refuses by name what cannot be used, and keeps none of it', async () => {
    const theatre = await emptyTheatre();
    const refusals = [
      ['empty.png', Buffer.alloc(0), 'is empty'],
      ['notes.mp3', Buffer.from('Tags to mend'), 'is not a sound that Make Haste takes. Use MP3'],
      // Only the page draws one, so none is ever stored or served.
      ['logo.svg', Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'), 'is not a picture'],
      ['page.png', Buffer.from('<!doctype html><p>Hello'), 'is not a picture'],
      ['song.png', wav(), 'is a sound, and a picture is needed'],
      ['vast.png', png({ width: 21_000, height: 10_001 }), 'is 21000 by 10001 pixels, and the limit is 210 megapixels'],
      ['cut.wav', cut(wav()), 'is damaged or cut short'],
      ...['tone.mp3', 'tone.flac', 'tone.m4a', 'sting.aiff', 'film.mp4', 'film.webm', 'phone.mov'].map((name) => [
        name,
        cut(sample(name)),
        'is damaged or cut short',
      ]),
    ];
    for (const [name, bytes, reason] of refusals)
      await expect(addMedia(theatre.stage, name, bytes), name).rejects.toThrow(`${name} ${reason}`);
    expect(stored(theatre)).toEqual([]);
    await addMedia(theatre.stage, '50 MP.png', png({ width: 8192, height: 6144 }));
  });

  test.each([
    ['picture', png(), 100 * 2 ** 20, 'is larger than 100 MB, the limit for a picture.'],
    ['film', sample('film.mp4'), 4 * 2 ** 30, 'is larger than 4 GB, the limit for one file.'],
  ])('refuses a %s of one byte more than its limit', async (kind, bytes, limit, reason) => {
    const path = join(scratchFolder(), 'long');
    writeFileSync(path, bytes);
    truncateSync(path, limit);
    expect(await storingProblem(path, kind)).toBeNull();
    truncateSync(path, limit + 1);
    expect(await storingProblem(path, kind)).toBe(reason);
  });

  test('leaves nothing of one that loses a piece, is abandoned or is cut off by a quit', async () => {
    const theatre = await emptyTheatre();
    const file = await sendFile(theatre.stage, png());
    expect((await theatre.attempt('sendPiece', { file, at: 5, bytes: '' })).ruling.reason).toMatch(/lost on the way/);
    expect(stored(theatre)).toEqual([]);
    await sendFile(theatre.stage, png());
    theatre.clock.advance(61_000);
    await sendFile(theatre.stage, png());
    expect(stored(theatre)).toHaveLength(1);
    expect(stored(await restarted(theatre))).toEqual([]);
  });

  test('withdraws only what was new', async () => {
    const theatre = await emptyTheatre();
    const old = await addMedia(theatre.stage, 'old.png', png());
    await addMedia(theatre.stage, 'old again.png', png());
    const fresh = await addMedia(theatre.stage, 'new.wav', wav());
    for (const { hash } of [old, fresh]) await theatre.order('withdrawMedia', { hash });
    expect(stored(theatre)).toEqual([old.hash]);
  });
});

describe('serving', () => {
  test('gives the part that is asked for', async () => {
    const theatre = await emptyTheatre();
    const bytes = wav({ seconds: 20 });
    const { hash } = await addMedia(theatre.stage, 'music.wav', bytes);
    const { operatorUrl } = await served(theatre);
    const parts = {
      'bytes=10-19': [206, 10, 20],
      'bytes=300000-': [206, 300_000],
      'bytes=-7': [206, -7],
      nonsense: [200],
    };
    for (const [range, [status, ...slice]] of Object.entries(parts)) {
      const reply = await ask(operatorUrl, `/media/${hash}`, { range });
      expect(reply.status, range).toBe(status);
      expect(Buffer.from(await reply.arrayBuffer()).equals(bytes.subarray(...slice)), range).toBe(true);
    }
    expect((await ask(operatorUrl, `/media/${hash}`, { range: 'bytes=99999999-' })).status).toBe(416);
  });

  test('gives a screen only the present show’s media, and a phone none', async () => {
    const theatre = await theatreWithTroupe();
    const used = await addMedia(theatre.stage, 'used.wav', wav());
    const other = await addMedia(theatre.stage, 'other.png', png());
    await putInSetup(theatre, [used]);
    const { operatorUrl, audienceUrl } = await served(theatre);
    await theatre.order('enablePhones', { address: '127.0.0.1' });
    const { screen, join: visitor, remote } = theatre.view.status.door;
    const { result } = await theatre.stage.command(
      theatre.stage.connect({ role: 'visitor' }, () => {}),
      { type: 'takeSeat', seat: 'p1' },
    );
    const player = `${visitor.url}&seat=${result}`;
    const files = (page) => Promise.all([used, other].map(({ hash }) => sealedFile(page, hash)));
    const statuses = (page) =>
      Promise.all([used, other].map(async ({ hash }) => (await ask(page, `/media/${hash}`)).status));

    expect(await statuses(audienceUrl)).toEqual([404, 404]);
    for (const step of [() => theatre.order('setUp', { activity: 'cardenio' }), () => theatre.go()]) {
      await step();
      expect(await statuses(operatorUrl)).toEqual([200, 200]);
      expect(await statuses(audienceUrl)).toEqual([200, 404]);
      expect(await files(screen.url)).toEqual([{ type: 'audio/wav', bytes: wav() }, null]);
      for (const page of [visitor.url, remote.url, player, `${screen.url}X`])
        expect(await files(page)).toEqual([null, null]);
    }
    const atPhones = new URL(screen.url).origin;
    expect(await statuses(new URL(audienceUrl).origin)).toEqual([403, 403]);
    for (const page of [atPhones, `${atPhones}?code=${screen.code}`, atPhones + new URL(operatorUrl).search])
      expect(await statuses(page)).toEqual([404, 404]);
    for (const path of ['..%2Flibrary%2Fkeys%2Fcurrent.json', `${used.hash}/`, used.hash.toUpperCase(), ''])
      expect((await ask(operatorUrl, `/media/${path}`)).status, path).toBe(404);

    const { zip } = await theatre.order('packEverything');
    const packed = await Promise.all([operatorUrl, audienceUrl, screen.url].map((page) => ask(page, `/packed/${zip}`)));
    expect(packed.map(({ status }) => status)).toEqual([200, 404, 404]);
    expect(await sealedFile(screen.url, `../packed/${zip}`)).toBeNull();
  });
});

test('a missing or damaged file is named at set-up, does not stop GO, and is mended by adding it again', async () => {
  const theatre = await theatreWithTroupe();
  const files = { 'gone.wav': wav(), 'spoilt.wav': wav({ pitch: 550 }), 'sound.wav': wav({ pitch: 660 }) };
  const media = [];
  for (const [name, bytes] of Object.entries(files)) media.push(await addMedia(theatre.stage, name, bytes));
  await putInSetup(theatre, media);
  await theatre.order('setUp', { activity: 'cardenio' });
  const named = () => theatre.view.status.lostMedia.map(({ name, health }) => `${name} ${health}`);

  rmSync(join(theatre.folder, 'media', media[0].hash));
  writeFileSync(join(theatre.folder, 'media', media[1].hash), wav({ pitch: 551 }));
  theatre.stage.beat();
  await expect.poll(named).toEqual(['gone.wav missing', 'spoilt.wav damaged']);
  const { audienceUrl } = await served(theatre);
  expect((await ask(audienceUrl, `/media/${media[1].hash}`)).status).toBe(404);

  await addMedia(theatre.stage, 'spoilt.wav', files['spoilt.wav']);
  await expect.poll(named).toEqual(['gone.wav missing']);
  expect((await ask(audienceUrl, `/media/${media[1].hash}`)).status).toBe(200);
  await theatre.go();
  expect(theatre.view).toMatchObject({ place: { at: 'run' }, status: { alerts: [] } });
});
