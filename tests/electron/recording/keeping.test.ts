import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { withTracks } from '../../../electron/media/tracks';
import { chaptersOf, clipOfNote, lengthOfTakes } from '../../../shared/recording/chapters';
import { scratchFolder } from '../../support/scratch';
import { openSent } from '../archive/with-media';
import { Crew, inSceneOne } from './crew';

const fetched = (crew, { zip }) => buffer(crew.stage.media.downloads.get(zip).content());

/** One take of each of two scenes, and one between them. */
async function twoScenes() {
  const crew = await inSceneOne();
  const first = await crew.film();
  await crew.act({ type: 'endScene' });
  const between = await crew.film();
  await crew.goUntil('Signal the wrap', 400);
  return { crew, run: crew.run, first, between, second: await crew.film() };
}

test('a scene that is undone and played again begins at its second playing, and Redo keeps its first', async () => {
  const { crew, first, second } = await twoScenes();
  await crew.order('undo');
  await crew.film();
  await crew.go();
  const again = await crew.film();
  await crew.order('undo');
  const gap = await crew.film();
  await crew.order('redo');
  const last = await crew.film();
  expect(await crew.chapters()).toEqual({ 'Scene I': [first], 'Scene II': [again, gap, last] });
  expect((await crew.takes()).map(({ id }) => id)).toContain(second);
});

test('a scene that is ended by mistake keeps what was played until the Undo', async () => {
  const crew = await inSceneOne();
  const takes = [await crew.film()];
  await crew.act({ type: 'endScene' });
  takes.push(await crew.film());
  await crew.order('undo');
  takes.push(await crew.film());
  expect(await crew.chapters()).toEqual({ 'Scene I': takes });
});

test('a mark plays from ten seconds before it, and a note written later plays its own scene', () => {
  const take = (at, length, scene) => ({
    id: `t${at}`,
    at,
    length,
    scenes: scene ? [{ id: scene, title: scene }] : [],
  });
  const takes = [take(0, 30_000, 'a'), take(30_000, 5000), take(35_000, 60_000, 'b'), take(200_000, 9000, 'c')];
  const played = (note) => {
    const clip = clipOfNote(takes, { text: '', ...note });
    return clip && [clip.takes.map(({ id }) => id).join(), clip.from];
  };
  expect(played({ at: 60_000, scene: 'b' })).toEqual(['t35000', 15_000]);
  expect(played({ at: 37_000, scene: 'b' })).toEqual(['t0,t30000,t35000', 27_000]);
  expect(played({ at: 4000, scene: 'a' })).toEqual(['t0', 0]);
  expect(played({ at: 150_000, scene: 'b' })).toBeUndefined();
  expect(played({ at: 209_000, scene: 'a', text: 'Later' })).toEqual(['t0', 0]);
  expect(played({ at: 209_000, scene: 'a', text: 'Seen', watchedAt: 25_000 })).toEqual(['t0', 15_000]);
});

test('on the projector it goes from take to take, waits on Hold, takes a note at its instant, and ends with the scene’s notes', async () => {
  const crew = await inSceneOne();
  const first = await crew.film();
  await crew.order('hold');
  await crew.go();
  const second = await crew.film();
  expect((await crew.attempt('watch')).ruling.reason).toMatch(/only while notes/);
  await crew.order('giveNotes');
  await crew.order('watch');
  const { takes } = crew.stage.studio.reel;
  expect(crew.view.room.watching.frame).toMatchObject({
    path: expect.stringContaining(first),
    next: expect.stringContaining(second),
  });
  crew.clock.advance(takes[0].length + 500);
  expect(crew.view.room.watching.frame.path).toContain(second);
  await crew.order('hold');
  crew.clock.advance(5000);
  await crew.order('note', { text: 'There' });
  expect(crew.stage.live.record.notes).toMatchObject([{ watchedAt: takes[1].at + 500 }]);
  await crew.go();
  await crew.order('steerWatching', { action: 'back' });
  expect(crew.view.room.watching.playhead).toMatchObject({ at: 0, since: null });
  await crew.go();
  expect(crew.view.room.watching).toBeUndefined();
});

test('after a kill what is left has a length, and recording goes on when the run does', async () => {
  const crew = await inSceneOne();
  const take = await crew.film();
  await crew.stage.studio.capture.present.writes.settled;
  const folder = scratchFolder();
  cpSync(crew.folder, folder, {
    recursive: true,
    filter: (path) => !/lock|\.sock|\.tmp/.test(path.slice(crew.folder.length)),
  });
  const next = await new Crew({ folder }).open();
  await next.order('offerToCapture', { page: 'ours' });
  expect(next.view.recording).toMatchObject({ isOn: true, pause: 'hold', order: null });
  await next.go();
  expect(next.view.room.recording.isNews).toBe(true);
  const more = await next.film();
  expect(await next.chapters()).toEqual({ 'Scene I': [take, more] });
  const path = join(folder, 'recordings', next.run, `${take}.webm`);
  expect(await withTracks(path, 0, ({ input }) => input.getDurationFromMetadata())).toBeGreaterThan(1);
});

test('a piece that goes astray ends its take, and a new one is begun', async () => {
  const crew = await inSceneOne();
  const take = await crew.film();
  await crew.send(take, { place: 2 });
  expect([take, null]).not.toContain(crew.taking);
  expect(await crew.chapters()).toEqual({ 'Scene I': [take] });
});

test('the whole run exports as one file as long as its takes, and leaves nothing behind', async () => {
  const { crew, run } = await twoScenes();
  const takes = await crew.takes();
  const file = await crew.order('exportRecording', { run });
  const path = join(scratchFolder(), file.name);
  writeFileSync(path, await fetched(crew, file));
  expect(await withTracks(path, 0, ({ input }) => input.getDurationFromMetadata())).toBeCloseTo(
    lengthOfTakes(takes) / 1000,
    0,
  );
  expect(readdirSync(join(crew.folder, 'recordings', run))).toHaveLength(takes.length + 1);
});

test('a scene’s recording, or a run’s, is deleted by itself; and a run’s goes when it is deleted for good', async () => {
  const { crew, run, first, between, second } = await twoScenes();
  const folder = join(crew.folder, 'recordings', run);
  await crew.takes();
  await crew.order('deleteRecording', { run, scene: 'scene-1' });
  expect(await crew.chapters()).toEqual({ 'Scene II': [second] });
  expect([first, between].map((id) => existsSync(join(folder, `${id}.webm`)))).toEqual([false, true]);
  await crew.order('deleteRecording', { run });
  await crew.order('record', { isOn: true });
  const last = await crew.film();
  await crew.order('openArchive');
  await crew.order('deleteRun', { run });
  expect(await crew.chapters(run)).toEqual({ 'Scene II': [last] });
  expect(await crew.order('surveyRecordings')).toMatchObject({ count: 1 });
  await crew.order('eraseRun', { run });
  expect(existsSync(folder)).toBe(false);
});

test('a backup holds recordings only when asked, and another computer then plays them', async () => {
  const { crew, run } = await twoScenes();
  const chapters = await crew.chapters();
  await crew.order('goHome');
  expect((await crew.order('packEverything')).zip).toBeUndefined();
  const zip = await fetched(crew, await crew.order('packEverything', { hasRecordings: true }));
  const other = await new Crew().open();
  expect((await openSent(other, zip)).additions).toContainEqual({ key: 'recordings', label: '1 recording' });
  await other.order('takeShare', { choices: {} });
  expect(await other.chapters(run)).toEqual(chapters);
  expect((await other.order('exportRecording', { run, scene: 'scene-2' })).name).toMatch(/Scene II\.webm$/);
  expect((await openSent(other, zip)).additions).toEqual([]);
});

test('who is marked Do not record is not in a file for a colleague', async () => {
  const crew = await inSceneOne({ unrecorded: ['p3'] });
  expect((await crew.order('packDocument', { kind: 'troupe', id: 'ours' })).text).not.toContain('unrecorded');
  expect((await crew.order('packEverything')).text).toContain('unrecorded');
});

test('a list from a newer version is named and left as it is', async () => {
  const { crew, run } = await twoScenes();
  await crew.close();
  const path = join(crew.folder, 'recordings', run, 'recording.json');
  const newer = readFileSync(path, 'utf8').replace('"version":1', '"version":99');
  writeFileSync(path, newer);
  const next = await new Crew({ folder: crew.folder }).open();
  expect(next.view.status.alerts).toEqual([expect.stringMatching(/recording\.json was saved by a newer/)]);
  expect((await next.attempt('record', { isOn: true })).ruling.kind).toBe('refused');
  await next.order('goHome');
  expect(readFileSync(path, 'utf8')).toBe(newer);
});

const STORED_TAKES = { shelf: 2, '0.3.0': 1 };

test.each(Object.keys(STORED_TAKES))('the recording in %s opens with its chapters, and exports', async (set) => {
  const folder = scratchFolder();
  cpSync(`tests/fixtures/${set}/data`, folder, { recursive: true });
  const [run] = readdirSync(join(folder, 'recordings'));
  const crew = await new Crew({ folder }).open();
  const { takes, problem } = await crew.order('readRecording', { run });
  expect([problem, chaptersOf(takes).map(({ title }) => title), takes.length]).toEqual([
    null,
    ['Scene I'],
    STORED_TAKES[set],
  ]);
  expect((await fetched(crew, await crew.order('exportRecording', { run }))).length).toBeGreaterThan(10_000);
});
