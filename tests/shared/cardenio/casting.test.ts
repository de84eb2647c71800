import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cardenio } from '../../../shared/activities/cardenio';
import { people, Rehearsal } from '../../support/rehearsal';

const SETTINGS = { seed: 2018, numRuns: 120 };
const troupe = fc.record({ size: fc.integer({ min: 4, max: 12 }), seed: fc.nat() });
const spread = (counts) => Math.max(...counts) - Math.min(...counts);
const playersIn = (scene) => scene.appearances.map(({ player }) => player);

function atFirstCard({ size, seed }, setup = {}) {
  return new Rehearsal(cardenio, { players: people(size), seed, setup: { plannedScenes: 30, ...setup } }).go();
}

/** The rules, stated again without the app's own checks. */
function expectLawful({ scenes, roster, characters }) {
  const [scene, previous] = scenes.toReversed();
  const on = playersIn(scene);
  const present = roster.filter((one) => one.present).map(({ id }) => id);
  const named = scene.appearances
    .map(({ character }) => characters.find(({ id }) => id === character))
    .filter((one) => !one.isNameless);
  const [holder] = scene.holders;

  expect(on.length).toBeGreaterThanOrEqual(2);
  expect(new Set(on).size).toBe(on.length);
  expect(new Set(named).size).toBe(named.length);
  expect(present).toEqual(expect.arrayContaining(on));
  expect(named.filter(({ fate }) => fate === 'dead')).toEqual([]);
  expect(on).toContain(holder.player);
  if (!previous) return;
  expect(previous.holders.map(({ player }) => player)).not.toContain(holder.player);
  if (named.some(({ id }) => id === holder.character))
    expect(previous.holders.map(({ character }) => character)).not.toContain(holder.character);
  if (scene.isFinal) return;
  const satOut = present.filter((player) => !playersIn(previous).includes(player));
  expect(on.length).toBeLessThanOrEqual(4);
  expect(on.filter((player) => satOut.includes(player)).length).toBe(Math.min(on.length, satOut.length));
  expect(on.length).toBeGreaterThanOrEqual(scene.card.needs ?? 2);
  const returning = named.filter(({ id }) => previous.appearances.some(({ character }) => character === id));
  expect(returning.length).toBeLessThan(on.length);
}

test('no suggestion breaks a rule, through arrivals, departures, deaths, ghosts and crowded scenes', () => {
  const incident = fc.tuple(
    fc.constantFrom('arrive', 'leave', 'die', 'haunt', 'crowd', 'swap', 'nothing'),
    fc.nat(),
    fc.boolean(),
  );
  fc.assert(
    fc.property(troupe, fc.array(incident, { minLength: 4, maxLength: 12 }), (company, incidents) => {
      const play = atFirstCard(company);
      const happen = (what, choice, number) => {
        const present = play.context.roster.filter((one) => one.present);
        const choose = (items) => items[choice % items.length];
        const { characters } = play.context;
        if (what === 'arrive' && present.length < 12)
          play.act({ type: 'arrive', person: { id: `late${number}`, name: `Late ${number}` } });
        if (what === 'leave' && present.length > 4) play.act({ type: 'leave', player: choose(present).id });
        if (what === 'die')
          play.attempt({
            type: 'death',
            character: choose(play.context.scenes.at(-1).appearances).character,
            killer: null,
          });
        if (what === 'haunt') for (const { id } of characters) play.attempt({ type: 'raiseGhost', character: id });
        if (what === 'crowd')
          for (const { id, character } of play.operator.players) play.attempt({ type: 'enter', player: id, character });
        if (what === 'swap')
          play.attempt({ type: 'enter', player: choose(present).id, character: choose(characters).id });
      };
      for (const [number, [what, choice, isMidScene]] of incidents.entries()) {
        expect(play.attempt({ type: 'startScene' })).toBeNull();
        expectLawful(play.context);
        if (isMidScene) happen(what, choice, number);
        play.go(2);
        if (!isMidScene) happen(what, choice, number);
      }
      play.act({ type: 'callVote' }).go(2);
      expectLawful(play.context);
      play.goUntil(() => play.goLabel === 'Signal the wrap');
      expect(playersIn(play.context.scenes.at(-1)).sort()).toEqual(play.operator.players.map(({ id }) => id).sort());
    }),
    SETTINGS,
  );
});

test('with a steady roster, scenes played differ by at most one and Sheepskins held by at most two', () => {
  fc.assert(
    fc.property(troupe, (company) => {
      const play = atFirstCard(company);
      for (let scene = 0; scene < 16; scene++) {
        const { players } = cardenio.record(play.go(3).state, play.now).participation;
        expect(spread(players.map(({ turns }) => turns))).toBeLessThanOrEqual(1);
        expect(spread(players.map(({ holds }) => holds))).toBeLessThanOrEqual(2);
      }
    }),
    { ...SETTINGS, numRuns: 300 },
  );
});

test('every sheet is three shuffles of the six cards, and a scene starts on lines 1 to 4', () => {
  fc.assert(
    fc.property(troupe, (company) => {
      const play = atFirstCard(company, { startsOnRandomLine: true });
      for (let scene = 0; scene < 4; scene++) {
        const { sheet, line } = play.go().context;
        const blocks = [0, 6, 12].map((start) =>
          sheet
            .slice(start, start + 6)
            .sort()
            .join(' '),
        );
        expect(sheet).toHaveLength(18);
        expect(blocks).toEqual(Array(3).fill('blunt nay propose yes yes yes'));
        expect(scene === 0 ? [1] : [1, 2, 3, 4]).toContain(line);
        play.go(2);
      }
    }),
    SETTINGS,
  );
});

test('Cardenio holds first, and a player keeps their character', () => {
  const play = atFirstCard({ size: 5, seed: 3 }).go();
  expect(play.audience.roles[0]).toMatchObject({ character: 'Cardenio', isHolder: true });
  play.go(14);
  expect(play.facts.company.map(({ characters }) => characters.length)).toEqual([1, 1, 1, 1, 1]);
});

test('history breaks ties, so whoever has had least stage time opens the play', () => {
  const players = people(8).map((player, index) => ({
    ...player,
    history: { stageTime: index, turns: 0, holds: -index },
  }));
  const { roles } = new Rehearsal(cardenio, { players }).go().audience;
  expect(roles.slice(0, 3).map(({ playerId }) => playerId)).toEqual(['p3', 'p1', 'p2']);
});

test('a casting with no legal holder is told what to do, and can be allowed on the record', () => {
  const play = atFirstCard({ size: 4, seed: 1 }).go(3);
  const [held] = play.context.scenes[0].holders;
  const other = play.operator.players.find(({ id }) => id !== held.player).id;
  const roles = [
    { player: held.player, character: 'c8' },
    { player: other, character: held.character },
  ];
  const command = { type: 'cast', roles, holder: other };
  expect(play.attempt(command)).toEqual({
    kind: 'breach',
    reason: expect.stringMatching(/Cardenio held.*Nobody in this scene may hold it: bring on someone else/),
  });
  expect(play.context.casting.isChosen).toBe(false);
  play.act(command, { allowAnyway: true }).go();
  expect(play.run.record(0).breaches).toMatchObject([{ text: expect.stringContaining('twice running') }]);
});

test('an arrival does not deal again a full scene that the room has been shown', () => {
  const play = atFirstCard({ size: 8, seed: 1 }).go(3);
  const { roles } = play.audience;
  expect(play.act({ type: 'arrive', person: { id: 'x', name: 'Xan' } }).audience.roles).toEqual(roles);
  expect(play.go(3).audience.roles.map(({ player }) => player)).toContain('Xan');
});

test('the cast is topped up to two more than the players', () => {
  const play = new Rehearsal(cardenio, { players: people(12) });
  const castOf = ({ context }) => context.characters.filter(({ isNameless }) => !isNameless);
  expect(castOf(play)).toHaveLength(14);
  expect(castOf(play.act({ type: 'arrive', person: { id: 'x', name: 'Xan' } }))).toHaveLength(15);
});
