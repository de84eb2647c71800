import { describe, expect, test } from 'vitest';
import { structures } from '../../../shared/activities/structures';
import { PRACTICE } from '../../../shared/activities/structures/content/practice';
import { READY_PHRASES } from '../../../shared/stagecraft/phrases';
import { people, Rehearsal } from '../../support/rehearsal';

const [FOR_ONE, FOR_TWO] = PRACTICE;
const playing = (structure, heads) => new Rehearsal(structures, { players: people(heads), setup: { structure } });
const withSheepskin = (sheepskin, more = {}) =>
  playing({ beats: [{ id: 'b', who: { kind: 'some', fewest: 2, most: 2 }, sheepskin, ...more }] }, 4).go(2);
const holderIn = (run) => run.context.current.holding.holder;
function wordsToTheEnd(run) {
  const words = [];
  for (; run.operator.phrase; run.go()) words.push(run.operator.phrase.words);
  return words;
}

describe('a beat’s Sheepskin', () => {
  test('is Cardenio’s, and GO turns its lines on the laptop before it ends the scene', () => {
    const run = withSheepskin({ phrasesId: 'western' });
    expect(run.audience.scene.sheepskin).toMatchObject({ line: 1, lines: 19, phrase: null });
    const words = wordsToTheEnd(run);
    const { yes, haste } = READY_PHRASES.western;
    expect([words.length, words.filter((one) => one === yes.words).length, words.at(-1)]).toEqual([19, 9, haste.words]);
    expect(run.run.hasEnded).toBe(true);
  });

  test('follows a troupe’s variant', () => {
    const run = withSheepskin({ phrases: { ...READY_PHRASES.noir, sheepskin: 'Dossier', lines: 7 } });
    expect(run.audience.scene.sheepskin.name).toBe('Dossier');
    expect(wordsToTheEnd(run)).toHaveLength(7);
  });

  test('is on the holder’s phone alone if they have one, and only they turn it', () => {
    const run = withSheepskin({});
    const holder = holderIn(run);
    const partner = run.context.current.players.find((id) => id !== holder);
    run.phones = [holder, partner];
    expect([run.operator.phrase, run.phone(partner).phrase, run.goLabel]).toEqual([null, null, 'End the game']);
    expect(run.attempt({ type: 'turnLine', to: 2 }, { seat: partner }).reason).toMatch(/not yours/);
    expect(run.attempt({ type: 'turnLine', to: 3 }, { seat: holder }).reason).toMatch(/in order/);
    expect(run.act({ type: 'turnLine', to: 19 }, { seat: holder }).phone(holder).phrase.words).toBe('Make haste, for…');
  });

  test('goes to its role, and the wrap leaves only its last line', () => {
    const run = withSheepskin({ role: 'king' }, { roles: [{ id: 'king' }], clock: { wrapSeconds: 20 } });
    expect(run.context.current.parts).toEqual([{ role: 'king', player: holderIn(run) }]);
    expect(run.act({ type: 'signalWrap' }).operator.phrase.words).toBe('Make haste, for…');
    expect(run.goLabel).toBe('End the game');
  });
});

describe('practice', () => {
  test.each(PRACTICE)('$name asks no room for anything, and has no circle', (structure) => {
    expect(structure.beats.flatMap(({ prompts }) => prompts).filter(({ isAsked }) => isAsked)).toEqual([]);
    expect(JSON.stringify(structure)).not.toMatch(/circle|round the|leader/i);
  });

  test('for one gives a new partner’s line before each phrase, and the room sees both', () => {
    const run = playing(FOR_ONE, 1);
    const cues = [];
    for (; run.goLabel; run.go()) {
      const { cue, phrase } = run.audience.scene?.sheepskin ?? {};
      if (phrase) cues.push(cue);
    }
    expect(new Set(cues.filter(Boolean)).size).toBe(38);
  });

  test('for one turns its own lines when everyone is playing, and ends the scene after the last', () => {
    const run = playing(FOR_ONE, 1);
    const step = () => structures.pace(run.state, { ...run.moment, handsFree: { placesSeconds: 20 } }).command;
    run.goUntil(() => run.audience.scene?.sheepskin?.cue);
    expect(step()).toEqual({ type: 'turnLine', to: 2 });
    run.go(18);
    expect(step()).toEqual({ type: 'again' });
  });

  test('for two gives each the Sheepskin once', () => {
    const run = playing(FOR_TWO, 2);
    run.goUntil(() => run.run.hasEnded);
    expect(structures.record(run.state, 0).participation.players.map(({ holds }) => holds)).toEqual([1, 1]);
  });
});
