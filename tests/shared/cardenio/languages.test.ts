import { expect, test } from 'vitest';
import { stretched } from '../../../build/words/stretched';
import { cardenio } from '../../../shared/activities/cardenio';
import { shakespeare } from '../../../shared/activities/cardenio/content/shakespeare';
import { offersOf } from '../../../shared/evening/offers';
import { inLanguage } from '../../../shared/words/words';
import { people, Rehearsal } from '../../support/rehearsal';

const IDS = { castId: 'shakespeare', deckId: 'shakespeare', phrasesId: 'shakespeare' };
const CARD = 'a wager gets out of hand';

const read = (play, language = 'en-XA') =>
  inLanguage(language, () => {
    const { games } = play.run.shown;
    const { state } = games.host;
    return {
      context: state.context,
      room: cardenio.audienceView(state, play.moment, {}),
      operator: cardenio.operatorView(state, play.moment, null),
      offers: offersOf(games, play.moment),
    };
  });

test.each([IDS, {}])('a reader has the ready play in their own words, and English is left as it is: %o', (ids) => {
  const play = new Rehearsal(cardenio, { players: people(16), setup: { ...ids, carrier: 'laptop' } });
  expect(read(play).room.title).toBe(stretched('The History of Cardenio'));
  const { room, operator, context } = read(play.go(2));
  expect(room).toMatchObject({ lead: stretched('In which'), card: stretched('a grievance is aired') });
  expect(operator.sheepskin.phrase.words).toBe(stretched(play.operator.sheepskin.phrase.words));
  expect(context.characters.map(({ name }) => name)).toEqual(
    play.context.characters.map(({ name }) => stretched(name)),
  );
  expect(read(play, 'en').context).toBe(play.context);
});

test('what was typed is not retold, even if it is word for word what is ready', () => {
  const players = [{ id: 'p0', name: 'Lucinda' }, ...people(4)];
  const play = new Rehearsal(cardenio, { players, setup: IDS }).go(4);
  play.act({ type: 'addCharacter', name: 'Mirabel', note: 'rich, bored and dangerous', claimant: null });
  play.act({ type: 'jot', scene: 1, text: CARD }).act({ type: 'chooseCard', text: CARD });
  const { room, operator } = read(play);
  expect(room).toMatchObject({ card: CARD, story: CARD });
  expect(operator.newcomers).toMatchObject([{ name: 'Mirabel', note: 'rich, bored and dangerous' }]);
  expect(operator.players[0].name).toBe('Lucinda');
  expect(read(play.go()).room.card).toBe(CARD);
});

test('the troupe’s own deck is not retold, nor is the name that it gave the Sheepskin', () => {
  const phrases = { ...shakespeare.phrases, sheepskin: 'Logbook' };
  const play = new Rehearsal(cardenio, { setup: { ...IDS, deckId: 'ours', phrasesId: 'ours', phrases } }).go();
  expect(read(play).room).toMatchObject({ lead: 'In which', card: 'a grievance is aired' });
  expect(read(play).room.whereItIs).toContain(`${stretched('The')} Logbook`);
});

test('a card that is picked in one language is the deck’s own in another', () => {
  const play = new Rehearsal(cardenio, { setup: IDS }).go(4);
  const { command, asks } = read(play).offers.find(({ id }) => id === 'cardenio.chooseCard.deck');
  const { value } = asks[0].options.find(({ label }) => label === stretched('a rescue is attempted'));
  play.act({ ...command, text: value });
  expect(play.context.nextCard).toEqual({ text: 'a rescue is attempted', kind: 'A deed', needs: 3 });
  expect(read(play).room.card).toBe(stretched('a rescue is attempted'));
});

test('a character who was claimed in the console’s language is theirs in the room’s', () => {
  const play = new Rehearsal(cardenio, { setup: { ...IDS, claims: { p3: stretched('Sadwell') } } });
  expect(play.audience.characters).toContainEqual(expect.objectContaining({ name: 'Sadwell', player: 'Priya' }));
});
