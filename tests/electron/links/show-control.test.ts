import { execFileSync, spawn } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { LACKS } from '../../../build/left-out';
import { newBlock } from '../../../shared/activities/workshop/plan/blocks';
import { planOf } from '../../shared/workshop/support';
import { openBareStage, PRESSES_TO_SCENE_ONE } from '../../support/bare-stage';
import { freePort, occupyPort } from '../../support/sockets';

let show = null;
let control = null;
const eventually = (check) => vi.waitFor(check, 10_000);
const transport = () => show.operator.view.transport;

async function configure(changes) {
  control = { ...control, ...changes };
  await show.operator.send({ type: 'changeSettings', changes: { control } });
  await show.control.settled();
}

beforeEach(async () => {
  show = await openBareStage();
  expect(show.operator.view.settings.control).toMatchObject({ isOn: false, isWide: false, sendsCues: false });
  control = {
    ...show.operator.view.settings.control,
    oscPort: await freePort(),
    httpPort: await freePort(),
    cuePort: await freePort(),
  };
  await configure({ isOn: true });
  await show.go(PRESSES_TO_SCENE_ONE);
  show.clock.advance(1000);
});
afterEach(() => show.close());

describe.skipIf(LACKS['OSC from another program'])('with liblo’s own tools', () => {
  const oscsend = (name, ...args) =>
    execFileSync('oscsend', ['127.0.0.1', String(control.oscPort), `/make-haste/${name}`, ...args]);

  test('oscsend drives every action, and a button’s release is not a press', async () => {
    oscsend('go', 'f', '0');
    oscsend('message', 's', 'Plus fort, s’il vous plaît');
    await eventually(() => expect(show.audience.view.message).toBe('Plus fort, s’il vous plaît'));
    expect(transport().undo).toBe('Start scene I');
    oscsend('message');
    oscsend('go');
    oscsend('time', 'i', '-20');
    oscsend('blackout', 'T');
    await eventually(() =>
      expect(show.audience.view).toMatchObject({
        message: null,
        isBlackout: true,
        slide: { wrap: { length: 40_000 } },
      }),
    );
    oscsend('blackout', 'i', '0');
    oscsend('undo');
    oscsend('undo');
    oscsend('redo');
    oscsend('hold', 'f', '1');
    await eventually(() =>
      expect(show.audience.view).toMatchObject({
        isHeld: true,
        isBlackout: false,
        slide: { wrap: { length: 60_000 } },
      }),
    );
  });

  test('oscdump hears each cue', async () => {
    const dump = spawn('oscdump', ['-L', String(control.cuePort)]);
    let heard = '';
    dump.stdout.on('data', (text) => {
      heard += text;
    });
    try {
      await eventually(() => {
        execFileSync('oscsend', ['127.0.0.1', String(control.cuePort), '/ready']);
        expect(heard).toContain('/ready');
      });
      await configure({ sendsCues: true });
      await show.go(3);
      await show.act({ type: 'startFight' });
      show.clock.advance(60_000);
      await show.act({ type: 'callFinish' });
      await show.operator.send({ type: 'hold' });
      const cues = ['wrap', 'scene-end', 'scene-start', 'fight', 'may-finish', 'finish-it', 'hold'];
      await eventually(() =>
        expect([...heard.matchAll(/\/make-haste\/cue\/(\S+)/g)].map(([, name]) => name)).toEqual(cues),
      );
      expect(heard).toContain('/make-haste/cue/finish-it s "Scene II"');
    } finally {
      dump.kill();
    }
  });
});

test('OSC that is malformed or too large is answered with the reason', async () => {
  const socket = createSocket('udp4');
  await once(socket.bind(0, '127.0.0.1'), 'listening');
  const replyTo = async (bytes) => {
    socket.send(bytes, control.oscPort, '127.0.0.1');
    return String((await once(socket, 'message'))[0]);
  };
  expect(await replyTo('nonsense')).toMatch(/^\/make-haste\/refused.*not an OSC message/);
  expect(await replyTo(Buffer.alloc(9000))).toContain('the limit is 8 kB');
  expect(await replyTo('/make-haste/dance\0\0\0,\0\0\0')).toContain('The actions are go, hold');
  socket.close();
});

test('a title with a NUL in it is cued without it', async () => {
  const desk = createSocket('udp4');
  await once(desk.bind(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void desk.close());
  const plan = planOf([{ ...newBlock('heading'), title: 'Wel\0come' }]);
  await show.operator.send({ type: 'goHome' });
  await show.operator.send({ type: 'save', kind: 'workshop-setup', id: 'current', data: { plan } });
  await show.operator.send({ type: 'setUp', activity: 'workshop' });
  await show.go();
  await configure({ sendsCues: true, cueHost: '127.0.0.1', cuePort: desk.address().port });
  const heard = once(desk, 'message');
  await show.go();
  expect(String((await heard)[0])).toMatch(/cue\/block-start.*Welcome/);
  expect(show.operator.view.status.alerts).toEqual([]);
});

test.each([
  ['a cue', ({ stage }, listener) => stage.onCue(listener)],
  ['the views', ({ stage }, listener) => stage.onPublish(listener)],
  ['the library', ({ stage }, listener) => stage.library.onChange(listener)],
])('a fault in a part that follows %s is told, and fails no press', async (_, listen) => {
  const heard = [];
  listen(show, () => {
    throw new Error('Out of order');
  });
  listen(show, (news) => heard.push(news));
  await show.go();
  expect(await show.operator.send({ type: 'changeSettings', changes: { hidesPrivateNotes: true } })).toEqual({});
  expect(transport().go).toBe('End scene I');
  expect(heard).not.toEqual([]);
  expect(show.operator.view.status.alerts).toEqual([expect.stringContaining('Out of order')]);
});

describe('HTTP', () => {
  async function call(path, token = show.operator.view.status.control.token) {
    const response = await fetch(`http://127.0.0.1:${control.httpPort}${path}`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}` },
    });
    return [response.status, await response.json()];
  }

  test('does each action and answers with where things stand', async () => {
    expect(await call('/go')).toEqual([
      200,
      { ok: true, go: 'End scene I', held: false, blackout: false, title: 'Scene I', clock: '1:00' },
    ]);
    expect(await call('/go')).toEqual([409, { ok: false, reason: 'A second GO so soon was ignored.' }]);
    expect((await call('/time?value=30'))[1].clock).toBe('1:30');
    expect((await call('/undo'))[1].clock).toBe('1:00');
    expect((await call('/blackout?value=on'))[1].blackout).toBe(true);
    await call('/message?value=Louder%2C+please');
    expect(show.audience.view.message).toBe('Louder, please');
    expect((await call('/hold'))[1].go).toBe('Resume');
    expect([(await call('/time?value=soon'))[1].reason, (await call('/dance'))[0]]).toEqual([
      'time takes seconds, from -3600 to 3600.',
      404,
    ]);
  });

  test('lists the offers that need no answer, and takes one by its id', async () => {
    await show.operator.send({ type: 'setUp', activity: 'raven' });
    await show.go(2);
    const [, { offers }] = await call('/status');
    expect(offers).toContainEqual({ id: 'raven.appear', label: 'The Raven appears' });
    expect(offers.map(({ id }) => id)).not.toContain('raven.death');
    expect((await call('/offer?value=raven.appear'))[0]).toBe(200);
    expect(transport().undo).toBe('The Raven Lord appears');
    expect([await call('/offer?value=raven.fly'), await call('/offer')]).toEqual([
      [409, { ok: false, reason: 'That is no longer on offer. Look again.' }],
      [409, { ok: false, reason: 'offer takes an id, as listed by /status.' }],
    ]);
  });

  test('needs the token, and limits guesses and rate', async () => {
    const statuses = async (count, ...args) => {
      const seen = [];
      while (seen.length < count) seen.push((await call(...args))[0]);
      return seen;
    };
    expect((await statuses(21, '/status')).slice(-2)).toEqual([200, 429]);
    expect((await statuses(11, '/go', 'guess')).slice(-2)).toEqual([401, 429]);
    expect(transport().go).toBe('Signal the wrap');
  });
});

test('a busy port is a message, and the show goes on', async () => {
  const [busyTcp, busyUdp] = [await occupyPort(), createSocket('udp4')];
  await once(busyUdp.bind(0, '127.0.0.1'), 'listening');
  await configure({ httpPort: busyTcp.port, oscPort: busyUdp.address().port });
  expect(show.operator.view.status.alerts).toEqual(
    ['OSC', 'HTTP'].map((what) => expect.stringMatching(`by ${what} is off: port \\d+ is in use`)),
  );
  await show.go();
  expect(transport().go).toBe('End scene I');
  await configure({ httpPort: await freePort(), oscPort: await freePort() });
  expect(show.operator.view.status.alerts).toEqual([]);
  busyUdp.close();
  await busyTcp.release();
});
