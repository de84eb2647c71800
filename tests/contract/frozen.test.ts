import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { activities } from '../../shared/activities';
import { emptyTheatre } from '../electron/archive/support';
import { scratchFolder } from '../support/scratch';
import { freezeRuns, kindsOf } from './freeze';
import { frozenRuns } from './frozen-runs';
import { probeFor } from './random-play';
import { readJournal, replayText, standingOf } from './replay-text';

if (process.env.FREEZE_RUNS) freezeRuns(join('tests/fixtures', process.env.FREEZE_RUNS, 'runs'));

const runs = frozenRuns();

test.each(runs)('$path replays to its record', ({ text, record }) => {
  const run = replayText(text);
  expect(run.record(run.lastTime)).toEqual(record);
});

test('every kind of entry has a frozen run', () => {
  const frozen = runs
    .map(({ text }) => readJournal(text))
    .flatMap(({ header, entries }) => entries.flatMap((entry) => kindsOf(entry, header)));
  const kinds = activities.flatMap(({ id, machine, invitation, scoring }) => [
    // The score follows its host within the host's own entry.
    ...machine.events.filter((type) => type !== 'follow').map((type) => `${id} ${type}`),
    `${id} note under a scene`,
    ...(invitation ? [] : [`${id} ${scoring ? 'beside a run' : 'as a guest'}`]),
  ]);
  const ofTheFrame = ['undo', 'redo', 'note', 'noteChange', 'walk', 'roll', 'mark', 'breach'];
  expect([...kinds, ...ofTheFrame].filter((kind) => !frozen.includes(kind))).toEqual([]);
});

const released = runs.filter(({ path }) => path.includes('0.1.0'));

test.each(released)('$path, stopped half-way, resumes with its past and plays to its end', async ({ text }) => {
  const lines = text.match(/.*\n/g);
  const half = lines.slice(0, lines.length / 2).join('');
  const folder = scratchFolder();
  const path = join(folder, 'live/rehearsal.jsonl');
  mkdirSync(join(folder, 'live'));
  writeFileSync(path, half);
  const theatre = await emptyTheatre({ folder });
  const past = replayText(half);
  expect(theatre.view.transport).toMatchObject({ isHeld: true, undo: past.undoLabel });

  let presses = 0;
  while (theatre.view.transport.go) {
    expect(presses++).toBeLessThan(600);
    await theatre.go(1000);
    const { games } = replayText(readFileSync(path, 'utf8'));
    const { activity, state } = games.guest ?? games.host;
    const command = probeFor(activity).besideGo?.(state);
    if (command) await theatre.act(command);
    // A long workshop is ended early, once it has made some groups of its own.
    if (presses === 25 && games.host.activity.invitation)
      await theatre.attempt('act', { activity: games.host.activity.id, command: { type: 'finish' } });
  }
  await theatre.close();

  const whole = readFileSync(path, 'utf8');
  expect(whole.startsWith(half)).toBe(true);
  const run = replayText(whole);
  expect(run.hasEnded).toBe(true);
  expect(run.record(run.lastTime)).toEqual(JSON.parse(readFileSync(join(folder, 'records/rehearsal.json'))).data);
  expect(standingOf(run)).not.toEqual(standingOf(past));
});
