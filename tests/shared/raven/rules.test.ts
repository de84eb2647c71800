import { describe, expect, test } from 'vitest';
import { raven } from '../../../shared/activities/raven';
import { SHARED_PHONE } from '../../../shared/engine/activity';
import { Story } from './story';

const begun = (options = {}) => new Story(options).go();
const TO_LINE_TEN = 'C1 B C2 R! M C1 B M! C2 B!';
const late = { type: 'arrive', person: { id: 'late', name: 'Late' } };

function expectRefusal(story, command, rule, request = {}) {
  const before = story.state;
  expect(story.attempt(command, { allowAnyway: true, ...request })).toEqual({
    kind: 'refused',
    reason: expect.stringContaining(rule),
  });
  expect(story.state).toBe(before);
}

describe('the author’s example', () => {
  test('moves the ring line by line', () => {
    const story = begun();
    expect([story.ring, story.due]).toEqual(['C1 B C2 M R', 'C1']);
    for (const [script, ring, due] of [
      ['C1 B C2', 'C1 B C2 M R', 'M'],
      ['R!', 'C1 B C2 R M', 'M'],
      ['M C1 B', 'C1 B C2 R M', 'C2'],
      ['M!', 'C1 B C2 R M', 'C2'],
      ['C2', 'C1 B C2 R M', 'R'],
      ['B!', 'C1 C2 R B M', 'R'],
      ['M!', 'C1 C2 R B M', 'R'],
      ['R B M', 'C1 C2 R B M', 'C1'],
    ]) {
      story.tell(script);
      expect([story.ring, story.due], script).toEqual([ring, due]);
    }
    expect(story.context.lines).toHaveLength(14);
  });

  test('bars the Raven Lord from lines 10 to 13, and not from 14', () => {
    const story = begun().tell(TO_LINE_TEN);
    for (const [next, rule] of [
      ['M!', 'The Boy is protected'],
      ['R', 'The Boy is protected'],
      ['B', 'their own line'],
      ['M', 'The Boy is protected'],
    ]) {
      expectRefusal(story, story.line('respond', 'R'), rule);
      story.tell(next);
    }
    expect(story.context.lines.flatMap(({ isProtected }, index) => (isProtected ? index + 1 : []))).toEqual([
      10, 11, 12, 13,
    ]);
    expect(story.attempt(story.line('respond', 'R'))).toBeNull();
  });

  test('gives the last round M C1 C2 R B after a death in line 10', () => {
    const story = begun().tell(TO_LINE_TEN);
    expect(story.act({ type: 'death', player: story.ids.B }).lastRound()).toBe('M C1 C2 R B');
  });
});

describe('responses', () => {
  test('open with the words that the rules give', () => {
    const openers = begun()
      .tell('C1 R! M! B! M!')
      .context.lines.map(({ opener }) => opener);
    expect(openers).toEqual([null, 'Yes, but…', 'Yes, but…', 'Yes, and…', 'Yes, and…']);
  });

  test('count as the Raven Lord’s turn when he is due', () => {
    const story = begun().tell('C1 B C2 M R!');
    expect([story.ring, story.due, story.context.lines.at(-1).opener]).toEqual(['C1 B C2 M R', 'C1', null]);
  });

  test('make the next player due first when the Boy is due', () => {
    const story = begun().tell('C1 B!');
    expect([story.ring, story.due]).toEqual(['C1 C2 B M R', 'C2']);
    expect(story.audience.move).toMatch(/stands just after/);
  });

  test.each([
    ['', 'respond', 'R', 'no line to respond to'],
    ['C1', 'respond', 'C2', 'The Chorus never responds'],
    ['C1', 'respond', 'M', 'only to the Raven Lord or the Boy'],
    ['C1 B', 'respond', 'B', 'their own line'],
    ['C1', 'turn', 'M', 'Turns pass to the left'],
    ['C1', 'turn', 'nobody', 'Only those in the ring'],
  ])('after “%s”, a %s by %s is refused with the rule', (script, type, tag, rule) => {
    const story = script ? begun().tell(script) : begun();
    expectRefusal(story, story.line(type, tag), rule);
  });
});

describe('the last round', () => {
  test('counts the due player’s line when it tells the death', () => {
    const story = begun().tell('C1 B');
    story.act({ type: 'death', player: story.ids.C2, victim: 'boy' });
    expect(story.context.lines).toHaveLength(3);
    expect(story.audience.death.headline).toBe('The Boy is dead');
    expect(story.lastRound()).toBe('M R C1 B C2');
  });

  test.each([
    ['C1 B C2', 'B', 'M R C1 B', [3]],
    ['C1 B C2 M', 'C1', 'R C1', [2, 3, 4]],
    ['C1 B M! C2', 'B', 'M R C1 B', [3, 4]],
    ['C1 R! B', 'R', 'C2 M C1 R', [3]],
    ['C1 B C2 R!', 'C2', 'R M C1 B C2', [4]],
  ])('after “%s”, can still be credited to %s, and goes on %s', (script, teller, rest, linesSince) => {
    const story = begun().tell(script);
    const { asks } = story.offers().find(({ id }) => id === 'raven.death');
    expect(asks[0].options.map(({ value }) => story.tag(value))).toContain(teller);
    story.act({ type: 'death', player: story.ids[teller], victim: 'boy' }, { seat: story.ids[teller] });
    expect(story.facts.lines.flatMap(({ isInLastRound }, index) => (isInLastRound ? index + 1 : []))).toEqual(
      linesSince,
    );
    expect(story.lastRound()).toBe(rest);
  });

  test.each(['guided', 'free'])('tells nobody to move in %s play', (mode) => {
    const story = mode === 'guided' ? begun().tell('C1 B C2 B!') : begun({ mode });
    const shown = () =>
      JSON.stringify([
        story.audience,
        raven.operatorView(story.state),
        story.context.ring.map((id) => story.phone(id)),
      ]);
    const MOVING = /step in|stands just/;
    expect(shown()).toMatch(MOVING);
    story.act({ type: 'death', player: story.ids.B });
    expect(shown()).not.toMatch(MOVING);
    if (mode === 'guided') story.tell('R C1 R! B!');
    expect(shown()).not.toMatch(MOVING);
  });

  test('lets people respond, and moves nobody', () => {
    const story = begun().tell('C1');
    story.act({ type: 'death', player: story.ids.C1 }).tell('R! B!');
    expectRefusal(story, story.line('respond', 'R'), 'The Boy is protected');
    expect([story.ring, story.lastRound()]).toEqual(['C1 B C2 M R', 'B C2 M R C1']);
  });

  test('is the only ending, and begins only with a line that was spoken', () => {
    const story = begun().tell('C1');
    expectRefusal(story, { type: 'finish' }, 'only when its last round');
    expectRefusal(story, { type: 'death', player: story.ids.M }, 'in the latest line');
    expect(story.act({ type: 'abandon' }).facts.isAbandoned).toBe(true);
  });
});

describe('free play', () => {
  test('takes one name to begin the last round, and one GO to end it', () => {
    const story = begun({ mode: 'free' });
    expectRefusal(story, story.line('turn', 'C1'), 'In free play');
    story.act({ type: 'appear', hasAppeared: true }).act({ type: 'death', player: 'p1' });
    expect(story.audience).toMatchObject({ phase: 'lastRound', hasAppeared: true, death: { closer: 'Ines' } });
    expect(story.go().run.hasEnded).toBe(true);
  });

  test('can follow guided play, but never lead back to it', () => {
    const story = begun().tell('C1 R!').act({ type: 'setMode', mode: 'free' });
    expect(story.goLabel).toBe('A death is told');
    expectRefusal(story, { type: 'setMode', mode: 'guided' }, 'People have moved');
  });
});

describe('the roles', () => {
  test('are swapped with their places, until the story begins', () => {
    const story = new Story();
    story.act({ type: 'giveRole', role: 'raven', to: story.ids.C1 });
    expect([story.ring, story.due, story.tag(story.context.playedBy.raven)]).toEqual(['R B C2 M C1', 'R', 'C1']);
    story.act({ type: 'giveRole', role: 'boy', to: story.ids.M });
    expect([story.ring, story.tag(story.context.playedBy.maiden)]).toEqual(['R M C2 B C1', 'B']);
    expectRefusal(story.go(), { type: 'deal' }, 'settled');
  });

  test('pass to the nearest Chorus player when someone leaves, or wait for a latecomer', () => {
    const story = begun({ count: 4 });
    story.act({ type: 'leave', player: story.ids.R }).act({ type: 'leave', player: story.ids.B });
    expect(story.context.playedBy).toEqual({ raven: story.ids.C1, maiden: story.ids.M, boy: null });
    expect(story.act(late).context.playedBy.boy).toBe('late');
  });

  test('leave the last word with the teller when someone joins the last round', () => {
    const story = begun().tell('C1');
    story.act({ type: 'death', player: story.ids.C1 }).act(late).act({ type: 'leave', player: story.ids.C2 });
    expect(story.lastRound()).toBe('B M R late C1');
  });
});

describe('a phone', () => {
  test('speaks for its own seat alone', () => {
    const story = begun();
    expectRefusal(story, story.line('turn', 'C1'), 'Turns pass to the left', { seat: story.ids.B });
    expectRefusal(story, story.line('turn', 'C1'), 'not yours', { seat: SHARED_PHONE });
    expectRefusal(story, { type: 'abandon' }, 'not yours', { seat: story.ids.C1 });
    expectRefusal(story, { type: 'appear', hasAppeared: true }, 'not yours', { seat: story.ids.C1 });
    story.act(story.line('turn', 'C1'), { seat: story.ids.C1 });
    expect(story.offers(story.ids.B)).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ id: 'raven.turn' }),
        expect.objectContaining({ id: 'raven.respond.boy', label: 'Yes, and…' }),
      ]),
    );
    expect(story.offers(story.ids.M)).toEqual([]);
    expect(story.phone(story.ids.M).bar).toContain('only to');
  });
});

test('the record keeps the typed story, and each moment has its cue', () => {
  const story = begun();
  story.act({ ...story.line('turn', 'C1'), text: 'The well ran dry.' }).tell('R!');
  story.act({ type: 'write', line: 2, text: 'Yes, but it began to sing.' }).wait(65_000);
  story.act({ type: 'death', player: story.ids.R }).act({ type: 'nameVictim', victim: 'maiden' }).lastRound();
  const keepsake = raven.fromFacts.parse(story.wait(9000).act({ type: 'entitle', title: 'The Well' }).facts).keepsake();
  expect(keepsake).toMatchObject({ title: 'The Well', subtitle: 'Told in 7 lines by 5 voices · 1:05' });
  expect(keepsake.sections[1].quotes.map(({ text }) => text)).toEqual([
    'The well ran dry.',
    'Yes, but it began to sing.',
  ]);
  expect(keepsake.sections[3].rows[1].text).toBe('The Crow Maiden was killed');
  expect(story.run.record(story.now).participation.players[0]).toMatchObject({ stageTime: 65_000, turns: 1 });
  const heard = story.cues.filter(({ sound }) => sound).map(({ name }) => name);
  expect(heard).toEqual(['story-start', 'raven-responds', 'last-round', 'story-end']);
});
