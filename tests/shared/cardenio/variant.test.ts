import { expect, test } from 'vitest';
import { cardenio } from '../../../shared/activities/cardenio';
import { shakespeare } from '../../../shared/activities/cardenio/content/shakespeare';
import { people, Rehearsal } from '../../support/rehearsal';

const usual = shakespeare.phrases;
const phrases = {
  ...usual,
  sheepskin: 'The Logbook',
  lines: 9,
  yes: { ...usual.yes, count: 1 },
  nay: { ...usual.nay, words: '', count: 0 },
  blunt: { ...usual.blunt, count: 0 },
  added: [{ words: 'Ahoy…', hint: 'Hail someone.', count: 2 }],
};
const variant = (setup = {}, seed = 1) =>
  new Rehearsal(cardenio, { players: people(6), seed, setup: { phrases, ...setup } });

test.each(['fresh', 'author'])('a variant’s %s sheet has its own phrases, counts and length', (sheets) => {
  const play = variant({ carrier: 'laptop', sheets }).go(2);
  const lines = Array.from({ length: 8 }, () => {
    const { words } = play.operator.sheepskin.phrase;
    play.go();
    return words;
  });
  const pack = ['Ahoy…', 'Ahoy…', 'I propose…', 'Yes, and…'];
  expect([lines.slice(0, 4).sort(), lines.slice(4).sort()]).toEqual([pack, pack]);
  expect(play.operator.sheepskin).toMatchObject({ line: 9, of: 9, phrase: { words: 'Make haste, for…' } });
  expect(play.attempt({ type: 'turnLine', to: 10 }).reason).toMatch(/only line 9 is left/);
  expect(play.goLabel).toBe('End scene I');
});

test('no screen or offer of a variant names the Sheepskin or line 19, and its run replays', () => {
  const play = variant({ plannedScenes: 2 });
  play.phones = ['p1', 'p2'];
  const said = [cardenio.describe(play.context.setup, 6).lesson];
  while (!play.run.hasEnded)
    said.push(play.go().audience, play.operator, play.offers(), play.phone('p1'), play.offers('p1'));
  expect(JSON.stringify(said)).toContain('holds the Logbook');
  expect(JSON.stringify(said)).not.toMatch(/Sheepskin|(line|to) 19/);
  expect(play.replay().record(play.now)).toEqual(play.run.record(play.now));
});

test('a lost place falls on the variant’s own sheet, and a remembered line finds a place with no “Yes, and…”', () => {
  for (let seed = 0; seed < 20; seed++) {
    const setup = { plannedScenes: 1, memento: 'A horse!', phrases: { ...phrases, yes: { ...usual.yes, count: 0 } } };
    const play = variant(setup, seed).goUntil(({ state }) => state.matches('finalScene'));
    expect(play.context.sheet.filter((card) => card === 'memento')).toHaveLength(1);
    expect(play.act({ type: 'turnLine', to: 9 }).go().context.line).toBeLessThan(9);
  }
});

test('a variant with no phrases, or with an empty one in play, cannot begin', () => {
  const problemWith = (changes) =>
    cardenio.setupProblem(cardenio.setupSchema.parse({ phrases: { ...phrases, ...changes } }));
  const none = { words: '', hint: '', count: 0 };
  expect(problemWith({})).toBeNull();
  expect(problemWith({ yes: none, propose: none, added: [] })).toMatch(/The Logbook has no phrases/);
  expect(problemWith({ added: [{ ...none, count: 1 }] })).toMatch(/Logbook’s phrases is empty/);
});
