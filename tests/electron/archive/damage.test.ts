import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { wantedFrom } from '../../../electron/archive/carried-media';
import { sharedFormats } from '../../../electron/archive/pack';
import { readShare } from '../../../electron/archive/share-source';
import { unpack, unpackJournal } from '../../../electron/archive/unpack';
import { addMedia, png } from '../../support/samples/media';
import { scratchFolder } from '../../support/scratch';
import { emptyTheatre, theatreWithTroupe } from './support';
import { troupeOf } from './theatre';
import { openSent, zippedBackup } from './with-media';

const LOGO = png({ width: 8, height: 8 });

async function theatreWithLogo() {
  const theatre = await emptyTheatre();
  const logo = await addMedia(theatre.stage, 'logo.png', LOGO);
  await theatre.save('troupe', 'ours', { ...troupeOf(['Zoë'], 'Owls'), face: { logo } });
  return { theatre, logo };
}

function flipped(bytes, at, bit) {
  const copy = Buffer.from(bytes);
  copy[at] ^= 1 << bit;
  return copy;
}

/** What a file would bring, or null if the user is told that something is wrong with it. */
async function broughtBy(bytes, path, { stage }) {
  writeFileSync(path, bytes);
  const source = await readShare('ours', path);
  const file = typeof source === 'string' ? source : await unpack(source.text, sharedFormats(stage));
  if (typeof file === 'string') return null;
  const { problems } = await wantedFrom(source.carrier, stage.media, file.media);
  if (problems.length + file.problems.length > 0) return null;
  return {
    documents: file.documents.map(({ format, id, data }) => [format.kind, id, data]),
    runs: file.runs.map(({ record, journal }) => [record, journal && unpackJournal(journal)]),
    media: file.media,
    carried: source.carrier?.sizes,
  };
}

/** The places at which one flipped bit changes what the file brings, and nothing is said. */
async function silentFlips(bytes, theatre, step = 1) {
  const path = join(scratchFolder(), 'ours.makehaste');
  const whole = await broughtBy(bytes, path, theatre);
  expect(whole).not.toBeNull();
  const silent = [];
  for (let place = 0; place < bytes.length * 8; place += step) {
    const brought = await broughtBy(flipped(bytes, place >> 3, place & 7), path, theatre);
    if (brought && !isDeepStrictEqual(brought, whole)) silent.push(place);
  }
  return silent;
}

describe('one flipped bit is named, or changes nothing', { timeout: 60_000 }, () => {
  test('in a zip, even on the computer that has its picture', async () => {
    const { theatre } = await theatreWithLogo();
    expect(await silentFlips(await zippedBackup(theatre), theatre, 7)).toEqual([]);
  });

  test('in an automatic backup', async () => {
    const { theatre } = await theatreWithLogo();
    const { backups } = theatre.backstage.sharing;
    await backups.make();
    const bytes = readFileSync(join(theatre.folder, 'backups', backups.list()[0].name));
    expect(await silentFlips(bytes, theatre, 3)).toEqual([]);
  });

  test('in a plain backup with a run', async () => {
    const theatre = await theatreWithTroupe();
    await theatre.begin('raven');
    const { text } = await theatre.order('packEverything');
    expect(await silentFlips(Buffer.from(text), theatre, 17)).toEqual([]);
  });
});

test('altered text costs only its part, and new line breaks cost nothing', async () => {
  const theatre = await theatreWithTroupe();
  await theatre.play();
  const { name, text } = await theatre.order('packEverything');
  const other = await emptyTheatre();
  expect(await other.preview({ name, text: text.replace('Tomasz', 'Tomasx') })).toMatchObject({
    newRuns: 1,
    problems: ['The troupe “Our troupe” is damaged: it is not as it was saved.'],
  });
  const indented = JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n');
  expect((await other.preview({ name, text: indented })).problems).toEqual([]);
});

test('a zip from release 0.2.0, which has only its CRC, is refused if its text is altered', async () => {
  const parts = unzipSync(readFileSync('tests/fixtures/journal-2/zips/with-media.makehaste'));
  const stored = Buffer.from(zipSync(parts, { level: 0 }));
  await expect(openSent(await emptyTheatre(), flipped(stored, stored.indexOf('tone.mp3'), 0))).rejects.toThrow(
    'ours.makehaste is damaged or cut short.',
  );
});

test('a zip whose directory misnames its text is called damaged, and not foreign', async () => {
  const { theatre } = await theatreWithLogo();
  const backup = await zippedBackup(theatre);
  await expect(openSent(theatre, flipped(backup, backup.lastIndexOf('share.json'), 0))).rejects.toThrow('is damaged');
});

describe('a backup that was zipped again', () => {
  const inFolder = (parts, rename) =>
    Object.fromEntries(Object.entries(parts).map(([name, bytes]) => [rename(name), bytes]));
  const macExtras = (parts) => inFolder(parts, (name) => `__MACOSX/${name.replace(/[^/]+$/, '._$&')}`);
  const WAYS = {
    'in its folder': (zip) => inFolder(unzipSync(zip), (name) => `Autumn/Bäckup/${name}`),
    'on Windows': (zip) => inFolder(unzipSync(zip), (name) => `Backup\\${name.replace('/', '\\')}`),
    'on macOS': (zip) => {
      const parts = inFolder(unzipSync(zip), (name) => `Backup/${name}`);
      return { ...macExtras(parts), 'Backup/': new Uint8Array(), 'Backup/.DS_Store': LOGO, ...parts };
    },
    'whole, for e-mail': (zip) => ({ '._Ours.makehaste': LOGO, 'Ours.makehaste': zip }),
  };

  test.each(Object.keys(WAYS))('%s opens with its picture', async (way) => {
    const { theatre, logo } = await theatreWithLogo();
    const other = await emptyTheatre();
    const again = Buffer.from(zipSync(WAYS[way](await zippedBackup(theatre))));
    expect((await openSent(other, again, 'Backup.zip')).problems).toEqual([]);
    await other.order('takeShare', { choices: {} });
    expect(other.stage.library.all({ kind: 'troupe' })).toMatchObject([{ data: { name: 'Owls' } }]);
    expect(readFileSync(other.stage.media.pathOf(logo.hash))).toEqual(LOGO);
  });

  test('opens if it was plain text, and says so if there are several', async () => {
    const text = Buffer.from((await (await theatreWithTroupe()).order('packEverything')).text);
    const other = await emptyTheatre();
    const one = { 'Mail/Ours.MAKEHASTE': text };
    expect(await openSent(other, Buffer.from(zipSync({ ...one, ...macExtras(one) })))).toMatchObject({
      additions: [{ label: 'The troupe “Our troupe”' }],
      problems: [],
    });
    await expect(openSent(other, Buffer.from(zipSync({ ...one, 'b.makehaste': text })), 'a.zip')).rejects.toThrow(
      'a.zip holds 2 backups or shared files. Unzip it, and open one at a time.',
    );
  });
});
