import { expect, test } from 'vitest';
import { answersTo, hintOf, keyOf, toggled, withAnswer, worthKeeping } from '../../renderer/components/answers';
import { cardenio } from '../../shared/activities/cardenio';
import { commandOf } from '../../shared/engine/offer';
import { people, Rehearsal } from '../support/rehearsal';

const opening = () => new Rehearsal(cardenio, { setup: { plannedScenes: 2 }, players: people(6) });
const offerOf = (play, name, seat) => play.offers(seat).find(({ id }) => id === `cardenio.${name}`);
const until = (play, label) => play.goUntil(({ goLabel }) => label.test(goLabel));

test('a casting opens as it stands, and names no limit that cannot be broken', () => {
  const play = opening().go();
  const offer = offerOf(play, 'cast');
  const { roles } = play.operator.coming;
  expect(answersTo(offer)).toEqual({
    roles: roles.map(({ playerId, characterId }) => ({ player: playerId, character: characterId })),
    holder: roles.find(({ isHolder }) => isHolder).playerId,
  });
  expect(hintOf(offer.asks[0])).toBe('Choose 1 or more.');
});

test.each([/Signal the wrap/, /Most agree/, /Enter/, /Curtain call/])(
  'a story line begun after scene I goes to scene I, from any phone or the remote, when GO says %s',
  (label) => {
    for (const seat of [undefined, ...people(6).map(({ id }) => id)]) {
      const play = until(opening(), /Start scene II/);
      const begun = offerOf(play, 'jot', seat);
      const draft = withAnswer(begun, undefined, 'text', 'To the mill');
      const later = offerOf(until(play, label), 'jot', seat);
      expect(keyOf(later)).toBe(keyOf(begun));
      play.act(commandOf(later, answersTo(later, draft)), { seat });
      expect(play.context.story).toEqual([{ scene: 1, player: seat ?? null, text: 'To the mill' }]);
    }
  },
);

test('a draft that is rubbed out lets go of its scene, and another scene opens with its own line', () => {
  const play = until(opening(), /Start scene II/).act({ type: 'jot', scene: 1, text: 'A forged will' });
  const offer = offerOf(play.go(), 'jot');
  const earlier = withAnswer(offer, undefined, 'scene', 1);
  expect(answersTo(offer, earlier)).toEqual({ scene: 1, text: 'A forged will' });
  expect(worthKeeping(offer, earlier)).toBeUndefined();
  const typed = withAnswer(offer, undefined, 'text', 'A goat');
  expect(answersTo(offer, withAnswer(offer, typed, 'scene', 1))).toEqual({ scene: 1, text: 'A goat' });
  expect(worthKeeping(offer, typed)).toBe(typed);
  expect(worthKeeping(offer, withAnswer(offer, typed, 'text', ''))).toBeUndefined();
});

test('a choice is kept while its question stands, and no longer', () => {
  const play = opening().go(2);
  const offer = offerOf(play, 'death');
  const victim = offer.asks[0].options[0].value;
  const draft = withAnswer(offer, undefined, 'character', victim);
  expect(answersTo(offerOf(play.wait(1000), 'death'), draft).character).toBe(victim);
  play.act({ type: 'death', character: victim, killer: null });
  expect(answersTo(offerOf(play, 'death'), draft).character).toBeUndefined();
});

test('an entrance opens on someone off stage, and each player brings their character', () => {
  const play = opening().go(2);
  const offer = offerOf(play, 'enter');
  const [{ playerId, characterId }] = play.operator.scene.roles;
  expect(answersTo(offer, withAnswer(offer, undefined, 'player', playerId)).character).toBe(characterId);
  const before = play.operator.scene.roles.length;
  expect(play.act(commandOf(offer, answersTo(offer))).operator.scene.roles).toHaveLength(before + 1);
});

test('a third for a wedding takes the place of the first', () => {
  const [couple] = offerOf(until(opening(), /Enter/), 'wedding').asks;
  const [a, b, c] = couple.options.map(({ value }) => value);
  expect(toggled(couple, [a, b], c)).toEqual([b, c]);
  expect(toggled(couple, [a, b], a)).toEqual([b]);
});
