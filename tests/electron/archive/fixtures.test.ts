import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { keysIn } from '../../../electron/stage/keys';
import { reopenJournal } from '../../../electron/storage/replay';
import { archivedPath } from '../../../electron/storage/run-files';
import { activities } from '../../../shared/activities';
import { shareFormat } from '../../../shared/archive/share';
import { coverFormat } from '../../../shared/documents/cover';
import { seal } from '../../../shared/documents/format';
import { journalFormat } from '../../../shared/documents/journal';
import { keysFormat } from '../../../shared/documents/keys';
import { editableFormats } from '../../../shared/documents/library';
import { recordFormat } from '../../../shared/documents/record';
import { settingsFormat } from '../../../shared/documents/settings';
import { recordingFormat } from '../../../shared/recording/format';
import { scratchFolder } from '../../support/scratch';
import { Crew } from '../recording/crew';
import { emptyTheatre } from './support';
import { playClass, playShow, playTerm } from './term';
import { filesIn } from './theatre';

const FIXTURES = 'tests/fixtures';

/** Has the app write a new set: a data folder, left in mid-run, and the files that it shares. */
async function addFixtures(name) {
  const folder = join(FIXTURES, name);
  if (existsSync(folder)) throw new Error(`${folder} exists, and fixtures are only ever added to.`);
  const theatre = await new Crew({ folder: join(folder, 'data') }).open();
  keysIn(theatre.stage.library);
  await playTerm(theatre);
  await playShow(theatre);
  await playClass(theatre);
  await theatre.order('setUp', { activity: 'cardenio' });
  await theatre.order('record', { isOn: true });
  await theatre.order('offerToCapture', { page: 'ours' });
  await theatre.goUntil('Signal the wrap', 400);
  await theatre.film();
  await theatre.order('message', { text: 'Louder, please' });
  await theatre.close();
  mkdirSync(join(folder, 'shared'));
  writeFileSync(join(folder, 'shared/backup.makehaste'), (await theatre.order('packEverything')).text);
  const handedOver = await theatre.order('packClass', { troupe: 'jeudi', parts: ['notes', 'wishes', 'needs'] });
  writeFileSync(join(folder, 'shared/class.makehaste'), handedOver.text);
  for (const { kind, id } of (await theatre.order('listBackups')).shareable) {
    writeFileSync(join(folder, `shared/${kind}.makehaste`), (await theatre.order('packDocument', { kind, id })).text);
  }
}

if (process.env.ADD_FIXTURES) await addFixtures(process.env.ADD_FIXTURES);

const sets = readdirSync(FIXTURES);

/** Every journal must replay to the record that was written beside it, and every record must make its keepsakes. */
async function expectRunsToReplay(theatre, written) {
  await theatre.order('openArchive');
  const { rows, problems } = await theatre.find();
  expect(problems).toEqual([]);
  expect(rows.length).toBeGreaterThan(0);
  for (const { id } of rows) {
    const record = written(id);
    const { run } = reopenJournal(theatre.stage.store, archivedPath(id), activities);
    expect(run.record(run.lastTime)).toMatchObject(record);
    expect((await theatre.order('readRun', { run: id })).keepsakes).toHaveLength(1 + record.guests.length);
  }
  expect(theatre.view.status.alerts).toEqual([]);
}

describe.each(sets)('the files of %s', (set) => {
  const original = filesIn(join(FIXTURES, set, 'data'));
  const written = (id) => JSON.parse(original[`records/${id}.json`]).data;

  test('open as a data folder, and replay', async () => {
    const folder = scratchFolder();
    cpSync(join(FIXTURES, set, 'data'), folder, { recursive: true });
    const theatre = await emptyTheatre({ folder });
    expect(theatre.view).toMatchObject({ place: { at: 'run' }, transport: { isHeld: true } });
    for (const [, kind, id] of Object.keys(original).flatMap((path) => [
      ...path.matchAll(/^library\/(.+)\/(.+)\.json$/g),
    ])) {
      const { library } = theatre.stage;
      if (!kind.endsWith('drills')) expect(library.get({ kind }, id), kind).toBeDefined();
      // A list of drills has become a document for each.
      for (const drill of JSON.parse(original[`library/${kind}/${id}.json`]).data.drills ?? [])
        expect(library.all({ kind: kind.slice(0, -1) }).map(({ data }) => data)).toContainEqual(
          expect.objectContaining(drill),
        );
    }
    await expectRunsToReplay(theatre, written);
  });

  test.each(readdirSync(join(FIXTURES, set, 'shared')))('open from %s', async (name) => {
    const theatre = await emptyTheatre();
    const file = { name, text: readFileSync(join(FIXTURES, set, 'shared', name), 'utf8') };
    const preview = await theatre.preview(file);
    expect(preview).toMatchObject({ problems: [], clashes: [], alreadyHere: 0 });
    await theatre.order('takeShare', { choices: {} });
    expect(preview.additions.length).toBeGreaterThan(0);
    expect(await theatre.preview(file)).toMatchObject({ additions: [], clashes: [], newRuns: 0 });
    // A class that is handed over gets a new id, and its runs follow it.
    const renamed = name === 'class.makehaste' && { troupe: theatre.view.settings.troupe };
    if (preview.newRuns > 0) await expectRunsToReplay(theatre, (id) => ({ ...written(id), ...renamed }));
  });
});

test('every format and every activity has a fixture at its present version, and a place in the docs', () => {
  const files = Object.values(filesIn(FIXTURES)).map((text) => text.replace(/\s/g, ''));
  const docs = readFileSync('docs/data.md', 'utf8').replace(/ +/g, ' ');
  const formats = [
    ...editableFormats(activities),
    journalFormat,
    recordFormat,
    recordingFormat,
    settingsFormat,
    keysFormat,
    coverFormat,
    shareFormat,
  ];
  for (const format of formats) {
    const { format: name, version } = seal(format, null);
    expect(
      files.some((text) => text.startsWith(`{"format":"${name}","version":${version},`)),
      name,
    ).toBe(true);
    expect(docs).toContain(`| \`${format.kind}\` | ${version} |`);
  }
  for (const { id, rulesVersion } of activities) {
    expect(
      files.some((text) => text.includes(`"activity":"${id}","rulesVersion":${rulesVersion},`)),
      id,
    ).toBe(true);
  }
});
