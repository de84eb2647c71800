import { expect, test } from 'vitest';
import { cardenio } from '../../../shared/activities/cardenio';
import { GENRES } from '../../../shared/activities/cardenio/content';
import { fairness, withHistory } from '../../../shared/archive/fairness';
import { withNames } from '../../../shared/people/names';
import { people, Rehearsal } from '../../support/rehearsal';

const DAY = 86_400_000;
const troupe = { name: 'Us', people: people(3).map((person) => ({ ...person, isHere: false })) };
const part = (times, groups) => ({
  participation: {
    players: Object.entries(times).map(([id, stageTime]) => ({
      id,
      name: id,
      stageTime,
      turns: stageTime ? 1 : 0,
      holds: 0,
    })),
    groups,
  },
});
const records = [
  { startedAt: 1, ...part({ p1: 900, p3: 900 }, [['p1', 'p3']]), guests: [] },
  { startedAt: 5, ...part({ p1: 10, p2: 0 }, []), guests: [part({ p1: 20, p2: 60 }, [['p1', 'p2']])] },
  { startedAt: 6, ...part({ p1: 50 }, []), guests: [] },
  // Begun, and left before anyone went on.
  { startedAt: 7, ...part({ p1: 0, p2: 0, p3: 0 }, []), guests: [] },
  { startedAt: 8, ...part({ stranger: 70 }, []), guests: [] },
].map((record) => {
  const { startedAt, participation } = record;
  const sitting = { from: startedAt * DAY, until: startedAt * DAY, here: participation.players.map(({ id }) => id) };
  return { record, sittings: [sitting] };
});

test('a term counts its own played runs and the games inside them, and knows who has not met', () => {
  expect(fairness(records, { ...troupe, termStart: 2 * DAY })).toMatchObject({
    runs: 2,
    people: [
      { runs: 2, stageTime: 80, turns: 3, unmet: ['Priya'] },
      { runs: 1, stageTime: 60, turns: 1, unmet: ['Priya'] },
      { runs: 0, stageTime: 0, unmet: ['Ines', 'Tomasz'] },
    ],
  });
  expect(fairness(records, troupe).people[0]).toMatchObject({ stageTime: 980, unmet: [] });
});

test('history is an average over the runs that each came to, and a newcomer has none', () => {
  const players = withHistory(people(3), records, { ...troupe, termStart: 2 * DAY }, 9 * DAY);
  expect(players.map(({ history }) => history?.stageTime)).toEqual([40, 60, undefined]);
});

test('today’s turns count until the next day, and not against anyone for whom there were none to have', () => {
  const run = { ...records[0], record: { ...part({ p1: 5, p3: 0 }, []), guests: [part({ p1: 5 }, [])] } };
  const ahead = (now) => withHistory(people(3), [run], troupe, now).map(({ history }) => history?.today ?? 0);
  expect(ahead(1.5 * DAY)).toEqual([1, 0, -1]);
  expect(ahead(2 * DAY)).toEqual([0, 0, 0]);
});

test('a pasted name ticks the person who has it, and a second of that name is someone else', () => {
  expect(withNames(troupe.people, ['tomasz', 'Kofi', 'Tomasz'], () => 'new')).toMatchObject([
    { id: 'p1', isHere: false },
    { id: 'p2', name: 'Tomasz', isHere: true },
    { id: 'p3', isHere: false },
    { id: 'new', name: 'Kofi' },
    { id: 'new', name: 'Tomasz' },
  ]);
  expect(withNames([], ['x'.repeat(61)], () => 'new')).toMatch(/longer than 60 letters/);
  expect(withNames(troupe.people, Array(198).fill('Al'), () => 'new')).toMatch(/room for 200/);
});

test.each(Object.values(GENRES).map((genre) => [genre.cast.name, genre]))(
  '%s plays to the end with twelve, from its own deck',
  (_, genre) => {
    expect(cardenio.setupProblem(cardenio.setupSchema.parse(genre))).toBeNull();
    expect(genre.cast.characters.length + genre.cast.spares.length).toBeGreaterThanOrEqual(14);
    const play = new Rehearsal(cardenio, { players: people(12), setup: genre }).goUntil(
      ({ goLabel }) => goLabel === null,
    );
    expect(play.facts.scenes[0].card).toBe(`${genre.deck.lead} ${genre.deck.first.text}`);
  },
);
