import { describe, expect, test } from 'vitest';
import { cardenio } from '../../../shared/activities/cardenio';
import { people, Rehearsal } from '../../support/rehearsal';

const inScene = (setup = {}, size = 6) => new Rehearsal(cardenio, { setup, players: people(size) }).go(2);
const inFinal = (setup = {}, size = 8) =>
  inScene({ plannedScenes: 1, ...setup }, size).goUntil((play) => play.state.matches('finalScene'));
const cueNames = (play) => play.cues.map(({ name }) => name);
const roles = (play) => play.operator.scene.roles;
const kill = (play, victim, killer) =>
  play.attempt({ type: 'death', character: victim.characterId, killer: killer?.playerId ?? null });

describe('the Sheepskin', () => {
  test('on the laptop, GO steps through eighteen lines of the author’s sheet and then signals the wrap', () => {
    const play = inScene({ carrier: 'laptop', sheets: 'author' });
    const initials = Array.from({ length: 18 }, () => {
      const { words } = play.operator.sheepskin.phrase;
      play.go();
      return { Y: 'Y', N: 'N', I: 'P', L: 'B' }[words[0]];
    });
    expect(initials.join('')).toBe('PYYBNYBPNYYYYNBPYY');
    expect(play.operator.sheepskin).toMatchObject({ line: 19, phrase: { words: 'Make haste, for…' } });
    expect(play.goLabel).toBe('End scene I');
  });

  test('lines go in order, and Back undoes a skip to 19', () => {
    const play = inScene({ carrier: 'laptop' }).go(2);
    expect(play.attempt({ type: 'turnLine', to: 7 }).reason).toMatch(/in order/);
    expect(play.act({ type: 'turnLine', to: 19 }).act({ type: 'turnLine', to: 3 }).context.line).toBe(3);
  });

  test('is fresh each scene unless one is kept all play, and undo cannot fish for another', () => {
    const sheets = (setup) => [inScene(setup).context.sheet, inScene(setup).go(3).context.sheet];
    expect(new Set(sheets({}).map(String)).size).toBe(2);
    expect(new Set(sheets({ sheets: 'one' }).map(String)).size).toBe(1);
    expect(inScene().undo().wait(5000).go().context.sheet).toEqual(inScene().context.sheet);
  });

  test('a remembered line takes the place of one "Yes, and…"', () => {
    const { sheet } = inScene({ memento: 'I was promised a horse' }).context;
    expect(['memento', 'yes'].map((card) => sheet.filter((one) => one === card).length)).toEqual([1, 8]);
  });

  test('reaches the operator only on a peek, and the room only when it is let in', () => {
    const play = inScene({ showsAudience: true });
    play.phones = [roles(play)[0].playerId];
    const { words } = play.phone(play.phones[0]).sheepskin.phrase;
    expect([
      play.operator.sheepskin.phrase,
      play.peek('sheepskin').sheepskin.phrase.words,
      play.audience.phrase,
    ]).toEqual([null, words, words]);
  });
});

describe('the wrap', () => {
  test('runs into overtime once, and never ends the scene', () => {
    const play = inScene().go().wait(600_000);
    expect(cueNames(play)).toEqual(['scene-start', 'wrap', 'overtime']);
    expect(play.goLabel).toBe('End scene I');
  });

  test('can be given more time from now, even in overtime', () => {
    const play = inScene().go().wait(90_000).act({ type: 'addTime', seconds: 60 });
    expect(play.audience.wrap).toEqual({ start: 0, length: 150_000 });
  });
});

describe('a fight', () => {
  test('may be finished after a minute, not before, and ends with its scene', () => {
    const play = inScene().act({ type: 'startFight' }).wait(59_999);
    expect(play.attempt({ type: 'callFinish' }).kind).toBe('breach');
    expect(play.wait(1).audience.fight.stage).toBe('mayFinish');
    expect(play.act({ type: 'callFinish' }).audience.fight.stage).toBe('finishIt');
    expect(play.act({ type: 'endScene' }).go().audience.fight).toBeNull();
  });

  test('is finished by the app when the troupe has asked for that, with nobody dead', () => {
    const play = inScene({ callsFinishItself: true }).act({ type: 'startFight' }).wait(60_000);
    expect(play.audience.fight.stage).toBe('finishIt');
    expect(play.go().facts.scenes[0].deaths).toEqual([]);
  });

  test('ends when somebody falls', () => {
    const play = inScene().act({ type: 'startFight' });
    kill(play, roles(play)[1]);
    expect(cueNames(play.wait(60_000))).toEqual(['scene-start', 'fight', 'death', 'fight-end']);
  });

  test('brands as a coward whoever struck without a challenge', () => {
    const play = inScene()
      .act({ type: 'startFight' })
      .act({ type: 'nameFighters', fighters: ['c1', 'c2'], coward: 'c2' });
    expect(play.facts.cowards).toEqual(['Hossberry']);
  });
});

describe('deaths', () => {
  test('a player causes one a scene before the Final, servants aside', () => {
    const play = inScene();
    const [killer, first, second] = roles(play);
    expect(kill(play, first, killer)).toBeNull();
    expect(kill(play, { characterId: 'servant' }, killer)).toBeNull();
    expect(kill(play, second, killer)).toMatchObject({
      kind: 'breach',
      reason: expect.stringContaining('at most one death a scene'),
    });
  });

  test('more deaths than players draws only a warning', () => {
    const play = inScene({}, 4);
    const rulings = [];
    while (rulings.length < 5) {
      rulings.push(
        kill(
          play,
          roles(play).find(({ characterId }) => characterId.startsWith('c')),
        ),
      );
      play.go(3);
    }
    expect(rulings.map((ruling) => ruling?.kind)).toEqual([undefined, undefined, undefined, undefined, 'advice']);
  });

  test('can be entered after the scene; a ghost cannot die again; a new character goes to its maker', () => {
    const play = inScene({}, 4);
    const [ghost, reborn] = roles(play);
    play.go(2);
    expect([kill(play, ghost), kill(play, reborn)]).toEqual([null, null]);
    play.act({ type: 'raiseGhost', character: ghost.characterId });
    play.act({ type: 'addCharacter', name: 'Cousin Osric', note: '', claimant: reborn.playerId });
    expect(kill(play, ghost).reason).toMatch(/cannot die again/);
    play.go(9);
    const played = (role) => play.facts.company.find(({ player }) => player === role.player).characters;
    expect([played(ghost), played(reborn)]).toEqual([['Cardenio'], ['Lucinda', 'Cousin Osric']]);
  });

  test('the app keeps the list of poisoned things', () => {
    const poison = (thing, isPoisoned = true) => ({ type: 'poison', thing, isPoisoned });
    expect(
      inScene().act(poison('the wine')).act(poison('a glove')).act(poison('The Wine', false)).context.poisons,
    ).toEqual(['a glove']);
  });
});

test.each([
  ['two', 2],
  ['three', 3],
  ['perPlayer', 6],
])('with the sarcasm cap at %s, tag number %i is the last', (sarcasm, cap) => {
  const play = inScene({ sarcasm });
  const tag = (number) => play.attempt({ type: 'tagSarcastic', character: `c${number}`, isSarcastic: true })?.kind;
  expect(Array.from({ length: cap + 1 }, (_, index) => tag(index + 1))).toEqual([
    ...Array(cap).fill(undefined),
    'breach',
  ]);
});

describe('the vote', () => {
  test('needs more than half of those present, and a lost one leads to another scene', () => {
    const play = inScene({ plannedScenes: 1 }).go(3);
    for (const player of ['p1', 'p2', 'p3']) play.act({ type: 'vote', player, isAye: false });
    expect(play.goLabel).toBe('Play another scene');
    expect(play.attempt({ type: 'carryVote' }).kind).toBe('breach');
    expect(play.act({ type: 'leave', player: 'p1' }).attempt({ type: 'carryVote' }).kind).toBe('advice');
    expect(play.undo().undo().go().goLabel).toBe('Start scene II');
  });

  test('is offered early when the finish time calls for it', () => {
    const startedAt = new Date(2026, 0, 10, 23, 30).getTime();
    const afterOneScene = (finishTime) =>
      new Rehearsal(cardenio, { setup: { finishTime }, startedAt }).go(2).wait(600_000).go(2).goLabel;
    expect([afterOneScene('00:00'), afterOneScene('01:00')]).toEqual(['Call the vote on the Final', 'Start scene II']);
  });
});

describe('the Final', () => {
  test('trickles in by the clock, after two minutes and then each minute, latecomers too', () => {
    const play = inFinal();
    expect([0, 119_999, 1, 59_999, 1].map((wait) => roles(play.wait(wait)).length)).toEqual([4, 4, 6, 6, 8]);
    play.act({ type: 'arrive', person: { id: 'late', name: 'Late' } });
    expect([0, 60_000].map((wait) => roles(play.wait(wait)).length)).toEqual([8, 9]);
  });

  test('has no wedding, death or ending until everyone has entered, and then no limit on deaths', () => {
    const play = inFinal();
    const [killer, ...others] = roles(play);
    const early = [
      play.attempt({ type: 'wedding', couple: ['c1', 'c3'] }),
      kill(play, others[0]),
      play.attempt({ type: 'endScene' }),
    ];
    expect(early.map(({ kind }) => kind)).toEqual(['breach', 'breach', 'breach']);
    play.wait(180_000);
    expect(others.map((victim) => kill(play, victim, killer))).toEqual([null, null, null]);
  });

  test('keeps the place when the Sheepskin passes, and hurries the entrances after an early line 19', () => {
    const play = inFinal({ carrier: 'laptop' }).go(4);
    const [, second, third] = roles(play);
    expect(play.act({ type: 'handOn', to: second.playerId, isHurried: false }).wait(5000).context.line).toBe(5);
    play.act({ type: 'turnLine', to: 19 }).act({ type: 'handOn', to: third.playerId, isHurried: true });
    expect(play.context.line).toBeLessThan(19);
    expect(roles(play.wait(60_000))).toHaveLength(8);
  });

  test('under the 3-second rule, loses the place unless it is shown', () => {
    const passed = () => {
      const play = inFinal({ carrier: 'laptop', hasThreeSecondRule: true }).go(4);
      return play.act({ type: 'handOn', to: roles(play)[1].playerId, isHurried: false }).wait(2999);
    };
    expect(passed().go().wait(1).context.line).toBe(5);
    const lost = passed().wait(1).context;
    expect(lost.line).toBe(lost.handOff.fallbackLine);
    expect(lost.line).not.toBe(5);
  });

  test('GO brings on someone who arrives during its wrap, and then ends it', () => {
    const play = inFinal().goUntil(({ goLabel }) => goLabel.startsWith('End the Final'));
    play.act({ type: 'arrive', person: { id: 'late', name: 'Late' } }).go(2);
    expect(play.facts.company.map(({ player }) => player)).toContain('Late');
    expect(play.goLabel).toBe('Curtain call');
  });

  test('a line that was never shown, or came after the curtain, is still kept', () => {
    const play = inFinal().goUntil(({ run }) => run.hasEnded);
    expect(play.act({ type: 'remember', player: 'p1', text: 'Too late' }).facts.remembered).toEqual([
      { player: 'Ines', text: 'Too late' },
    ]);
  });

  test('ended by GO alone, can have its outcome filled in afterwards', () => {
    const play = inFinal()
      .goUntil(({ run }) => run.hasEnded)
      .act({ type: 'wedding', couple: ['c1', 'c3'] });
    expect(play.facts.scenes.at(-1).weddings).toEqual([['Cardenio', 'Lucinda']]);
  });
});

test('when the holder goes home, the scene goes on and their time stays on record', () => {
  const play = inScene().wait(30_000);
  const [holder, heir] = roles(play);
  play.act({ type: 'leave', player: holder.playerId }).wait(30_000);
  expect(roles(play).find(({ isHolder }) => isHolder).player).toBe(heir.player);
  expect(
    cardenio.record(play.state, play.now).participation.players.find(({ id }) => id === holder.playerId).stageTime,
  ).toBe(30_000);
});
