import { expect, test } from 'vitest';
import { READY_DRILLS } from '../../../shared/activities/workshop/content/drills';
import { SUGGESTION_KINDS, unusedSuggestions } from '../../../shared/activities/workshop/content/suggestions';
import { asKind, newBlock } from '../../../shared/activities/workshop/plan/blocks';
import { drillSearcher, LEVELS } from '../../../shared/activities/workshop/plan/drill-search';
import { drillShelf, planShelf } from '../../../shared/activities/workshop/plan/shelves';
import { fewestForDrill } from '../../../shared/activities/workshop/teaching/suiting';
import { secondsOf } from '../../../shared/activities/workshop/timing/lengths';
import { linesWith } from '../../../shared/archive/search';
import { canSuit } from '../../../shared/people/leanings';
import { GUESTS, rehearse, secondsOfAll, WHOLE_PLANS } from './support';

const drillCalled = (title) => READY_DRILLS.find(({ block }) => block.title === title);
const find = (search, drills = READY_DRILLS) =>
  drillSearcher(drills.map((drill) => ({ drill })))(search).map(({ drill }) => drill);
const own = (title, fields = {}) => ({ focus: '', block: { ...newBlock('drill'), title }, ...fields });

test('the library has at least 150 drills, which are stored whole and each have an id of their own', () => {
  expect(drillShelf.schema.array().parse(READY_DRILLS)).toEqual(READY_DRILLS);
  expect(new Set(drillShelf.ready.map(({ id }) => id)).size).toBe(READY_DRILLS.length);
  expect(READY_DRILLS.length).toBeGreaterThanOrEqual(150);
});

test('each has a level, its needs, words of its own, a variation, a question and a length that fits a class', () => {
  for (const { level, needs, block } of READY_DRILLS) {
    expect([block.title, level in LEVELS, Array.isArray(needs)]).toEqual([block.title, true, true]);
    expect(block.question).toMatch(/\?$/);
    expect(secondsOf(block, 14), block.title).toBeGreaterThanOrEqual(120);
    expect(secondsOf(block, 14), block.title).toBeLessThanOrEqual(30 * 60);
    const leads = block.steps?.filter(({ role }) => role === 'lead').length;
    if (leads) expect(leads, block.title).toBe(block.groupSize);
  }
  const texts = READY_DRILLS.flatMap(({ block }) => [block.words, block.notes, block.variation, block.question]);
  expect(new Set(texts.filter(Boolean)).size).toBe(4 * READY_DRILLS.length);
});

test('a search looks in the focus, the group size and the instructions, and puts titles first', () => {
  expect(find(' PAIRS listening reflection')).toEqual([drillCalled('Mirrors')]);
  expect(find('story')[0].block.title).toContain('Story');
  expect(find('')).toEqual(READY_DRILLS);
});

test.each([
  [['beginner', 'Beginners'], ({ level }) => level === 'beginner'],
  [['intermediate'], ({ level }) => level === 'intermediate'],
  [['advanced'], ({ level }) => level === 'advanced'],
  [['touch', 'needs touch'], ({ needs }) => needs.includes('touch')],
  [['no touch', 'No  touching', 'without touch', 'non-contact', 'touch-free'], ({ needs }) => !needs.includes('touch')],
  [['no hearing'], ({ needs }) => !needs.includes('hearing')],
  [['deaf', 'hard of hearing'], (drill) => canSuit(drill, ['hearing'])],
  [['blind', 'games for blind students', 'low vision'], (drill) => canSuit(drill, ['sight'])],
  [['seated', 'wheelchair'], (drill) => canSuit(drill, ['mobility'])],
  [['children', 'drills for kids'], ({ ages }) => ages !== undefined],
  [['two people', 'for 2 people'], (drill) => fewestForDrill(drill) === 2],
  [
    ['no speed, beginner, no touch'],
    ({ level, needs }) => level === 'beginner' && !needs.includes('speed') && !needs.includes('touch'),
  ],
])('%j finds just those drills', (searches, isWanted) => {
  const wanted = READY_DRILLS.filter(isWanted);
  expect(wanted.length).toBeGreaterThan(2);
  for (const search of searches) expect(new Set(find(search)), search).toEqual(new Set(wanted));
});

test.each([
  ['Word at a Time beginner', 'Word at a Time'],
  ['mirror blind', 'Mirrors'],
  ['yes and', 'Yes, And'],
  ['yes lets', 'Yes, Let’s'],
  ['zip', 'Zip Zap Zop'],
])('Enter after “%s” adds %s', (search, title) => {
  expect(find(search)[0].block.title).toBe(title);
});

test('every drill is the first to be found by its own title', () => {
  const search = drillSearcher(READY_DRILLS.map((drill) => ({ drill })));
  for (const { block } of READY_DRILLS) expect(search(block.title)[0]?.drill.block.title).toBe(block.title);
});

test.each([
  ['blind', 'sight'],
  ['seated', 'mobility'],
  ['deaf', 'hearing'],
])('“%s” puts the drills that need no adapting first', (search, need) => {
  const leans = find(search).map(({ needs }) => needs.includes(need));
  expect(leans.lastIndexOf(false)).toBe(leans.indexOf(true) - 1);
});

test('a word is found in a script that has no spaces', () => {
  expect(find('故事', [own('一起讲故事'), own('镜子')])).toEqual([own('一起讲故事')]);
});

test('needs that were ticked in release 0.2.0 do not vouch for sight', () => {
  const old = own('Waving', { needs: [] });
  expect([find('deaf', [old]), find('blind', [old])]).toEqual([[old], []]);
});

test('“no touch” does not vouch for a drill whose needs nobody has given', () => {
  const drills = [own('Piggyback'), own('Waving', { needs: [] })];
  expect(find('no touch', drills)).toEqual([drills[1]]);
});

test.each([
  ['moller', 'Møller'],
  ['MØLLER', 'Moller'],
  ['lukasz', 'Łukasz'],
  ['strasse', 'STRAẞE'],
  ['dorde', 'Đorđe'],
  ['aesa', 'Ǣsa'],
  ['thordur', 'Þórður'],
  ['isik', 'Işık'],
  ['coeur', 'Cœur'],
])('“%s” finds %s, in the library and in the Archive', (search, name) => {
  expect(find(search, [own(name), own('Other')])).toEqual([own(name)]);
  expect(linesWith([{ text: '', play: '', player: name }], search)).toHaveLength(1);
});

test('the leader has the variation and the question while a drill runs, and the room has neither', () => {
  const { block } = drillCalled('Mirrors');
  const run = rehearse([block]).go(2);
  for (const text of [block.variation, block.question]) {
    expect(run.operator.notes).toContain(text);
    expect(JSON.stringify(run.audience)).not.toContain(text);
  }
});

test('a block of another kind still shows the house its clock, if it has one', () => {
  const block = { ...newBlock('drill'), showsClock: true };
  expect(asKind(block, 'talk', 0, GUESTS).showsClock).toBe(true);
  expect(asKind(block, 'heading', 0, GUESTS)).not.toHaveProperty('showsClock');
});

test('a drill that is played in turns keeps its variation and its question', () => {
  const { block } = drillCalled('Mirrors');
  expect(asKind(block, 'turns', 0, GUESTS)).toMatchObject({ variation: block.variation, question: block.question });
});

test.each([0, 14])('the ready plans take 90, 30 and 120 minutes, and the rehearsal 120, with %i names', (heads) => {
  expect(WHOLE_PLANS.map((plan) => secondsOfAll(planShelf.schema.parse(plan).blocks, heads) / 60)).toEqual([
    90, 30, 120, 120,
  ]);
});

test.each(SUGGESTION_KINDS)('there are at least 40 different suggestions of the kind “%s”', (kind) => {
  expect(new Set(unusedSuggestions(kind, [])).size).toBeGreaterThanOrEqual(40);
});
