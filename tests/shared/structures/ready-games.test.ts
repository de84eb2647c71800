import { describe, expect, test } from 'vitest';
import { structures } from '../../../shared/activities/structures';
import { READY_STRUCTURES } from '../../../shared/activities/structures/content';
import { people, Rehearsal } from '../../support/rehearsal';

const playing = (id, heads = 6) =>
  new Rehearsal(structures, {
    players: people(heads),
    setup: { structure: READY_STRUCTURES.find((one) => one.id === id) },
  });
const started = (run) => run.goUntil(() => run.state.matches('playing'));
const onStage = (run) =>
  run.audience.scene.players.filter(({ isWaiting, hasLeft }) => !isWaiting && !hasLeft).map(({ name }) => name);

test('First Line, Last Line names its last line as what the scene ends on', () => {
  const { scene, isFinishIt } = started(playing('first-line-last-line')).wait(180_000).audience;
  expect([isFinishIt, scene.endsOn]).toEqual([true, [{ ...scene.prompts[1], label: 'The last line' }]]);
});

describe('Space Jump', () => {
  test('stacks up and unwinds by the clock, the last in first, and counts each one’s time on stage', () => {
    const run = started(playing('space-jump'));
    const stages = [onStage(run), ...[30, 45, 45, 45, 45, 45, 45].map((seconds) => onStage(run.wait(seconds * 1000)))];
    expect(stages.map(({ length }) => length)).toEqual([1, 2, 3, 4, 3, 2, 1, 1]);
    expect(stages.slice(4, 7)).toEqual(stages.slice(0, 3).reverse());
    const { players } = structures.record(run.state, run.moment.now).participation;
    expect(players.map(({ stageTime }) => stageTime / 1000).sort((a, b) => a - b)).toEqual([0, 0, 45, 135, 225, 300]);
  });

  test('is not edited by itself until it has unwound', () => {
    const run = started(playing('space-jump'));
    const pace = () => structures.pace(run.state, { ...run.moment, handsFree: { placesSeconds: 20 } });
    run.go(5);
    expect(pace()).toBeNull();
    run.go();
    expect(pace().command).toEqual({ type: 'nextBeat' });
  });

  test('calls each exit on GO, can be given more time, and then ends', () => {
    const run = started(playing('space-jump')).go(3);
    const names = onStage(run);
    expect(onStage(run.act({ type: 'addTime', seconds: 60 }).wait(60_000))).toEqual(names);
    const labels = [];
    for (; run.goLabel; run.go()) labels.push(run.goLabel);
    expect(labels).toEqual([
      ...names
        .slice(1)
        .reverse()
        .map((name) => `Exit ${name}`),
      'End Space Jump',
    ]);
  });
});

test.each([4, 5])('Dubbing gives each actor one voice, and says whose (%i play)', (heads) => {
  const run = playing('dubbing')
    .go()
    .act({ type: 'cast', players: people(heads).map(({ id }) => id) });
  const { players } = run.audience.scene;
  const actors = players.filter(({ role }) => role === 'Actor').map(({ name }) => name);
  const voiced = players.flatMap(({ role }) => role.match(/^Voice for (.*)/)?.[1].split(' and ') ?? []);
  expect(voiced.sort()).toEqual(actors.sort());
  expect(voiced).toHaveLength(heads - 2);
});

test('Mood Swings has Places once, deals new emotions at each swing, and is one turn', () => {
  const run = started(playing('mood-swings'));
  const emotions = [1, 2, 3, 4].flatMap((swing) => {
    expect(run.goLabel).toBe(swing > 1 ? `On to Swing ${swing}` : 'On to Swing');
    expect(run.go().audience.slide).toBe('scene');
    return run.audience.scene.prompts.map(({ text }) => text);
  });
  expect(new Set(emotions).size).toBe(8);
  expect(run.operator.players.map(({ turns }) => turns).sort()).toEqual([0, 0, 0, 0, 1, 1]);
});

test('an Armando never stops once it has begun', () => {
  const run = started(playing('armando'));
  while (run.go().goLabel) expect(run.audience.slide).toBe('scene');
});

test('a beat with no Places draws what it would have asked for, unless it has a secret to give out', () => {
  const prompt = { id: 'place', isAsked: true, deck: 'places', goesTo: 'each' };
  const opened = (more) =>
    new Rehearsal(structures, {
      setup: { structure: { beats: [{ id: 'b', flowsOn: true, prompts: [{ ...prompt, ...more }] }] } },
    }).go().audience;
  expect(opened().slide).toBe('scene');
  expect(opened().scene.prompts.filter(({ text }) => !text)).toEqual([]);
  expect(opened({ seenBy: 'owner' }).slide).toBe('places');
});

test('Late for Work asks the room for what the latecomer has to explain', () => {
  expect(playing('late-for-work').go(2).audience.asking).toEqual([
    'A reason for being late',
    'An odd way to get to work',
  ]);
});
