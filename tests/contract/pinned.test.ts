import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { activities } from '../../shared/activities';
import { score } from '../../shared/activities/score';
import { Run } from '../../shared/evening/run';
import { TWO_TEAMS } from '../../shared/show/score';
import { Rehearsal } from '../support/rehearsal';
import { scratchFolder } from '../support/scratch';
import { journalText, playToFreeze } from './freeze';
import { frozenRuns } from './frozen-runs';
import { standingOf } from './replay-text';

/** Each is a kind of change that a later version may make freely: which files, and what becomes of their text. */
const CHANGES = {
  'the choosers': [/^activities\/(?!released)/, (text) => text.replaceAll('dice.shuffle(', 'Array.from(')],
  'the ready casts and cards': [/shakespeare\.ts$/, (text) => text.replace(/: '(?=[a-z])|^ +'(?=[a-z])/gm, '$&not ')],
  'the ready decks': [/ready-decks\.ts$/, (text) => text.replaceAll(' | ', ' | Custard | ')],
  'the ready structures': [/content\/(long-form|\w+-games)\.ts$/, (text) => text.replaceAll("title: '", "title: 'No ")],
  'the ready plans': [/content\/talks\.ts$/, (text) => text.replace("'Welcome'", "'Hello'")],
  'the defaults': [/setup\.ts$/, (text) => text.replace(/default\((\d+)\)/g, 'default($1 + 1)')],
  'the limits': [/(limits|bounds)\.ts$/, (text) => text.replace(/([=:] )\d[\d *]*([;,])/g, '$12$2')],
};

function changedCopyOfTheRules() {
  const folder = scratchFolder();
  for (const part of ['shared', 'tests/contract', 'package.json'])
    cpSync(part, join(folder, part), { recursive: true });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  const sources = readdirSync('shared', { recursive: true }).map((path) => path.replaceAll('\\', '/'));
  for (const [name, [files, change]] of Object.entries(CHANGES)) {
    const changed = sources.filter((source) => {
      if (!source.endsWith('.ts') || !files.test(source)) return false;
      const path = join(folder, 'shared', source);
      const text = readFileSync(path, 'utf8');
      writeFileSync(path, change(text));
      return change(text) !== text;
    });
    expect(changed, name).not.toEqual([]);
  }
  return folder;
}

test('runs replay the same with other choosers, lists and limits, in another time zone', () => {
  const folder = changedCopyOfTheRules();
  const fresh = activities.flatMap((activity) => Array.from({ length: 16 }, (_, seed) => playToFreeze(activity, seed)));
  const frozen = frozenRuns();
  const paths = [...fresh.map(journalText), ...frozen.map(({ text }) => text)].map((text, index) => {
    writeFileSync(join(folder, `${index}.jsonl`), text);
    return `${index}.jsonl`;
  });
  const TZ = new Date(2026, 0).getTimezoneOffset() === 300 ? 'Asia/Tokyo' : 'America/New_York';
  const printed = execFileSync(process.execPath, ['--import', 'tsx', 'tests/contract/replay-elsewhere.ts', ...paths], {
    cwd: folder,
    env: { ...process.env, TZ },
    maxBuffer: 100_000_000,
  });

  const replayed = JSON.parse(printed);
  for (const [index, { run }] of fresh.entries()) {
    expect(replayed[index]).toEqual({ record: run.record(run.lastTime), standing: standingOf(run) });
  }
  expect(replayed.slice(fresh.length).map(({ record }) => record)).toEqual(frozen.map(({ record }) => record));
});

test('an activity is told which rules its run was begun under', () => {
  const [activity] = activities;
  const told = [];
  const later = {
    ...activity,
    rulesVersion: 7,
    begin: (opening) => told.push(opening.rulesVersion) && activity.begin(opening),
  };
  const { run } = playToFreeze(activity, 1);
  new Run(run.header, [later]);
  expect(told).toEqual([activity.rulesVersion]);
});

test('a score beside a run is told its own rules, which are the first if the journal does not say', () => {
  const [activity] = activities;
  const told = [];
  const later = {
    ...score,
    rulesVersion: 7,
    begin: (opening) => told.push(opening.rulesVersion) && score.begin(opening),
  };
  const { header } = new Rehearsal(activity, { setup: { show: { score: TWO_TEAMS } } }).run;
  const open = (scoreRulesVersion) => new Run({ ...header, scoreRulesVersion }, [activity, later]);
  open(undefined);
  open(5);
  expect(told).toEqual([1, 5]);
  expect(() => open(8)).toThrow('newer Make Haste');
});
