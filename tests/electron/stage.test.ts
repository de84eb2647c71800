import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { openBareStage, PRESSES_TO_SCENE_ONE } from '../support/bare-stage';
import { errorLogIn } from '../support/scratch';

let show = null;
const go = () => show.operator.view.transport.go;
const now = () => show.stage.moment.now;

beforeEach(async () => {
  show = await openBareStage();
});
afterEach(() => show.close());

describe('set-up', () => {
  const troupe = (...names) => ({
    name: 'Us',
    people: names.map((name, index) => ({ id: `p${index}`, name, isHere: true })),
  });

  test.each([
    [troupe('Ines', 'Kofi'), 'Cardenio needs at least 4 players. Add 2 more.'],
    [troupe('Ines', 'Kofi', 'Wren', ' ines'), 'Two players are called ines. Add an initial to one of them.'],
    [troupe('Ines', 'Kofi', ' ', 'Wren'), 'Player 3 has no name. Type one, or remove them.'],
  ])('says what to do about a bad company, and keeps what was typed', async (data, reason) => {
    await show.go();
    await show.operator.send({ type: 'save', kind: 'troupe', id: 'us', data });
    await expect(show.go()).rejects.toThrow(reason);
    expect(show.operator.view.place).toMatchObject({ at: 'setup', problem: reason });
    await show.close();
    show = await openBareStage({ folder: show.folder });
    expect(show.operator.heard[0].documents).toContainEqual({ kind: 'troupe', id: 'us', data });
  });

  test('will not begin with no character to hold the Sheepskin', async () => {
    await show.go();
    await show.operator.send({
      type: 'save',
      kind: 'cardenio-setup',
      id: 'current',
      data: { cast: { name: '', characters: [], spares: [] } },
    });
    await expect(show.go()).rejects.toThrow('nobody can hold the Sheepskin. Add a character.');
  });
});

describe('in a scene', () => {
  beforeEach(() => show.go(PRESSES_TO_SCENE_ONE));

  test('a second GO within 400 ms is ignored, from any source, and the operator is told', async () => {
    show.clock.advance(399);
    expect((await show.audience.send({ type: 'go' })).ruling.reason).toMatch(/ignored/);
    expect(show.operator.heard.at(-1)).toMatchObject({ type: 'notice' });
    expect(go()).toBe('Signal the wrap');
  });

  test('a GO aimed at a step that has gone, and a request that is retried, each count once', async () => {
    const target = show.operator.view.transport.step;
    const request = (id) => {
      show.clock.advance(1000);
      return show.stage.receive(show.operator.client, { id, command: { type: 'go', target } });
    };
    for (const id of ['first', 'first', 'second']) await request(id);
    const answers = show.operator.heard.filter(({ type }) => type === 'answer');
    expect(answers.map(({ ruling }) => ruling?.reason)).toEqual([
      undefined,
      undefined,
      'That step has already happened.',
    ]);
    expect(go()).toBe('End scene I');
  });

  test('Hold stops the clock and its deadlines, and GO resumes and does nothing more', async () => {
    await show.go();
    await show.audience.send({ type: 'hold' });
    const heldAt = now();
    show.clock.advance(600_000);
    await show.go();
    expect([now(), go(), show.sounds]).toEqual([heldAt, 'End scene I', ['begin', 'warning']]);
  });

  test('a deadline sounds once, on one page, with no press', async () => {
    await show.go();
    show.clock.advance(300_000);
    expect(show.sounds).toEqual(['begin', 'warning', 'switch']);
    expect(show.audience.heard.filter(({ type }) => type === 'sounds')).toEqual([]);
  });

  test('undo leaves the clock running and replays no sound', async () => {
    await show.go(2);
    show.clock.advance(100_000);
    const [before, sounds] = [now(), show.sounds];
    await show.operator.send({ type: 'undo' });
    expect([now(), show.sounds]).toEqual([before, sounds]);
    expect(show.operator.view.transport).toMatchObject({
      go: 'End scene I',
      redo: 'End scene I',
      undo: 'Signal the wrap',
    });
  });

  test.each([3_600_000, -3_600_000])('changing the system clock by %i ms moves no deadline', async (jump) => {
    await show.go();
    show.clock.jump(jump);
    show.clock.advance(59_999);
    expect(show.sounds).not.toContain('switch');
    show.clock.advance(1);
    expect(show.sounds).toContain('switch');
  });

  test.each([true, false])(
    'after sleep it is held where it was, with no chimes (monotonic clock runs on: %s)',
    async (monotonicRuns) => {
      await show.go();
      const before = now();
      show.clock.sleep(1_800_000, { monotonicRuns });
      show.clock.advance(2000);
      expect([go(), now(), show.sounds]).toEqual(['Resume', before, ['begin', 'warning']]);
    },
  );

  test('sleep at the curtain call holds nothing', async () => {
    while (go()) await show.go();
    show.clock.sleep(1_800_000);
    show.clock.advance(2000);
    expect(show.audience.view.isHeld).toBe(false);
  });

  test('while a timer runs, a screen is sent only a heartbeat', () => {
    const before = show.audience.heard.length;
    show.clock.advance(60_000);
    expect(show.audience.heard.slice(before).map(({ type }) => type)).toEqual(Array(6).fill('clock'));
  });

  test('the audience window may work the transport and nothing else', async () => {
    const { ruling } = await show.audience.send({ type: 'act', activity: 'cardenio', command: { type: 'endScene' } });
    expect([ruling.reason, go()]).toEqual(['That cannot be done from here.', 'Signal the wrap']);
  });

  test('an unexpected error is logged and shown to the operator, never to the room, and the show goes on', async () => {
    vi.spyOn(show.stage.live, 'enter').mockImplementationOnce(() => JSON.parse('gremlin'));
    expect((await show.operator.send({ type: 'note', text: 'x' })).ruling.kind).toBe('refused');
    expect(errorLogIn(show.folder)).toMatch(/SyntaxError/);
    expect(show.operator.view.status.alerts).toEqual([expect.stringMatching(/Carry on.*errors\.log/)]);
    expect(JSON.stringify(show.audience.heard)).not.toMatch(/went wrong|JSON/);
    await show.go();
    expect(go()).toBe('End scene I');
  });

  test('a run that is left can be picked up again, held, with its undo', async () => {
    await show.operator.send({ type: 'goHome' });
    await show.operator.send({ type: 'resume', run: show.operator.view.place.unfinished.id });
    expect(show.operator.view.transport).toMatchObject({ go: 'Resume', undo: 'Start scene I' });
  });
});
