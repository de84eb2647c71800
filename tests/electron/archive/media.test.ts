import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { mediaIn } from '../../../shared/show/media';
import { addMedia, cut, png, wav } from '../../support/samples/media';
import { scratchFolder } from '../../support/scratch';
import { emptyTheatre, restarted, theatreWithTroupe } from './support';
import { openSent, putInSetup, zippedBackup } from './with-media';

const FILES = { 'tune.wav': wav({ seconds: 30 }), 'poster.png': png() };
const stored = ({ folder }) => (existsSync(join(folder, 'media')) ? readdirSync(join(folder, 'media')).sort() : []);
const hashesOf = (media) => media.map(({ hash }) => hash).sort();
const pathOf = ({ folder }, { hash }) => join(folder, 'media', hash);

async function theatreWithMedia() {
  const theatre = await theatreWithTroupe();
  const media = [];
  for (const [name, bytes] of Object.entries(FILES)) media.push(await addMedia(theatre.stage, name, bytes));
  await putInSetup(theatre, media);
  return { theatre, media };
}

describe('a backup', () => {
  test('is plain text until it has media to carry', async () => {
    const theatre = await theatreWithTroupe();
    await addMedia(theatre.stage, 'unused.png', png());
    const { text, zip } = await theatre.order('packEverything');
    expect([zip, Object.keys(JSON.parse(text).data)]).toEqual([undefined, ['documents', 'runs']]);
  });

  test('carries what it uses to another computer, which changes only once it is taken', async () => {
    const { theatre, media } = await theatreWithMedia();
    await addMedia(theatre.stage, 'unused.png', png({ colour: '#000000' }));
    const backup = await zippedBackup(theatre);
    expect(Object.keys(unzipSync(backup)).sort()).toEqual([
      ...hashesOf(media).map((hash) => `media/${hash}`),
      'share.json',
    ]);

    const other = await emptyTheatre();
    const { additions, problems } = await openSent(other, backup);
    expect([additions.at(-1).label, problems]).toEqual(['2 pictures or sounds (1 MB)', []]);
    await other.order('closeShare');
    expect(stored(other)).toEqual([]);
    await openSent(other, backup);
    await other.order('takeShare', { choices: {} });
    expect(stored(other)).toEqual(hashesOf(media));
    for (const one of media) expect(readFileSync(pathOf(other, one)).equals(FILES[one.name])).toBe(true);
    expect((await openSent(other, backup)).additions).toEqual([]);
  });

  test('carries the media of an unfinished run that no set-up uses any more', async () => {
    const { theatre, media } = await theatreWithMedia();
    await theatre.begin('cardenio');
    await theatre.order('goHome');
    await putInSetup(theatre, []);
    expect(hashesOf(JSON.parse((await theatre.order('packEverything')).text).data.media)).toEqual(hashesOf(media));
  });

  test('names what it cannot carry, and mends it when it is handed back by the system', async () => {
    const { theatre, media } = await theatreWithMedia();
    const path = join(scratchFolder(), 'ours.makehaste');
    writeFileSync(path, await zippedBackup(theatre));
    writeFileSync(pathOf(theatre, media[0]), wav());
    expect((await theatre.attempt('packEverything')).ruling.reason).toBe(
      'The backup leaves out what could not be read: tune.wav.',
    );
    expect((await openSent(await emptyTheatre(), await zippedBackup(theatre))).problems).toEqual([
      'The sound “tune.wav” is neither in this file nor on this computer.',
    ]);

    await theatre.backstage.sharing.receive(path);
    await theatre.order('takeShare', { choices: {} });
    expect(readFileSync(pathOf(theatre, media[0])).equals(FILES['tune.wav'])).toBe(true);
    expect(existsSync(path)).toBe(true);
  });

  test('that is cut short or foreign is refused by name, and leaves nothing', async () => {
    const other = await emptyTheatre();
    const backup = await zippedBackup((await theatreWithMedia()).theatre);
    await expect(openSent(other, cut(backup))).rejects.toThrow(
      'ours.makehaste is damaged or cut short. Nothing was changed.',
    );
    const foreign = Buffer.from(zipSync({ 'letter.txt': strToU8('Dear all') }));
    await expect(openSent(other, foreign, 'a.zip')).rejects.toThrow('a.zip is not a Make Haste backup');
    expect(stored(other)).toEqual([]);
  });

  test('with a damaged part brings the rest, and nothing that it does not use', async () => {
    const { theatre, media } = await theatreWithMedia();
    const parts = unzipSync(await zippedBackup(theatre));
    parts[`media/${media[0].hash}`][1000] ^= 1;
    const other = await emptyTheatre();
    const { problems } = await openSent(
      other,
      Buffer.from(zipSync({ ...parts, [`media/${'a'.repeat(64)}`]: png(), 'media/x': png() }, { level: 0 })),
    );
    await other.order('takeShare', { choices: {} });
    expect(stored(other)).toEqual([media[1].hash]);
    expect(problems).toEqual(['The sound “tune.wav” is damaged in this file.']);
  });
});

test('a zip from the fixtures opens with its media', async () => {
  const theatre = await emptyTheatre();
  await theatre.backstage.sharing.receive('tests/fixtures/journal-2/zips/with-media.makehaste');
  await theatre.order('takeShare', { choices: {} });
  await theatre.order('setUp', { activity: 'cardenio' });
  const media = mediaIn(theatre.view.place.setup);
  expect([media.map(({ name }) => name), stored(theatre)]).toEqual([['tone.mp3', 'poster.png'], hashesOf(media)]);
});

test('a shared troupe carries its logo, and no other media', async () => {
  const { theatre, media } = await theatreWithMedia();
  await theatre.save('troupe', 'our-troupe', { name: 'Ours', people: [], face: { logo: media[1] } });
  const { zip } = await theatre.order('packDocument', { kind: 'troupe', id: 'our-troupe' });
  const parts = unzipSync(await buffer(theatre.stage.media.downloads.get(zip).content()));
  expect(Object.keys(parts)).toEqual(['share.json', `media/${media[1].hash}`]);
});

describe('clearing', () => {
  const counts = async (theatre) => {
    const { unused, onlyInBackups } = await theatre.order('surveyMedia');
    return [unused.count, onlyInBackups.count];
  };

  test('says how much, and takes only what nothing uses', async () => {
    const { theatre, media } = await theatreWithMedia();
    await addMedia(theatre.stage, 'spare.wav', wav({ seconds: 1 }));
    expect((await theatre.attempt('clearMedia')).ruling.reason).toBe('Cleared 1 picture or sound (44 kB).');
    expect(stored(theatre)).toEqual(hashesOf(media));
  });

  test('spares a run’s media, finished or in the bin, until it is deleted for good', async () => {
    const { theatre } = await theatreWithMedia();
    const run = await theatre.begin('cardenio');
    await putInSetup(theatre, []);
    expect(await counts(theatre)).toEqual([0, 0]);
    await theatre.order('goHome');
    await theatre.order('deleteRun', { run });
    expect(await counts(theatre)).toEqual([0, 0]);
    await theatre.order('restoreRun', { run });
    await theatre.order('resume', { run });
    await theatre.goUntil();
    await theatre.order('goHome');
    expect(await counts(theatre)).toEqual([0, 0]);
    await theatre.order('deleteRun', { run });
    expect(await counts(theatre)).toEqual([0, 0]);
    await theatre.order('eraseRun', { run });
    expect(await counts(theatre)).toEqual([2, 0]);
  });

  test('spares what a document that cannot be opened mentions', async () => {
    const theatre = await emptyTheatre();
    const logo = await addMedia(theatre.stage, 'logo.png', png());
    mkdirSync(join(theatre.folder, 'library/troupe'), { recursive: true });
    writeFileSync(join(theatre.folder, 'library/troupe/new.json'), JSON.stringify({ version: 99, data: { logo } }));
    expect(await counts(await restarted(theatre))).toEqual([0, 0]);
  });

  test('spares an automatic backup’s media, of which that has no copy, so that restoring it finds them', async () => {
    const { theatre, media } = await theatreWithMedia();
    await theatre.backstage.sharing.backups.make();
    const [{ name }] = theatre.backstage.sharing.backups.list();
    expect(statSync(join(theatre.folder, 'backups', name)).size).toBeLessThan(FILES['tune.wav'].length / 10);
    await putInSetup(theatre, []);
    await theatre.order('clearMedia');
    expect([await counts(theatre), stored(theatre)]).toEqual([[0, 2], hashesOf(media)]);
    await theatre.order('openBackup', { name });
    expect(theatre.view.place.archive.incoming.problems).toEqual([]);
    rmSync(join(theatre.folder, 'backups', name));
    expect(await counts(theatre)).toEqual([2, 0]);
  });
});
