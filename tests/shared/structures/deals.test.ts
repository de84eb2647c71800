import { describe, expect, test } from 'vitest';
import { structures } from '../../../shared/activities/structures';
import { READY_STRUCTURES } from '../../../shared/activities/structures/content';
import { people, Rehearsal } from '../../support/rehearsal';

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const ready = (id) => READY_STRUCTURES.find((one) => one.id === id);
const playing = (structure, heads = 6, seed = 1) =>
  new Rehearsal(structures, { players: people(heads), setup: { structure }, seed });
const of = (...beats) => ({ name: 'Ours', beats: beats.map((beat, place) => ({ id: `b${place}`, ...beat })) });
const until = (run, slide) => run.goUntil(() => run.wait(1000).audience.slide === slide);
const holders = (run, id) => run.context.current.parts.flatMap(({ role, player }) => (role === id ? player : []));
const texts = (run) => run.context.current.slots.map(({ text }) => text);
const cards = (run) => run.context.roster.map(({ id }) => run.phone(id).secrets);

const spies = {
  title: 'Round',
  who: { kind: 'everyone' },
  roles: [
    { id: 'rest', name: 'Citizen', isRest: true },
    { id: 'spy', name: 'Spy', count: 2, isSecret: true, knowsOthers: true },
  ],
  prompts: [
    { id: 'word', label: 'The password', deck: 'words', goesTo: 'shared', role: 'spy', seenBy: 'owner' },
    { id: 'job', label: 'A job', deck: 'jobs', goesTo: 'role', role: 'rest', seenBy: 'owner' },
  ],
  repeats: { kind: 'times', times: 3, keepsDeal: true },
  vote: { question: 'Who are the spies?' },
  reveals: true,
};

describe('a deal', () => {
  test('stands through the rounds, with one vote and one reveal after the last', () => {
    const run = playing(of(spies), 5);
    run.phones = ['p1', 'p2', 'p3', 'p4'];
    const dealt = cards(run.go());
    expect(run.audience.scene).toMatchObject({ secretRoles: ['Spy'], players: Array(5).fill({ role: null }) });
    const labels = [];
    for (; run.audience.slide !== 'reveal'; run.go()) {
      labels.push(run.goLabel);
      expect(cards(run)).toEqual(dealt);
    }
    expect(labels).toEqual([
      'Call Wren to the laptop',
      'Start Round',
      'Edit to Round 2',
      'Edit to Round 3',
      'Call the vote',
      'Show the count',
      'Reveal all',
    ]);
    expect(run.audience.revelations).toMatchObject([{ roles: [{ role: 'Spy' }, { role: 'Spy' }] }]);
    expect(run.goLabel).toBe('End Ours');
  });

  test('is made afresh and revealed each round in a structure from release 0.2.0', () => {
    const run = playing(of({ ...spies, vote: undefined, repeats: { kind: 'times', times: 2 } }));
    const first = texts(until(run, 'reveal'));
    expect(run.goLabel).toBe('Places for Round 2');
    expect(texts(run.go()).filter((text) => first.includes(text))).toEqual([]);
  });

  test('takes in a latecomer, and does not tell of a spy who goes home', () => {
    const run = until(playing(of(spies)), 'scene');
    const [gone, stays] = holders(run, 'spy');
    const card = run.phone(stays).secrets;
    run.act({ type: 'leave', player: gone }).act({ type: 'arrive', person: { id: 'late', name: 'Zed' } });
    expect(run.goLabel).toBe('Places for Round 2');
    run.go().act({ type: 'arrive', person: { id: 'later', name: 'Zoe' } });
    expect([run.goLabel, run.go().goLabel, run.go().goLabel]).toEqual([
      'Call Zed to the laptop',
      'Call Zoe to the laptop',
      'Start Round',
    ]);
    expect(run.phone(stays).secrets).toEqual(card);
    expect(run.phone('late').secrets).toMatchObject([{ role: { names: ['Citizen'] }, prompts: [{ label: 'A job' }] }]);
  });

  test('outlasts a later beat’s secret, until its role is dealt again', () => {
    const mole = { title: 'Office', who: { kind: 'everyone' }, roles: [{ id: 'mole', name: 'Mole', isSecret: true }] };
    const wish = { title: 'Lunch', prompts: [{ id: 'wish', deck: 'missions', goesTo: 'each', seenBy: 'owner' }] };
    const run = until(playing(of(mole, wish, { ...mole, title: 'Party' })), 'scene');
    const [role] = run.phone('p1').secrets;
    expect(until(run.go(), 'scene').phone('p1').secrets).toEqual([expect.objectContaining({ title: 'Lunch' }), role]);
    expect(run.peek('p1').peeked.secrets).toEqual(run.phone('p1').secrets);
    expect(
      run
        .go()
        .phone('p1')
        .secrets.map(({ title }) => title),
    ).toEqual(['Party', 'Lunch']);
  });

  test('shows a prompt to a named role alone', () => {
    const prompts = [{ id: 'place', deck: 'places', seenBy: 'only', shownTo: 'spy' }];
    const run = playing(of({ ...spies, prompts })).go();
    const told = people(6).filter(({ id }) => JSON.stringify(run.phone(id)).includes(texts(run)[0]));
    expect(told.map(({ id }) => id)).toEqual(holders(run, 'spy').sort());
  });

  test.each(SEEDS)('is not the same again when Undo goes back past its reveal (seed %i)', (seed) => {
    const run = until(playing(of({ ...spies, repeats: {} }), 12, seed), 'reveal');
    const known = texts(run);
    while (!run.state.matches('places')) run.undo();
    expect(texts(run).filter((text) => known.includes(text))).toEqual([]);
    expect(run.replay().games.host.state.context).toEqual(run.context);
  });
});

describe('a guesser', () => {
  test.each([
    ['Undo', (run) => run.go().undo()],
    ['Redo', (run) => run.undo().redo()],
    ['Undo of a skip', (run) => run.act({ type: 'nextBeat' }).undo()],
    ['a Hold', (run) => run.hold(60_000).resume()],
  ])('is sent out again after %s, before the secret is shown', (_, press) => {
    const run = until(playing(ready('party-quirks')), 'showingRoom');
    const quirks = texts(run);
    expect(press(run).audience.slide).toBe('guesserOut');
    expect(run.go().audience.prompts.map(({ text }) => text)).toEqual(quirks);
  });

  test.each(SEEDS)('is not dealt the card that they read before an Undo (seed %i)', (seed) => {
    const run = until(playing(ready('returns-desk'), 4, seed), 'guesserOut').go();
    const [reader] = holders(run, 'assistant');
    const [{ text }] = run.phone(reader).secrets[0].prompts;
    run.undo().undo().act({ type: 'giveRole', part: 0, to: reader });
    expect(texts(until(run, 'showingRoom'))).not.toContain(text);
  });

  test('can be judged with no phones, behind a held key', () => {
    const run = until(playing(ready('party-quirks')), 'scene');
    const [{ id, name }] = run.operator.mayPeek;
    expect([name, run.operator.peeked]).toEqual([expect.stringMatching(/^Anyone but /), null]);
    expect(run.peek(id).peeked.secrets[0].prompts.map(({ text }) => text)).toEqual(texts(run));
  });
});

test('everyone in Party Quirks but the host is a guest with a quirk, however it is recast', () => {
  const run = playing(ready('party-quirks')).go();
  const all = people(6).map(({ id }) => id);
  const [host] = holders(run, 'host');
  for (const players of [all, all.filter((id) => id !== host)]) {
    run.act({ type: 'cast', players });
    expect([holders(run, 'host').length, holders(run, 'guest').length]).toEqual([1, players.length - 1]);
    expect(new Set(texts(run)).size).toBe(players.length - 1);
  }
});

test('a vote adds hands to phones, lets a mind be changed, and goes on the set list', () => {
  const vote = { question: 'Guilty?', among: 'answers', answers: 'Yes\n\nNo\nMaybe' };
  const run = until(playing(of({ title: 'Trial', vote })), 'voting');
  run.act({ type: 'countHand', choice: 2 }).act({ type: 'clearHands' }).act({ type: 'countHand', choice: 1 });
  for (const [seat, choice] of [
    ['p1', 0],
    ['p1', 1],
    ['p2', 0],
  ])
    run.act({ type: 'vote', choice }, { seat });
  expect(run.attempt({ type: 'vote', choice: 3 }, { seat: 'p3' }).reason).toBe('That is not one of the choices.');
  expect(run.attempt({ type: 'countHand', choice: 0 }, { seat: 'p3' }).reason).toMatch(/not yours/);
  expect(run.audience).toMatchObject({ options: ['Yes', 'No', 'Maybe'], votes: 3 });
  expect(run.go().audience.count.answers.map(({ label, votes }) => `${label} ${votes}`)).toEqual([
    'No 2',
    'Yes 1',
    'Maybe 0',
  ]);
  expect(structures.fromFacts.parse(run.go().facts).keepsake().sections[0].rows[0].text).toBe('The vote: No 2, Yes 1');
});

test.each([
  [{ vote: { among: 'answers', answers: 'Yes\nYes' } }, 'Beat 1 needs from 2 to 12 answers for its vote, and has 1.'],
  [{ roles: ['a', 'b'].map((id) => ({ id, isRest: true })) }, 'Beat 1 has two roles for everyone else. Keep one.'],
  [{ prompts: [{ id: 'q', isAsked: true, seenBy: 'only' }] }, 'Beat 1 shows “A suggestion” to a role. Choose which.'],
])('a beat that cannot be played says why', (beat, sentence) => {
  expect(structures.setupProblem(structures.setupSchema.parse({ structure: of(beat) }), people(4))).toBe(sentence);
});
