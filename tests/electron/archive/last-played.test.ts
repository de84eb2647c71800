import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { planOf, talk } from '../../shared/workshop/support';
import { theatreWithTroupe } from './support';

const WEEK = 7 * 24 * 3600_000;

/** Spends that many milliseconds in each block. */
async function teach(theatre, spent) {
  await theatre.save('workshop-setup', 'current', { plan: planOf(Object.keys(spent).map((title) => talk(title, 1))) });
  const run = await theatre.begin('workshop');
  await theatre.go();
  for (const time of Object.values(spent)) await theatre.go(time);
  await theatre.order('openArchive');
  return theatre.order('readRun', { run });
}

test('a drill was last done in the latest run of this class that spent time on it', async () => {
  const theatre = await theatreWithTroupe();
  const lastPlayed = async (troupe) => Object.fromEntries(await theatre.order('readLastPlayed', { troupe }));
  const first = await teach(theatre, { Mirrors: 50_000, Machine: 50_000 });
  theatre.clock.sleep(WEEK);
  const second = await teach(theatre, { MIRRORS: 50_000, Machine: 3000, Whoosh: 3000 });
  expect(await lastPlayed('our-troupe')).toEqual({ mirrors: second.startedAt, machine: first.startedAt });
  expect(await lastPlayed('another-class')).toEqual({});
  await theatre.order('deleteRun', { run: second.id });
  expect(await lastPlayed('our-troupe')).toEqual({ mirrors: first.startedAt, machine: first.startedAt });
});

test('a structure that was played by itself counts too', async () => {
  const theatre = await theatreWithTroupe();
  const run = await theatre.begin('structures');
  await theatre.goUntil();
  await theatre.order('openArchive');
  const { startedAt } = await theatre.order('readRun', { run });
  expect(await theatre.order('readLastPlayed', { troupe: 'our-troupe' })).toEqual([['structures/harold', startedAt]]);
});

test('a drill of the library is known by its id, whatever its block is called', async () => {
  const theatre = await theatreWithTroupe();
  await theatre.save('plan', 'ours', planOf([talk('Les miroirs', 1, { drillId: 'mirrors' })]));
  await theatre.save('workshop-setup', 'current', { planId: 'ours' });
  await theatre.begin('workshop');
  await theatre.goUntil(undefined, 50_000);
  await theatre.order('goHome');
  expect((await theatre.order('readLastPlayed', { troupe: 'our-troupe' })).map(([key]) => key)).toEqual([
    'workshop/mirrors',
  ]);
});

test('a run that came without its journal still counts as taught', async () => {
  const theatre = await theatreWithTroupe();
  const { id } = await teach(theatre, { Mirrors: 50_000, Machine: 50_000 });
  rmSync(join(theatre.stage.store.disk.root, 'journals', `${id}.jsonl`));
  expect(await theatre.order('readTaught', { troupe: 'our-troupe' })).toMatchObject([{ planId: null }]);
});
