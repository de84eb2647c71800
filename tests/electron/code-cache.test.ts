import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { withCodeCache } from '../../electron/code-cache';
import { scratchFolder } from '../support/scratch';

let built: string;
const write = (word) => writeFileSync(join(built, 'bundle.cjs'), `module.exports = () => '${word}';`);
const kept = () => join(built, 'compiled', readdirSync(join(built, 'compiled'))[0], 'bundle');

async function start() {
  const load = createRequire(join(built, 'main.cjs'));
  delete load.cache[load.resolve('./bundle.cjs')];
  let word: string;
  await withCodeCache(built, async () => {
    word = load('./bundle.cjs')();
  });
  return word;
}

beforeEach(() => {
  built = scratchFolder();
  write('old');
});

test('compiled code is kept once, and used from then on', async () => {
  await start();
  const { ino } = statSync(kept());
  expect([await start(), statSync(kept()).ino]).toEqual(['old', ino]);
});

test('a bundle that changes and keeps its length is not run from its old code', async () => {
  await start();
  write('new');
  expect(await start()).toBe('new');
});

test.each([
  ['empty', () => Buffer.alloc(0)],
  ['cut short', (code) => code.subarray(0, -40)],
  ['overwritten', (code) => code.fill(255, 80)],
])('code that is %s is replaced', async (_, damage) => {
  await start();
  const damaged = damage(readFileSync(kept()));
  writeFileSync(kept(), damaged);
  expect(await start()).toBe('old');
  expect(readFileSync(kept())).not.toEqual(damaged);
});

test('it starts where nothing can be kept', async () => {
  writeFileSync(join(built, 'compiled'), '');
  expect(await start()).toBe('old');
});
