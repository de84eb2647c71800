import { rmSync } from 'node:fs';
import { afterEach, describe, expect, test } from 'vitest';
import { newBlock, numbered } from '../../../shared/activities/workshop/plan/blocks';
import { positionOf } from '../../../shared/show/films';
import { openBareStage } from '../../support/bare-stage';
import { addMedia, png, sample, wav } from '../../support/samples/media';

const talk = (title, picture) => ({ ...newBlock('talk', 300), title, ...(picture && { effects: { picture } }) });

let show = null;
let trailer = null;
afterEach(() => show.close());

/** `planOf` is given a film of 20 s. It ends on the opening screen. */
async function begin(planOf) {
  show = await openBareStage();
  trailer = await addMedia(show.stage, 'Trailer.mp4', sample('film.mp4'));
  const { blocks, ...extras } = await planOf(trailer);
  const plan = { name: 'Tonight', startTime: null, finishTime: null, show: extras, blocks: numbered(blocks) };
  expect(await send('save', { kind: 'workshop-setup', id: 'current', data: { plan } })).toEqual({});
  await send('setUp', { activity: 'workshop' });
  await show.go();
}

async function beginTrailer() {
  await begin((film) => ({ blocks: [talk('Hello'), talk('Trailer', film), talk('After')] }));
  await show.go(2);
}

/** A blackout delays the film, so that it is 12 s in when its block has run on into the next. */
async function outlastBlock() {
  await begin((film) => ({
    blocks: [talk('Hello'), { ...talk('Trailer', film), seconds: 21, runsOn: true }, talk('After'), talk('Last')],
  }));
  await show.go(2);
  show.clock.advance(5000);
  await send('blackout');
  show.clock.advance(10_000);
  await show.go();
  show.clock.advance(7000);
}

async function restart() {
  const { folder, clock } = show;
  await show.close();
  show = await openBareStage({ folder, clock });
}

const send = (type, fields) => show.operator.send({ type, ...fields });
const bed = () => show.operator.heard.filter(({ type }) => type === 'soundBed').at(-1)?.bed;
const go = () => show.operator.view.transport.go;
const title = () => show.operator.view.place.summary.title;

/** Where the room's film has got to, in seconds. Its sound and the console's preview must agree. */
function film() {
  const { hash, playhead } = show.audience.view.pictures?.film ?? {};
  expect(bed()?.film?.playhead).toEqual(playhead);
  expect(show.operator.view.room.pictures?.film?.playhead).toEqual(playhead);
  if (!playhead) return null;
  expect(hash).toBe(trailer.hash);
  return `${playhead.since === null ? 'paused' : 'playing'} at ${Math.floor(positionOf(playhead, show.stage.live.now) / 1000)}`;
}

describe('a block’s film', () => {
  test('is ready before its cue, takes the place of the bell, plays once and gives way to the words', async () => {
    await begin((film) => ({ blocks: [talk('Hello'), talk('Trailer', film), talk('After')] }));
    await show.go();
    expect([film(), bed().ready]).toEqual([null, [trailer]]);
    expect(show.audience.view.pictures.coming).toEqual([{ hash: trailer.hash, kind: 'film', seconds: 20 }]);
    const rung = show.sounds.length;
    await show.go();
    expect([film(), go(), show.sounds.length]).toEqual(['playing at 0', 'End the film', rung]);
    show.clock.advance(20_000);
    expect(film()).toBe('playing at 20');
    show.clock.advance(300);
    expect([film(), title(), go()]).toEqual([null, 'Trailer', 'Start After']);
  });

  test('is ended by GO, and can be played again', async () => {
    await beginTrailer();
    await show.go();
    expect([film(), title(), go(), show.operator.view.sound.mayPlayFilm]).toEqual([
      null,
      'Trailer',
      'Start After',
      true,
    ]);
    await send('playFilm');
    expect([film(), show.operator.view.sound.mayPlayFilm]).toEqual(['playing at 0', false]);
    await show.go(2);
    expect([film(), title()]).toEqual([null, 'After']);
    expect((await send('playFilm')).ruling.reason).toMatch(/no film/);
  });

  test.each([['hold'], ['blackout'], ['message', { text: 'Whose car?' }], ['showCard', { card: 'test' }]])(
    'waits under %s, and GO gives it back',
    async (type, fields) => {
      await beginTrailer();
      show.clock.advance(5000);
      await send(type, fields);
      show.clock.advance(60_000);
      expect(film()).toBe('paused at 5');
      await show.go();
      show.clock.advance(2000);
      expect([film(), go()]).toEqual(['playing at 7', 'End the film']);
    },
  );

  test.each([
    ['plays to its end', () => show.clock.advance(10_000)],
    ['is ended by GO', () => show.go()],
  ])('that a blackout has delayed outlasts a block that runs on, and %s', async (_, end) => {
    await outlastBlock();
    expect([film(), title(), go()]).toEqual(['playing at 12', 'After', 'End the film']);
    await end();
    expect([film(), title()]).toEqual([null, 'After']);
  });

  test('that has outlasted its block goes on from where it was after restarts, and only once', async () => {
    await outlastBlock();
    await restart();
    await restart();
    expect([film(), title(), go()]).toEqual(['paused at 12', 'After', 'Resume']);
    await show.go();
    show.clock.advance(2000);
    expect([film(), bed().film.isHushed, go()]).toEqual(['playing at 14', false, 'End the film']);
    await show.go();
    await restart();
    await show.go();
    expect([film(), title(), go()]).toEqual([null, 'After', 'Start Last']);
  });

  test('that has outlasted its block does not come back over another, after a restart and Undo', async () => {
    await outlastBlock();
    await restart();
    await send('undo');
    await show.go();
    expect([film(), title()]).toEqual([null, 'Hello']);
  });

  test('goes on from where it was after a timer has cut in', async () => {
    await beginTrailer();
    show.clock.advance(5000);
    await send('startTimer', { seconds: 30 });
    expect(film()).toBe(null);
    show.clock.advance(30_000);
    if (title() !== 'Trailer') await show.go();
    expect([title(), film()]).toEqual(['Trailer', 'playing at 5']);
  });

  test('is not replayed by Undo or Redo, and is by GO', async () => {
    await beginTrailer();
    await send('undo');
    expect(film()).toBe(null);
    await send('redo');
    expect([title(), film(), show.operator.view.sound.mayPlayFilm]).toEqual(['Trailer', null, true]);
    await send('undo');
    await show.go();
    expect(film()).toBe('playing at 0');
  });

  test('goes on from where it was after a restart, unless it was over', async () => {
    await beginTrailer();
    show.clock.advance(5000);
    await restart();
    show.clock.advance(60_000);
    expect([film(), go()]).toEqual(['paused at 5', 'Resume']);
    await show.go();
    show.clock.advance(2000);
    expect([film(), bed().film.isHushed, go()]).toEqual(['playing at 7', false, 'End the film']);
    await send('fadeSounds');
    await send('hold');
    await restart();
    await restart();
    await show.go();
    expect([film(), bed().film.isHushed]).toEqual(['playing at 7', true]);
    await show.go();
    await restart();
    await show.go();
    expect([title(), film(), go()]).toEqual(['Trailer', null, 'Start After']);
  });

  test('goes on from where it was after restarts during a timer that had cut in', async () => {
    await beginTrailer();
    show.clock.advance(5000);
    await send('startTimer', { seconds: 30 });
    await restart();
    await restart();
    while (film() === null && title() !== 'After') await show.go();
    expect([title(), film()]).toEqual(['Trailer', 'playing at 5']);
  });

  test('waits in the dark after a sting, and is ended by the next', async () => {
    await begin((film) => ({ blocks: [talk('Hello'), talk('Trailer', film), talk('After')] }));
    await show.go();
    await send('blackoutLine');
    show.clock.advance(60_000);
    expect([film(), bed().ready]).toEqual([null, [trailer]]);
    await show.go();
    expect(film()).toBe('playing at 0');
    await send('blackoutLine');
    await show.go();
    expect([film(), title()]).toEqual([null, 'After']);
  });

  test('plays on in silence after Fade all sound', async () => {
    await beginTrailer();
    await send('fadeSounds');
    expect([film(), bed().film.isHushed]).toEqual(['playing at 0', true]);
  });

  test('gets its whole length when everyone is playing, however soon the block would move on', async () => {
    await begin((picture) => ({
      blocks: [{ ...newBlock('heading'), title: 'Hi', effects: { picture } }, talk('After')],
    }));
    await send('setHandsFree', { changes: { isOn: true } });
    await show.go();
    show.clock.advance(20_000);
    expect([film(), show.stage.pacer.countdown.waiting]).toEqual(['playing at 20', 'Waiting for the film to end.']);
    show.clock.advance(30_000);
    expect([film(), title()]).toEqual([null, 'After']);
  });

  test('that this computer cannot decode is named before its cue, and passed over', async () => {
    await begin((film) => ({ blocks: [talk('Trailer', film), talk('After')] }));
    await show.audience.send({ type: 'reportUnseenFilm', hash: trailer.hash });
    await expect.poll(() => show.operator.view.status.alerts.join()).toMatch(/cannot play “Trailer.mp4”/);
    await show.go();
    expect([film(), go()]).toEqual([null, 'Start After']);
  });

  test('that has gone is named, and keeps nobody waiting', async () => {
    await begin((film) => ({ blocks: [talk('Trailer', film), talk('After')] }));
    rmSync(show.stage.media.pathOf(trailer.hash));
    await show.go();
    await expect.poll(go).toBe('Start After');
    expect(show.operator.view.status.alerts).toEqual([expect.stringContaining('“Trailer.mp4” is missing')]);
  });
});

test('a beat’s film starts with its scene, and GO ends the film and not the scene', async () => {
  const beatsOf = (picture) => [{ id: 'a', title: 'Opening', effects: { picture } }];
  show = await openBareStage();
  trailer = await addMedia(show.stage, 'Trailer.mp4', sample('film.mp4'));
  await send('save', { kind: 'structures-setup', id: 'current', data: { structure: { beats: beatsOf(trailer) } } });
  await send('setUp', { activity: 'structures' });
  await show.go();
  for (let presses = 0; !film() && presses < 3; presses++) await show.go();
  await send('startTimer', { seconds: 30 });
  show.clock.advance(3000);
  expect([film(), show.audience.view.sideTimer]).toEqual(['playing at 3', expect.anything()]);
  const { undo } = show.operator.view.transport;
  await show.go();
  expect([film(), show.operator.view.transport.undo]).toEqual([null, undo]);
});

test('a walk-in’s film takes its whole turn among the pictures, the music waits for it, and GO starts the show', async () => {
  await begin(async (film) => ({
    blocks: [talk('Hello')],
    walkIn: {
      music: [await addMedia(show.stage, 'a.wav', wav())],
      pictures: [await addMedia(show.stage, 'a.png', png()), film],
    },
  }));
  const after = (seconds) => {
    show.clock.advance(seconds * 1000);
    return [film(), bed().music.isPaused];
  };
  expect(bed().ready).toContainEqual(trailer);
  expect(after(23)).toEqual([null, false]);
  expect(after(1)).toEqual(['playing at 0', true]);
  expect(after(20)).toEqual(['playing at 20', true]);
  expect(after(1)).toEqual([null, false]);
  expect(after(25)).toEqual(['playing at 1', true]);
  await show.go();
  expect([title(), film()]).toEqual(['Hello', null]);
});
