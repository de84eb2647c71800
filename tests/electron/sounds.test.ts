import { afterEach, describe, expect, test } from 'vitest';
import { drillBlock, newBlock, numbered, turnsBlock } from '../../shared/activities/workshop/plan/blocks';
import { CUE_TITLES } from '../../shared/show/sound-names';
import { openBareStage, PRESSES_TO_SCENE_ONE } from '../support/bare-stage';

const file = (name, digit) => ({ hash: digit.repeat(64), name, kind: name.endsWith('png') ? 'picture' : 'sound' });
const [overture, gong, rain] = [file('Overture.mp3', '1'), file('Gong.wav', '2'), file('Rain.ogg', '3')];
const [castle, murder] = [file('Castle.png', '4'), file('The butler did it.png', '5')];
const talk = (title, effects) => ({ ...newBlock('talk', 60), title, effects });
const game = (beats, effects) => ({
  ...newBlock('game', 300),
  game: 'structures',
  setup: { structure: { beats } },
  effects,
});

let show = null;
afterEach(() => show.close());

async function begin(activity, data) {
  show = await openBareStage();
  expect(await show.operator.send({ type: 'save', kind: `${activity}-setup`, id: 'current', data })).toEqual({});
  await show.operator.send({ type: 'setUp', activity });
  await show.go();
}
const beginPlan = (blocks, extras = {}) =>
  begin('workshop', {
    plan: { name: 'Tonight', startTime: null, finishTime: null, show: extras, blocks: numbered(blocks) },
  });

const send = (type, fields) => show.operator.send({ type, ...fields });
const bed = (page = show.operator) => page.heard.filter(({ type }) => type === 'soundBed').at(-1)?.bed ?? null;
const fades = () => show.operator.heard.filter(({ type }) => type === 'fadeSounds').length;
const title = () => show.operator.view.place.summary.title;
const now = () => show.stage.live.now;

async function restart() {
  const { folder, clock } = show;
  await show.close();
  show = await openBareStage({ folder, clock });
}

test('a rehearsal is sent nothing about pictures or music', async () => {
  show = await openBareStage();
  await show.go(PRESSES_TO_SCENE_ONE);
  expect([bed(), fades(), show.operator.view.sound, show.audience.view.pictures]).toEqual([
    null,
    0,
    undefined,
    undefined,
  ]);
});

describe('the walk-in and the interval', () => {
  test.each(['cardenio', 'structures', 'raven', 'courtroom', 'workshop'])(
    '%s has a walk-in, which GO ends',
    async (id) => {
      const extras = { walkIn: { music: [overture], pictures: [castle] } };
      await (id === 'workshop' ? beginPlan([talk('Hello')], extras) : begin(id, { show: extras }));
      expect(bed().music).toMatchObject({ tracks: [overture], isPaused: false });
      expect(show.audience.view.pictures).toMatchObject({ layout: 'inTurn', shown: [{ hash: castle.hash }] });
      await show.go();
      expect([bed().music, show.audience.view.pictures]).toEqual([null, undefined]);
    },
  );

  test('Hold pauses the music; a fade, Undo and recovery leave it off until it is asked for', async () => {
    await beginPlan([talk('Hello'), newBlock('break'), talk('Again')], { interval: {} });
    expect(bed()).toBe(null);
    await show.go(2);
    const { id } = bed().music;
    await send('hold');
    expect(bed().music).toEqual({ id, tracks: [], isPaused: true });
    await show.go();
    expect(bed().music).toEqual({ id, tracks: [], isPaused: false });
    await send('fadeSounds');
    show.stage.beat();
    expect(bed()).toBe(null);
    await show.go();
    await send('undo');
    expect([title(), bed(), show.operator.view.sound.mayPlayMusic]).toEqual(['Break', null, true]);
    await send('playMusic');
    expect(bed().music.id).not.toBe(id);
    await restart();
    await show.go();
    expect([title(), bed()]).toEqual(['Break', null]);
  });
});

describe('a picture and a sound', () => {
  test('are ready before their block, unnamed to the room, and sound once', async () => {
    await beginPlan([
      talk('One', { sound: gong }),
      talk('Two', { picture: murder, isPictureAlone: true, sound: rain }),
    ]);
    await show.go();
    expect(bed().ready).toEqual([gong, rain]);
    expect(show.audience.view.pictures).toMatchObject({ shown: [], coming: [{ hash: murder.hash }] });
    await show.go();
    expect(show.audience.view.pictures).toMatchObject({ layout: 'alone', shown: [{ hash: murder.hash }] });
    expect([show.sounds, fades()]).toEqual([[gong, rain], 1]);
    await send('undo');
    await send('redo');
    expect([show.sounds, fades()]).toEqual([[gong, rain], 2]);
    expect(JSON.stringify(show.audience.heard)).not.toContain('butler');
    await restart();
    await show.go();
    expect([title(), show.sounds]).toEqual(['Two', []]);
  });

  test('a scene card’s picture comes with the card, and its sound with the scene, in place of the bells', async () => {
    const card = (text, effects) => ({ text, kind: '', effects });
    const first = card('it rains', { picture: castle, isPictureAlone: true, sound: rain });
    const cards = [card('all is told', { picture: murder })];
    await begin('cardenio', { deck: { name: 'Ours', lead: 'In which', first, final: card('it ends'), cards } });
    await show.go();
    expect([show.audience.view.pictures.layout, show.sounds]).toEqual(['behind', []]);
    await show.go();
    expect(show.audience.view.pictures).toMatchObject({ layout: 'alone', coming: [{ hash: murder.hash }] });
    expect(show.sounds).toEqual([rain]);
  });
});

test('a cue can be given ours, theirs or silence, and a muted bell stays muted', async () => {
  const cueSounds = { 'block-start': 'doorbell', warning: 'silence', 'block-end': gong };
  await beginPlan([talk('One'), talk('Two')], { cueSounds });
  await show.go();
  show.clock.advance(60_000);
  await show.go();
  await show.act({ type: 'muteBell', isMuted: true });
  show.clock.advance(60_000);
  expect(show.sounds).toEqual(['doorbell', gong, 'doorbell']);
});

test('every cue of every activity can be given a sound', async () => {
  show = await openBareStage();
  const names = show.stage.activities.flatMap(({ machine }) =>
    [...JSON.stringify(machine.config).matchAll(/"type":"cue","params":\{"name":"([^"]+)"/g)].map(([, name]) => name),
  );
  expect(names).toContain('finish-it');
  expect(names.filter((name) => !CUE_TITLES[name])).toEqual([]);
});

test('the pad plays for the remote and show control, but not for a player or during a Hold', async () => {
  await beginPlan([talk('One')], { pad: [null, gong, 'silence'] });
  const [remote, control] = ['remote', 'control'].map((role) => show.watch({ role }));
  expect(remote.view.sound.pad.slice(0, 4)).toEqual(['Sting', 'Gong', 'Silence', 'Drum roll']);
  for (const pad of [1, 2, 2, 3]) await remote.send({ type: 'playPad', pad });
  await control.send({ type: 'playPad', pad: 10 });
  expect((await control.send({ type: 'playPad', pad: 11 })).ruling.reason).toMatch(/from 1 to 10/);
  await show.watch({ role: 'player', seat: 'p1' }).send({ type: 'playPad', pad: 1 });
  await send('hold');
  await remote.send({ type: 'playPad', pad: 1 });
  expect(show.sounds).toEqual(['sting', gong, gong, 'telephone']);
});

test('whichever page may sound does, and the console is told when none may', async () => {
  await beginPlan([talk('One')], { walkIn: {} });
  const report = (page, isBlocked) => page.send({ type: 'reportHearing', isBlocked, isSpeakerGone: false });
  await report(show.operator, true);
  await send('playPad', { pad: 1 });
  expect([bed(), show.sounds, show.operator.view.status.soundProblem]).toEqual([null, [], undefined]);
  expect([bed(show.audience).music.tracks, show.audience.heard.at(-1).sounds]).toEqual([[], ['sting']]);
  await report(show.audience, true);
  expect(show.operator.view.status.soundProblem).toBe('blocked');
  await report(show.operator, false);
  expect([bed().music.tracks, show.operator.view.status.soundProblem]).toEqual([[], undefined]);
});

describe('the blackout line', () => {
  const beat = (id, effects) => ({ id, title: id, effects });

  test('the next beat waits in the dark with its clock, its sound and its cue', async () => {
    await begin('structures', { structure: { beats: [beat('One', { sting: gong }), beat('Two', { sound: rain })] } });
    await show.go();
    const cues = [];
    show.stage.onCue(({ name }) => cues.push(name));
    await send('blackoutLine');
    expect((await send('blackoutLine')).ruling.kind).toBe('refused');
    const dark = now();
    show.clock.advance(9000);
    await send('hold');
    await show.go();
    expect([title(), now(), show.audience.view.isBlackout, show.sounds]).toEqual(['Two', dark, true, ['begin', gong]]);
    expect(cues).toEqual(['blackout-line', 'scene-end', 'hold', 'resume']);
    await show.go();
    show.clock.advance(1000);
    expect([title(), now(), show.audience.view.isBlackout]).toEqual(['Two', dark + 1000, false]);
    expect([show.sounds.slice(2), cues.slice(4)]).toEqual([[rain], ['scene-start']]);
  });

  test('it leaves a finished game for the plan’s next block, and one Undo puts that right, even after a restart', async () => {
    await beginPlan([game([beat('One')]), talk('Thanks', { sound: rain })]);
    await show.go(2);
    await show.watch({ role: 'remote' }).send({ type: 'blackoutLine' });
    expect([title(), show.operator.view.transport.go]).toEqual(['Thanks', 'Lights up']);
    await send('undo');
    const before = now();
    show.clock.advance(1000);
    expect([title(), show.audience.view.isBlackout, now()]).toEqual(['One', false, before + 1000]);
    expect(show.sounds).toEqual(['begin', 'sting']);
    await send('redo');
    await restart();
    expect(title()).toBe('Thanks');
    await send('undo');
    expect(title()).toBe('One');
  });

  test.each([
    ['a Cardenio scene', () => begin('cardenio', {}), 2, /^Start scene II/],
    ['a turn', () => beginPlan([turnsBlock({})]), 2, /^Change/],
    ['a drill', () => beginPlan([drillBlock({}), talk('Two'), talk('Three')]), 2, /^Start Three/],
    ['a story, and with it the run', () => begin('raven', {}), 1, null],
  ])('it ends %s', async (_, start, presses, thenGo) => {
    await start();
    await show.go(presses);
    const heard = show.sounds.length;
    expect(await send('blackoutLine')).toEqual({});
    expect([show.audience.view.isBlackout, show.sounds.slice(heard)]).toEqual([true, ['sting']]);
    await show.go();
    expect(show.audience.view.isBlackout).toBe(false);
    expect(show.operator.view.transport.go).toEqual(thenGo && expect.stringMatching(thenGo));
  });

  test('with no scene in play it is a blackout and a sting, and says so', async () => {
    await begin('courtroom', {});
    expect((await send('blackoutLine')).ruling.reason).toMatch(/no scene to end/);
    expect([show.audience.view.isBlackout, show.sounds, show.stage.live.isRunning]).toEqual([true, ['sting'], true]);
  });
});
