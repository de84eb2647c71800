import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { wholeSetupOf } from '../../../electron/stage/setup/setups';
import { workshop } from '../../../shared/activities/workshop';
import { USUAL_PLAN } from '../../../shared/activities/workshop/content/plans';
import { scratchFolder } from '../../support/scratch';
import { emptyTheatre, restarted, theatreWithTroupe } from './support';
import { NAMES, troupeOf } from './theatre';

const LONG_ID = 'a'.repeat(70);
const envelope = (kind, data) => ({ format: `make-haste/${kind}`, version: 1, data });
const dataOf = (theatre, kind) => theatre.stage.library.all({ kind }).map(({ data }) => data);

function put(folder, path, text) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
}

function theatreWithFiles(documents) {
  const folder = scratchFolder();
  for (const [kind, data] of Object.entries(documents))
    put(folder, `library/${kind}/current.json`, JSON.stringify(envelope(kind, data)));
  return emptyTheatre({ folder });
}

test('a backup names an unreadable journal and a misnamed plan, and opens with all the rest', async () => {
  const theatre = await theatreWithTroupe();
  const [spoilt] = [await theatre.play(), await theatre.play()];
  await theatre.save('plan', 'mine', USUAL_PLAN);
  await theatre.close();
  const [journal, plan] = [`journals/${spoilt}.jsonl`, `library/plan/${LONG_ID}.json`];
  rmSync(join(theatre.folder, journal));
  mkdirSync(join(theatre.folder, journal));
  renameSync(join(theatre.folder, 'library/plan/mine.json'), join(theatre.folder, plan));

  const later = await restarted(theatre);
  const warning = `The backup leaves out what could not be read: ${plan}, ${journal}.`;
  const { result, ruling } = await later.attempt('packEverything');
  expect(ruling.reason).toBe(warning);
  const problems = [warning.replace('backup', 'file')];
  expect(await (await emptyTheatre()).preview(result)).toMatchObject({ newRuns: 2, problems });

  await later.backstage.sharing.backups.make();
  expect(later.stage.status.alerts).toContain(warning);
  await later.order('openBackup', (await later.order('listBackups')).automatic[0]);
  expect(later.view.place.archive.incoming).toMatchObject({ alreadyHere: 4, problems });
});

test.each(['library/plan', 'journals'])('a backup names %s when it is not a folder, and has the rest', async (path) => {
  const theatre = await theatreWithTroupe();
  await theatre.play();
  rmSync(join(theatre.folder, path), { recursive: true, force: true });
  put(theatre.folder, path, 'A file');
  const { result, ruling } = await theatre.attempt('packEverything');
  expect(ruling.reason).toContain(`: ${path}`);
  expect(await (await emptyTheatre()).preview(result)).toMatchObject({
    newRuns: 1,
    problems: [expect.stringContaining(`: ${path}`)],
  });
});

test('a file with an unusable or repeated id opens, and names only that part', async () => {
  const part = (id, name) => ({ kind: 'troupe', id, file: envelope('troupe', troupeOf(NAMES, name)) });
  const documents = [part(LONG_ID, 'Long'), part('ours', 'First'), part('ours', 'Second')];
  const file = { name: 'old.makehaste', text: JSON.stringify(envelope('share', { documents, runs: [] })) };
  const theatre = await emptyTheatre();
  expect((await theatre.preview(file)).problems).toEqual([
    `The troupe “${LONG_ID}” has a file name that Make Haste cannot use.`,
    'The troupe “ours” is in the file twice. Only the first can be added.',
  ]);
  await theatre.take(file);
  expect(dataOf(theatre, 'troupe')).toMatchObject([{ name: 'First' }]);
});

test('backups that are cut short neither push a whole one out nor stand in for the closing one', async () => {
  const theatre = await theatreWithTroupe();
  await theatre.backstage.sharing.backups.make();
  const [whole] = readdirSync(join(theatre.folder, 'backups'));
  for (let day = 11; day < 24; day++) put(theatre.folder, `backups/2026-01-${day}T180000Z.makehaste`, '{"format":');
  theatre.clock.jump(Date.UTC(2026, 0, 23, 19) - theatre.clock.wall());
  await theatre.save('troupe', 'our-troupe', troupeOf(NAMES, 'Renamed'));
  const { automatic } = await (await restarted(theatre)).order('listBackups');
  expect(automatic.map(({ name }) => name)).toEqual(['2026-01-23T190000Z.makehaste', whole]);
});

test('people who share an id are told apart on reading, the same way each time, and GO works', async () => {
  const ids = ['p1', 'p1', 'p1-2', 'p1', 'p5', 'p6'];
  const people = NAMES.map((name, place) => ({ id: ids[place], name, isHere: true }));
  const theatre = await theatreWithFiles({ troupe: { name: 'Ours', people } });
  await theatre.begin('cardenio');
  await theatre.goUntil('Signal the wrap');
  const [troupe] = dataOf(await restarted(theatre), 'troupe');
  expect(troupe.people.map(({ id }) => id)).toEqual(['p1', 'p1-3', 'p1-2', 'p1-4', 'p5', 'p6']);
  expect(theatre.view.place.roster).toMatchObject(troupe.people.map(({ id, name }) => ({ id, name })));
});

test('blocks that share an id are told apart in a plan, a set-up and a list of drills', async () => {
  const blocks = USUAL_PLAN.blocks.slice(0, 2).map((block) => ({ ...block, id: 'b' }));
  const plan = { ...USUAL_PLAN, blocks };
  const drills = { name: 'Mine', drills: blocks.map((block) => ({ focus: block.title, block })) };
  const theatre = await theatreWithFiles({ plan, drills, 'workshop-setup': { plan } });
  const mended = [blocks[0], { ...blocks[1], id: 'b-2' }];
  expect(dataOf(theatre, 'plan')[0].blocks).toEqual(mended);
  expect(wholeSetupOf(theatre.stage, workshop).plan.blocks).toEqual(mended);
  expect(dataOf(theatre, 'drill')).toEqual(blocks.map((block) => ({ focus: block.title, list: 'Mine', block })));
});

test('the set-up’s plan follows the saved one through a file, with no page open', async () => {
  const [colleague, theatre] = [await emptyTheatre(), await emptyTheatre()];
  for (const [one, name] of [
    [colleague, 'Theirs'],
    [theatre, 'Mine'],
  ]) {
    await one.save('plan', 'a', { ...USUAL_PLAN, name });
    await one.save('workshop-setup', 'current', { plan: { ...USUAL_PLAN, name }, planId: 'a' });
  }
  const file = await colleague.order('packEverything');
  await theatre.take(file, { 'plan/a': 'mine', 'workshop-setup/current': 'theirs' });
  expect(wholeSetupOf(theatre.stage, workshop).plan.name).toBe('Mine');
  await theatre.take(file, { 'plan/a': 'theirs' });
  expect(wholeSetupOf(theatre.stage, workshop).plan.name).toBe('Theirs');
});
