import { appendFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { keysIn } from '../../../electron/stage/keys';
import { realDisk } from '../../../electron/storage/disk';
import { western } from '../../../shared/activities/cardenio/content/western';
import { USUAL_PLAN } from '../../../shared/activities/workshop/content/plans';
import { DEFAULT_SETTINGS } from '../../../shared/documents/settings';
import { HOUR, MINUTE } from '../../../shared/util/time';
import { scratchFolder } from '../../support/scratch';
import { emptyTheatre, restarted, theatreWithTroupe } from './support';
import { filesIn, NAMES, troupeOf } from './theatre';

/** Without checksums, as release 0.2.0 wrote it. */
const changed = (file, change) => {
  const envelope = JSON.parse(file.text, (key, value) => (key === 'checksum' ? undefined : value));
  change(envelope);
  return { ...file, text: JSON.stringify(envelope) };
};
const kept = ({ folder }) =>
  Object.entries(filesIn(folder)).filter(([path]) => /^(library\/(?!keys)|records)/.test(path));
const shelf = ({ stage }, kind) => stage.library.all({ kind }).map(({ data }) => data);

async function fullTheatre() {
  const theatre = await theatreWithTroupe();
  for (const [kind, data] of Object.entries({ ...western, plan: USUAL_PLAN })) await theatre.save(kind, 'ours', data);
  await theatre.order('changeSettings', { changes: { paper: 'Letter' } });
  await theatre.play({ note: 'Louder' });
  return theatre;
}

test('a backup opened in an empty folder gives the same library and Archive, and its runs resume', async () => {
  const theatre = await fullTheatre();
  const run = await theatre.begin('cardenio');
  await theatre.goUntil('Signal the wrap');
  theatre.clock.advance(4 * MINUTE);
  await theatre.order('goHome');
  const backup = await theatre.order('packEverything');

  const other = await emptyTheatre();
  await other.stage.store.writer.settled();
  const before = kept(other);
  expect(await other.preview(backup)).toMatchObject({ newRuns: 2, alreadyHere: 0, clashes: [], problems: [] });
  expect(kept(other)).toEqual(before);
  await other.order('takeShare', { choices: {} });
  expect(kept(other)).toEqual(kept(theatre));
  const { name, people } = troupeOf(NAMES);
  await other.save('troupe', 'our-troupe', { name, people: people.map((one) => ({ ...one, isHere: false })) });
  expect(await other.preview(backup)).toMatchObject({ newRuns: 0, additions: [], clashes: [] });

  for (const one of [theatre, other]) await one.order('resume', { run });
  expect([other.view.place, other.stage.moment.now]).toEqual([theatre.view.place, theatre.stage.moment.now]);
});

test('keys and this computer’s own settings neither go into a file nor come out of one', async () => {
  const theatre = await fullTheatre();
  const keys = keysIn(theatre.stage.library);
  const control = { ...DEFAULT_SETTINGS.control, cueHost: 'localhost' };
  await theatre.order('changeSettings', { changes: { control } });
  const backup = await theatre.order('packEverything');
  for (const secret of [...Object.values(keys.tokens), 'localhost']) expect(backup.text).not.toContain(secret);
  expect((await theatre.attempt('packDocument', { kind: 'keys', id: 'current' })).result).toBeUndefined();

  const other = await emptyTheatre();
  const sealed = (kind, data) => ({ kind, id: 'current', file: { format: `make-haste/${kind}`, version: 1, data } });
  const documents = [sealed('keys', keys), sealed('settings', { control, theme: 'light' })];
  await other.take(changed(backup, ({ data }) => Object.assign(data, { documents })));
  expect(keysIn(other.stage.library).tokens).not.toEqual(keys.tokens);
  expect(other.view.settings).toMatchObject({ theme: 'light', control: DEFAULT_SETTINGS.control });
});

test('a truncated, foreign, newer or empty file is refused by name, and nothing changes', async () => {
  const backup = await (await fullTheatre()).order('packEverything');
  const theatre = await theatreWithTroupe();
  const before = filesIn(theatre.folder);
  const cases = [
    [backup.text.slice(0, -200), 'is damaged or cut short.'],
    ['{"format":"someone-else/show","version":1,"data":{}}', 'is not a Make Haste backup or shared file.'],
    ['%PDF-1.7', 'is not a Make Haste backup or shared file.'],
    [' ', 'is empty.'],
    [backup.text.replace('"version":1', '"version":2'), 'was saved by a newer Make Haste. Update this one to open it.'],
  ];
  for (const [text, reason] of cases) {
    const { ruling } = await theatre.attempt('openShare', { name: 'term.makehaste', text });
    expect(ruling.reason).toBe(`term.makehaste ${reason} Nothing was changed.`);
    expect((await theatre.attempt('takeShare', { choices: {} })).ruling.kind).toBe('refused');
  }
  expect(filesIn(theatre.folder)).toEqual(before);
});

test('one damaged document or journal is named, and the rest of the file is taken', async () => {
  const backup = changed(await (await fullTheatre()).order('packEverything'), ({ data }) => {
    data.documents.find(({ kind }) => kind === 'deck').file.data.cards = 7;
    data.runs[0].journal = data.runs[0].journal.slice(0, 80);
  });
  const other = await emptyTheatre();
  expect((await other.preview(backup)).problems).toEqual([
    'The scene deck “ours” is damaged (cards).',
    expect.stringContaining('can be read but not resumed'),
  ]);
  await other.order('takeShare', { choices: {} });
  expect([shelf(other, 'deck'), shelf(other, 'cast'), await other.titles()]).toEqual([
    [],
    [western.cast],
    ['The Lost Play'],
  ]);
});

test.each([
  [undefined, ['Western: 1', 'Western (from a file): 8']],
  ['mine', ['Western: 1']],
  ['theirs', ['Western: 8']],
])('a colleague’s version of a cast overwrites mine only when asked to (%s)', async (keep, expected) => {
  const [colleague, theatre] = [await emptyTheatre(), await emptyTheatre()];
  await colleague.save('cast', 'theirs', western.cast);
  await theatre.save('cast', 'mine', { ...western.cast, characters: western.cast.characters.slice(0, 1) });
  const file = await colleague.order('packDocument', { kind: 'cast', id: 'theirs' });
  expect(file.name).toBe('Western - cast.makehaste');
  expect((await theatre.preview(file)).clashes).toMatchObject([{ label: 'The cast “Western”' }]);
  await theatre.order('takeShare', { choices: keep ? { 'cast/theirs': keep } : {} });
  expect(shelf(theatre, 'cast').map(({ name, characters }) => `${name}: ${characters.length}`)).toEqual(expected);
  expect((await theatre.order('listBackups')).automatic).toHaveLength(keep === 'theirs' ? 1 : 0);
});

test('a run that went on differently elsewhere is kept beside mine, and both resume', async () => {
  const theatre = await theatreWithTroupe();
  const run = await theatre.begin('cardenio');
  await theatre.order('goHome');
  const backup = await theatre.order('packEverything');
  await theatre.order('resume', { run });
  await theatre.goUntil();
  await theatre.order('goHome');
  await theatre.take(backup, { [`run/${run}`]: 'both' });
  await theatre.order('resume', { run: `${run}-2` });
  await theatre.goUntil('Signal the wrap');
  await theatre.order('goHome');
  const later = await restarted(theatre);
  expect((await later.find()).rows).toMatchObject([{ isFinished: false }, { id: run, isFinished: true }]);
});

test('a second plan of the same name is an addition, and mine is named when it would be replaced', async () => {
  const [colleague, theatre] = [await emptyTheatre(), await emptyTheatre()];
  for (const one of [colleague, theatre]) await one.save('plan', 'a', USUAL_PLAN);
  await colleague.save('plan', 'b', { ...USUAL_PLAN, blocks: [] });
  await colleague.save('cast', 'c', western.cast);
  await theatre.save('cast', 'c', { ...western.cast, name: 'Ours' });
  expect(await theatre.preview(await colleague.order('packEverything'))).toMatchObject({
    additions: [{ key: 'plan/b' }],
    clashes: [{ label: 'The cast “Western” (yours is “Ours”)' }],
  });
});

test('a deleted run comes back from a backup, and an earlier state of it never takes its place', async () => {
  const theatre = await theatreWithTroupe();
  const run = await theatre.begin('cardenio');
  const halfPlayed = await theatre.order('packEverything');
  await theatre.goUntil();
  await theatre.order('goHome');
  const whole = await theatre.order('packEverything');
  await theatre.order('deleteRun', { run });
  await theatre.take(halfPlayed);
  await theatre.order('deleteRun', { run: (await theatre.find()).rows[0].id });
  await theatre.take(whole);
  expect((await theatre.find()).rows).toMatchObject([{ id: run, isFinished: true }]);
  expect((await theatre.find({ isDeleted: true })).rows).toMatchObject([{ isFinished: false }]);
});

test('an automatic backup that is too large for the page still opens', async () => {
  const theatre = await theatreWithTroupe();
  const [name] = await backupsAfter(theatre, MINUTE);
  appendFileSync(join(theatre.folder, 'backups', name), ' '.repeat(51 * 1024 * 1024));
  await theatre.order('openBackup', { name });
  expect(theatre.view.place.archive.incoming).toMatchObject({ fileName: name, alreadyHere: 1 });
});

test('a disk that fills part-way says so, and a second try adds the rest', async () => {
  const theatre = await fullTheatre();
  const folder = scratchFolder();
  const disk = realDisk(folder);
  let isFull = true;
  const replace = (path, content) =>
    isFull && path.startsWith('records') ? Promise.reject(new Error('no space')) : disk.replace(path, content);
  const other = await emptyTheatre({ folder }, { ...disk, replace });
  await other.preview(await theatre.order('packEverything'));
  expect((await other.attempt('takeShare', { choices: {} })).ruling.reason).toMatch(/no space.*Try again/);
  isFull = false;
  await other.order('takeShare', { choices: {} });
  expect(kept(other)).toEqual(kept(theatre));
});

async function backupsAfter(theatre, wait) {
  theatre.clock.advance(wait);
  await theatre.backstage.sharing.backups.settled();
  return (await theatre.order('listBackups')).automatic.map(({ name }) => name);
}

test('automatic backups wait for the run to be left, skip what is unchanged, and roll', async () => {
  const theatre = await theatreWithTroupe();
  await theatre.begin('cardenio');
  expect(await backupsAfter(theatre, 5 * MINUTE)).toEqual([]);
  await theatre.order('goHome');
  const [first] = await backupsAfter(theatre, MINUTE);
  const later = await restarted(theatre);
  expect(await backupsAfter(later, 20 * MINUTE)).toEqual([first]);

  for (let edit = 0; edit < 24; edit++) {
    await later.save('troupe', 'our-troupe', troupeOf(NAMES, `Term ${edit}`));
    later.clock.jump(12 * HOUR);
    await backupsAfter(later, 10 * MINUTE);
  }
  const names = await backupsAfter(later, 0);
  expect(new Set(names.map((name) => name.slice(0, 10))).size).toBe(10);
  expect(names.length).toBeLessThanOrEqual(12);
  await later.order('openBackup', { name: names.at(-1) });
  expect(later.view.place.archive.incoming.clashes).toMatchObject([{ key: 'troupe/our-troupe' }]);
});

test('quitting straight after a play still leaves a backup', async () => {
  const theatre = await theatreWithTroupe();
  await theatre.play();
  await theatre.close();
  expect(readdirSync(join(theatre.folder, 'backups'))).toHaveLength(1);
});

test('what is deleted is in a backup, and is not offered to a colleague', async () => {
  const theatre = await theatreWithTroupe();
  await theatre.save('deleted-cast', 'old', western.cast);
  expect((await theatre.order('listBackups')).shareable.map(({ kind }) => kind)).toEqual(['troupe']);
  expect((await theatre.order('packEverything')).text).toContain('deleted-cast');
});
