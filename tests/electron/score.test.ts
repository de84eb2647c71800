import { cpSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { blockFor, newBlock } from '../../shared/activities/workshop/plan/blocks';
import { keepsakeText } from '../../shared/engine/keepsake';
import { TWO_TEAMS } from '../../shared/show/score';
import { GAMES, planOf } from '../shared/workshop/support';
import { openBareStage } from '../support/bare-stage';
import { people } from '../support/rehearsal';
import { scratchFolder } from '../support/scratch';
import { troupeOf } from './archive/theatre';

async function open(options) {
  const show = await openBareStage(options);
  onTestFinished(() => show.close());
  return show;
}

async function setUp(activity, heads, setup) {
  const show = await open();
  const data = troupeOf(people(heads).map(({ name }) => name));
  await show.operator.send({ type: 'save', kind: 'troupe', id: 'our-troupe', data });
  if (setup) await show.operator.send({ type: 'save', kind: `${activity}-setup`, id: 'current', data: setup });
  await show.operator.send({ type: 'setUp', activity });
  return show;
}

const pointsIn = ({ view }) => view.score.rows.map(({ points }) => points);

test('a desk and the remote change the score of a Cardenio, which survives a kill and is in the Archive', async () => {
  const show = await setUp('cardenio', 6, { show: { score: TWO_TEAMS } });
  const [desk, remote] = ['control', 'remote'].map((role) => show.watch({ role }));
  const reasonFor = async (command) => (await desk.send(command)).ruling?.reason;
  expect(desk.view.score).toBeNull();
  expect(await reasonFor({ type: 'score', team: 1, points: 1 })).toMatch('No score is being kept');
  await show.go(3);
  for (const [team, points] of [
    [1, 5],
    [' blues', 3],
    ['2', -1],
  ])
    await desk.send({ type: 'score', team, points });
  await remote.send({ type: 'takeOffer', id: 'score.foul.2' });
  await remote.send({ type: 'takeOffer', id: 'score.award.2' });
  expect([pointsIn(desk), desk.view.transport.undo]).toEqual([[5, 3], 'Give a point to Blues']);
  expect(await reasonFor({ type: 'score', team: 3, points: 1 })).toBe(
    'There is no team “3”. The teams are Reds and Blues.',
  );
  expect(await reasonFor({ type: 'score', team: 1, points: 0.5 })).toMatch(/points/);
  const phone = show.watch({ role: 'player', seat: 'p1' });
  await phone.send({ type: 'takeOffer', id: 'score.award.1' });
  await desk.send({ type: 'showBoard' });
  expect([show.audience.view.card, desk.view.transport.go]).toEqual(['score', 'Take down the board']);

  expect(show.watch({ role: 'performers' }).view.picture.score).toEqual(desk.view.score);

  const folder = scratchFolder();
  cpSync(show.folder, folder, {
    recursive: true,
    filter: (path) => !/lock|\.sock|\.tmp/.test(path.slice(show.folder.length)),
  });
  const after = await open({ folder });
  expect(after.audience.view.score).toEqual(show.audience.view.score);
  await after.operator.send({ type: 'undo' });
  expect(pointsIn(after.audience)).toEqual([5, 2]);
  while (after.operator.view.transport.go) await after.go();
  expect(after.audience.view.score).toMatchObject({ shows: 'result', news: 'Victory to Reds' });
  expect((await after.operator.send({ type: 'score', team: 2, points: 9 })).ruling.reason).toMatch(
    'result has been given',
  );
  const { id, keepsake } = after.operator.view.place;
  expect(keepsakeText(keepsake)).toMatch(/THE SCORE\nReds: 5 points · .*\nBlues: 2 points · .* \(1 foul\)/);
  await after.operator.send({ type: 'goHome' });
  expect((await after.operator.send({ type: 'readRun', run: id })).result.keepsakes[0].sections).toEqual(
    keepsake.sections,
  );
});

test('a rehearsal has no score, and two teams may not share a name', async () => {
  const teams = TWO_TEAMS.teams.map((team) => ({ ...team, name: 'Us' }));
  const show = await setUp('raven', 4, { show: { score: { ...TWO_TEAMS, teams } } });
  expect(show.operator.view.place.problem).toMatch('Two teams are called Us');
  await show.operator.send({ type: 'save', kind: 'raven-setup', id: 'current', data: {} });
  await show.go();
  expect(show.audience.view.score).toBeNull();
  expect(show.stage.live.record).not.toHaveProperty('score');
});

test.each([6, 8, 12])('the ready show plays to its end by GO alone with %i players', async (heads) => {
  const show = await setUp('workshop', heads);
  await show.operator.send({ type: 'choosePreset', activity: 'workshop', preset: 'night-of-improv' });
  const labels = [];
  while (show.operator.view.transport.go) {
    expect(labels.push(show.operator.view.transport.go)).toBeLessThan(400);
    await show.go();
  }
  expect(labels.join('\n')).toMatch(/The teams.*Call up Blues.*Call up Reds.*The result.*Interval.*Cardenio/s);
  expect(JSON.stringify(show.audience.heard)).not.toMatch(/Player \d/);
  const { guests } = show.stage.live.record;
  expect(guests).toHaveLength(10);
  expect(guests.at(-1)).toMatchObject({ activity: 'cardenio', participation: { players: { length: heads } } });
});

test('the blackout line goes on to the next team or to the mark, and never past them', async () => {
  const show = await setUp('workshop', 6);
  const goUntil = async (label) => {
    while (!show.operator.view.transport.go.match(label)) await show.go();
  };
  const blackOut = async () => {
    await show.operator.send({ type: 'blackoutLine' });
    return show.audience.view.score;
  };
  await show.operator.send({ type: 'choosePreset', activity: 'workshop', preset: 'night-of-improv' });
  await goUntil('Start First Line');
  await show.go();
  while (!show.stage.live.run.games.guest.state.matches('playing')) await show.go();
  expect((await blackOut()).rows.map(({ isOn }) => isOn)).toEqual([false, true]);

  await show.operator.send({ type: 'goHome' });
  const plan = {
    ...planOf([{ ...newBlock('heading'), score: 'contest' }]),
    show: { score: { ...TWO_TEAMS, kind: 'standing' } },
  };
  await show.operator.send({ type: 'save', kind: 'workshop-setup', id: 'current', data: { plan } });
  await show.operator.send({ type: 'setUp', activity: 'workshop' });
  await goUntil('Ask for the mark');
  expect((await blackOut()).shows).toBe('marking');
});

const dubbing = { ...blockFor(GAMES.find(({ title }) => title === 'Dubbing')), score: 'mixed' };
const scored = (...blocks) => ({ plan: { ...planOf(blocks), show: { score: TWO_TEAMS } } });

test.each([
  ['the result', 'workshop', scored(dubbing, { ...newBlock('heading'), score: 'result' }, newBlock('talk'))],
  ['the end of the plan', 'workshop', scored(dubbing)],
  ['the end of a game', 'structures', { structureId: 'dubbing', show: { score: TWO_TEAMS } }],
])('points that are given in the dark count towards %s, and later ones are refused', async (_, activity, setup) => {
  const show = await setUp(activity, 4, setup);
  const { operator, audience } = show;
  await show.go();
  await operator.send({ type: 'score', team: 1, points: 1 });
  for (let presses = 0; audience.view.score.shows !== 'result'; presses++) {
    expect(presses).toBeLessThan(30);
    await show.go();
    if (!audience.view.isBlackout && show.stage.live.run.during(0, 0).match(/Scene|Dubbing/i))
      await operator.send({ type: 'blackoutLine' });
    if (audience.view.isBlackout && audience.view.score.shows !== 'result') await show.go();
  }
  expect(audience.view).toMatchObject({ isBlackout: true, score: { isOver: false, news: '' } });
  const remote = show.watch({ role: 'remote' });
  expect(await remote.send({ type: 'takeOffer', id: 'score.award.2' })).toEqual({});
  expect(await operator.send({ type: 'score', team: 2, points: 1 })).toEqual({});
  await operator.send({ type: 'takeOffer', id: 'score.foul.1' });
  await show.go();
  expect(audience.view).toMatchObject({ isBlackout: false, score: { shows: 'result', news: 'Victory to Blues' } });
  expect(show.stage.live.record.score.rows).toMatchObject([{ points: 1, fouls: 1 }, { points: 2 }]);
  expect(remote.view.offers.filter(({ id }) => id.startsWith('score.'))).toEqual([]);
  const late = await operator.send({ type: 'act', activity: 'score', command: { type: 'award', team: 1, points: 5 } });
  expect(late.ruling.reason).toBe('The result has been given.');
});

const STANDING = { ...TWO_TEAMS, kind: 'standing' };

test.each([
  ['score', { score: STANDING }],
  ['workshop', { plan: { ...planOf([{ ...newBlock('heading'), score: 'contest' }]), show: { score: STANDING } } }],
])(
  'in a %s, a latecomer to round 2 joins the troupe, and is said to be out of the contest',
  async (activity, setup) => {
    const show = await setUp(activity, 6, setup);
    await show.go();
    expect((await show.operator.send({ type: 'arrive', name: 'Early' })).ruling).toBeUndefined();
    while (!show.operator.view.transport.go.includes('round 2')) await show.go();
    const { ruling } = await show.operator.send({ type: 'arrive', name: 'Zed' });
    expect(ruling).toEqual({ kind: 'advice', reason: 'Zed is here, but not in the contest: its first round is over.' });
    expect(show.stage.snapshot.troupe.map(({ name }) => name)).toContain('Zed');
  },
);
