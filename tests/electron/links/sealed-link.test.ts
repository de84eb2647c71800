import { once } from 'node:events';
import { afterEach, beforeEach, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { openBareStage } from '../../support/bare-stage';
import { recordTraffic } from '../../support/checks/recorder';
import { dial } from '../../support/sockets';

let show = null;
const door = () => show.stage.status.door;

beforeEach(async () => {
  show = await openBareStage();
  await show.phones.open('127.0.0.1');
});
afterEach(() => show.close());

/** Answers the greeting with these frames, and resolves with all that came after it, once it has been hung up on. */
async function answerWith(...frames) {
  const socket = new WebSocket(`ws://${new URL(door().join.url).host}/link`);
  await once(socket, 'message');
  const heard = [];
  socket.on('message', (frame) => heard.push(frame));
  for (const frame of frames) socket.send(frame);
  await once(socket, 'close');
  return heard;
}

test('a plain link is refused, even with the right code and on loopback', async () => {
  const { url, code } = door().remote;
  const plain = await dial(url.replace('#', '?'));
  expect([plain.heard, (await plain.closed).reason]).toEqual([[], 'This page is out of date. Reload it.']);
  for (const rubbish of [JSON.stringify({ code }), 'ping', '', Buffer.alloc(32), Buffer.alloc(304)])
    expect(await answerWith(rubbish)).toEqual([]);
});

test('what was recorded does nothing when it is sent again, on a new link or on the same one', async () => {
  const recorder = await recordTraffic(door().remote.url);
  onTestFinished(recorder.close);
  const remote = await dial(recorder.via(door().remote.url));
  await remote.send({ type: 'message', text: 'Places' });
  expect(show.audience.view.message).toBe('Places');
  await show.operator.send({ type: 'message', text: 'Later' });
  const [{ up }] = recorder.links();
  expect(up).toHaveLength(2);

  expect(await answerWith(...up)).toEqual([]);
  remote.socket.send(up[1]);
  await remote.closed;
  expect(show.audience.view.message).toBe('Later');
});
