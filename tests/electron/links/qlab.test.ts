import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { fromBuffer, toBuffer } from 'osc-min';
import { afterEach, beforeEach, expect, onTestFinished, test } from 'vitest';
import { openBareStage, PRESSES_TO_SCENE_ONE } from '../../support/bare-stage';

const PASSCODE = '6997';
let show = null;
let qlab = null;
let started = [];

/** A new QLab 5 workspace: it denies a sender until it has given the passcode, and replies to port 53001. */
async function standInForQlab() {
  const socket = createSocket('udp4');
  const [allowed, replyPorts] = [new Set(), new Map()];
  socket.on('message', (bytes, { port }) => {
    const { address, args } = fromBuffer(bytes);
    const given = args[0]?.value;
    function reply(body) {
      const to = replyPorts.get(port) ?? 53001;
      // Port 53001 may be another test's.
      if (to === port)
        socket.send(toBuffer({ address: `/reply${address}`, args: [JSON.stringify(body)] }), to, '127.0.0.1');
    }
    if (address === '/udpReplyPort') replyPorts.set(port, given);
    else if (address !== '/connect') allowed.has(port) ? started.push(address) : reply({ status: 'denied' });
    else if (given === PASSCODE) allowed.add(port) && reply({ status: 'ok', data: 'ok:view|edit|control' });
    else reply({ status: 'ok', data: given ? 'badpass' : 'ok:' });
  });
  await once(socket.bind(0, '127.0.0.1'), 'listening');
  return socket;
}

async function configure(qlabPasscode) {
  const cues = { sendsCues: true, usesQlabForm: true, cuePort: qlab.address().port, qlabPasscode };
  const control = { ...show.operator.view.settings.control, ...cues };
  await show.operator.send({ type: 'changeSettings', changes: { control } });
  await show.control.settled();
}

const testCue = async () => (await show.operator.send({ type: 'sendTestCue' })).ruling;
const alerts = () => show.operator.view.status.alerts;

beforeEach(async () => {
  show = await openBareStage();
  qlab = await standInForQlab();
  started = [];
});
afterEach(() => {
  qlab.close();
  return show.close();
});

test('with its passcode, a cue starts', async () => {
  await show.go(PRESSES_TO_SCENE_ONE);
  await configure(PASSCODE);
  await show.go();
  await expect.poll(() => started).toEqual(['/cue/wrap/start']);
  expect(alerts()).toEqual([]);
});

test('a wrong passcode is told once, in mid-run, and the warning goes with its cure', async () => {
  await show.go(PRESSES_TO_SCENE_ONE);
  await configure('1234');
  await show.go();
  await expect.poll(alerts).toEqual([expect.stringContaining('refused the passcode')]);
  await configure(PASSCODE);
  expect(alerts()).toEqual([]);
});

test.each([false, true])('a test cue says what QLab allows (its reply port is taken: %s)', async (isTaken) => {
  const other = createSocket('udp4').on('error', () => {});
  onTestFinished(() => other.close());
  if (isTaken) await once(other.bind(53001, '127.0.0.1'), 'listening').catch(() => {});
  expect((await testCue()).reason).toContain('Cues are not being sent');
  await configure('');
  expect(await testCue()).toEqual({ kind: 'refused', reason: expect.stringContaining('type a passcode') });
  await configure(PASSCODE);
  expect(await testCue()).toEqual({ kind: 'advice', reason: expect.stringContaining('QLab allows cues') });
  await expect.poll(() => started).toEqual(['/cue/test/start']);
});
