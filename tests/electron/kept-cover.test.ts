import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { HOUR } from '../../shared/util/time';
import { openBareStage, PRESSES_TO_SCENE_ONE } from '../support/bare-stage';
import { scratchFolder } from '../support/scratch';

let show = null;
afterEach(() => show.close());

const send = (type, fields) => show.operator.send({ type, ...fields });
const goLabel = () => show.operator.view.transport.go;

/** Starts again from the files as they are at this instant, with nothing closed or flushed. */
async function kill(downFor = 0) {
  const folder = scratchFolder();
  for (const part of ['library', 'live'].filter(show.stage.store.disk.has))
    cpSync(join(show.folder, part), join(folder, part), { recursive: true });
  const { clock } = show;
  await show.close();
  clock.sleep(downFor);
  show = await openBareStage({ folder, clock });
}

async function begin(activity, data) {
  show = await openBareStage();
  await send('save', { kind: `${activity}-setup`, id: 'current', data });
  await send('setUp', { activity });
  await show.go(2);
}

test('a blackout is on the disk by the time that the room is sent it, and is the first thing sent after a kill', async () => {
  show = await openBareStage();
  await show.go(PRESSES_TO_SCENE_ONE);
  const onDisk = [];
  show.stage.connect({ role: 'audience' }, (text) => {
    if (JSON.parse(text).view?.isBlackout) onDisk.push(show.stage.store.disk.list('library/cover').length);
  });
  await send('blackout');
  expect(onDisk).toEqual([1]);
  await kill();
  const [first] = show.audience.heard.flatMap(({ view }) => view ?? []);
  expect([first.isBlackout, first.isHeld, first.isHoldCalled]).toEqual([true, true, undefined]);
  await show.go();
  expect([show.audience.view.isBlackout, goLabel()]).toEqual([true, 'End the blackout']);
  await show.go();
  await kill();
  expect(show.audience.view.isBlackout).toBe(false);
});

test('a timer in the corner outlasts a kill, waits through the Hold, and rings once', async () => {
  show = await openBareStage();
  await show.go(PRESSES_TO_SCENE_ONE);
  await send('startTimer', { seconds: 30 });
  const { sideTimer } = show.audience.view;
  show.clock.advance(10_000);
  await send('hold');
  await kill(60_000);
  await show.go();
  show.clock.advance(19_000);
  expect([show.audience.view.sideTimer, show.sounds]).toEqual([{ ...sideTimer, length: 30_000 }, []]);
  show.clock.advance(1000);
  expect(show.sounds).toEqual(['end']);
  await kill();
  await show.go();
  expect([show.audience.view.sideTimer, show.sounds]).toEqual([undefined, []]);
});

test('a blackout with no run on is kept for the evening, and no longer', async () => {
  show = await openBareStage();
  await send('blackout');
  await kill(HOUR);
  expect(show.audience.view.isBlackout).toBe(true);
  await kill(12 * HOUR);
  expect(show.audience.view.isBlackout).toBe(false);
});

test('a sleep lights no blackout, but a Hold that someone calls does', async () => {
  show = await openBareStage();
  await show.go(PRESSES_TO_SCENE_ONE);
  await send('blackout');
  show.clock.sleep(HOUR);
  show.clock.advance(2000);
  expect([show.audience.view.isHeld, show.audience.view.isHoldCalled]).toEqual([true, undefined]);
  await show.go();
  await send('hold');
  expect(show.audience.view.isHoldCalled).toBe(true);
});

test('a card and messages come back, each to those whom it was for', async () => {
  show = await openBareStage();
  await show.go(PRESSES_TO_SCENE_ONE);
  await send('showCard', { card: 'howToPlay' });
  await send('message', { text: 'Back in five', to: 'house' });
  await send('message', { text: 'Louder', to: 'performers' });
  await kill();
  expect(show.audience.view).toMatchObject({ card: 'howToPlay', message: 'Back in five' });
  expect(show.watch({ role: 'performers' }).view.message).toBe('Louder');
});

const twoBeats = { structure: { beats: [{ id: 'One' }, { id: 'Two', title: 'Two', effects: { sound: 'thunder' } }] } };

test('after the blackout line the next beat still waits in the dark, with its clock, its sound and its cue', async () => {
  await begin('structures', twoBeats);
  await send('blackoutLine');
  const dark = show.stage.live.now;
  await kill();
  await kill();
  const cues = [];
  show.stage.onCue(({ name }) => cues.push(name));
  await show.go();
  show.clock.advance(9000);
  expect([goLabel(), show.stage.live.now, show.sounds]).toEqual(['Lights up', dark, []]);
  await show.go();
  expect([show.audience.view.isBlackout, show.stage.live.isRunning]).toEqual([false, true]);
  expect([show.operator.view.place.summary.title, show.sounds, cues]).toEqual([
    'Two',
    ['thunder'],
    ['resume', 'scene-start'],
  ]);
});

test('Undo still takes back the blackout line, and its darkness', async () => {
  await begin('structures', twoBeats);
  await send('blackoutLine');
  await kill();
  await send('undo');
  expect([show.audience.view.isBlackout, goLabel()]).toEqual([false, 'Resume']);
});

test('a run that the blackout line ended still has its last picture to show', async () => {
  await begin('raven', {});
  await send('blackoutLine');
  await kill();
  await show.go();
  expect([show.audience.view.isBlackout, goLabel()]).toEqual([true, 'Lights up']);
  await show.go();
  expect(show.audience.view).toMatchObject({ isBlackout: false, isHeld: false, activity: { id: 'raven' } });
});
