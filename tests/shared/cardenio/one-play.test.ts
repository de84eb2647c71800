import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cardenio } from '../../../shared/activities/cardenio';
import { GENRES } from '../../../shared/activities/cardenio/content';
import { people, Rehearsal } from '../../support/rehearsal';

const SEEDS = Array.from({ length: 100 }, (_, seed) => seed);
const spread = (counts) => Math.max(...counts) - Math.min(...counts);
const playersIn = ({ appearances }) => appearances.map(({ player }) => player);
const pairsIn = (cast) => cast.flatMap((one) => cast.filter((other) => one < other).map((other) => `${one} ${other}`));
const begun = (size, seed, setup = {}) => new Rehearsal(cardenio, { players: people(size), seed, setup }).go();
/** Every suggestion is taken, and none may draw so much as advice. */
function playScenes(play, count) {
  for (let scene = 0; scene < count; scene++) {
    expect(play.attempt({ type: 'startScene' })).toBeNull();
    play.act({ type: 'endScene' });
  }
  return play.context;
}
const meet = ({ scenes, characters }, names) =>
  scenes.some(({ appearances }) =>
    names.every((name) =>
      appearances.some(({ character }) => characters.find(({ id }) => id === character).name === name),
    ),
  );
const leadMeetsClosest = (context) => {
  const [{ name, ties }] = context.setup.cast.characters;
  return ties.slice(0, 2).every(({ to }) => meet(context, [name, to]));
};

const FEWEST_PAIRS = { 6: 14, 7: 16, 8: 18, 12: 22 };

test.each([4, 5, 6, 7, 8, 9, 10, 11, 12])('five scenes for %i players make one play', (size) => {
  const pairs = SEEDS.map((seed) => {
    const context = playScenes(begun(size, seed, Object.values(GENRES)[seed % 4]), 5);
    const casts = context.scenes.map(playersIn);
    const linked = new Set(casts[0]);
    for (const _ of casts)
      for (const cast of casts) if (cast.some((id) => linked.has(id))) for (const id of cast) linked.add(id);
    const count = (isIn) => people(size).map(({ id }) => context.scenes.filter((scene) => isIn(scene, id)).length);

    expect(linked.size, `seed ${seed}`).toBe(size);
    expect(new Set(casts.map((cast) => cast.toSorted().join())).size).toBe(5);
    expect(spread(count((scene, id) => playersIn(scene).includes(id)))).toBeLessThanOrEqual(1);
    expect(spread(count(({ holders }, id) => holders[0].player === id))).toBeLessThanOrEqual(1);
    if (size <= 10) expect(casts.map(({ length }) => length)).toContain(2);
    for (const scene of context.scenes) expect(scene.appearances.length).toBeGreaterThanOrEqual(scene.card.needs ?? 2);
    expect(leadMeetsClosest(context)).toBe(true);
    return new Set(casts.flatMap(pairsIn)).size;
  });
  expect(pairs.reduce((a, b) => a + b) / pairs.length).toBeGreaterThanOrEqual(FEWEST_PAIRS[size] ?? size);
});

test('every tie of a ready cast names someone in it', () => {
  for (const { cast } of Object.values(GENRES)) {
    const parts = [...cast.characters, ...cast.spares];
    for (const { ties } of parts)
      expect(parts.map(({ name }) => name)).toEqual(expect.arrayContaining(ties.map(({ to }) => to)));
  }
});

test('with arrivals, departures and deaths, those who stay all evening stay within one scene of each other', () => {
  const incident = fc.tuple(fc.constantFrom('arrive', 'leave', 'die', 'nothing'), fc.nat(), fc.boolean());
  const evening = [fc.integer({ min: 4, max: 12 }), fc.nat(), fc.array(incident, { minLength: 4, maxLength: 10 })];
  fc.assert(
    fc.property(...evening, (size, seed, incidents) => {
      const play = begun(size, seed, { plannedScenes: incidents.length });
      for (const [number, [what, choice, isMidScene]] of incidents.entries()) {
        const happen = () => {
          const present = play.context.roster.filter((one) => one.present);
          const { appearances } = play.context.scenes.at(-1);
          if (what === 'arrive') play.act({ type: 'arrive', person: { id: `late${number}`, name: `Late ${number}` } });
          if (what === 'leave' && present.length > 4)
            play.act({ type: 'leave', player: present[choice % present.length].id });
          if (what === 'die')
            play.attempt({
              type: 'death',
              character: appearances[choice % appearances.length].character,
              killer: null,
            });
        };
        expect(play.attempt({ type: 'startScene' })).toBeNull();
        const { scenes } = play.context;
        const holder = scenes.at(-1).holders[0].player;
        if (holder.startsWith('late')) expect(scenes.slice(0, -1).flatMap(playersIn)).toContain(holder);
        if (isMidScene) happen();
        play.act({ type: 'endScene' });
        if (!isMidScene) happen();
        const steady = play.context.roster.filter(({ id, present }) => present && !id.startsWith('late'));
        expect(
          spread(steady.map(({ id }) => scenes.filter((scene) => playersIn(scene).includes(id)).length)),
        ).toBeLessThanOrEqual(1);
      }
    }),
    { seed: 1613, numRuns: 150 },
  );
});

describe('players who choose their characters', () => {
  test('get them, and the lead still opens the play and meets their closest ties', () => {
    for (const seed of SEEDS.slice(0, 20)) {
      const play = new Rehearsal(cardenio, {
        players: people(8),
        seed,
        setup: { claims: { p7: 'Cardenio', p2: 'sadwell' } },
      });
      play.act({ type: 'claim', character: 'c3' }, { seat: 'p5' }).go();
      const context = playScenes(play, 5);
      expect(context.scenes[0].holders).toEqual([{ player: 'p7', character: 'c1' }]);
      expect(leadMeetsClosest(context)).toBe(true);
      expect(play.facts.company).toEqual(
        expect.arrayContaining([
          { player: 'Tomasz', characters: ['Sadwell'] },
          { player: 'Wren', characters: ['Lucinda'] },
        ]),
      );
    }
  });

  test('cannot take another’s choice, and change only their own place on a card that is up', () => {
    const play = begun(8, 1, { claims: { p1: 'Hossberry' } });
    expect(play.attempt({ type: 'claim', character: 'c2' }, { seat: 'p2' }).reason).toBe('Ines has chosen Hossberry.');
    const [first, second, ...rest] = play.audience.roles;
    play.act({ type: 'claim', player: second.playerId, character: 'c8' });
    expect(play.audience.roles).toEqual([
      first,
      { ...second, character: 'Signor Claudius', characterId: 'c8' },
      ...rest,
    ]);
  });
});

describe('a casting that the room has seen', () => {
  const atThirdCard = (size, seed) => {
    const play = begun(size, seed);
    playScenes(play, 2);
    return play;
  };

  test('does not change when someone who is not in it leaves', () => {
    for (const seed of SEEDS.slice(0, 20)) {
      const play = atThirdCard(12, seed);
      const { roles } = play.audience;
      const other = people(12).find(({ id }) => roles.every(({ playerId }) => playerId !== id));
      expect(play.act({ type: 'leave', player: other.id }).audience.roles).toEqual(roles);
    }
  });

  test('changes in one place when one of its players leaves, even if it was cast by hand', () => {
    for (const seed of SEEDS.slice(0, 20)) {
      const play = atThirdCard(8, seed);
      const roles = play.operator.players.slice(0, 3).map(({ id, character }) => ({ player: id, character }));
      play
        .act({ type: 'cast', roles, holder: roles[0].player }, { allowAnyway: true })
        .act({ type: 'leave', player: roles[1].player });
      const { casting } = play.context;
      expect(casting).toMatchObject({ holder: roles[0].player, roles: [roles[0], expect.anything(), roles[2]] });
      expect(play.attempt({ type: 'startScene' })).toBeNull();
    }
  });

  test('gains only the players that a picked card needs', () => {
    const play = SEEDS.map((seed) => atThirdCard(8, seed)).find(({ audience }) => audience.roles.length === 2);
    const { roles } = play.audience;
    play.act({ type: 'chooseCard', text: 'two suitors call at the same hour' });
    expect(play.audience.roles).toEqual([...roles, expect.anything()]);
  });
});

test('the scene that the console shows as next is the one that comes', () => {
  for (const seed of SEEDS.slice(0, 10)) {
    const play = begun(9, seed);
    for (let scene = 0; scene < 4; scene++) {
      const { coming } = play.go().operator;
      expect(play.go(2).operator.coming).toEqual(coming);
    }
  }
});

test.each([4, 8, 12])('all %i players play whom the opening slide said, and their phones say so too', (size) => {
  for (const seed of SEEDS.slice(0, 12)) {
    const play = new Rehearsal(cardenio, { players: people(size), seed, setup: Object.values(GENRES)[seed % 4] });
    const billed = play.audience.characters.map(({ player, name }) => ({ player, characters: [name] }));
    expect(billed).toContainEqual({ player: 'Ines', characters: [play.phone('p1').part.name] });
    expect(new Set(billed.flatMap(({ characters }) => characters)).size).toBe(size);
    expect(play.goUntil(({ run }) => run.hasEnded).facts.company).toEqual(expect.arrayContaining(billed));
  }
});

test('a character that the opening slide gave out can still be chosen by someone else', () => {
  const play = begun(8, 1);
  const [given, chooser] = play.context.billed.slice(-2);
  play.act({ type: 'claim', character: given.character }, { seat: chooser.player });
  const roles = playScenes(play, 5).scenes.flatMap(({ appearances }) => appearances);
  const players = roles.filter(({ character }) => character === given.character).map(({ player }) => player);
  expect(new Set(players)).toEqual(new Set([chooser.player]));
});

describe('a play that is cut short', () => {
  function isLinked(scenes, size) {
    const casts = scenes.map(playersIn);
    const linked = new Set(casts[0]);
    for (const _ of casts)
      for (const cast of casts) if (cast.some((id) => linked.has(id))) for (const id of cast) linked.add(id);
    return linked.size === size;
  }

  // Those who sat out come first, so eight cannot be linked in fewer than four scenes of four.
  test.each([
    [6, 2],
    [7, 2],
    [8, 4],
    [9, 4],
    [10, 4],
  ])('has linked %i players by scene %i, and none sits out three running', (size, soonest) => {
    for (const seed of SEEDS.slice(0, 40)) {
      const { scenes } = playScenes(begun(size, seed, Object.values(GENRES)[seed % 4]), 5);
      expect(isLinked(scenes.slice(0, soonest), size), `seed ${seed}`).toBe(true);
      for (const first of [0, 1, 2]) expect(new Set(scenes.slice(first, first + 3).flatMap(playersIn)).size).toBe(size);
    }
  });

  test('is planned for the scenes that its finish time leaves, and so still has a two-hander', () => {
    for (const seed of SEEDS.slice(0, 20)) {
      const startedAt = new Date(2026, 0, 10, 19).getTime();
      const setup = { plannedScenes: 10, finishTime: '19:40' };
      const play = new Rehearsal(cardenio, { players: people(8), seed, setup, startedAt }).go();
      while (play.goLabel.startsWith('Start scene')) play.go().wait(300_000).act({ type: 'endScene' }).wait(59_000);
      const { scenes } = play.context;
      expect([scenes.length, isLinked(scenes, 8)]).toEqual([4, true]);
      expect(scenes.map(({ appearances }) => appearances.length)).toContain(2);
    }
  });
});
