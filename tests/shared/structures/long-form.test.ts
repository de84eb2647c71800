import { describe, expect, test } from 'vitest';
import { structures } from '../../../shared/activities/structures';
import { READY_STRUCTURES } from '../../../shared/activities/structures/content';
import { people, Rehearsal } from '../../support/rehearsal';

const playing = (id, heads = 8) =>
  new Rehearsal(structures, {
    players: people(heads),
    setup: { structure: READY_STRUCTURES.find((one) => one.id === id) },
  });
const at = (run, title) => run.goUntil(() => run.summary.title === title && run.state.matches('playing'));
const tick = (run, scene, who, isOn = true) => run.act({ type: 'tick', scene, who, isOn });
const titles = (run) => run.audience.map.map(({ cells }) => cells.map(({ title }) => title).join(' '));
const cell = (run, name) => run.audience.map.flatMap(({ cells }) => cells).find(({ title }) => title === name);

describe('the map', () => {
  test('of a Harold has three sets, with the group games between', () => {
    const run = at(playing('harold'), '1A');
    tick(run, 1, 'p1').act({ type: 'jot', scene: 1, text: 'the lighthouse' });
    at(run, '2A');
    expect(titles(run)).toEqual(['Opening', '1A 1B 1C', 'Group game 1', '2A 2B 2C', 'Group game 2', '3A 3B 3C']);
    expect(['1A', '2A', '2B', '2C'].map((name) => cell(run, name))).toMatchObject([
      { status: 'done', cast: 'Ines', jot: 'the lighthouse' },
      { status: 'now', cast: 'Ines', jot: 'the lighthouse' },
      { status: 'next' },
      { status: 'ahead' },
    ]);
    run.act({ type: 'skip', beat: '2B', isSkipped: true });
    expect([cell(run, '2B'), cell(run, '2C').status]).toEqual([undefined, 'next']);
  });

  test.each([
    ['harold', 8],
    ['armando', 8],
    ['montage', 8],
    ['la-ronde', 4],
    ['la-ronde', 60],
  ])('of %s with %i always shows the scene that is on, and as next what comes next', (id, heads) => {
    const run = playing(id, heads);
    let promised = '';
    for (; run.goLabel; run.go()) {
      if (!run.state.matches('playing')) continue;
      const { map } = run.audience;
      const cells = map.flatMap((column) => column.cells);
      expect(cells.filter(({ status }) => status === 'now')).toMatchObject([{ title: run.summary.title }]);
      if (promised) expect(run.summary.title).toBe(promised);
      expect(cells.length).toBeLessThanOrEqual(19);
      promised = run
        .wait(150_000)
        .audience.map.flatMap((column) => column.cells)
        .find(({ status }) => status === 'next')?.title;
    }
  });

  test.each(['monoscene', 'new-choice'])('is not drawn for %s', (id) => {
    const run = playing(id);
    expect(run.goUntil(() => run.state.matches('playing')).audience.map).toBeNull();
  });
});

describe('a story that comes back', () => {
  test('falls back on its first jot, until it has a later one', () => {
    const run = at(playing('harold'), '3A').act({ type: 'jot', scene: 1, text: 'the lighthouse' });
    expect(run.audience.scene.returnsTo).toMatchObject({ title: '2A', jot: 'the lighthouse' });
    expect(run.act({ type: 'jot', scene: 5, text: 'the wreck' }).audience.scene.returnsTo.jot).toBe('the wreck');
  });

  test('passes over a scene that was skipped', () => {
    const run = at(playing('harold'), '1A').act({ type: 'skip', beat: '2A', isSkipped: true });
    expect(at(tick(run, 1, 'p1'), '3A').audience.scene).toMatchObject({
      players: [{ name: 'Ines' }],
      returnsTo: { title: '1A' },
    });
  });

  test('takes names that are filled in late, and loses those that are taken off', () => {
    const run = at(playing('harold'), '3A');
    const casts = () => [1, 5, 9].map((place) => run.facts.scenes[place].players.map(({ name }) => name).join());
    tick(tick(run, 1, 'p1'), 1, 'p7');
    expect(casts()).toEqual(['Ines,Kofi', 'Ines,Kofi', 'Ines,Kofi']);
    tick(run, 1, 'p1', false);
    expect(casts()).toEqual(['Kofi', 'Kofi', 'Kofi']);
    expect(run.undo().facts.scenes[9].players).toHaveLength(2);
  });

  test('keeps the names that it was given itself', () => {
    const run = tick(tick(at(playing('harold'), '3A'), 5, 'p7'), 1, 'p1');
    expect([1, 5, 9].map((place) => run.facts.scenes[place].players.map(({ name }) => name))).toEqual([
      ['Ines'],
      ['Kofi'],
      ['Kofi'],
    ]);
  });
});
