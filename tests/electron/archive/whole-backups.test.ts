import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { writeBackup } from '../../../electron/archive/rescue';
import { realDisk } from '../../../electron/storage/disk';
import { USUAL_PLAN } from '../../../shared/activities/workshop/content/plans';
import { addMedia, png } from '../../support/samples/media';
import { scratchFolder } from '../../support/scratch';
import { serve } from '../../support/serve';
import { dial } from '../../support/sockets';
import { emptyTheatre, restarted, theatreWithTroupe } from './support';
import { NAMES, troupeOf } from './theatre';
import { openSent, putInSetup, zippedBackup } from './with-media';

const contentOf = ({ stage }, zip) => buffer(stage.media.downloads.get(zip).content());

/** Its one picture is used only by the journal of a finished run. */
async function theatreWithOldPoster() {
  const theatre = await theatreWithTroupe();
  const poster = await addMedia(theatre.stage, 'poster.png', png());
  await putInSetup(theatre, [poster]);
  const run = await theatre.begin('cardenio');
  await theatre.goUntil();
  await theatre.order('goHome');
  await putInSetup(theatre, []);
  return { theatre, poster, run };
}

async function expectToBring(bytes, { hash }) {
  const other = await emptyTheatre();
  expect(await openSent(other, bytes)).toMatchObject({ newRuns: 1, problems: [] });
  await other.order('takeShare', { choices: {} });
  expect(await other.stage.media.healthOf(hash)).toBe('whole');
}

test('a finished run’s picture outlasts clearing, and a backup carries it', async () => {
  const { theatre, poster } = await theatreWithOldPoster();
  expect((await theatre.attempt('clearMedia')).ruling.reason).toBe('Nothing is unused.');
  await expectToBring(await zippedBackup(theatre), poster);
});

describe('an automatic backup with a picture', () => {
  async function backedUp() {
    const made = await theatreWithOldPoster();
    await made.theatre.backstage.sharing.backups.make();
    const [{ name }] = (await made.theatre.order('listBackups')).automatic;
    return { ...made, name, path: join(made.theatre.folder, 'backups', name) };
  }

  test('does not pass for whole, in the folder or on another computer', async () => {
    const { name, path } = await backedUp();
    expect(name).toMatch(/Z-without-pictures-or-sounds\.makehaste$/);
    expect((await openSent(await emptyTheatre(), readFileSync(path))).problems).toEqual([
      expect.stringContaining('“Save a copy”'),
      'The picture “poster.png” is neither in this file nor on this computer.',
    ]);
  });

  test('is whole once a copy is saved, though its run has gone since', async () => {
    const { theatre, poster, run, name } = await backedUp();
    await theatre.order('deleteRun', { run });
    await theatre.order('eraseRun', { run });
    await theatre.order('clearMedia');
    const { result, ruling } = await theatre.attempt('packBackupCopy', { name });
    expect([result.name, ruling]).toEqual([
      expect.stringMatching(/^Make Haste backup 2026-01-1\d\.makehaste$/),
      undefined,
    ]);
    await expectToBring(await contentOf(theatre, result.zip), poster);
  });

  test('from release 0.2.0, which did not list it, is copied with it too', async () => {
    const { theatre, poster, name, path } = await backedUp();
    const old = JSON.parse(readFileSync(path), (key, value) =>
      ['checksum', 'media'].includes(key) ? undefined : value,
    );
    writeFileSync(path, `${JSON.stringify(old)}\n`);
    await expectToBring(await contentOf(theatre, (await theatre.order('packBackupCopy', { name })).zip), poster);
  });

  test('says what its copy lacks, and so does the copy', async () => {
    const { theatre, poster, name, path } = await backedUp();
    rmSync(theatre.stage.media.pathOf(poster.hash));
    writeFileSync(path, readFileSync(path, 'utf8').replace('Tomasz', 'Tomasx'));
    const { result, ruling } = await theatre.attempt('packBackupCopy', { name });
    const faults = /The troupe “Our troupe” is damaged.*poster\.png/;
    expect(ruling.reason).toMatch(faults);
    expect((await (await emptyTheatre()).preview(result)).problems.join(' ')).toMatch(faults);
    rmSync(path);
    expect((await theatre.attempt('packBackupCopy', { name })).ruling.kind).toBe('refused');
  });
});

describe('while saving fails', () => {
  /** A real folder that takes no write while `isFull`. */
  function fillableDisk(folder) {
    const real = realDisk(folder);
    const disk = { ...real, isFull: false };
    const unlessFull =
      (write) =>
      (...args) => {
        if (disk.isFull) throw Object.assign(new Error('ENOSPC'), { code: 'ENOSPC' });
        return write(...args);
      };
    for (const name of ['replace', 'move', 'copy', 'remove']) disk[name] = unlessFull(real[name]);
    disk.open = unlessFull((path) => {
      const file = real.open(path);
      return { ...file, writeAt: unlessFull(file.writeAt) };
    });
    return disk;
  }

  test('a backup holds the documents, the run that was left and the run that is on, as they stand', async () => {
    const before = await theatreWithTroupe();
    await before.save('plan', 'gone', USUAL_PLAN);
    const disk = fillableDisk(before.folder);
    const theatre = await restarted(before, disk);
    const left = await theatre.begin('cardenio');
    disk.isFull = true;
    await theatre.goUntil('Signal the wrap');
    await theatre.order('goHome');
    theatre.stage.library.discard({ kind: 'plan' }, 'gone');
    await theatre.save('troupe', 'our-troupe', troupeOf(NAMES, 'Renamed'));
    const on = await theatre.begin('cardenio');
    await theatre.goUntil('End scene');
    expect(theatre.view.status.notSaving).toBe('the disk is full');

    const path = join(scratchFolder(), 'rescued.makehaste');
    expect(await writeBackup(theatre.stage, path)).toMatchObject({ isWhole: true });
    const other = await emptyTheatre();
    expect(await openSent(other, readFileSync(path))).toMatchObject({ newRuns: 2, problems: [] });
    await other.order('takeShare', { choices: {} });
    expect(other.stage.library.all({ kind: 'troupe' })).toMatchObject([{ data: { name: 'Renamed' } }]);
    for (const [run, undo] of [
      [left, 'Start scene I'],
      [on, 'Signal the wrap'],
    ]) {
      await other.order('resume', { run });
      expect(other.view.transport.undo).toBe(undo);
    }
  });

  test.skipIf(process.platform === 'win32')('Ctrl+C in browser mode leaves a backup, and says where', async () => {
    const home = scratchFolder();
    const host = await serve(undefined, undefined, { home });
    writeFileSync(join(host.folder, 'library/troupe'), 'A file in the folder’s place');
    await (await dial(host.urls.operator)).send({ type: 'save', kind: 'troupe', id: 'ours', data: troupeOf(NAMES) });
    await host.stop('SIGINT');
    const path = join(home, readdirSync(home)[0]);
    expect(statSync(path).mode & 0o077).toBe(0);
    expect(host.errors).toContain(`Saved as ${path}.`);
    expect((await openSent(await emptyTheatre(), readFileSync(path))).additions).toMatchObject([
      { label: 'The troupe “Our troupe”' },
    ]);
  });
});
