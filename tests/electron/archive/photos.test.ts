import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { answerFile } from '../../../electron/links/file-routes';
import { addMedia, png, sample } from '../../support/samples/media';
import { PROFILE, photos, WHERE } from '../../support/samples/photos';
import { emptyTheatre, restarted, theatreWithTroupe } from './support';
import { troupeOf } from './theatre';
import { openSent, putInSetup, zippedBackup } from './with-media';

const hashOf = (bytes) => createHash('sha256').update(bytes).digest('hex');
const pathOf = ({ stage }, { hash }) => stage.media.pathOf(hash);

async function served({ stage }, { hash }, range) {
  const { body, headers } = await answerFile(stage, { pathname: `/media/${hash}`, range, viewer: { role: 'screen' } });
  const bytes = await buffer(body);
  expect(headers['Content-Length']).toBe(String(bytes.length));
  return bytes;
}

function expectOnlyPicture(bytes) {
  const text = Buffer.from(bytes).toString('latin1');
  expect(text).not.toContain(WHERE);
  expect(text).not.toContain('ftyp');
  expect(text).toContain(PROFILE);
}

/** As release 0.2.0 stored one: whole, and named by the hash of all of it. */
async function theatreWithOld(name, bytes) {
  const theatre = await theatreWithTroupe();
  const photo = { hash: hashOf(bytes), name, kind: 'picture' };
  mkdirSync(join(theatre.folder, 'media'), { recursive: true });
  writeFileSync(pathOf(theatre, photo), bytes);
  await putInSetup(theatre, [photo]);
  await theatre.order('setUp', { activity: 'cardenio' });
  return { theatre, photo };
}

describe.each(Object.entries(photos()))('%s', (name, bytes) => {
  test('is only a picture once it has been added, and is then added as it is', async () => {
    const theatre = await emptyTheatre();
    const photo = await addMedia(theatre.stage, name, bytes);
    const stored = readFileSync(pathOf(theatre, photo));
    expectOnlyPicture(stored);
    expect(hashOf(stored)).toBe(photo.hash);
    expect(await addMedia(theatre.stage, name, stored)).toEqual(photo);
  });

  test('from release 0.2.0 stays as it is, and is served and shared as only a picture', async () => {
    const { theatre, photo } = await theatreWithOld(name, bytes);
    const picture = await served(theatre, photo);
    expectOnlyPicture(picture);
    expect(await served(theatre, photo, 'bytes=20-')).toEqual(picture.subarray(20));
    await theatre.save('troupe', 'logo', { ...troupeOf(['Al']), face: { logo: photo } });
    const { zip } = await theatre.order('packDocument', { kind: 'troupe', id: 'logo' });
    expectOnlyPicture(await buffer(theatre.stage.media.downloads.get(zip).content()));
    expect(readFileSync(pathOf(theatre, photo))).toEqual(bytes);
  });
});

describe('a photograph from release 0.2.0', () => {
  const bytes = photos()['photo.jpg'];

  test('keeps its name from backup to backup, so its runs still show it', async () => {
    const { theatre: first, photo } = await theatreWithOld('photo.jpg', bytes);
    const picture = await served(first, photo);
    const run = await first.begin('cardenio');
    await first.order('goHome');
    expect(await openSent(first, await zippedBackup(first))).toMatchObject({
      additions: [],
      clashes: [],
      problems: [],
    });
    let theatre = first;
    for (let move = 0; move < 2; move++) {
      const backup = await zippedBackup(theatre);
      expectOnlyPicture(backup);
      theatre = await emptyTheatre();
      expect((await openSent(theatre, backup)).problems).toEqual([]);
      await theatre.order('takeShare', { choices: {} });
      theatre = await restarted(theatre);
      expect(await theatre.stage.media.healthOf(photo.hash)).toBe('whole');
    }
    await theatre.order('resume', { run });
    expect(await served(theatre, photo)).toEqual(picture);
    await theatre.stage.media.remove(photo.hash);
    expect(readdirSync(join(theatre.folder, 'media'))).toEqual([]);
  });

  test('is still found to be damaged in a file', async () => {
    const { theatre, photo } = await theatreWithOld('photo.jpg', bytes);
    const parts = unzipSync(await zippedBackup(theatre));
    parts[`media/${photo.hash}`][300] ^= 1;
    const { problems } = await openSent(await emptyTheatre(), Buffer.from(zipSync(parts)));
    expect(problems).toEqual(['The picture “photo.jpg” is damaged in this file.']);
  });

  test('is mended by adding it again', async () => {
    const { theatre, photo } = await theatreWithOld('photo.jpg', bytes);
    rmSync(pathOf(theatre, photo));
    theatre.stage.beat();
    await expect.poll(() => theatre.view.status.lostMedia).toHaveLength(1);
    expect(await addMedia(theatre.stage, 'photo.jpg', bytes)).toEqual(photo);
    expectOnlyPicture(await served(theatre, photo));
  });
});

test('a picture with nothing else in it is not changed', async () => {
  const theatre = await emptyTheatre();
  for (const bytes of [png(), sample('picture.webp'), sample('picture.gif')])
    expect((await addMedia(theatre.stage, 'plain', bytes, 'picture')).hash).toBe(hashOf(bytes));
});
