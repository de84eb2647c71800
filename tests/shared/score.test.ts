import { describe, expect, test } from 'vitest';
import { score } from '../../shared/activities/score';
import { workshop } from '../../shared/activities/workshop';
import { blockFor, newBlock } from '../../shared/activities/workshop/plan/blocks';
import { partsFor, withPart } from '../../shared/activities/workshop/scoring';
import { diceFrom, seedRandom } from '../../shared/engine/random';
import { scoreViewOf } from '../../shared/evening/score';
import { TWO_TEAMS, USUAL_TEAMS } from '../../shared/show/score';
import { sum } from '../../shared/util/lists';
import { takeRandomStep } from '../contract/random-play';
import { pick } from '../support/pick';
import { people, Rehearsal } from '../support/rehearsal';
import { GAMES, GUESTS, planOf } from './workshop/support';

const STANDING = { ...TWO_TEAMS, kind: 'standing' };
const teamsOf = (count, more) => ({ ...TWO_TEAMS, teams: USUAL_TEAMS.slice(0, count), ...more });
const game = (title, part) => ({ ...blockFor(GAMES.find((one) => one.title === title)), score: part });
const heading = (part) => ({ ...newBlock('heading'), score: part });
const cardenio = { ...newBlock('game'), game: 'cardenio' };
const setupOf = (kept, blocks) => ({ plan: { ...planOf(blocks), show: { score: kept } } });

const alone = (kept, heads, seed) => new Rehearsal(score, { setup: { score: kept }, players: people(heads), seed });
const inPlan = (kept, blocks, heads, seed) =>
  new Rehearsal(workshop, { setup: setupOf(kept, blocks), players: people(heads), seed });

const board = ({ run }) => scoreViewOf(run.games);
const points = (rehearsal) => board(rehearsal).rows.map((row) => row.points);
const act = (rehearsal, command) => rehearsal.act(command, { activity: 'score' });
const names = (rehearsal) => rehearsal.context.roster.map(({ name }) => name).sort();
const standing = (rehearsal) => board(rehearsal).rows.filter(({ isOut }) => !isOut);

describe('teams', () => {
  test('a score is the sum of its standing awards, through any undo and redo', () => {
    for (let seed = 0; seed < 10; seed++) {
      const dice = diceFrom(seedRandom(seed));
      const count = dice.between(2, 4);
      const blocks = [game('Questions Only', 'inTurn'), game('Dubbing', 'mixed'), cardenio];
      const rehearsal = inPlan(teamsOf(count), blocks, 8, seed);
      const done = [];
      let undone = [];
      for (let step = 0; step < 120 && !rehearsal.run.hasEnded; step++) {
        const move = pick(dice, ['award', 'award', 'award', 'go', 'undo', 'undo', 'redo']);
        const award = { team: dice.between(1, count), points: pick(dice, [1, 1, 5, -1, -3]) };
        if (move === 'undo') undone.push(...done.splice(-1));
        else if (move === 'redo') done.push(...undone.splice(-1));
        else {
          done.push(move === 'award' ? award : {});
          undone = [];
        }
        if (move === 'award') act(rehearsal, { type: 'award', ...award });
        else rehearsal[move]();
        const sumFor = (_, place) => sum(done.filter(({ team }) => team === place + 1).map((one) => one.points));
        expect(points(rehearsal)).toEqual(Array.from({ length: count }, sumFor));
      }
      expect(scoreViewOf(rehearsal.replay().games)).toEqual(board(rehearsal));
    }
  });

  test('are dealt evenly round those picked by hand, and an arrival joins the smallest', () => {
    const [reds, blues, greens] = USUAL_TEAMS;
    const rehearsal = alone({ ...TWO_TEAMS, teams: [{ ...reds, players: ['p1', 'p2', 'away'] }, blues, greens] }, 8);
    const sides = () => board(rehearsal).rows.map(({ players }) => players);
    expect(sides()[0]).toEqual(expect.arrayContaining(['Ines', 'Tomasz']));
    expect(sides().map(({ length }) => length)).toEqual([3, 3, 2]);
    rehearsal.act({ type: 'arrive', person: { id: 'late', name: 'Zed' } });
    expect(sides()[2]).toContain('Zed');
    rehearsal.act({ type: 'changeTeam', who: 'late', team: 1 });
    expect(sides().map(({ length }) => length)).toEqual([4, 3, 2]);
  });

  test.each([
    [true, [0, 1, 1]],
    [false, [0, 0, 0]],
  ])('with foulsCost %s a third foul gives %j, and taking it back takes that back', (foulsCost, after) => {
    const rehearsal = alone(teamsOf(3, { foulsCost }), 0);
    const foul = (more) => points(act(rehearsal, { type: 'foul', team: 1, ...more }));
    expect([foul(), foul(), foul(), foul()]).toEqual([[0, 0, 0], [0, 0, 0], after, after]);
    expect([foul({ isTakenBack: true }), foul({ isTakenBack: true })]).toEqual([after, [0, 0, 0]]);
    expect(board(rehearsal).rows[0].fouls).toBe(2);
  });

  test('a foul’s point that has been taken back is not taken back again with the foul', () => {
    const rehearsal = inPlan(teamsOf(3, { foulsCost: true }), [cardenio], 6);
    for (let foul = 0; foul < 3; foul++) act(rehearsal, { type: 'foul', team: 1 });
    expect(points(act(rehearsal, { type: 'award', team: 2, points: -1 }))).toEqual([0, 0, 1]);
    expect(points(act(rehearsal, { type: 'foul', team: 1, isTakenBack: true }))).toEqual([0, 0, 0]);
  });

  test('a run that was stored under rules 1 still takes that point back twice', () => {
    const setup = { score: teamsOf(2, { foulsCost: true }) };
    const rehearsal = new Rehearsal({ ...score, rulesVersion: 1 }, { setup });
    for (let foul = 0; foul < 3; foul++) act(rehearsal, { type: 'foul', team: 1 });
    act(rehearsal, { type: 'award', team: 2, points: -1 });
    expect(points(act(rehearsal, { type: 'foul', team: 1, isTakenBack: true }))).toEqual([0, -1]);
  });

  test('play a game each in turn, by one team or mixed, and a latecomer does not walk into it', () => {
    const blocks = ['inTurn', 'inTurn', 'team-1'].map((part) => game('First Line, Last Line', part));
    const rehearsal = inPlan(TWO_TEAMS, [...blocks, game('Dubbing', 'mixed'), cardenio], 6);
    const side = (place) => board(rehearsal).rows[place].players.toSorted();
    const next = (label) => rehearsal.goUntil(({ goLabel }) => goLabel.match(label)).go();
    expect(names(next('Start First'))).toEqual(side(0));
    expect(names(next('Call up Blues'))).toEqual(side(1));
    expect(names(next('Start First'))).toEqual(side(1));
    expect(names(next('Call up Reds'))).toEqual(side(0));
    expect(names(next('Start First'))).toEqual(side(0));
    rehearsal.act({ type: 'arrive', person: { id: 'late', name: 'Zed' } }, { activity: 'workshop' });
    expect(names(rehearsal)).not.toContain('Zed');
    const mixed = names(next('Start Dubbing'));
    expect([0, 1].map((place) => side(place).filter((name) => mixed.includes(name)).length)).toEqual([2, 2]);
    expect(names(next('Start Cardenio'))).toHaveLength(7);
  });

  test('of two can play every ready short game, with help from the other side and no stand-in', () => {
    for (const { title } of GAMES.filter(({ focus }) => focus.includes('Short'))) {
      const rehearsal = inPlan(TWO_TEAMS, [game(title, 'inTurn')], 4).go();
      const { rows, helpers } = board(rehearsal);
      expect(names(rehearsal)).toEqual([...rows[0].players, ...helpers].sort());
      rehearsal.goUntil(({ run }) => run.hasEnded);
      expect(JSON.stringify(rehearsal.run.record(0)), title).not.toMatch(/Player \d|Someone/);
    }
  });

  test('the house sees nothing, the strip, the board, the result and then nothing again', () => {
    const blocks = [heading(), game('Dubbing', 'mixed'), heading('board'), heading('result'), heading()];
    const rehearsal = inPlan(TWO_TEAMS, blocks, 6);
    const shown = new Set();
    rehearsal.goUntil(() => shown.add(board(rehearsal).shows).has('board'));
    act(rehearsal, { type: 'award', team: 2, points: 1 }).go();
    expect([...shown]).toEqual(['nothing', 'strip', 'board']);
    expect(board(rehearsal)).toMatchObject({ shows: 'result', news: 'Victory to Blues' });
    expect(board(rehearsal.go()).shows).toBe('nothing');
    expect(rehearsal.attempt({ type: 'award', team: 1, points: 1 }, { activity: 'score' }).reason).toMatch('result');
  });
});

describe('last one standing', () => {
  const SIZES = Array.from({ length: 13 }, (_, step) => 4 + step);

  test.each(SIZES)('ends with one winner of %i, who each play once in a round and are given its mark', (heads) => {
    for (let seed = 0; seed < 3; seed++) {
      const dice = diceFrom(seedRandom(seed));
      const rehearsal = alone(STANDING, heads, seed);
      while (!rehearsal.run.hasEnded) {
        const before = standing(rehearsal);
        const isCut = rehearsal.goLabel.startsWith('Put out');
        const { scenes, cuts } = rehearsal.context;
        const played = scenes.filter(({ round }) => round > cuts.length).flatMap(({ players }) => players);
        if (isCut) expect(played.sort()).toEqual(before.map(({ id }) => id).sort());
        // With the first seed it is GO alone, and so nothing but ties.
        if (seed > 0 && rehearsal.goLabel === 'Mark it 3') rehearsal.act({ type: 'mark', mark: dice.between(1, 5) });
        else rehearsal.go();
        const left = standing(rehearsal);
        const lowest = Math.min(...left.map((row) => row.points));
        for (const gone of before.filter(({ id }) => left.every((row) => row.id !== id)))
          expect(gone.points).toBeLessThanOrEqual(lowest);
      }
      const { rows } = board(rehearsal);
      expect(rows.filter(({ isWinner }) => isWinner)).toHaveLength(1);
      expect(standing(rehearsal)).toHaveLength(1);
      const marksOf = (id) => rehearsal.context.scenes.filter(({ players }) => players.includes(id));
      for (const row of rows) expect(row.points).toBe(sum(marksOf(row.id).map(({ mark }) => mark)));
    }
  });

  test('a tie is the operator’s to settle, but nobody goes out before someone lower', () => {
    const rehearsal = alone(STANDING, 4);
    for (const mark of [5, 1]) rehearsal.go(2).act({ type: 'mark', mark });
    const [high, , low, other] = board(rehearsal).rows;
    expect(rehearsal.goLabel).toMatch(/^Put out \w+ \(a tie, drawn by lot\)$/);
    const [{ label, asks }] = rehearsal.offers();
    expect([label, asks[0].options.map(({ value }) => value)]).toEqual(['Settle the tie', [low.id, other.id]]);
    expect(rehearsal.attempt({ type: 'putOut', players: [high.id] }).reason).toMatch('The lowest go out first');
    expect(board(rehearsal.act({ type: 'putOut', players: [other.id] })).news).toBe(`A hand for ${other.name}`);
  });

  test.each([4, 7, 16])('in a plan %i play its games and plain scenes, and then are all in the Cardenio', (heads) => {
    const rounds = [game('Party Quirks', 'contest'), heading('contest'), game('Returns Desk', 'contest')];
    const rehearsal = inPlan(STANDING, [...rounds, cardenio], heads);
    rehearsal.goUntil(({ goLabel }) => goLabel === 'Start Cardenio');
    expect(board(rehearsal).shows).toBe('result');
    expect(standing(rehearsal)).toHaveLength(1);
    expect(names(rehearsal.go())).toHaveLength(heads);
    const record = rehearsal.run.record(0);
    expect(record.guests[0].facts.title).toBe('Party Quirks');
    expect(JSON.stringify(record)).not.toMatch(/Player \d/);
    expect(rehearsal.replay().record(0)).toEqual(record);
  });

  test('its marks take the digits from the plan’s own keys', () => {
    const rehearsal = inPlan(STANDING, [heading('contest')], 4).goUntil(({ goLabel }) => goLabel === 'Mark it 3');
    const keyed = rehearsal.offers().filter(({ key }) => /^[1-5]$/.test(key));
    expect(keyed.map(({ label }) => label)).toEqual([1, 2, 3, 4, 5].map((mark) => `Mark it ${mark}`));
  });
});

test('a scored plan replays, and ends by GO alone, after any arrivals, departures, jumps and undos', () => {
  for (let seed = 0; seed < 10; seed++) {
    const dice = diceFrom(seedRandom(seed));
    const [kept, parts] = seed % 2 ? [STANDING, ['contest']] : [teamsOf(3), ['inTurn', 'mixed', 'team-3']];
    const blocks = ['Dubbing', 'Returns Desk', 'Questions Only'].map((title) => game(title, pick(dice, parts)));
    const rehearsal = inPlan(kept, [...blocks, heading('result')], 7, seed);
    for (let step = 0; step < 150; step++) takeRandomStep(rehearsal, dice);
    rehearsal.goUntil(({ run }) => run.hasEnded);
    expect(rehearsal.goLabel).toBeNull();
    expect(rehearsal.replay().record(rehearsal.now)).toEqual(rehearsal.run.record(rehearsal.now));
  }
});

test.each([
  [STANDING, [game('Dubbing', 'mixed')], /has no round in this plan/],
  [TWO_TEAMS, [game('Dubbing', 'team-3')], /“Dubbing” is for a team that has been removed/],
])('a plan that does not suit its score says why (%#)', (kept, blocks, problem) => {
  expect(workshop.setupProblem(workshop.setupSchema.parse(setupOf(kept, blocks)), people(6), GUESTS)).toMatch(problem);
});

const intermissionIn = ({ run: { games }, moment }) =>
  games.host.activity.staging(games.host.state, moment).intermission;

test.each([
  [TWO_TEAMS, 'Start the match', 'Give the result'],
  [STANDING, 'Start the contest', 'Call scene 1 of round 1'],
])('a scoreboard plays its walk-in until GO, and with none has no such step (%#)', (kept, first, second) => {
  const rehearsal = new Rehearsal(score, { setup: { score: kept, show: { walkIn: {} } } });
  expect([intermissionIn(rehearsal), rehearsal.goLabel]).toEqual(['walkIn', first]);
  expect([intermissionIn(rehearsal.go()), rehearsal.goLabel]).toEqual([undefined, second]);
  expect(alone(kept, 6).goLabel).toBe(second);
});

test.each(['talk', 'note', 'heading'])('a %s can be given a part, and then waits for GO', (kind) => {
  const talk = { ...newBlock(kind), title: 'Who won?', words: 'A drum roll' };
  expect(partsFor(talk, STANDING)).toEqual(['contest', 'board', 'result']);
  expect(withPart(talk, 'result')).toEqual({ ...heading('result'), title: talk.title, words: talk.words });
});

describe('a drill that cuts in', () => {
  const cutIn = { type: 'cutIn', block: { ...newBlock('drill'), title: 'Shake out' } };
  const titleOf = ({ summary }) => summary.title;
  const past = (rehearsal) => rehearsal.act(cutIn).goUntil((one) => one.context.current?.block.title !== 'Shake out');

  test.each([undefined, 'board', 'result'])('gives back a heading whose part in the score is %s', (part) => {
    const rehearsal = inPlan(TWO_TEAMS, [{ ...heading(part), title: 'Part one' }, cardenio], 6).go();
    const before = [titleOf(rehearsal), board(rehearsal), rehearsal.goLabel];
    past(rehearsal);
    expect([titleOf(rehearsal), board(rehearsal), rehearsal.goLabel]).toEqual(before);
  });

  test('is refused during a round of the contest, with the way round', () => {
    const rehearsal = inPlan(STANDING, [heading('contest')], 6).go(2);
    expect(rehearsal.attempt(cutIn).reason).toBe('A round of the contest is open. Add it as the next block.');
    expect(rehearsal.goLabel).toBe('Ask for the mark');
  });

  test.each([
    ['the opening screen', [], (rehearsal) => rehearsal],
    ['a first break', [newBlock('break', 60)], (rehearsal) => rehearsal.go()],
    ['a first break that has run out', [newBlock('break', 60)], (rehearsal) => rehearsal.go().wait(90_000)],
  ])('gives back the walk-in of %s', (_, first, reach) => {
    const plan = { ...planOf([...first, cardenio, newBlock('break')]), show: { walkIn: {}, interval: {} } };
    const rehearsal = reach(new Rehearsal(workshop, { setup: { plan } }));
    for (let time = 0; time < 2; time++)
      expect([intermissionIn(past(rehearsal)), rehearsal.goLabel]).toEqual(['walkIn', 'Start Cardenio']);
    expect(intermissionIn(rehearsal.goUntil(({ goLabel }) => goLabel === 'Start Break').go())).toBe('interval');
    expect(rehearsal.replay().record(0)).toEqual(rehearsal.run.record(0));
  });
});
