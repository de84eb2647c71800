import { describe, expect, test } from 'vitest';
import { cardenio } from '../../../shared/activities/cardenio';
import { SHARED_PHONE } from '../../../shared/engine/moment';
import { people, Rehearsal } from '../../support/rehearsal';

const atCard = (setup = {}) => new Rehearsal(cardenio, { players: people(6), setup }).go();
const holderIn = ({ audience }) => audience.roles.find(({ isHolder }) => isHolder);

describe('the Sheepskin', () => {
  test('is on the laptop when nothing else carries it, and GO still takes three presses a scene', () => {
    const play = atCard();
    expect(play.audience.whereItIs).toBe(`The Sheepskin is on the laptop. Turn it to ${holderIn(play).player}.`);
    expect(play.go().operator.sheepskin).toMatchObject({
      on: 'laptop',
      line: 1,
      phrase: { words: expect.stringMatching(/…$/) },
    });
    expect(play.act({ type: 'turnLine', to: 2 }).goLabel).toBe('Signal the wrap');
    expect(play.go(2).goLabel).toBe('Start scene II');
  });

  test.each([
    ['auto', 'own', /on \w+’s phone/],
    ['printed', 'shared', /on the shared phone/],
    ['printed', 'no', /on paper/],
    ['paper', 'own', /on paper/],
  ])('carried as %s with %s phone is where the card says, and not on the laptop', (carrier, phone, words) => {
    const play = atCard({ carrier });
    play.phones = { own: [holderIn(play).playerId], shared: [SHARED_PHONE], no: [] }[phone];
    expect(play.audience.whereItIs).toMatch(words);
    expect(cardenio.audienceView(play.state, play.moment, { isHouse: true }).whereItIs).toBeNull();
    expect(play.go().operator.sheepskin.phrase).toBeNull();
  });

  test('passes on in the Final only once its holder has turned a line, unless it is on paper', () => {
    const inFinal = (setup) =>
      atCard({ plannedScenes: 1, ...setup }).goUntil(({ state }) => state.matches('finalScene'));
    const pass = (play) =>
      play.attempt({
        type: 'handOn',
        to: play.audience.roles.find(({ isHolder }) => !isHolder).playerId,
        isHurried: false,
      });
    const play = inFinal();
    const turn = (by) => play.act({ type: 'turnLine', to: play.context.line + by });
    const isOffered = () => play.offers(holderIn(play).playerId).some(({ id }) => id === 'cardenio.handOn');
    for (const _ of [1, 2]) {
      expect(pass(play)).toEqual({ kind: 'breach', reason: expect.stringContaining('at least one line') });
      turn(1);
      expect(pass(turn(-1)).kind).toBe('breach');
      expect(isOffered()).toBe(false);
      turn(1);
      expect([isOffered(), pass(play)]).toEqual([true, null]);
    }
    expect(pass(inFinal({ carrier: 'paper' }))).toBeNull();
  });
});

test('a death between scenes, a ghost and a new character are told to the room and the phones until the next scene', () => {
  const play = atCard().go(3);
  play.act({ type: 'death', character: 'c1', killer: null }).act({ type: 'raiseGhost', character: 'c1' });
  play.act({ type: 'addCharacter', name: 'Osric', note: '', claimant: 'p2' }).wait(600_000);
  const news = ['Cardenio is dead.', 'Cardenio walks again, as a ghost.', 'Osric joins the play, played by Tomasz.'];
  expect([play.audience.tidings, play.phone('p1').tidings]).toEqual([news, news]);
  expect(
    cardenio
      .staging(play.state, play.moment)
      .calls()
      .map(({ text }) => text),
  ).toEqual(expect.arrayContaining(news));
  expect(play.go(3).audience.tidings).toEqual([]);
});

test('the dead may return as ghosts at any later break, and are then their player’s part again', () => {
  const play = atCard({ plannedScenes: 9 });
  const { playerId } = holderIn(play);
  play.go().act({ type: 'death', character: 'c1', killer: null }).go(11);
  expect(play.facts.company.flatMap(({ characters }) => characters)).toHaveLength(7);
  expect(play.offers().map(({ id }) => id)).toContain('cardenio.raiseGhost');
  play.act({ type: 'raiseGhost', character: 'c1' });
  const mine = () => play.audience.roles.find((role) => role.playerId === playerId);
  play.goUntil(mine);
  expect(mine().character).toBe('Ghost of Cardenio');
});

test('the summary says who is on and who holds, before a scene and in it', () => {
  const play = atCard();
  const cast = { on: play.audience.roles.map(({ player }) => player), holder: holderIn(play).player };
  expect([play.summary, play.go().summary]).toMatchObject([cast, cast]);
});
