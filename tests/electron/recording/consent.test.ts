import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { answerFile } from '../../../electron/links/file-routes';
import { activities } from '../../../shared/activities';
import { newBlock, numbered } from '../../../shared/activities/workshop/plan/blocks';
import { maySend } from '../../../shared/protocol/commands';
import { recordingCommands } from '../../../shared/recording/commands';
import { Crew, inSceneOne, recording } from './crew';

const LATE = 'Said after the edge';
const late = { place: 1, base64: Buffer.from(LATE).toString('base64') };
const planOf = (...blocks) => ({
  plan: { name: 'Tonight', startTime: null, finishTime: null, blocks: numbered(blocks) },
});

describe.each([
  ['Hold', (crew) => crew.order('hold')],
  ['giving notes', (crew) => crew.order('giveNotes')],
  ['Stop recording', (crew) => crew.order('stopRecording')],
  ['going home', (crew) => crew.order('goHome')],
  ['a sleep', (crew) => crew.clock.sleep(60_000)],
  [
    'marking someone who is on',
    (crew) => {
      const troupe = crew.stage.library.get({ kind: 'troupe' }, 'ours');
      return crew.save('troupe', 'ours', { ...troupe, unrecorded: [crew.view.place.notes.scenes[0].cast[0].id] });
    },
  ],
])('after %s', (_, edge) => {
  test('the devices are closed, and a piece that was on its way never reaches the disk', async () => {
    const crew = await inSceneOne();
    const [take, folder] = [await crew.film(), join(crew.folder, 'recordings', crew.run)];
    expect(crew.view.room.recording).toMatchObject({ hasPicture: true });
    const before = crew.stage.studio.capture.present;
    await edge(crew);
    await crew.send(take, late);
    expect([crew.stage.studio.allowedDevices, crew.view.room.recording, before.pieces]).toEqual([null, undefined, 1]);
    await crew.stage.studio.settled();
    expect(readdirSync(folder).sort()).toEqual([`${take}.webm`, 'recording.json']);
    expect(readFileSync(join(folder, `${take}.webm`)).includes(LATE)).toBe(false);
  });
});

test('a take from before a Hold takes no more after it, since its buffers hold the Hold', async () => {
  const crew = await inSceneOne();
  const [take, { session }] = [await crew.film(), crew.view.recording.order];
  await crew.order('hold');
  await crew.go();
  await crew.send(take, late);
  expect(crew.view.recording.order.session).not.toBe(session);
  expect(crew.stage.studio.capture.present.pieces).toBe(0);
});

/** Plays by GO, and notes at each step whether capture is on. */
async function played(crew) {
  const steps = [];
  while (crew.view.transport.go && steps.length < 300) {
    crew.clock.advance(200);
    const scene = crew.stage.studio.capture?.present.take.scenes.at(-1);
    const cast = crew.view.place.notes.scenes.find(({ id }) => id === scene?.id)?.cast.map(({ id }) => id);
    steps.push({ isOn: crew.taking !== null, pause: crew.view.recording.pause, scene: scene?.title, cast });
    await crew.go();
  }
  // A scoreboard has no end that GO leads to.
  if (!crew.view.transport.go) expect(crew.taking).toBe(null);
  return steps;
}

describe.each(activities.map(({ id }) => id))('in %s', (id) => {
  test('someone marked Do not record is in nothing that is captured, and nothing is captured between scenes', async () => {
    const crew = await recording(id, { unrecorded: ['p3'] });
    const kept = (await played(crew)).filter(({ isOn }) => isOn);
    for (const { cast } of kept) expect([cast?.length > 0, cast?.includes('p3')]).toEqual([true, false]);
    expect(crew.forecast.recorded > 0).toBe(kept.length > 0);
    expect(kept.length > 0).toBe(['cardenio', 'workshop'].includes(id));
    expect(kept.map(({ scene }) => scene)).not.toContain('The Final Scene');
  });

  test('with nobody marked, every scene is a chapter', async () => {
    const crew = await recording(id);
    const chapters = new Set((await played(crew)).map(({ scene }) => scene));
    const scenes = crew.view.place.notes.scenes.map(({ title }) => title);
    expect([crew.forecast, scenes.filter((title) => !chapters.has(title))]).toEqual([null, []]);
  });
});

test('a break and a turn’s feedback are not captured', async () => {
  const turns = { ...newBlock('turns'), groupSize: 6, notesSeconds: 60 };
  const steps = await played(
    await recording('workshop', { setup: planOf(turns, newBlock('break'), newBlock('talk')) }),
  );
  expect(steps.filter(({ isOn }) => !isOn).map(({ pause }) => pause)).toEqual(['notes', 'break']);
});

test('a marked person who has left no longer stops it between scenes, and one who arrives does', async () => {
  const crew = await recording('cardenio', { unrecorded: ['p3'] });
  expect(crew.view.recording.pause).toBe('person');
  await crew.act({ type: 'leave', player: 'p3' });
  expect(crew.taking).not.toBe(null);
  await crew.order('arrive', { name: 'Priya' });
  expect(crew.taking).toBe(null);
});

test('Record is ticked for one run only', async () => {
  const crew = await inSceneOne();
  const { run } = crew;
  await crew.film();
  await crew.begin('cardenio');
  expect(crew.view.recording).toBeUndefined();
  expect((await crew.attempt('record', { isOn: true })).ruling.reason).toMatch(/at the set-up/);
  await crew.order('setUp', { activity: 'cardenio' });
  await crew.order('record', { isOn: true });
  await crew.order('resume', { run });
  await crew.go();
  expect(crew.view.recording).toMatchObject({ isOn: false, order: null });
});

test('an evening with no recording loads none of it, even in the Archive', async () => {
  const crew = await new Crew().open();
  const run = await crew.play();
  expect([await crew.order('readRecording', { run }), await crew.order('surveyRecordings')]).toEqual([
    null,
    { count: 0, bytes: 0 },
  ]);
  expect(crew.stage.studio).toBe(null);
});

test('only the console, and the audience window while it shows one, can fetch a take', async () => {
  const crew = await inSceneOne();
  const pathname = `/recordings/${crew.run}/${await crew.film()}`;
  const roles = ['operator', 'audience', 'screen', 'performers', 'wings', 'remote', 'player', 'visitor', 'control'];
  async function served() {
    const replies = await Promise.all(roles.map((role) => answerFile(crew.stage, { pathname, viewer: { role } })));
    return roles.filter((_, place) => replies[place].status === 200);
  }
  await crew.order('giveNotes');
  await crew.stage.studio.settled();
  expect(await served()).toEqual(['operator']);
  await crew.order('watch');
  expect(await served()).toEqual(['operator', 'audience']);

  await crew.order('enablePhones', { address: '127.0.0.1' });
  const { origin, hash } = new URL(crew.view.status.door.screen.url);
  expect((await fetch(`${origin}${pathname}?${hash.slice(1)}`)).status).toBe(404);
  const sendable = (role) =>
    recordingCommands.map(({ shape }) => shape.type.value).filter((type) => maySend(role, type));
  expect(roles.slice(1).flatMap(sendable)).toEqual(['stopRecording', 'watch', 'steerWatching']);
  await crew.order('endNotes');
  expect(await served()).toEqual(['operator']);
});
