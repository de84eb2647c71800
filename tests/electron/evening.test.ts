import { expect, onTestFinished, test } from 'vitest';
import { structure } from '../../shared/activities/workshop/content/shorthand';
import { newBlock } from '../../shared/activities/workshop/plan/blocks';
import { diceFrom, seedRandom } from '../../shared/engine/random';
import { stageChart } from '../../shared/evening/stage-chart';
import { TWO_TEAMS } from '../../shared/show/score';
import { listOf } from '../../shared/util/text';
import { mirrors, planOf, talk } from '../shared/workshop/support';
import { openBareStage } from '../support/bare-stage';
import { pick } from '../support/pick';
import { people } from '../support/rehearsal';
import { addMedia, sample } from '../support/samples/media';

const heading = (title, score) => ({ ...newBlock('heading'), title, score });
const game = (id, score) => ({ ...structure(id), score });
const whole = (activity, setup) => ({ ...newBlock('game', 600), game: activity, title: activity, setup });
const interval = talk('Interval', 5, { kind: 'break' });
const STAGED = { hasAudience: true, walkIn: {}, interval: {} };

const PLANS = {
  lesson: planOf([
    talk('Welcome', 2),
    mirrors({ rounds: 1 }),
    heading('Games'),
    game('dubbing'),
    interval,
    talk('Close', 2),
  ]),
  rehearsal: planOf([whole('cardenio', { plannedScenes: 3 }), whole('raven'), whole('courtroom'), talk('Close', 2)]),
  match: {
    ...planOf([
      heading('The teams', 'board'),
      game('returns-desk', 'inTurn'),
      interval,
      game('dubbing', 'mixed'),
      heading('The result', 'result'),
    ]),
    show: { ...STAGED, score: TWO_TEAMS },
  },
  contest: {
    ...planOf([heading('Round 1', 'contest'), game('dubbing', 'contest'), heading('The winner', 'result')]),
    show: { ...STAGED, score: { ...TWO_TEAMS, kind: 'standing' } },
  },
};

async function begin(plan, hasFilms = false) {
  const show = await openBareStage();
  onTestFinished(() => show.close());
  const send = (type, fields) => show.operator.send({ type, ...fields });
  const members = people(6).map((one) => ({ ...one, isHere: true }));
  await send('save', { kind: 'troupe', id: 'ours', data: { name: 'Ours', people: members } });
  const picture = hasFilms ? await addMedia(show.stage, 'Trailer.mp4', sample('film.mp4')) : undefined;
  const blocks = PLANS[plan].blocks.map((one) =>
    picture && one.kind === 'talk' ? { ...one, effects: { picture } } : one,
  );
  await send('save', { kind: 'plan', id: 'ours', data: { ...PLANS[plan], blocks } });
  await send('save', { kind: 'workshop-setup', id: 'current', data: { planId: 'ours' } });
  await send('setUp', { activity: 'workshop' });
  await show.go();
  return Object.assign(show, { send });
}

/** What the operator has put up, as this test reckons it with no help from the chart. */
const NOTHING_UP = {
  isHeld: false,
  isDark: false,
  hasMessage: false,
  hasCard: false,
  isGivingNotes: false,
  isHeldAfterNotes: false,
};

/** What GO takes off first, and its id. */
const UNCOVERING = [
  ['isHeld', 'resume'],
  ['isDark', 'endBlackout'],
  ['hasMessage', 'takeDownMessage'],
  ['hasCard', 'takeDownCard'],
];

const isTaken = ({ ruling }) => (ruling?.kind ?? 'advice') === 'advice';

/** Each acts on the stage, and returns what it should have changed. */
const MOVES = {
  async go(show, up) {
    const [covering] = UNCOVERING.find(([name]) => up[name]) ?? [];
    const { step } = show.operator.view.transport;
    if (!step) return {};
    expect((await show.send('go', { allowAnyway: true })).ruling?.kind ?? 'advice').toBe('advice');
    return covering
      ? { [covering]: false }
      : step === 'endNotes'
        ? { isGivingNotes: false, isHeld: up.isHeldAfterNotes, isHeldAfterNotes: false }
        : {};
  },
  async hold(show, up) {
    const hasWayOn = show.operator.view.transport.go !== null;
    await show.send('hold');
    return hasWayOn && !up.isHeld ? { isHeld: true, isHeldAfterNotes: false, hasCard: false } : {};
  },
  blackout: (show, up) => show.send('blackout').then(() => ({ isDark: !up.isDark })),
  message: (show) => show.send('message', { text: 'Louder' }).then(() => ({ hasMessage: true })),
  card: (show) => show.send('showCard', { card: 'test' }).then(() => ({ hasCard: true })),
  async sting(show) {
    return isTaken(await show.send('blackoutLine')) ? { isDark: true, hasMessage: false, hasCard: false } : {};
  },
  async notes(show, up) {
    if (up.isGivingNotes || !isTaken(await show.send('giveNotes'))) return {};
    return { isGivingNotes: true, isHeld: false, isHeldAfterNotes: up.isHeld, hasMessage: false, hasCard: false };
  },
  timer: async (show) => show.stage.isInPlay && show.send('startTimer', { seconds: 20 }),
  point: (show) => show.send('score', { team: 1, points: 1 }),
  wait: (show) => show.clock.advance(9000),
  // A move is the operator's to make during a Hold, and may be the last.
  async skip(show) {
    const offer = show.operator.view.place.offers.find(({ id }) => id === 'workshop.nextBlock');
    return offer && show.send('takeOffer', { id: offer.id });
  },
};

const leavesOf = (node) =>
  Object.keys(node.states).length > 0 ? Object.values(node.states).flatMap(leavesOf) : [node.id];
const visited = new Set();

/** By seed: the ways to two states that chance seldom finds. */
const OPENINGS = { 1: ['go', 'sting', 'hold', 'blackout'], 2: ['go', 'go', 'go', 'hold', 'notes'] };
const WALKS = Object.keys(PLANS).flatMap((plan) => [1, 2, 3, 4].map((seed) => [plan, seed]));

test.each(WALKS)('a %s always has a way on, whatever is put over it (seed %i)', async (plan, seed) => {
  const show = await begin(plan, seed > 2);
  const dice = diceFrom(seedRandom(seed));
  let up = NOTHING_UP;
  for (let step = 0; step < 120 || show.operator.view.transport.go; step++) {
    expect(step).toBeLessThan(400);
    show.clock.advance(500);
    const name =
      OPENINGS[seed]?.[step] ?? (step < 120 ? pick(dice, ['go', 'go', 'go', 'go', 'go', ...Object.keys(MOVES)]) : 'go');
    const changes = await MOVES[name](show, up);
    up = { ...up, ...Object.fromEntries(Object.entries(changes || {}).filter(([field]) => field in up)) };
    const { transport } = show.operator.view;
    const { run, isRunning } = show.stage.live;
    if (transport.go === null) up = { ...up, isHeld: false };
    const { isHeld, isBlackout, message, card, pictures } = show.audience.view;
    const said = `${name} at step ${step}`;
    expect(up, said).toMatchObject({
      isHeld,
      isDark: isBlackout,
      hasMessage: !!message,
      hasCard: !!card,
      isGivingNotes: run.notebook.isInReview,
    });
    if (!run.hasEnded || up.isGivingNotes) {
      expect(transport.go, said).not.toBeNull();
      expect(transport.step, said).toMatch(
        UNCOVERING.find(([one]) => up[one])?.[1] ?? (up.isGivingNotes ? /otes/ : pictures?.film ? 'endFilm' : '.'),
      );
    }
    if (up.isHeld || up.isGivingNotes) expect(isRunning, said).toBe(false);
    else if (!up.isDark) expect(isRunning, said).toBe(true);
    for (const { id } of show.stage.evening.state._nodes) visited.add(id);
  }
  expect(show.stage.live.run.hasEnded).toBe(true);
});

test('those walks reach every state of a run', () => {
  const unvisited = leavesOf(stageChart.root).filter(
    (id) => !visited.has(id) && !/place\.(home|archive|setup)/.test(id),
  );
  expect(unvisited).toEqual([]);
});

/** Each is put up, left for a while, and taken off with GO. */
const INTERRUPTIONS = [
  ['hold', {}],
  ['blackout', {}],
  ['message', { text: 'Louder' }],
  ['showCard', { card: 'test' }],
  ['giveNotes', {}],
];

/** GO alone would tell the Raven's story for ever, since it takes a player to tell a death. */
const moveOn = (show) =>
  show.operator.view.transport.go.endsWith('has spoken')
    ? show.send('takeOffer', { id: 'workshop.nextBlock' })
    : show.go();

const withoutTimes = (view) =>
  JSON.parse(JSON.stringify(view, (key, value) => (/timer|^at$|start|outlook|backAt/i.test(key) ? undefined : value)));

test.each(Object.keys(PLANS))(
  'at every step of a %s, an interruption gives back just what it covered',
  async (plan) => {
    const show = await begin(plan);
    const standing = () => [
      show.audience.view,
      show.operator.view.transport.step,
      show.stage.soundboard.projector.staging.intermission,
    ];
    while (show.operator.view.transport.go) {
      // A guesser may have come back meanwhile, so their secret is the one picture that is not given back.
      if (show.audience.view.slide.slide === 'showingRoom') await show.go();
      const { games } = show.stage.live.run;
      const before = standing();
      for (const [type, fields] of INTERRUPTIONS) {
        if (!isTaken(await show.send(type, fields))) continue;
        do await show.go();
        while (show.stage.live.run.notebook.isInReview);
        expect(standing(), type).toEqual(before);
        expect(show.stage.live.run.games, type).toBe(games);
      }
      await show.send('startTimer', { seconds: 2 });
      const hasCutIn = show.stage.live.run.games !== games;
      show.clock.advance(2000);
      if (hasCutIn) await show.go();
      expect(withoutTimes(standing()), 'a timer').toEqual(withoutTimes(before));
      await moveOn(show);
    }
  },
);

const pathIn = (items = []) =>
  items.flatMap((item) => (item.status === 'now' ? [item.title, ...pathIn(item.within)] : []));

test.each(Object.keys(PLANS))(
  'all through a %s, every screen’s next is the same, and is what GO leads to',
  async (plan) => {
    const show = await begin(plan);
    const others = ['remote', 'control', 'performers'].map((role) => show.watch({ role }));
    const standing = () => {
      const { order, next } = show.operator.view.place;
      for (const { view } of others) expect(view.next).toBe(next?.text ?? null);
      const steps = order.flatMap(({ within = [] }) => within).filter(({ isStep }) => isStep);
      return { path: pathIn(order), next, isStep: steps.some(({ title }) => title === next?.title) };
    };
    let checked = 0;
    while (show.operator.view.transport.go) {
      const before = standing();
      await moveOn(show);
      const { path } = standing();
      const opened = path.filter((title, level) => title !== before.path[level]);
      if (opened.length === 0 || before.isStep) continue;
      // A beat that repeats gains its round's number as it opens, and a case its judge.
      const announced = before.next?.title.replace(`${path[0]}, for `, '');
      expect([announced, `${announced} 1`], before.path.join(' > ')).toContain(opened[0].split(' · Judge')[0]);
      checked++;
    }
    expect(checked).toBeGreaterThan(5);
    expect(standing().next).toBeNull();
  },
);

test('the team in the wings is told that it is on next', async () => {
  const show = await begin('match');
  const wings = show.watch({ role: 'performers' });
  await show.go(3);
  const { name, players } = show.audience.view.score.rows.find(({ isOn }) => !isOn);
  expect(wings.view.next).toBe(`Returns Desk, for ${name}: ${listOf(players)}`);
});

test('in round 1 of 3, round 2 is next', async () => {
  const show = await openBareStage();
  onTestFinished(() => show.close());
  const structure = { name: 'Ours', beats: [{ id: 'one', title: 'Round', repeats: { kind: 'times', times: 3 } }] };
  await show.operator.send({ type: 'save', kind: 'structures-setup', id: 'current', data: { structure } });
  await show.operator.send({ type: 'setUp', activity: 'structures' });
  await show.go(2);
  expect(show.operator.view.place).toMatchObject({ summary: { title: 'Round 1' }, next: { text: 'Round 2' } });
});

test('a run that is ended during a Hold shows its end', async () => {
  const show = await begin('lesson');
  await show.send('hold');
  await show.send('takeOffer', { id: 'workshop.finish' });
  expect([show.audience.view.isHeld, show.operator.view.transport.go]).toEqual([false, null]);
  await show.send('undo');
  expect(show.operator.view.transport.go).not.toBeNull();
});

test('a timer of several rounds rings beside a game for each', async () => {
  const show = await begin('contest');
  await show.go(2);
  const before = show.sounds.length;
  await show.send('startTimer', { seconds: 3, rounds: 2 });
  show.clock.advance(6000);
  expect([show.sounds.slice(before), show.audience.view.sideTimer]).toEqual([['end', 'end'], undefined]);
});
