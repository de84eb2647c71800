import { expect, test } from 'vitest';
import { READY_DRILLS } from '../../../shared/activities/workshop/content/drills';
import { blockFor } from '../../../shared/activities/workshop/plan/blocks';
import { drillsFrom, planFrom } from '../../../shared/activities/workshop/plan/from-reading';
import { planToCsv } from '../../../shared/activities/workshop/plan/plan-csv';
import { planShelf } from '../../../shared/activities/workshop/plan/shelves';
import { secondsOf } from '../../../shared/activities/workshop/timing/lengths';
import { writeCsv } from '../../../shared/importing/csv';
import { readText, warningsOf } from '../importing/brief';
import { GAMES, GUESTS, mirrors, planOf, scenes, secondsOfAll } from './support';

const library = [...READY_DRILLS.map(({ block }) => block), ...GAMES.map(blockFor)];
const zip = library.find(({ title }) => title === 'Zip Zap Zop');
const bringIn = (text, heads = 0) => planFrom(readText(text), 'Pasted', { guests: GUESTS, library, heads });

test('a gap between times is a break, in the preview’s total and in the plan', () => {
  const { plan, taken } = bringIn('Start,End,Title\n18:00,18:20,Hello\n18:30,19:00,Work\n19:30,20:30,Show');
  expect(plan.blocks.map((block) => `${block.title} ${secondsOf(block, 0) / 60}`).join()).toBe(
    'Hello 20,Break 10,Work 30,Break 30,Show 60',
  );
  expect([plan.startTime, plan.finishTime, taken.totalSeconds]).toEqual(['18:00', '20:30', 9000]);
});

test('a title in the library is that drill or structure, with the row’s own words and length', () => {
  const { plan, taken } = bringIn('Title,Mins,Instructions\n"zip, zap, zop!",7,\nHarold,25,Our way\nZip Zap Zop,,');
  expect(plan.blocks).toMatchObject([
    { kind: 'drill', words: zip.words, notes: zip.notes },
    { kind: 'game', seconds: 1500, words: 'Our way' },
    { steps: zip.steps },
  ]);
  expect(taken.items[0]).toMatchObject({ seconds: 420, remark: 'From the library' });
  expect(warningsOf(taken)).toEqual(['Row 4 (Zip Zap Zop) has no length, so it has the library’s length.']);
  expect(drillsFrom(readText('Zip Zap Zop'), 'Mine', library).drills[0].block.words).toBe(zip.words);
});

test.each([1, 3, 10, 45])('everything in the library lasts just the %i minutes that a list gives it', (minutes) => {
  const csv = writeCsv([['Title', 'Mins'], ...library.map(({ title }) => [title, String(minutes)])]);
  for (const heads of [0, 13]) {
    const { blocks } = planShelf.schema.parse(bringIn(csv, heads).plan);
    expect(blocks.filter((block) => secondsOf(block, heads) !== minutes * 60)).toEqual([]);
    expect(blocks.map(({ kind }) => kind)).toEqual(library.map(({ kind }) => kind));
  }
});

test.each([0, 5, 20])('an export made for 9 people previews the total that it imports with %i', (heads) => {
  const original = planOf([mirrors(), scenes()]);
  const csv = planToCsv(original, GUESTS, 9);
  const { plan, taken } = bringIn(csv, heads);
  expect(readText(csv)).toMatchObject({ totalSeconds: secondsOfAll(original.blocks, 9), leftOut: [] });
  expect([plan, taken.totalSeconds]).toEqual([original, secondsOfAll(original.blocks, heads)]);
});

test('an export with a fixed start previews the total with its gap', () => {
  const original = { ...planOf([mirrors(), { ...scenes(), startsAt: '19:00' }]), startTime: '18:00' };
  expect(bringIn(planToCsv(original, GUESTS)).taken.totalSeconds).toBe((60 + 28) * 60);
});
