import { describe, expect, test } from 'vitest';
import { structures } from '../../../shared/activities/structures';
import { isGuessingGame } from '../../../shared/activities/structures/beats';
import { READY_STRUCTURES } from '../../../shared/activities/structures/content';
import { structureSchema } from '../../../shared/activities/structures/structure';
import { promptDeckSchema } from '../../../shared/stagecraft/decks';
import { READY_DECKS } from '../../../shared/stagecraft/ready-decks';
import { nameKey } from '../../../shared/util/text';
import { people, Rehearsal } from '../../support/rehearsal';

const named = (id) => READY_STRUCTURES.find((one) => one.id === id);
const playing = (structure, heads, more = {}) =>
  new Rehearsal(structures, { players: people(heads), setup: { structure }, ...more });
const toTheEnd = (run) => run.goUntil(() => run.run.hasEnded);
const repeatsIn = (list) => list.filter((one, place) => list.indexOf(one) !== place);

test.each(READY_DECKS)('the deck $id has 60 cards or more, and none twice', (deck) => {
  expect(promptDeckSchema.parse(deck).cards.length).toBeGreaterThanOrEqual(60);
  expect(repeatsIn(deck.cards.map(nameKey))).toEqual([]);
});

test('there are five long forms, and short games with guessing and with a secret role', () => {
  const short = READY_STRUCTURES.filter(({ form }) => form === 'short');
  expect(READY_STRUCTURES.length - short.length).toBe(5);
  expect(short.length).toBeGreaterThanOrEqual(15);
  expect(short.filter(({ beats }) => beats.some(isGuessingGame)).length).toBeGreaterThanOrEqual(4);
  expect(short.some(({ beats }) => beats.some(({ roles }) => roles.some(({ isSecret }) => isSecret)))).toBe(true);
  expect(repeatsIn(READY_STRUCTURES.map(({ id }) => id))).toEqual([]);
});

describe.each(READY_STRUCTURES)('$name', (structure) => {
  test('is an ordinary structure, within every limit', () => {
    expect({ id: structure.id, ...structureSchema.parse(structure) }).toEqual(structure);
  });

  test('says how it is played in three to five points', () => {
    expect(structure.about).not.toBe('');
    expect([3, 4, 5]).toContain(structure.howToPlay.split('\n').length);
  });

  test.each([4, 14])('is played to its end by GO alone with %i, and every prompt is filled', (heads) => {
    expect(structures.setupProblem({ structure }, people(heads))).toBeNull();
    const { past } = toTheEnd(playing(structure, heads)).context;
    expect([...new Set(past.map(({ beat }) => beat.id))]).toEqual(structure.beats.map(({ id }) => id));
    expect(past.flatMap(({ slots }) => slots).filter(({ text }) => text === '')).toEqual([]);
  });
});

test.each([1, 2, 3, 4])('the host of Party Quirks is on before the guests (seed %i)', (seed) => {
  const run = playing(named('party-quirks'), 6, { seed });
  const { current, wings } = run.goUntil(() => run.state.matches('playing')).context;
  expect(wings).toEqual(current.parts.filter(({ role }) => role === 'guest').map(({ player }) => player));
});

test.each([
  ['The party', 'Start the party'],
  ['A last word', 'Start a last word'],
  ['The Raven', 'Start The Raven'],
  ['Another scene', 'Start Another scene'],
])('a beat called “%s” reads as part of GO’s sentence', (title, label) => {
  const structure = named('party-quirks');
  const run = playing({ ...structure, beats: structure.beats.map((beat) => ({ ...beat, title })) }, 6);
  expect(run.goUntil(() => run.goLabel.startsWith('Start')).goLabel).toBe(label);
});

test.each([1, 2, 3, 4])('La Ronde closes its ring, whoever has played earlier tonight (seed %i)', (seed) => {
  const wishes = { apart: [], together: [], turns: { p1: 3, p2: 3, p3: 5 } };
  const invited = { ...structures, begin: (opening) => structures.begin({ ...opening, wishes }) };
  const run = new Rehearsal(invited, { players: people(7), setup: { structure: named('la-ronde') }, seed });
  const casts = toTheEnd(run).context.past.map(({ players }) => players);
  expect(casts).toHaveLength(7);
  expect(casts.map(([, joined]) => joined)).toEqual([...casts.slice(1), casts[0]].map(([stayed]) => stayed));
});
