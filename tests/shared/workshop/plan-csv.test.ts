import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { drillsFrom, planFrom } from '../../../shared/activities/workshop/plan/from-reading';
import { planToCsv } from '../../../shared/activities/workshop/plan/plan-csv';
import { retoldPlan } from '../../../shared/activities/workshop/plan/retelling';
import { drillShelf, planShelf } from '../../../shared/activities/workshop/plan/shelves';
import { secondsOf } from '../../../shared/activities/workshop/timing/lengths';
import { diceFrom, seedRandom } from '../../../shared/engine/random';
import { readList } from '../../../shared/importing/read-list';
import { sheetsFromText } from '../../../shared/importing/sources/text';
import { inLanguage } from '../../../shared/words/words';
import { GUESTS, mirrors, planOf, randomBlocks, scenes, talk, WHOLE_PLANS } from './support';

const read = (text) => readList(sheetsFromText(text));
const csvOf = (plan) => planToCsv(plan, GUESTS);
function planIn(text) {
  const { plan, taken } = planFrom(readList(sheetsFromText(text)), 'Pasted', { guests: GUESTS, library: [], heads: 0 });
  return { plan, warnings: taken.warnings };
}

test('an export reads back as the same plan', () => {
  const kinds = ['drill', 'turns', 'talk', 'break', 'game', 'note', 'heading'];
  const random = Array.from({ length: 60 }, (_, seed) =>
    planOf([...randomBlocks(diceFrom(seedRandom(seed)), kinds), talk('End', 1)], '19:30'),
  );
  for (const plan of [...WHOLE_PLANS, ...random]) {
    // A spreadsheet knows a drill, a talk and a rehearsal by its title alone.
    const blocks = plan.blocks.map(({ drillId: _, isFromReady: __, ...block }) => block);
    expect(planIn(csvOf(plan))).toEqual({
      plan: { ...plan, isFromReady: undefined, isRehearsal: undefined, blocks },
      warnings: [],
    });
    expect(read(csvOf(plan)).warnings).toEqual([]);
  }
});

test.each(['=1+1', '<b>x</b>', '@SUM(A1)', '-5', "'Tis", 'a, "b"; c | d', 'Total', '即興'])(
  'the title %s is no formula in an export, and reads back unchanged',
  (title) => {
    const steps = [{ title, seconds: 60, role: 'all' }];
    const plan = { ...planOf([mirrors({ title, words: `${title}\nAgain`, notes: title, steps })]), name: title };
    const csv = csvOf(plan);
    expect(
      Papa.parse(csv)
        .data.flat()
        .filter((cell) => /^[=+\-@]/.test(cell)),
    ).toEqual([]);
    expect(planIn(csv).plan).toEqual(plan);
  },
);

test('a length that is changed in the spreadsheet wins over the details', () => {
  const csv = csvOf(planOf([mirrors(), scenes()]))
    .replace('10 min 30 s', '7:30')
    .replace('28 min', '21');
  expect(planIn(csv).plan.blocks.map((block) => secondsOf(block, 0))).toEqual([450, 1260]);
});

test('details that cannot be read are named, and the row keeps its length', () => {
  const { plan, warnings } = planIn(csvOf(planOf([mirrors()])).replace('"3"', '"many"'));
  expect(warnings).toEqual([
    { row: 2, text: expect.stringMatching(/^Row 2 \(Mirrors\) keeps only its length.*rounds/) },
  ]);
  expect(secondsOf(plan.blocks[0], 0)).toBe(630);
});

test('a plain list becomes blocks of fitting kinds, with a range as a minimum', () => {
  const { plan } = planIn('Warm-up - 5-10 min\nTea break - 5 min\nQuoth the Raven - 11 min\nAnything else');
  expect(planShelf.schema.parse(plan).blocks).toMatchObject([
    { kind: 'talk', seconds: 600, give: 'shrink', minimumSeconds: 300 },
    { kind: 'break', give: 'keep' },
    { kind: 'game', game: 'raven' },
    { kind: 'heading', title: 'Anything else' },
  ]);
});

test('a teacher’s own wording gives groups, games and what may be dropped', () => {
  const { plan } = planIn(
    'Tuesday\n\nActivity,Mins,Notes\nMirrors (pairs),9,\nStories in trios,9,If time\nPairs of socks,9,Shoes optional\nThe Raven (optional),9,\nThe Raven Poem,9,',
  );
  expect(planShelf.schema.parse(plan)).toMatchObject({
    name: 'Tuesday',
    blocks: [
      { kind: 'drill', groupSize: 2, give: 'shrink' },
      { kind: 'drill', groupSize: 3, give: 'optional' },
      { kind: 'talk', give: 'shrink' },
      { kind: 'game', game: 'raven', give: 'optional' },
      { kind: 'talk' },
    ],
  });
});

test.each([
  ['18:00', '18:40', '18:00', '19:10'],
  ['6 pm', '6:30 pm', '18:00', '19:00'],
  ['8 am', '8:30 am', '08:00', '09:00'],
  ['12:45', '1:15', '12:45', '13:45'],
  ['23:20', '23:50', '23:20', '00:20'],
  ['', '18:30', '18:00', '19:00'],
  ['7:00', '7:30', null, null],
  ['0:00', '0:30', null, null],
])('half hours that start at “%s” and “%s” run from %s to %s', (first, second, startTime, finishTime) => {
  const { plan } = planIn(`Start,Activity,Mins\n${first},Mirrors,30\n${second},Scenes,30`);
  expect(plan).toMatchObject({ startTime, finishTime });
});

test('drills keep their focus, and words too long to keep are cut with a warning', () => {
  const { drills, taken } = drillsFrom(
    read(`Game,Category,Description\nMirrors,Listening,${'x'.repeat(2001)}`),
    'Mine',
    [],
  );
  expect(drillShelf.schema.array().parse(drills)).toMatchObject([{ focus: 'Listening', block: { title: 'Mirrors' } }]);
  expect(taken.warnings.map(({ text }) => text)).toEqual(['Row 2 (Mirrors) has its words cut to 2000 letters.']);
});

test('fixed starts and ends read back', () => {
  const plan = planOf([talk('Welcome', 5, { endsAt: '18:05' }), talk('Guest', 20, { startsAt: '18:30' })]);
  expect(planIn(planToCsv(plan, GUESTS))).toEqual({ plan, warnings: [] });
});

test.each(['fr', 'en-XA'])('an export in %s reads back whole, there and in English', (language) => {
  for (const plan of WHOLE_PLANS) {
    const told = inLanguage(language, () => retoldPlan(plan));
    const csv = inLanguage(language, () => csvOf(told));
    const blocks = told.blocks.map(({ drillId: _, isFromReady: __, ...block }) => block);
    for (const reader of [language, 'en'])
      expect(inLanguage(reader, () => planIn(csv))).toMatchObject({ plan: { name: told.name, blocks }, warnings: [] });
  }
});
