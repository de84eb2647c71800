import { rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { packEverything, sharedFormats } from '../../../electron/archive/pack';
import { shareText } from '../../../electron/archive/share-text';
import { unpack } from '../../../electron/archive/unpack';
import { realDisk } from '../../../electron/storage/disk';
import { openBareStage, PRESSES_TO_SCENE_ONE } from '../../support/bare-stage';
import { COPY_SUFFIXES, filesIn, putFiles, withNote, withoutLastLines } from '../../support/samples/data-files';
import { playedJournal } from '../../support/samples/journal-cuts';
import { scratchFolder } from '../../support/scratch';

const FIND = { type: 'findRuns', words: '', activity: null, isDeleted: false, most: 40 };
const alertsOf = (show) => show.operator.view.status.alerts;
const runsIn = async (show) => (await show.operator.send(FIND)).result;

async function start(files, withDisk = (disk) => disk) {
  const folder = scratchFolder();
  putFiles(folder, files);
  const show = await openBareStage({ folder, disk: withDisk(realDisk(folder)) });
  onTestFinished(() => show.close());
  await show.stage.store.writer.settled();
  return show;
}

/** A start on the files as they are at this instant, as after a kill. */
const afterKill = (show) => start(filesIn(show.folder));

const { folder: played, path, text } = await playedJournal();
const id = basename(path, '.jsonl');
const [live, archived, recordFile] = [`live/${id}.jsonl`, `journals/${id}.jsonl`, `records/${id}.json`];
const record = filesIn(played)[recordFile];
const older = withoutLastLines(text, 3);

describe('a journal that this version cannot play', () => {
  const line = (entry) => `${JSON.stringify({ at: 1, wall: 1, ...entry })}\n`;
  describe.each([
    ['a newer format', text.replace(/"version":\d+/, '"version":99')],
    ['newer rules', text.replace(/"rulesVersion":\d+/, '"rulesVersion":99')],
    ['an unknown activity', text.replace('"activity":"cardenio"', '"activity":"charades"')],
    ['an unknown entry', text + line({ type: 'applause' })],
    ['an unknown entry after damage', `${text}\0\0\n${line({ type: 'applause' })}`],
    ['an unknown move', text + line({ type: 'press', activity: 'cardenio', command: { type: 'juggle' } })],
    ['a newer entry', text + line({ type: 'mark', version: 99 })],
    ['a choice that it lacks', text.replace('"castingSeed"', '"weather"')],
    ['a move of a game that is not on', text + line({ type: 'press', activity: 'raven', command: { type: 'end' } })],
  ])('with %s', (_, journal) => {
    test.each([
      ['live', { [live]: journal, [recordFile]: record }],
      ['archived', { [archived]: journal, [recordFile]: record }],
      ['without a record', { [archived]: journal }],
    ])('is left as it is, and the operator is told why: %s', async (_, files) => {
      const show = await start(files);
      const { problems } = await runsIn(show);
      const { ruling } = await show.operator.send({ type: 'resume', run: id });
      for (const said of [ruling.reason, ...problems, ...alertsOf(show)]) {
        expect(said).toMatch(/newer Make Haste/);
        expect(said).not.toMatch(/damaged/);
      }
      const kept = Object.entries(filesIn(show.folder)).filter(([name]) => !name.startsWith('library/'));
      expect(Object.fromEntries(kept)).toEqual(files);
    });
  });

  test('is not one whose press breaks a limit of today', async () => {
    const show = await start({ [live]: text.replace('李小龍', 'N'.repeat(500)) });
    expect(show.operator.view).toMatchObject({ transport: { undo: 'End scene I' }, status: { alerts: [] } });
  });
});

describe.each(COPY_SUFFIXES)('a copy named “ID%s”', (suffix) => {
  const copy = `live/${id}${suffix}.jsonl`;

  test('that is older never becomes the run, and is named once', async () => {
    const show = await start({ [live]: text, [copy]: older });
    expect(show.operator.view.transport.undo).toBe('End scene I');
    expect(alertsOf(show)).toEqual([expect.stringContaining(copy)]);
    await show.go(2);
    const again = await afterKill(show);
    expect([again.operator.view.transport.undo, alertsOf(again)]).toEqual([show.operator.view.transport.undo, []]);
    expect(filesIn(again.folder)[live].startsWith(text)).toBe(true);
    expect(filesIn(again.folder)[`copies/${copy}`]).toBe(older);
  });

  test('that went on differently becomes a run of its own', async () => {
    const show = await start({ [live]: text, [copy]: withNote(older, 'Louder') });
    expect((await show.operator.send({ ...FIND, words: 'Louder' })).result.rows).toMatchObject([{ id: `${id}-copy` }]);
    expect(filesIn(show.folder)[live]).toBe(text);
  });

  test.each([
    ['library/settings', 'current.json'],
    ['library/troupe', 'ours.json'],
    ['records', `${id}.json`],
    ['journals', `${id}.jsonl`],
  ])('in %s is named once and left', async (folder, name) => {
    const document = (kind, data) => JSON.stringify({ format: `make-haste/${kind}`, version: 1, data });
    const files = {
      'library/settings/current.json': document('settings', {}),
      'library/troupe/ours.json': document('troupe', { name: 'Ours', people: [] }),
      [recordFile]: record,
      [archived]: text,
    };
    const other = `${folder}/${name.replace('.', `${suffix}.`)}`;
    files[other] = files[`${folder}/${name}`];
    const show = await start(files);
    await runsIn(show);
    const again = await afterKill(show);
    await runsIn(again);
    expect([alertsOf(show), alertsOf(again)]).toEqual([[expect.stringContaining(other)], []]);
    expect(filesIn(again.folder)).toMatchObject(files);
  });
});

test.each([archived, `deleted/${archived}`])('a stale live journal gives way to a longer %s', async (longer) => {
  const show = await start({ [live]: older, [longer]: text });
  expect([show.operator.view.place.at, alertsOf(show)]).toEqual(['home', [expect.stringContaining(live)]]);
  expect(filesIn(show.folder)).toMatchObject({ [longer]: text, [`copies/${live}`]: older });
});

test('a copy that is resumed is a run of its own, through a kill and a backup', async () => {
  const original = { [archived]: text, [recordFile]: record };
  const show = await start({ ...original, [`journals/${id}-LAPTOP.jsonl`]: older });
  await show.operator.send({ type: 'resume', run: `${id}-LAPTOP` });
  await show.go(2);
  const again = await afterKill(show);
  expect(again.operator.view.place.id).toBe(`${id}-LAPTOP`);
  await again.operator.send({ type: 'goHome' });
  expect(filesIn(again.folder)).toMatchObject(original);
  const { share } = await packEverything(again.stage);
  expect(await unpack(shareText(share), sharedFormats(again.stage))).toMatchObject({
    runs: { length: 2 },
    problems: [],
  });
});

test.each([live, archived])('a different %s that arrives while the run is held is kept', async (arrival) => {
  const show = await start({ [live]: text });
  const theirs = withNote(older, 'From the other laptop');
  putFiles(show.folder, { [arrival]: theirs });
  await show.go(2);
  await show.operator.send({ type: 'goHome' });
  const files = filesIn(show.folder);
  expect([files[archived].startsWith(text), files[`journals/${id}-copy.jsonl`]]).toEqual([true, theirs]);
});

test('a document that is changed from outside is kept before it is saved over', async () => {
  const show = await start({});
  await show.operator.send({ type: 'changeSettings', changes: { theme: 'light' } });
  putFiles(show.folder, { 'library/settings/current.json': 'Theirs' });
  await show.operator.send({ type: 'changeSettings', changes: { theme: 'dark' } });
  expect(filesIn(show.folder)['copies/library/settings/current.json']).toBe('Theirs');
  expect(show.stage.status.alerts).toEqual([expect.stringContaining('changed outside')]);
});

test.each(['deleteRun', 'restoreRun'])('%s never moves a run over another', async (type) => {
  const files = { [archived]: text, [`deleted/${archived}`]: older };
  const show = await start(files);
  expect((await show.operator.send({ type, run: id })).ruling.reason).toMatch(/in the way/);
  expect(filesIn(show.folder)).toMatchObject(files);
});

test('a second damaged record does not replace the copy of the first', async () => {
  const show = await start({ [archived]: text, [recordFile]: 'Second', [`damaged/${id}.json`]: 'First' });
  await runsIn(show);
  expect(filesIn(show.folder)).toMatchObject({ [`damaged/${id}.json`]: 'First', [`damaged/${id}-2.json`]: 'Second' });
});

test('hidden files are ignored, and our own temporary files are tidied', async () => {
  const theirs = [`live/._${id}.jsonl`, 'library/plan/._a.json', 'records/.syncthing.a.json.tmp'];
  const ours = [`${archived}.tmp-1234567890abcdef`, `${recordFile}.9f2c1a.tmp`, 'library/plan/a.json.part'];
  const show = await start(Object.fromEntries([...theirs, ...ours].map((name) => [name, '\0\u0005'])));
  await runsIn(show);
  expect(alertsOf(show)).toEqual([]);
  expect([...theirs, ...ours].filter((name) => name in filesIn(show.folder))).toEqual(theirs);
});

test.each(['library/plan', 'library', 'records', 'journals', 'live'])(
  'a file in place of %s is named',
  async (name) => {
    const show = await start(name === 'live' ? { live: 'A file' } : { [name]: 'A file', [live]: text });
    await runsIn(show);
    expect(show.operator.view.place.at).toBe(name === 'live' ? 'home' : 'run');
    expect(alertsOf(show)).toEqual([expect.stringContaining(`The folder ${name} cannot be read`)]);
  },
);

test('a kill at any step of going home leaves the last note in the Archive', async () => {
  const moments = [];
  const watched = (disk) => ({
    ...disk,
    move: (from, to) => void moments.push(disk.move(from, to) ?? filesIn(disk.root)),
    // A record that is slow to reach the disk.
    async replace(name, content) {
      await new Promise(setImmediate);
      moments.push(filesIn(disk.root));
      await disk.replace(name, content);
      moments.push(filesIn(disk.root));
    },
  });
  const show = await start({ [live]: text }, watched);
  await show.operator.send({ type: 'note', text: 'Louder' });
  moments.length = 0;
  await show.operator.send({ type: 'goHome' });
  expect(moments.at(-1)).toHaveProperty([archived]);
  for (const files of moments) {
    const again = await start(files);
    await again.operator.send({ type: 'openArchive' });
    expect((await again.operator.send({ ...FIND, words: 'Louder' })).result.total).toBe(1);
  }
});

test('while nothing can be saved, a run can be left and resumed, and saving catches up', async () => {
  const show = await start({ live: 'A file', records: 'A file' });
  await show.go(PRESSES_TO_SCENE_ONE);
  const run = show.operator.view.place.id;
  await show.operator.send({ type: 'goHome' });
  expect(show.operator.view.status.notSaving).not.toBeNull();
  expect(await show.operator.send({ type: 'resume', run })).toEqual({});
  await show.go(2);
  for (const name of ['live', 'records']) rmSync(join(show.folder, name));
  show.clock.advance(10_000);
  await show.stage.store.writer.settled();
  expect(show.operator.view.status.notSaving).toBeNull();
  expect((await afterKill(show)).operator.view.transport.undo).toBe('Signal the wrap');
});
