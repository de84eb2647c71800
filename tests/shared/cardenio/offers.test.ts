import { expect, test } from 'vitest';
import { cardenio } from '../../../shared/activities/cardenio';
import { commandOf } from '../../../shared/engine/offer';
import { people, Rehearsal } from '../../support/rehearsal';

const opening = (setup = {}) => new Rehearsal(cardenio, { setup: { plannedScenes: 1, ...setup }, players: people(6) });
const offerOf = (play, name, seat) => play.offers(seat).find(({ id }) => id === `cardenio.${name}`);
const namesOf = (offers) => offers.map(({ id }) => id.replace('cardenio.', ''));
const optionsOf = (offer, field) => offer.asks.find((question) => question.field === field).options;
const labelsOf = (play, name, field) => optionsOf(offerOf(play, name), field).map(({ label }) => label);
const holderOf = (play) => play.operator.scene.roles.find(({ isHolder }) => isHolder);

/** Answers as a remote does: with text, or by the start of an option's label. */
function take(play, name, given = {}) {
  const offer = offerOf(play, name);
  const answers = Object.entries(given).map(([field, answer]) => {
    const options = optionsOf(offer, field);
    const pick = (start) => options.find(({ label }) => label.startsWith(start)).value;
    return [field, options ? (Array.isArray(answer) ? answer.map(pick) : pick(answer)) : answer];
  });
  return play.act(commandOf(offer, Object.fromEntries(answers)), { allowAnyway: true });
}

test('a whole play can be run from the offers, with no form of the console’s', () => {
  const play = opening();
  take(play, 'addCharacter', { name: 'Osric', claimant: 'Odile' }).go();
  take(play, 'chooseCard.deck', { text: 'a letter' });
  expect(play.audience.card).toBe('a letter arrives too late');
  take(play, 'chooseCard', { text: 'a goat inherits' });
  take(play, 'cast', { roles: ['Ines', 'Wren', 'Odile'], holder: 'Ines' });
  take(play, 'cast.holder', { holder: 'Odile' }).go();
  expect(holderOf(play)).toMatchObject({ player: 'Odile', character: 'Osric' });
  const [ines, wren] = play.operator.scene.roles;

  take(play, 'enter', { player: 'Priya', character: 'A Messenger' });
  take(play, 'exit', { player: 'A Messenger (Priya)' });
  take(play, 'startFight');
  take(play, 'nameFighters', { fighters: [ines.character, wren.character], coward: wren.character });
  take(play, 'death', { character: ines.character, killer: wren.character });
  for (const thing of ['the wine', 'a glove']) take(play, 'poison', { thing });
  take(play, 'poison.strike', { thing: 'the wine' });
  take(play, 'tagSarcastic.tag', { character: 'Osric' }).go(2);
  take(play, 'raiseGhost', { character: ines.character }).go();

  take(play, 'vote.aye', { player: 'Ines' });
  take(play, 'vote.no', { player: 'Wren' });
  expect(play.audience.tally).toMatchObject({ ayes: 1, noes: 1 });
  take(play, 'carryVote').goUntil(({ goLabel }) => goLabel === 'Signal the wrap');
  const [heir, spouse] = play.operator.scene.roles.filter(({ isHolder }) => !isHolder);
  take(play, 'handOn', { to: heir.character });
  expect(holderOf(play).player).toBe(heir.player);
  take(play, 'wedding', { couple: [heir.character, spouse.character] }).go(2);
  take(play, 'remember', { player: 'Wren', text: 'I was promised a horse' });

  expect(JSON.stringify(play.offers())).not.toContain('horse');
  expect(play.facts).toMatchObject({
    scenes: [
      { card: 'In which a goat inherits', deaths: [{ character: ines.character, killer: wren.character }] },
      { weddings: [[expect.any(String), expect.any(String)]] },
    ],
    ghosts: [ines.character],
    cowards: [wren.character],
    sarcastic: ['Osric'],
    poisons: ['a glove'],
    remembered: [{ player: 'Wren', text: 'I was promised a horse' }],
  });
});

test('only the living of this scene, and the nameless, are offered to die, and the holder is offered no exit', () => {
  const play = new Rehearsal(cardenio, { players: people(4) }).go(2);
  take(play, 'death', { character: 'Don Fernando' });
  expect(labelsOf(play, 'death', 'character')).toEqual(['Cardenio', 'Lucinda', 'A Servant', 'A Messenger']);
  expect(labelsOf(play, 'exit', 'player').join()).toMatch(/^Lucinda \(\w+\),Don Fernando \(\w+\)$/);
});

test('a phone is offered only what is its own to do', () => {
  const play = opening().go(2);
  const [holder, other] = play.operator.scene.roles.map(({ playerId }) => playerId);
  play.phones = [holder, other];
  expect(namesOf(play.offers(holder))).toEqual(['turnLine.next', 'turnLine.last', 'signalWrap', 'endScene']);
  expect(take(play, 'startFight').offers(other)).toEqual([]);
  expect(namesOf(play.wait(60_000).offers(other))).toEqual(['callFinish']);
});

test('a line that has been read out is no longer its player’s to change', () => {
  const play = opening().goUntil(({ goLabel }) => goLabel === 'Curtain call');
  take(play, 'remember', { player: 'Ines', text: 'Alas' });
  expect(offerOf(play, 'remember', 'p1')).toBeDefined();
  expect(offerOf(play.go(), 'remember', 'p1')).toBeUndefined();
  expect(labelsOf(play, 'remember', 'player')).not.toContain('Ines');
});

test('the cast slide names every player once, and the first scene keeps its word', () => {
  const [last] = people(6).slice(-1);
  const play = opening({ claims: { [last.id]: 'Sadwell' } });
  const { characters } = play.audience;
  const billed = characters.map(({ name, player }) => `${player} as ${name}`);
  expect(characters.map(({ player }) => player).sort()).toEqual(
    people(6)
      .map(({ name }) => name)
      .sort(),
  );
  expect(billed).toContain(`${last.name} as Sadwell`);
  for (const { player, character } of play.go().audience.roles) expect(billed).toContain(`${player} as ${character}`);
});

test('a scene puts forward its few likely moves, and the rare ones keep their keys', () => {
  const offers = opening().go(2).offers();
  const keysOf = (isRare) => offers.flatMap((offer) => (offer.isRare === isRare && offer.key) || []).sort();
  expect(keysOf(undefined)).toEqual(['9', 'D', 'F', 'H', ']']);
  expect(keysOf(true)).toEqual(['E', 'L', 'S', 'V', 'X', 'Y']);
});

test('no two moves share a key in a fight', () => {
  const keys = opening()
    .go(2)
    .act({ type: 'startFight' })
    .offers()
    .flatMap(({ key }) => key ?? []);
  expect(keys).toContain('X');
  expect(keys).toEqual([...new Set(keys)]);
});

test('a play whose title was rubbed out has the usual one', () => {
  const play = opening({ title: ' ' });
  expect([play.audience.title, play.operator.title]).toEqual(Array(2).fill('The History of Cardenio'));
});
