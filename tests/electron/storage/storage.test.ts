import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { realDisk } from '../../../electron/storage/disk';
import { Library } from '../../../electron/storage/library';
import { lockFolder, socketsOf } from '../../../electron/storage/lock';
import { Writer } from '../../../electron/storage/writer';
import { openBareStage, PRESSES_TO_SCENE_ONE } from '../../support/bare-stage';
import { movableClock, USUAL_START } from '../../support/movable-clock';
import { expectEveryCutToRecover, journalIn, playedJournal } from '../../support/samples/journal-cuts';
import { scratchFolder } from '../../support/scratch';

/** A real folder whose writes fail, part-way through, for as long as `fault` names an error. */
function faultyDisk(folder) {
  const real = realDisk(folder);
  const disk = { ...real, fault: null };
  const fail = () => {
    if (disk.fault) throw Object.assign(new Error(disk.fault), { code: disk.fault });
  };
  for (const name of ['replace', 'move', 'copy', 'remove']) disk[name] = (...args) => fail() ?? real[name](...args);
  disk.open = (path) => {
    fail();
    const file = real.open(path);
    const writeAt = (position, bytes) => {
      file.writeAt(position, disk.fault ? bytes.subarray(0, 9) : bytes);
      fail();
    };
    return { ...file, writeAt };
  };
  return disk;
}

describe('the journal', () => {
  test('has each press before any screen shows it', async () => {
    const show = await openBareStage();
    await show.go(PRESSES_TO_SCENE_ONE);
    let onDiskWhenShown = '';
    show.stage.connect({ role: 'audience' }, (text) => {
      if (text.includes('"wrap":{')) onDiskWhenShown ||= readFileSync(journalIn(show.folder), 'utf8');
    });
    await show.go();
    expect(onDiskWhenShown).toContain('signalWrap');
    await show.close();
  });

  test('brings the clock back to within two seconds of a crash', async () => {
    const show = await openBareStage();
    await show.go(PRESSES_TO_SCENE_ONE);
    show.clock.advance(241_000);
    const folder = scratchFolder();
    cpSync(join(show.folder, 'live'), join(folder, 'live'), { recursive: true });
    const again = await openBareStage({ folder });
    expect(show.stage.moment.now - again.stage.moment.now).toBeLessThan(2000);
    expect(again.audience.view).toEqual({ ...show.audience.view, isHeld: true });
    await Promise.all([show.close(), again.close()]);
  });

  test('cut anywhere in its last entries, loses only the torn one and can be played on', () =>
    expectEveryCutToRecover(17));

  test('damaged in the middle, is kept whole as a copy and recovered up to the damage', async () => {
    const { folder, path, text } = await playedJournal();
    const damaged = text.replace('"signalWrap"', '"sig\0\0');
    writeFileSync(path, damaged);
    const show = await openBareStage({ folder });
    expect(show.operator.view.transport.undo).toBe('Start scene I');
    expect(show.operator.view.status.alerts).toEqual([expect.stringMatching(/is damaged.*kept as damaged\//)]);
    expect(readFileSync(join(folder, 'damaged', readdirSync(join(folder, 'damaged'))[0]), 'utf8')).toBe(damaged);
    await show.close();
  });

  test('from a newer version is named and left alone', async () => {
    const { folder, path, text } = await playedJournal();
    const newer = text.replace(/"rulesVersion":\d+/, '"rulesVersion":99');
    writeFileSync(path, newer);
    const show = await openBareStage({ folder });
    expect(show.operator.view).toMatchObject({
      place: { at: 'home' },
      status: { alerts: [expect.stringMatching(/^live\/.*newer Make Haste/)] },
    });
    await show.close();
    expect(readFileSync(path, 'utf8')).toBe(newer);
  });

  test('from another evening is offered, not forced', async () => {
    const { folder } = await playedJournal();
    const show = await openBareStage({ folder, clock: movableClock({ startsAt: USUAL_START + 7 * 86_400_000 }) });
    expect(show.operator.view.place).toMatchObject({ at: 'home', unfinished: { title: 'Cardenio' } });
    await show.close();
  });
});

describe.each([
  ['ENOSPC', 'the disk is full'],
  ['EROFS', 'the disk is read-only'],
])('when the disk fails with %s', (code, cause) => {
  test.each(['at start', 'during play'])('%s, the show goes on under a warning and saving catches up', async (when) => {
    const folder = scratchFolder();
    const disk = faultyDisk(folder);
    if (when === 'at start') disk.fault = code;
    const show = await openBareStage({ folder, disk });
    await show.go(PRESSES_TO_SCENE_ONE);
    disk.fault = code;
    await show.go(2);
    await show.operator.send({ type: 'changeSettings', changes: { theme: 'light' } });
    expect(show.operator.view).toMatchObject({ transport: { go: 'Start scene II' }, status: { notSaving: cause } });

    disk.fault = null;
    show.clock.advance(10_000);
    await show.stage.store.writer.settled();
    expect(show.operator.view.status.notSaving).toBeNull();
    await show.close();
    const again = await openBareStage({ folder });
    expect(again.operator.view).toMatchObject({
      transport: { undo: 'End scene I' },
      settings: { theme: 'light' },
      status: { alerts: [] },
    });
    await again.close();
  });
});

describe('the library', () => {
  const format = {
    kind: 'hat',
    schema: z.object({ colours: z.array(z.string()) }),
    migrations: [({ colour }) => ({ colours: [colour] })],
  };

  function libraryWith(files, folder = scratchFolder()) {
    mkdirSync(join(folder, 'library/hat'), { recursive: true });
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, 'library/hat', name), text);
    const store = {
      disk: realDisk(folder),
      writer: new Writer(() => {}),
      alerts: [],
      alert: (text) => store.alerts.push(text()),
    };
    return {
      folder,
      store,
      library: new Library(store, [format]),
      read: (path) => readFileSync(join(folder, path), 'utf8'),
    };
  }
  const envelope = (version, data) => JSON.stringify({ format: 'make-haste/hat', version, data });

  test('backs a document up before it migrates it', () => {
    const old = envelope(1, { colour: 'red' });
    const { library, read } = libraryWith({ 'a.json': old });
    expect(library.get(format, 'a')).toEqual({ colours: ['red'] });
    expect(read('before-update/hat/a.json')).toBe(old);
  });

  test('names what it cannot read, opens the rest, and saves beside it without overwriting', async () => {
    const files = { 'cut.json': '{"form', 'fine.json': envelope(2, { colours: [] }), 'newer.json': envelope(3, {}) };
    const { library, store, read, folder } = libraryWith(files);
    expect(store.alerts).toEqual([
      expect.stringMatching(/cut\.json is damaged/),
      expect.stringMatching(/newer\.json was saved by a newer/),
    ]);
    library.save(format, 'newer', { colours: ['blue'] });
    await store.writer.settled();
    expect(read('library/hat/newer.json')).toBe(files['newer.json']);
    expect(
      libraryWith({}, folder)
        .library.all(format)
        .map(({ id, data }) => [id, data.colours]),
    ).toEqual([
      ['fine', []],
      ['newer', ['blue']],
    ]);
  });
});

test('two copies never have one data folder, even when they start together', async () => {
  const folder = join(scratchFolder(), 'not made yet');
  const together = await Promise.allSettled([openBareStage({ folder }), openBareStage({ folder })]);
  const winners = together.flatMap(({ value }) => value ?? []);
  expect(winners.length).toBeLessThanOrEqual(1);
  const first = winners[0] ?? (await openBareStage({ folder }));
  await expect(openBareStage({ folder })).rejects.toThrow(/already running/);
  await first.close();
});

test.skipIf(process.platform === 'win32')(
  'a lock outlasts a copy that it refuses, and leaves nothing behind',
  async () => {
    const folder = scratchFolder();
    const unlock = await lockFolder(folder);
    await expect(lockFolder(folder)).rejects.toThrow(/already running/);
    expect(readdirSync(socketsOf(folder))).toHaveLength(1);
    unlock();
    expect(existsSync(socketsOf(folder))).toBe(false);
  },
);
