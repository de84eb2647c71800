import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { READY_COURSES } from '../../../shared/activities/workshop/content/courses';
import { READY_DRILLS } from '../../../shared/activities/workshop/content/drills';
import { WHOLE_GAMES } from '../../../shared/activities/workshop/content/whole-games';
import { blockOf } from '../../../shared/activities/workshop/plan/blocks';
import { FOCUSES } from '../../../shared/activities/workshop/plan/focuses';
import { drillShelf, planShelf } from '../../../shared/activities/workshop/plan/shelves';
import { cautionFor, likeDrill } from '../../../shared/activities/workshop/teaching/check';
import { draftLesson, planFromDraft, redrawn, shortfalls } from '../../../shared/activities/workshop/teaching/draft';
import { secondsOf } from '../../../shared/activities/workshop/timing/lengths';
import { diceFrom, seedRandom } from '../../../shared/engine/random';
import { NEED_IDS } from '../../../shared/people/needs';
import { GAMES, GUESTS, groupsOn, rehearse, secondsOfAll } from './support';

const SEED = Number(process.env.SEED ?? 1);
const LEVELS = ['beginner', 'intermediate', 'advanced'];
const LESSON_FOCUSES = Object.keys(FOCUSES).slice(1);
const drills = drillShelf.ready;
const drillWith = (id) => drills.find((one) => one.id === id);
const taughtIn = (rows) => rows.flatMap(({ drill }) => drill ?? []);

function drafting({ heads = 14, needs = [], recent = [], seed = 1, ...brief } = {}) {
  return {
    brief: { minutes: 90, level: 'beginner', focus: 'listening', isForChildren: false, ...brief },
    learners: { heads, needs, daysSince: ({ id }) => (recent.includes(id) ? 14.1 : Infinity) },
    drills,
    dice: diceFrom(seedRandom(seed)),
  };
}

const anyClass = fc.record({
  minutes: fc.integer({ min: 30, max: 180 }),
  heads: fc.integer({ min: 2, max: 30 }),
  needs: fc.subarray([...NEED_IDS]),
  level: fc.constantFrom(...LEVELS),
  focus: fc.constantFrom(...LESSON_FOCUSES),
  isForChildren: fc.boolean(),
  recent: fc.subarray(drills.map(({ id }) => id)),
  seed: fc.nat(),
});

function expectSound(rows, { minutes, heads, needs, level, isForChildren, recent }, brief) {
  const plan = planShelf.schema.parse(planFromDraft(rows, brief));
  expect(secondsOfAll(plan.blocks, heads)).toBe(minutes * 60);
  const taught = taughtIn(rows);
  expect(new Set(taught).size).toBe(taught.length);
  for (const { id, data } of taught) {
    expect(recent).not.toContain(id);
    expect(heads).toBeGreaterThanOrEqual(data.fewest ?? (data.block.groupSize || 4));
    expect(heads).toBeLessThanOrEqual(data.most ?? heads);
    expect(LEVELS.indexOf(data.level)).toBeLessThanOrEqual(LEVELS.indexOf(level));
    expect(isForChildren ? ['all', 'children'] : ['all', undefined]).toContain(data.ages);
    expect(needs.filter((need) => data.needs.includes(need) && !data.adaptations[need])).toEqual([]);
  }
  const gaps = rows.filter(({ part, drill }) => part && !drill);
  expect(shortfalls(rows, brief).length).toBeGreaterThanOrEqual(gaps.length);
  const hasFocus = taught.some(({ data }) => data.focus === FOCUSES[brief.focus]);
  expect(shortfalls(rows, brief).join().includes('focus')).toBe(!hasFocus);
}

describe('a draft', () => {
  test('has its exact length, suits the class or says what it could not find, and repeats nothing recent', () => {
    const property = fc.property(anyClass, fc.nat(), (asked, pick) => {
      const sources = drafting(asked);
      const rows = draftLesson(sources);
      expectSound(rows, asked, sources.brief);
      expect([rows[0].block.title, rows[1].part, rows.at(-2).part, rows.at(-1).block.title]).toEqual([
        'Welcome',
        'warmUp',
        'scenes',
        'Closing circle',
      ]);
      if (asked.minutes >= 75) expect(rows.map(({ block }) => block.kind)).toContain('break');

      const place = pick % rows.length;
      const changed = redrawn(rows, place, [], sources);
      if (!changed) return;
      expectSound(changed, asked, sources.brief);
      expect(changed.flatMap((row, index) => (row.drill === rows[index].drill ? [] : index))).toEqual([place]);
    });
    fc.assert(property, { seed: SEED, numRuns: 120 });
  });

  test('for a class with nothing left to do is all gaps, and says so', () => {
    const sources = drafting({ recent: drills.map(({ id }) => id) });
    expect(shortfalls(draftLesson(sources), sources.brief)).toEqual([
      expect.stringContaining('No warm-up'),
      expect.stringContaining('Too few drills'),
      expect.stringContaining('No scenes'),
      expect.stringContaining('“Listening”'),
    ]);
  });

  test.each([2, 7, 14, 30])('puts all of %i people in its scenes, each for a minute or more', (heads) => {
    for (const minutes of [30, 60, 120]) {
      const { block } = draftLesson(drafting({ heads, minutes })).at(-2);
      expect(new Set(groupsOn(rehearse([block], { heads }).go()).flat()).size).toBe(heads);
      expect(block.playSeconds ?? block.steps[0].seconds).toBeGreaterThanOrEqual(60);
    }
  });

  test.each([
    ['a deaf and a blind student', { needs: ['hearing', 'sight'], minutes: 90 }],
    ['children', { isForChildren: true, minutes: 60 }],
    ['two people', { heads: 2, minutes: 60 }],
  ])('fills twelve weeks for %s, with no gap', (_, asked) => {
    const weeks = [];
    for (let week = 0; week < 12; week++) {
      const recent = weeks.slice(-2).flatMap((taught) => taught.map(({ id }) => id));
      const sources = drafting({ ...asked, recent, seed: week, focus: LESSON_FOCUSES[week % LESSON_FOCUSES.length] });
      const rows = draftLesson(sources);
      expect(shortfalls(rows, sources.brief), `week ${week + 1}`).toEqual([]);
      weeks.push(taughtIn(rows));
    }
    const adapted = weeks.flat().filter(({ data }) => cautionFor(data, asked.needs ?? []));
    expect(adapted.length).toBeLessThan(weeks.flat().length / 3);
  });

  test.each([30, 90, 180])('of %i minutes can have any of its drills redrawn', (minutes) => {
    for (let seed = 0; seed < 8; seed++) {
      const sources = drafting({ minutes, seed, level: 'intermediate', needs: seed % 2 ? ['sight'] : [] });
      const rows = draftLesson(sources);
      const stuck = rows.filter(({ part }, place) => part && !redrawn(rows, place, [], sources));
      expect(stuck.map(({ block }) => block.title)).toEqual([]);
    }
  });

  test('goes through the other drills before one that was redrawn comes back', () => {
    const sources = drafting();
    let rows = draftLesson(sources);
    const seen = [];
    for (let press = 0; press < 5; press++) {
      seen.push(rows[1].drill.id);
      rows = redrawn(rows, 1, seen, sources);
    }
    expect(new Set(seen).size).toBe(5);
  });

  test('takes a troupe’s own drill only once it is known to suit', () => {
    const ours = { ...drillWith('mirrors').data, needs: undefined };
    const found = (data) =>
      taughtIn(draftLesson({ ...drafting({ needs: ['sight'] }), drills: [{ id: 'ours', data }] }));
    expect([found(ours).length, found({ ...ours, needs: [] }).length]).toEqual([0, 1]);
  });

  test('as a plan holds no adaptation', () => {
    const sources = drafting({ needs: [...NEED_IDS], minutes: 180 });
    const rows = draftLesson(sources);
    const ways = taughtIn(rows).flatMap(({ data }) => Object.values(data.adaptations));
    expect(ways.length).toBeGreaterThan(0);
    for (const way of ways) expect(JSON.stringify(planFromDraft(rows, sources.brief))).not.toContain(way);
  });
});

describe('a plan’s check', () => {
  test('says that Zip Zap Zop leans on sight, and how to adapt it', () => {
    expect(cautionFor(drillWith('zip-zap-zop').data, ['sight', 'touch'])).toEqual({
      leanings: [{ need: 'sight', adaptation: expect.stringContaining('name') }],
      unknown: [],
    });
    expect(cautionFor(drillWith('zip-zap-zop').data, ['touch'])).toBeNull();
    expect(cautionFor({}, ['touch'])).toEqual({ leanings: [], unknown: ['touch'] });
  });

  test.each([[['sight']], [['hearing']], [['hearing', 'sight']], [['mobility', 'touch', 'language']]])(
    'has a drill of the same focus to swap in for any that leans on %j',
    (needs) => {
      for (const one of drills.filter(({ data }) => cautionFor(data, needs))) {
        const block = { ...blockOf(one), id: 'here', startsAt: '18:30' };
        const like = likeDrill(block, one.data, [block], drills, drafting({ needs }).learners);
        const { data } = drillWith(like.drillId);
        expect([cautionFor(data, needs), data.focus], block.title).toEqual([null, one.data.focus]);
        expect(like).toMatchObject({ id: 'here', startsAt: '18:30' });
      }
    },
  );

  test('keeps the plan’s length when it swaps', () => {
    const one = drillWith('zip-zap-zop');
    const like = likeDrill(blockOf(one), one.data, [], drills, drafting({ needs: ['sight'] }).learners);
    expect(secondsOf(like, 14)).toBe(secondsOf(one.data.block, 14));
  });

  test('knows what every ready drill and game leans on', () => {
    const whole = GUESTS.filter(({ id }) => GAMES.every(({ activity }) => activity !== id));
    for (const known of [...READY_DRILLS, ...GAMES, ...whole.map(({ id }) => WHOLE_GAMES[id])]) {
      expect(cautionFor(known, NEED_IDS)?.unknown ?? [], known.title).toEqual([]);
    }
  });
});

test.each([
  ['beginners', 8, 90],
  ['children', 6, 60],
])('the ready course “%s” has %i weeks of %i minutes, each with homework', (id, count, minutes) => {
  const { weeks } = READY_COURSES.find((course) => course.id === id);
  expect(weeks).toHaveLength(count);
  for (const plan of weeks) {
    const { blocks, homework } = planShelf.schema.parse(plan);
    expect([secondsOfAll(blocks, 0), secondsOfAll(blocks, 14)]).toEqual([minutes * 60, minutes * 60]);
    expect(homework).toMatch(/[.?]$/);
    for (const { drillId } of blocks.filter((block) => block.drillId)) {
      expect(id === 'children' ? ['all', 'children'] : ['all', undefined]).toContain(drillWith(drillId).data.ages);
    }
  }
});
