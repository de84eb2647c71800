import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { realDisk } from '../../../electron/storage/disk';
import { MOST_IN_A_STRETCH } from '../../../electron/storage/map-gently';
import { restarted, theatreWithTroupe } from './support';
import { filesIn, NAMES, troupeOf } from './theatre';

test('runs are listed newest first, and found by any of their words, whatever the case or accents', async () => {
  const theatre = await theatreWithTroupe();
  await theatre.play({ title: 'The Winter Goat', note: 'Cheat out towards the house' });
  await theatre.play({ title: 'All for Naught', line: 'Fetch the ladder' });
  await theatre.begin('raven');
  await theatre.order('openArchive');
  expect(await theatre.titles()).toEqual(['Quoth the Raven', 'All for Naught', 'The Winter Goat']);
  expect(await theatre.titles({ words: 'CHEAT zoe' })).toEqual(['The Winter Goat']);
  expect(await theatre.titles({ words: 'ladder january' })).toEqual(['All for Naught']);
  expect(await theatre.titles({ words: 'unfinished' })).toEqual(['Quoth the Raven']);
  expect(await theatre.find({ activity: 'cardenio', most: 1 })).toMatchObject({
    total: 2,
    rows: [{ isFinished: true }],
  });
  expect((await theatre.order('readLines')).map(({ text }) => text)).toEqual([
    'Fetch the ladder',
    'The goat knows too much',
  ]);
});

test('GO does nothing while the Archive is open', async () => {
  const theatre = await theatreWithTroupe();
  await theatre.order('openArchive');
  expect((await theatre.attempt('go')).ruling.kind).toBe('refused');
  expect(theatre.view).toMatchObject({ place: { at: 'home', archive: { isOpen: true } }, transport: { go: null } });
});

test('renaming or removing people leaves past records whole, and a new name keeps its share of the term', async () => {
  const theatre = await theatreWithTroupe();
  const run = await theatre.play({ note: 'Louder' });
  const before = await theatre.order('readRun', { run });
  expect(before.notes).toMatchObject([{ during: 'Scene I', text: 'Louder' }]);
  await theatre.save('troupe', 'our-troupe', troupeOf(['Inês Prado', 'Tomasz']));
  const later = await restarted(theatre);
  expect(await later.order('readRun', { run })).toEqual(before);
  const { people } = await later.order('readFairness', { troupe: 'our-troupe' });
  expect(people).toMatchObject([{ name: 'Inês Prado', runs: 1 }, { name: 'Tomasz' }]);
  expect(people[0].stageTime).toBeGreaterThan(0);
});

test('a deleted run counts for nothing, survives a restart, and comes back as it was', async () => {
  const theatre = await theatreWithTroupe();
  const run = await theatre.play();
  const files = filesIn(theatre.folder);
  await theatre.order('deleteRun', { run });
  expect([await theatre.titles(), await theatre.order('readLines')]).toEqual([[], []]);
  const later = await restarted(theatre);
  expect(await later.titles({ isDeleted: true })).toEqual(['The Lost Play']);
  await later.order('restoreRun', { run });
  expect(filesIn(later.folder)).toMatchObject(files);

  expect((await later.attempt('eraseRun', { run })).ruling.reason).toBe('That run is no longer there.');
  await later.order('deleteRun', { run });
  await later.order('eraseRun', { run });
  expect(Object.keys(filesIn(later.folder)).filter((path) => path.includes(run))).toEqual([]);
});

test('an unfinished run resumes from the Archive, and its entry follows it', async () => {
  const theatre = await theatreWithTroupe();
  const run = await theatre.begin('cardenio');
  await theatre.goUntil('Signal the wrap');
  await theatre.order('openArchive');
  expect((await theatre.find()).rows).toMatchObject([{ isFinished: false }]);
  await theatre.order('resume', { run });
  expect(theatre.view.place.summary.title).toBe('Scene I');
  expect((await theatre.attempt('deleteRun', { run })).ruling.reason).toMatch(/That run is on/);
  await theatre.goUntil();
  await theatre.order('openArchive');
  expect((await theatre.find()).rows).toMatchObject([{ isFinished: true }]);
});

test('a damaged record is read from its journal, and what cannot be read is named and hides nothing', async () => {
  const theatre = await theatreWithTroupe();
  const ids = [];
  for (const title of ['Sound', 'Torn', 'Lost', 'Newer']) ids.push(await theatre.play({ title }));
  const [, torn, lost, newer] = ids.map((id) => join(theatre.folder, `records/${id}.json`));
  await theatre.close();
  for (const path of [torn, lost]) writeFileSync(path, '{"format":');
  rmSync(join(theatre.folder, `journals/${ids[2]}.jsonl`));
  writeFileSync(join(theatre.folder, 'library/troupe/torn.json'), '{');
  writeFileSync(newer, readFileSync(newer, 'utf8').replace('"version": 1', '"version": 99'));

  const later = await restarted(theatre);
  const { rows, problems } = await later.find();
  expect(rows.map(({ title }) => title)).toEqual(['Torn', 'Sound']);
  expect(problems).toEqual([
    expect.stringContaining(`${ids[3]}.json was saved by a newer Make Haste`),
    `records/${ids[2]}.json is damaged or cut short.`,
  ]);
  expect(later.view.status.alerts).toEqual([expect.stringContaining('torn.json'), expect.stringContaining(ids[1])]);
  expect((await later.attempt('packEverything')).ruling.reason).toBe(
    `The backup leaves out what could not be read: library/troupe/torn.json, records/${ids[3]}.json, records/${ids[2]}.json.`,
  );
});

test('start-up touches no archived run, and the first page of a thousand reads only its own', async () => {
  const theatre = await theatreWithTroupe();
  const id = await theatre.play();
  await theatre.close();
  const record = readFileSync(join(theatre.folder, `records/${id}.json`), 'utf8');
  for (let copy = 1; copy < 1000; copy++) writeFileSync(join(theatre.folder, `records/${id}-${copy}.json`), record);

  const disk = realDisk(theatre.folder);
  const touched = [];
  const noting = (action) => (path, content) => touched.push(path) && disk[action](path, content);
  const later = await restarted(theatre, {
    ...disk,
    list: noting('list'),
    read: noting('read'),
    replace: noting('replace'),
  });
  later.clock.advance(30_000);
  await later.order('openArchive');
  expect(touched.filter((path) => /^(records|journals|backups)/.test(path))).toEqual([]);
  expect((await later.find({ most: 40 })).total).toBe(1000);
  expect(touched.filter((path) => path.startsWith('records/'))).toHaveLength(40);
  expect((await later.find({ words: 'goat' })).total).toBe(1000);
});

/** An Archive of 300 runs, on a disk that counts the records that are read. */
async function countedArchive() {
  const theatre = await theatreWithTroupe();
  const id = await theatre.play();
  await theatre.close();
  const record = readFileSync(join(theatre.folder, `records/${id}.json`), 'utf8');
  for (let copy = 1; copy < 300; copy++) writeFileSync(join(theatre.folder, `records/${id}-${copy}.json`), record);
  const disk = realDisk(theatre.folder);
  const reads = [];
  const read = (path) => {
    if (path.startsWith(`records/${id}`)) reads.push(path);
    return disk.read(path);
  };
  return { theatre: await restarted(theatre, { ...disk, read }), reads, oldest: id };
}

test('however many questions the Archive is asked, a live run has its turn after every few records', async () => {
  const { theatre, reads } = await countedArchive();
  await theatre.begin('cardenio');
  const ofClass = ['readFairness', 'readRegister', 'readLastPlayed'];
  const questions = [
    ...['g', 'go', 'goat'].map((words) => theatre.find({ words })),
    ...ofClass.map((type) => theatre.order(type, { troupe: 'our-troupe' })),
    theatre.order('readLines'),
  ];
  const { go } = theatre.view.transport;
  const pressed = theatre.go();
  expect(theatre.view.transport.go).not.toBe(go);
  expect(reads.length).toBeLessThan(300);
  await setImmediate();
  while (reads.length < 300) {
    const before = reads.length;
    await setImmediate();
    expect(reads.length - before).toBeLessThanOrEqual(MOST_IN_A_STRETCH);
  }
  const [, , found] = await Promise.all([...questions, pressed]);
  expect([found.total, reads.length]).toEqual([300, 300]);
});

test('the rest is read while the first page is looked at, and a run that is deleted meanwhile stays deleted', async () => {
  const { theatre, reads, oldest } = await countedArchive();
  await theatre.order('openArchive');
  await theatre.find({ most: 10 });
  await theatre.order('deleteRun', { run: oldest });
  await expect.poll(() => new Set(reads).size).toBe(300);
  const count = reads.length;
  expect(await theatre.find({ words: 'goat' })).toMatchObject({ total: 299, problems: [] });
  expect(reads).toHaveLength(count);
});

test('the first scene goes to those who have had least of the term', async () => {
  const theatre = await theatreWithTroupe();
  const cast = async () => {
    await theatre.begin('cardenio');
    await theatre.goUntil('Signal the wrap');
    await theatre.goUntil('Start scene II', 20_000);
    const { players } = theatre.stage.live.run.record(0).participation;
    return players.filter(({ turns }) => turns > 0).map(({ name }) => name);
  };
  const [first, second] = [await cast(), await cast()];
  const leftOut = NAMES.filter((name) => !first.includes(name));
  expect(leftOut.length).toBeGreaterThanOrEqual(2);
  expect(second).toEqual(expect.arrayContaining(leftOut));
});

test('a run begins even when the Archive cannot be read', async () => {
  const theatre = await theatreWithTroupe();
  writeFileSync(join(theatre.folder, 'journals'), 'A file, where a folder should be');
  await theatre.begin('cardenio');
  expect(theatre.view.place.at).toBe('run');
});
