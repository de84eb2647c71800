import { describe, expect, test } from 'vitest';
import { structures } from '../../../shared/activities/structures';
import { diceFrom, seedRandom } from '../../../shared/engine/random';
import { fairCast } from '../../../shared/people/fair-casting';
import { people, Rehearsal } from '../../support/rehearsal';

const numbered = (beats) => beats.map((beat, place) => ({ id: `b${place + 1}`, title: `Beat ${place + 1}`, ...beat }));
const setupOf = (beats) => ({ structure: { name: 'Ours', beats: numbered(beats) } });
const playing = (beats, { heads = 6, seed = 1 } = {}) =>
  new Rehearsal(structures, { players: people(heads), setup: setupOf(beats), seed });
const toTheEnd = (run) => run.goUntil(() => run.run.hasEnded);
const labelsToTheEnd = (run) => {
  const labels = [];
  for (; run.goLabel; run.go()) labels.push(run.goLabel);
  return labels;
};
const pair = { kind: 'some', fewest: 2, most: 2 };

describe('a Harold', () => {
  test('edits with one press, shows 2A what it returns to, and lets no clock end a scene', () => {
    const run = new Rehearsal(structures, { players: people(8) }).go();
    run.act({ type: 'give', slot: 0, text: 'Salt' }).go(2);
    expect(run.summary.title).toBe('1A');
    for (const who of ['p1', 'p7']) run.act({ type: 'tick', scene: 1, who, isOn: true });
    expect(run.wait(3_600_000).summary.title).toBe('1A');
    expect(run.go().summary.title).toBe('1B');
    run.act({ type: 'jot', scene: 1, text: 'the lighthouse' }, { seat: 'p2' }).go(3);
    expect(run.audience).toMatchObject({
      standing: [{ text: 'Salt' }],
      scene: { title: '2A', returnsTo: { title: '1A', names: ['Ines', 'Kofi'], jot: 'the lighthouse' } },
    });
    expect(structures.fromFacts.parse(toTheEnd(run).facts).keepsake().sections[0].rows[1]).toMatchObject({
      lead: '1A',
      text: 'Ines and Kofi · “the lighthouse”',
    });
  });

  test('takes no jot from a phone that is on stage', () => {
    const run = new Rehearsal(structures).go(3);
    expect(run.attempt({ type: 'jot', scene: 0, text: 'Us' }, { seat: 'p1' }).reason).toMatch(/not yours/);
  });
});

describe('repeats', () => {
  test('go on until everyone has had a turn, with nobody on twice before that', () => {
    const { players } = structures.record(
      toTheEnd(playing([{ who: pair, repeats: { kind: 'everyone' } }], { heads: 7 })).state,
      0,
    ).participation;
    expect(players.map(({ turns }) => turns).sort()).toEqual([1, 1, 1, 1, 1, 1, 2]);
  });

  test('give everyone the first role when all are on', () => {
    const beat = { who: { kind: 'everyone' }, roles: [{ id: 'host', name: 'Host' }], repeats: { kind: 'everyone' } };
    const hosts = toTheEnd(playing([beat])).facts.scenes.map(({ players }) => players.find(({ role }) => role).name);
    expect(hosts.sort()).toEqual(
      people(6)
        .map(({ name }) => name)
        .sort(),
    );
  });

  test('that are open offer their way out on GO after the planned time, and sooner by an offer', () => {
    const run = playing([{ repeats: { kind: 'open', times: 50, seconds: 600 } }, {}]).go(2);
    expect(run.goLabel).toBe('Edit to Beat 1 3');
    expect(run.offers().find(({ id }) => id === 'structures.nextBeat').key).toBeDefined();
    expect(run.wait(600_000).goLabel).toBe('Edit to Beat 2');
  });

  test('with one staying make a ring', () => {
    const who = { kind: 'oneStays' };
    const casts = toTheEnd(playing([{ who, repeats: { kind: 'everyone' } }, { who }], { heads: 5 })).context.past.map(
      ({ players }) => players,
    );
    expect(casts).toHaveLength(5);
    for (const [place, [stayed]] of casts.entries()) expect(stayed).toBe(casts.at(place - 1)[1]);
  });
});

test('a countdown ends in its wrap, calls “Finish it”, and still waits for GO', () => {
  const run = playing([{ clock: { kind: 'down', seconds: 180, wrapSeconds: 30, finishItSeconds: 200 } }]).go();
  expect(run.wait(149_000).audience.wrap).toBeNull();
  expect(run.wait(1000).audience.wrap).toEqual({ start: 150_000, length: 30_000 });
  expect(run.wait(600_000).audience).toMatchObject({ slide: 'scene', isFinishIt: true });
  expect(run.cues.map(({ name }) => name)).toEqual(['scene-start', 'wrap', 'overtime', 'finish-it']);
});

test('players trickle in by the clock, and their stage time counts from then', () => {
  const entrances = { begin: 2, firstSeconds: 60, waveSeconds: 30, waveSize: 3 };
  const run = playing([{ who: { kind: 'everyone' }, entrances }])
    .go(2)
    .wait(100_000)
    .go();
  expect(structures.record(run.state, run.now).participation.players.map(({ stageTime }) => stageTime / 1000)).toEqual([
    100, 100, 40, 40, 40, 10,
  ]);
});

describe('secrets', () => {
  const quirks = {
    who: { kind: 'some', fewest: 4, most: 4 },
    roles: [{ id: 'host', name: 'Host' }],
    prompts: [{ id: 'quirk', label: 'A quirk', deck: 'places', goesTo: 'each', seenBy: 'allBut', hiddenFrom: 'host' }],
    reveals: true,
  };
  const mole = {
    who: { kind: 'everyone' },
    roles: [{ id: 'mole', name: 'Mole', isSecret: true }],
    prompts: [{ id: 'mission', label: 'A mission', deck: 'objects', goesTo: 'role', role: 'mole', seenBy: 'owner' }],
  };

  test('in a guessing game are shown only while the guesser is out', () => {
    const run = playing([quirks]).go();
    const [{ player: host }] = run.context.current.parts;
    const texts = run.context.current.slots.map(({ text }) => text);
    const showsAny = (view) => texts.some((text) => JSON.stringify(view).includes(text));
    const seen = [];
    for (; run.audience.slide !== 'reveal'; run.go()) {
      seen.push([run.audience.slide, showsAny(run.audience)]);
      expect(showsAny([run.phone(host), run.offers(host), run.offers(), run.summary, run.run.undoLabel])).toBe(false);
    }
    expect(texts).toHaveLength(3);
    expect(seen).toEqual([
      ['places', false],
      ['guesserOut', false],
      ['showingRoom', true],
      ['guesserBack', false],
      ['scene', false],
    ]);
  });

  test('are dealt afresh when someone who has seen them becomes the guesser', () => {
    const run = playing([{ ...quirks, who: pair }]).go(3);
    const [{ player: guest, text }] = run.context.current.slots;
    run.act({ type: 'giveRole', part: 0, to: guest });
    expect(run.audience.slide).toBe('places');
    expect(run.context.current.slots.map((slot) => slot.text)).not.toContain(text);
  });

  test('call everyone without a phone to the laptop, whoever has the role, and last into a later beat', () => {
    const run = playing([mole, { reveals: true }], { heads: 4 });
    run.phones = ['p2'];
    const [{ player }] = run.go().context.current.parts;
    expect(run.go().peek('p3').peeked).toBeNull();
    expect(run.peek('p1').peeked.secrets[0].role).toMatchObject({ isTheirs: player === 'p1', names: ['Mole'] });
    expect(labelsToTheEnd(run)).toEqual([
      'Call Priya to the laptop',
      'Call Yusuf to the laptop',
      'Start Beat 1',
      'Edit to Beat 2',
      'Reveal all',
      'End Ours',
    ]);
    expect(run.undo().audience.revelations[0].roles).toEqual([
      { role: 'Mole', player: people(4).find(({ id }) => id === player).name },
    ]);
  });
});

test('casting keeps people apart and together, and counts the turns that they had earlier tonight', () => {
  const wishes = { apart: [['p1', 'p2']], together: [['p3', 'p4']], turns: { p5: 9 } };
  for (let seed = 0; seed < 50; seed++) {
    const size = { wanted: 3, fewest: 2, most: 3 };
    const cast = fairCast(diceFrom(seedRandom(seed)), {
      players: people(7),
      past: [],
      last: [],
      kept: [],
      size,
      wishes,
    });
    expect(cast).toHaveLength(3);
    expect(cast.includes('p1') && cast.includes('p2')).toBe(false);
    expect(cast.includes('p3')).toBe(cast.includes('p4'));
    expect(cast).not.toContain('p5');
  }
});

test.each([
  [[], 'This game has no beats. Add one, or choose a ready game.'],
  [[{}, {}, {}, { who: { kind: 'some', fewest: 5, most: 6 } }], 'Beat 4 needs 5 players, and 4 are here.'],
  [[{ who: { kind: 'same', beat: 'b2' } }, {}], /^Beat 1 has the same players as a beat that does not come before it/],
  [[{ prompts: [{ id: 'q', label: 'A fish', deck: 'gone' }] }], /^Beat 1 draws “A fish”, but has no deck/],
  [[{ prompts: [{ id: 'q', isAsked: true, seenBy: 'allBut' }] }], /^Beat 1 hides .* from a role/],
])('a structure that cannot be played says why', (beats, sentence) => {
  expect(structures.setupProblem(structures.setupSchema.parse(setupOf(beats)), people(4))).toMatch(sentence);
});
