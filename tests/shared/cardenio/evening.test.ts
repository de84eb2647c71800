import { describe, expect, test } from 'vitest';
import { cardenio } from '../../../shared/activities/cardenio';
import { shakespeare } from '../../../shared/activities/cardenio/content/shakespeare';
import { keepsakeText } from '../../../shared/engine/keepsake';
import { people, Rehearsal } from '../../support/rehearsal';

const opening = (setup = {}, size = 6) => new Rehearsal(cardenio, { setup, players: people(size) });
const until = (label, setup = {}, size = 7) =>
  opening({ plannedScenes: 1, ...setup }, size).goUntil(({ goLabel }) => label.test(goLabel));
const roles = (play) => play.operator.scene.roles;
const playbill = (play) => keepsakeText(cardenio.fromFacts.parse(play.facts).keepsake());

describe('the story so far', () => {
  test('is jotted by anyone off stage; the next card shows the last line, and the playbill all', () => {
    const play = opening().go(2);
    const [on] = roles(play).map(({ playerId }) => playerId);
    const off = people(6).find(({ id }) => roles(play).every(({ playerId }) => playerId !== id)).id;
    const offerTo = (seat) => play.offers(seat).find(({ id }) => id === 'cardenio.jot');
    expect(offerTo(on)).toBeUndefined();
    play.act({ type: 'jot', scene: 1, text: 'The will is forged' });
    for (const text of ['To the mil', 'To the mill']) play.act({ ...offerTo(off).command, text }, { seat: off });
    expect(offerTo(off).command.text).toBe('To the mill');
    expect(play.go(2).audience).toMatchObject({ slide: 'card', story: 'To the mill' });
    expect(playbill(play)).toContain('THE TALE\nI: The will is forged\nI: To the mill');
    expect(play.act({ type: 'jot', scene: 1, player: off, text: '' }).audience.story).toBe('The will is forged');
  });

  test('leaves no trace when nobody writes, and takes no line for a scene to come', () => {
    const play = opening().go(4);
    expect(play.attempt({ type: 'jot', scene: 2, text: 'Soon' }).kind).toBe('refused');
    expect(play.facts.scenes[0]).not.toHaveProperty('story');
  });
});

test('a saved line is read behind a peek, never replaced unsaid, and corrected in its place once shown', () => {
  const play = until(/Curtain call/);
  const line = (player, text, isCorrection) => ({ type: 'remember', player, text, isCorrection });
  play.act(line('p1', '"Alas, a gaot"', false)).act(line('p2', 'Nay', false));
  expect(play.attempt(line('p1', 'Other', false)).reason).toMatch(/Ines has a line already/);
  expect(play.attempt(line('p2', 'Fie')).reason).toMatch(/takes the place of Tomasz’s/);
  const texts = (peek) => play.peek(peek).lines.map(({ text }) => text);
  expect([null, 'line:p2', 'lines'].map(texts)).toEqual([
    [null, null],
    [null, 'Fie'],
    ['"Alas, a gaot"', 'Fie'],
  ]);
  play.go().act(line('p1', '“Alas, a goat”', true));
  expect(play.audience).toMatchObject({ text: 'Alas, a goat', number: 1, of: 2 });
  expect(playbill(play)).toContain('\n“Alas, a goat” (Ines)');
});

test('GO follows a count of hands once it is begun, and still reaches the end alone', () => {
  const play = until(/Most agree/);
  const raise = (...players) => players.reduce((_, player) => play.act({ type: 'vote', player, isAye: true }), play);
  expect(raise('p1', 'p2').goLabel).toBe('Only 2 of 4 hands: play another scene');
  expect(raise('p3', 'p4').goLabel).toMatch(/Most agree/);
  expect(play.undo().goUntil(({ run }) => run.hasEnded).facts.scenes).toHaveLength(3);
});

test('after a skip to line 19 GO ends the scene, or in the Final hands on while players wait', () => {
  const skip = { type: 'turnLine', to: 19 };
  expect(opening({ carrier: 'laptop' }).go(2).act(skip).goLabel).toBe('End scene I');
  const final = until(/Start the Final/, { carrier: 'laptop' })
    .go()
    .act(skip);
  expect(final.goLabel).toMatch(/^Time is short: hand on to/);
  expect(final.go().audience.announcement.lead).toMatch(/Time is short/);
  expect(final.context.line).toBeLessThan(19);
});

describe('the Final', () => {
  test('GO reminds of the wedding or death, and one made in the wrap reaches the room, once', () => {
    const play = until(/End the Final/).wait(1000);
    expect(play.goLabel).toBe('End the Final with no wedding or death');
    play.act({ type: 'wedding', couple: ['c1', 'c3'] });
    expect(play.audience.announcement).toMatchObject({ text: 'Cardenio and Lucinda', isCue: true });
    expect(play.goLabel).toBe('End the Final');
    expect(play.attempt({ type: 'wedding', couple: ['c3', 'c1'] }).reason).toMatch(/already on record/);
    play.act({ type: 'death', character: 'c1', killer: null });
    expect(play.audience.announcement).toMatchObject({ lead: 'Here falls', isCue: true });
    expect(play.attempt({ type: 'wedding', couple: ['c1', 'c2'] }).reason).toMatch(/Cardenio also dies/);
  });

  test('those who died before it are not wed without a word', () => {
    const play = until(/Signal the wrap/).act({ type: 'death', character: 'c1', killer: null });
    play.goUntil(({ run }) => run.hasEnded);
    expect(play.attempt({ type: 'wedding', couple: ['c1', 'c3'] })).toMatchObject({ kind: 'breach' });
  });

  test('the count on stage follows exits', () => {
    const play = until(/^Enter/);
    const { entered } = play.audience.trickle;
    play.act({ type: 'exit', player: roles(play).find(({ isHolder }) => !isHolder).playerId });
    expect(play.audience.trickle).toMatchObject({ entered: entered - 1, total: 7 });
  });
});

test('once the dead’s player has made someone new, the console offers a tag instead', () => {
  const play = opening().go(2);
  const [{ playerId, characterId, player }] = roles(play);
  play.act({ type: 'death', character: characterId, killer: null }).go(2);
  expect(play.operator.fallen).toHaveLength(1);
  play.act({ type: 'addCharacter', name: 'Osric', note: '', claimant: playerId });
  expect(play.operator).toMatchObject({ fallen: [], newcomers: [{ name: 'Osric', player }] });
});

test.each([
  ['In which', 'In which… a goat inherits', 'a goat inherits'],
  ['In which', '“in which a goat inherits”', 'a goat inherits'],
  ['Wherein:', 'WHEREIN a goat inherits', 'a goat inherits'],
  ['In', 'Ines inherits', 'Ines inherits'],
])('under the lead %j, a card typed as %j reads %j', (lead, text, shown) => {
  const play = opening({ deck: { ...shakespeare.deck, lead, first: { text, kind: '' } } }).go();
  expect(play.audience.card).toBe(shown);
  expect(play.go(3).act({ type: 'chooseCard', text }).audience.card).toBe(shown);
});

test('the company slide shows who has chosen whom', () => {
  const { characters } = opening().act({ type: 'claim', player: 'p2', character: 'c3' }).audience;
  expect(characters.filter(({ player }) => player === 'Tomasz')).toMatchObject([{ name: 'Lucinda' }]);
});
