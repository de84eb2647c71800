import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { newBlock } from '../../../shared/activities/workshop/plan/blocks';
import { nextSteps } from '../../../shared/archive/next-steps';
import { registerToCsv } from '../../../shared/archive/register';
import { troupeFormat } from '../../../shared/documents/troupe';
import { withCorrection } from '../../../shared/people/corrections';
import { withPutBack, withRemoved } from '../../../shared/people/removal';
import { TWO_TEAMS } from '../../../shared/show/score';
import { patchById } from '../../../shared/util/lists';
import { HOUR, MINUTE } from '../../../shared/util/time';
import { planOf, scenes, talk } from '../../shared/workshop/support';
import { scratchFolder } from '../../support/scratch';
import { emptyTheatre, restarted } from './support';
import { NAMES, troupeOf } from './theatre';

const WEEK = 7 * 24 * HOUR;
const ACTIVITIES = ['workshop', 'cardenio', 'raven', 'courtroom', 'structures'];
const SIGNS = { present: 'x', absent: 'o', blank: '.' };

const idOf = ({ view }) => view.settings.troupe;
const troupeIn = (theatre) => theatre.stage.library.get(troupeFormat, idOf(theatre));
const change = (theatre, how) => theatre.save('troupe', idOf(theatre), how(troupeIn(theatre)));
const tick = (theatre, id, isHere) =>
  change(theatre, (troupe) => ({ ...troupe, people: patchById(troupe.people, id, { isHere }) }));
const registerOf = (theatre, troupe = idOf(theatre)) => theatre.order('readRegister', { troupe });
const fairnessOf = (theatre) => theatre.order('readFairness', { troupe: idOf(theatre) });
const leave = (theatre, player) => theatre.act({ type: 'leave', player });
const arrive = (theatre, id, name) => theatre.act({ type: 'arrive', person: { id, name } });
const choosePlan = (theatre, blocks) => theatre.save('workshop-setup', 'current', { plan: planOf(blocks) });

/** A word for each person, with a sign for each day. */
async function marks(theatre, troupe) {
  const { people } = await registerOf(theatre, troupe);
  return people.map((person) => person.marks.map((mark) => SIGNS[mark]).join('')).join(' ');
}

async function classAt(hour = 18, minute = 0) {
  const theatre = await emptyTheatre({ startsAt: new Date(2026, 0, 6, hour, minute).getTime() });
  await theatre.save('troupe', idOf(theatre), troupeOf(NAMES));
  await choosePlan(theatre, [scenes(), talk('Notes', 5), scenes({ title: 'More' }), talk('Goodbye', 5)]);
  return theatre;
}

async function play(theatre, presses = 5) {
  for (let press = 0; press < presses; press++) await theatre.go();
}

async function goHome(theatre, until = WEEK) {
  await theatre.order('goHome');
  theatre.clock.jump(until);
}

async function meet(theatre, until) {
  await theatre.begin('workshop');
  await play(theatre);
  await goHome(theatre, until);
}

/** The folder as release 0.2.0 would have written it: no roll in a journal, and no sittings in a record. */
async function asReleased(theatre, { keepsJournals = true } = {}) {
  await theatre.close();
  for (const name of readdirSync(join(theatre.folder, 'records'))) {
    const [record, journal] = [join(theatre.folder, 'records', name), join(theatre.folder, 'journals', `${name}l`)];
    const file = JSON.parse(readFileSync(record, 'utf8'));
    writeFileSync(record, JSON.stringify({ ...file, data: { ...file.data, sittings: undefined } }));
    writeFileSync(journal, readFileSync(journal, 'utf8').replace(/"roll":\[.*?\],/, ''));
    if (!keepsJournals) rmSync(journal);
  }
  return restarted(theatre);
}

describe.each(ACTIVITIES)('in %s', (activity) => {
  test('a run that was left before it began takes no attendance', async () => {
    const theatre = await classAt();
    await theatre.begin(activity);
    await leave(theatre, 'p1');
    theatre.clock.advance(5 * MINUTE);
    await goHome(theatre);
    expect((await registerOf(theatre)).days).toEqual([]);
    const released = await asReleased(theatre);
    expect((await registerOf(released)).days).toEqual([]);
    expect((await registerOf(await asReleased(released, { keepsJournals: false }))).days).toEqual([]);
  });

  test('those unticked before the playing are absent; latecomers and early leavers are present', async () => {
    const theatre = await classAt();
    await tick(theatre, 'p1', false);
    await theatre.begin(activity);
    await leave(theatre, 'p2');
    await play(theatre);
    await arrive(theatre, 'p1', 'Ines');
    await leave(theatre, 'p3');
    await goHome(theatre);
    expect(await marks(theatre)).toBe('x o x x x x');
    expect(await marks(await asReleased(theatre))).toBe('x o x x x x');
  });

  test('someone who sits out is present, unless they are not ticked', async () => {
    const theatre = await classAt();
    await change(theatre, (troupe) => ({ ...troupe, wishes: { sittingOut: ['p1', 'p2'] } }));
    await tick(theatre, 'p2', false);
    await theatre.begin(activity);
    await play(theatre);
    await goHome(theatre);
    expect(await marks(theatre)).toBe('x o x x x x');
  });

  test('a run that is played on a week later counts for both days, with who came to each', async () => {
    const theatre = await classAt();
    const run = await theatre.begin(activity);
    await play(theatre);
    await goHome(theatre);
    await theatre.order('resume', { run });
    await leave(theatre, 'p6');
    await play(theatre, 4);
    await goHome(theatre);
    expect((await registerOf(theatre)).days).toEqual(['2026-01-06', '2026-01-13']);
    expect(await marks(theatre)).toBe('xx xx xx xx xx xo');
    expect(await marks(await asReleased(theatre))).toBe('xx xx xx xx xx xo');
  });
});

test('a timer or a scoreboard adds no day, and nothing to Fairness', async () => {
  const theatre = await classAt();
  await theatre.begin('workshop');
  await theatre.order('startTimer', { rounds: 1, seconds: 30 });
  await goHome(theatre);
  await theatre.save('workshop-setup', 'current', { runs: 'timer', timer: '2x30s' });
  await theatre.begin('workshop');
  await theatre.goUntil(undefined, MINUTE);
  await goHome(theatre);
  for (const kind of ['teams', 'standing']) {
    await theatre.save('score-setup', 'current', { score: { ...TWO_TEAMS, kind } });
    await theatre.begin('score');
    await theatre.go();
    await goHome(theatre);
  }
  expect((await theatre.find()).total).toBe(4);
  expect((await registerOf(theatre)).days).toEqual([]);
  expect((await fairnessOf(theatre)).runs).toBe(0);
  const released = await asReleased(theatre);
  expect((await registerOf(released)).days).toEqual([]);
  expect((await registerOf(await asReleased(released, { keepsJournals: false }))).days).toEqual([]);
});

test.each([
  ['turns', scenes()],
  ['game', { ...newBlock('game'), game: 'cardenio' }],
])('those unticked in the welcome, or before the first %s block is under way, are absent', async (_, block) => {
  const theatre = await classAt();
  await choosePlan(theatre, [talk('Welcome', 5), block, talk('Goodbye', 5)]);
  await theatre.begin('workshop');
  await play(theatre, 1);
  await leave(theatre, 'p1');
  await theatre.act({ type: 'nextBlock' });
  await leave(theatre, 'p2');
  await play(theatre, 3);
  await leave(theatre, 'p3');
  await goHome(theatre);
  expect(await marks(theatre)).toBe('o o x x x x');
  expect(await marks(await asReleased(theatre))).toBe('o o x x x x');
});

test('a class that only talks has met', async () => {
  const theatre = await classAt();
  await choosePlan(theatre, [talk('Notes on the show', 60)]);
  await theatre.begin('workshop');
  await play(theatre, 1);
  await goHome(theatre);
  expect(await marks(theatre)).toBe('x x x x x x');
});

test('an older run whose journal is damaged keeps its day, and nothing is written', async () => {
  const before = await classAt();
  await meet(before);
  const theatre = await asReleased(before);
  const journal = join(theatre.folder, 'journals', readdirSync(join(theatre.folder, 'journals'))[0]);
  writeFileSync(journal, readFileSync(journal, 'utf8').replace('\n{', '\n#'));
  expect(await marks(theatre)).toBe('x x x x x x');
  await theatre.close();
  expect(readdirSync(theatre.folder)).not.toContain('damaged');
});

test('what is undone does not count, and what is redone does', async () => {
  const theatre = await classAt();
  const run = await theatre.begin('workshop');
  await theatre.go();
  await theatre.order('undo');
  await goHome(theatre, 0);
  expect((await registerOf(theatre)).days).toEqual([]);
  await theatre.order('resume', { run });
  for (const player of ['p1', 'p2']) await leave(theatre, player);
  await play(theatre);
  await arrive(theatre, 'p1', 'Ines');
  await theatre.order('undo');
  await arrive(theatre, 'p2', 'Tomasz');
  for (const step of ['undo', 'redo']) await theatre.order(step);
  await goHome(theatre);
  expect(await marks(theatre)).toBe('o x x x x x');
});

test('a run that is set up one day and played the next belongs to the next', async () => {
  const theatre = await classAt();
  const run = await theatre.begin('workshop');
  await goHome(theatre, 24 * HOUR);
  await theatre.order('resume', { run });
  await play(theatre);
  await goHome(theatre);
  expect((await registerOf(theatre)).days).toEqual(['2026-01-07']);
});

test('to look at a run on another day, or to close it off, adds no day; to let it run does', async () => {
  const theatre = await classAt();
  const run = await theatre.begin('workshop');
  await play(theatre, 2);
  for (const visit of [
    () => theatre.order('note', { text: 'Louder' }),
    () => theatre.go().then(() => theatre.clock.advance(2 * MINUTE)),
    () => theatre.go().then(() => theatre.act({ type: 'finish' })),
    () => arrive(theatre, 'late', 'Too late'),
  ]) {
    await goHome(theatre);
    await theatre.order('resume', { run });
    await visit();
  }
  await goHome(theatre);
  expect((await registerOf(theatre)).days).toEqual(['2026-01-06', '2026-01-20']);
  expect(await marks(theatre)).toBe('xx xx xx xx xx xx');
});

test('a class that passes midnight is one day, and so is a clock that is left running', async () => {
  const theatre = await classAt(23, 50);
  await theatre.begin('workshop');
  theatre.clock.advance(15 * MINUTE);
  await play(theatre);
  await goHome(theatre, 10 * MINUTE);
  await theatre.begin('cardenio');
  await play(theatre);
  theatre.clock.advance(5 * HOUR);
  await goHome(theatre);
  expect((await registerOf(theatre)).days).toEqual(['2026-01-06']);
});

test('a class is in the register after a kill', async () => {
  const theatre = await classAt();
  await theatre.begin('workshop');
  await leave(theatre, 'p1');
  await play(theatre);
  await theatre.stage.store.writer.settled();
  const folder = scratchFolder();
  for (const part of ['library', 'live', 'records'])
    cpSync(join(theatre.folder, part), join(folder, part), { recursive: true });
  expect(await marks(await emptyTheatre({ folder, startsAt: theatre.clock.wall() + WEEK }))).toBe('o x x x x x');
});

test('days before someone joined, after they left and while they were gone are blank', async () => {
  const theatre = await classAt();
  await tick(theatre, 'p6', false);
  await meet(theatre);
  const kofi = { id: 'kofi', name: 'Kofi', isHere: false };
  await change(theatre, (troupe) => withRemoved({ ...troupe, people: [...troupe.people, kofi] }, 'p1'));
  await tick(theatre, 'p2', false);
  await meet(theatre);
  await change(theatre, (troupe) => withRemoved(withPutBack(troupe, 'p1'), 'p2'));
  await tick(theatre, 'kofi', true);
  await meet(theatre);
  expect(await marks(theatre)).toBe('x.x xxx xxx xxx ooo .ox xo.');
  expect(registerToCsv(await registerOf(theatre))).toContain('"Kofi","","absent","present","1"');
});

test('a run that is resumed knows who has joined and left the class since', async () => {
  const theatre = await classAt();
  const run = await theatre.begin('workshop');
  await play(theatre, 2);
  await goHome(theatre);
  const newcomers = ['Kofi', 'Lena'].map((name) => ({ id: name, name, isHere: false }));
  await change(theatre, (troupe) => withRemoved({ ...troupe, people: [...troupe.people, ...newcomers] }, 'p1'));
  await theatre.order('resume', { run });
  await play(theatre, 3);
  await arrive(theatre, 'Lena', 'Lena');
  await goHome(theatre);
  expect(await marks(theatre)).toBe('xx xx xx xx xx .o .x x.');
  const later = await restarted(theatre);
  await later.order('resume', { run });
  await goHome(later);
  expect(await marks(later)).toBe('xx xx xx xx xx .o .x x.');
});

test('a correction outlasts a restart, is in a backup and not in a shared troupe, and can be put back', async () => {
  const before = await classAt();
  await meet(before);
  const day = '2026-01-06';
  await change(before, (troupe) => withCorrection(troupe, { day, person: 'p1' }, 'absent'));
  await change(before, (troupe) => withCorrection(troupe, { day, person: 'p2' }, 'blank'));
  const theatre = await restarted(before);
  expect(await marks(theatre)).toBe('o . x x x x');
  expect((await fairnessOf(theatre)).people.map(({ runs }) => runs)).toEqual([0, 0, 1, 1, 1, 1]);
  expect((await theatre.order('packDocument', { kind: 'troupe', id: idOf(theatre) })).text).not.toContain(day);

  const elsewhere = await emptyTheatre();
  await elsewhere.take(await theatre.order('packEverything'));
  expect(await marks(elsewhere, elsewhere.stage.library.all(troupeFormat)[0].id)).toBe('o . x x x x');

  for (const person of ['p1', 'p2']) await change(theatre, (troupe) => withCorrection(troupe, { day, person }, null));
  expect(await marks(theatre)).toBe('x x x x x x');
  expect(troupeIn(theatre)).not.toHaveProperty('corrections');
});

test('Fairness counts no run for someone who was absent, nor another class’s', async () => {
  const theatre = await classAt();
  await theatre.begin('workshop');
  await leave(theatre, 'p1');
  await play(theatre);
  await goHome(theatre);
  expect((await fairnessOf(theatre)).people.map(({ runs }) => runs)).toEqual([0, 1, 1, 1, 1, 1]);
  await theatre.save('troupe', 'other', troupeOf(NAMES, 'Another'));
  expect((await theatre.order('readFairness', { troupe: 'other' })).runs).toBe(0);
  expect((await registerOf(theatre, 'other')).days).toEqual([]);
});

test('Fairness proposes no scene for two who are kept apart', async () => {
  const theatre = await classAt();
  await theatre.save('troupe', idOf(theatre), { ...troupeOf(['Ada', 'Bo']), wishes: { apart: [['p1', 'p2']] } });
  await choosePlan(theatre, [{ ...newBlock('turns'), groupSize: 1 }]);
  await theatre.begin('workshop');
  await theatre.goUntil();
  await goHome(theatre);
  const fairness = await fairnessOf(theatre);
  expect(fairness).toMatchObject({ runs: 1, people: [{ unmet: [] }, { unmet: [] }] });
  expect(nextSteps(fairness, false).strangers).toEqual([]);
  await change(theatre, ({ wishes: _, ...troupe }) => troupe);
  expect(nextSteps(await fairnessOf(theatre), false).strangers).toHaveLength(1);
});

test.each([
  ['0.1.0', 5],
  ['0.2.0', 6],
])('the term that release %s stored has its register', async (release, days) => {
  const folder = scratchFolder();
  cpSync(join('tests/fixtures', release, 'data'), folder, { recursive: true });
  const theatre = await emptyTheatre({ folder });
  await theatre.order('openArchive');
  expect(await marks(theatre)).toBe(Array(6).fill('x'.repeat(days)).join(' '));
});
