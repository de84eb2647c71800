import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';
import { test as base, expect } from '@playwright/test';
import { fromBuffer, toBuffer } from 'osc-min';
import { WebSocket } from 'ws';
import { DEFAULT_SETTINGS } from '../../../shared/documents/settings';
import { pick } from '../../support/pick';
import { errorLogIn, scratchFolder } from '../../support/scratch';
import { startHost } from '../../support/serve';
import { dial, freePort } from '../../support/sockets';
import { isLong, newDice } from '../length';
import { malformedText, noise } from '../rubbish';

const LOOPBACK = '127.0.0.1';
const MB = 1024 * 1024;
const ROUNDS = isLong ? 12 : 1;
const CAPS = { heapMb: 128, residentMb: 350, answerMs: 5000 };

const inTime = (promise) =>
  Promise.race([
    promise,
    pause(CAPS.answerMs, null, { ref: false }).then(() => Promise.reject(new Error('Too slow.'))),
  ]);
const times = (count, make) => Array.from({ length: count }, make);
const answersTo = (link) => link.heard.filter(({ type }) => type === 'answer');
const reasons = (link) =>
  answersTo(link)
    .map(({ ruling }) => ruling?.reason)
    .join('\n');

/** A host with every link open, a run on, and a capped heap. `rounds` checks after each that the show goes on. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern to learn what a fixture needs
  host: async ({}, use) => {
    const folder = scratchFolder();
    const server = await startHost(folder, {
      command: [process.execPath, `--max-old-space-size=${CAPS.heapMb}`, 'out/cli.cjs'],
    });
    try {
      const [operator, audience] = await Promise.all([dial(server.operatorUrl), dial(server.audienceUrl)]);
      const control = {
        ...DEFAULT_SETTINGS.control,
        isOn: true,
        oscPort: await freePort(),
        httpPort: await freePort(),
      };
      await operator.send({ type: 'changeSettings', changes: { control } });
      await operator.send({ type: 'enablePhones', address: LOOPBACK });
      await operator.send({ type: 'setUp', activity: 'cardenio' });
      await operator.send({ type: 'go' });
      const { door, control: desk } = operator.view.status;

      async function rounds(mischief) {
        const dice = newDice();
        for (let round = 0; round < ROUNDS; round++) {
          const text = `Round ${round}`;
          const [, answer] = await Promise.all([mischief(dice), inTime(operator.send({ type: 'message', text }))]);
          expect(answer.ruling).toBeUndefined();
          await expect.poll(() => audience.view.message).toBe(text);
          expect((await inTime(operator.send({ type: 'note', text }))).ruling).toBeUndefined();
          expect(operator.view).toMatchObject({ transport: { undo: null, isHeld: false }, status: { alerts: [] } });
          // Allowances come back within a second.
          if (isLong) await pause(1000);
        }
      }
      await use({ ...server, ...control, door, token: desk.token, rounds });

      const status = `/proc/${server.child.pid}/status`;
      if (existsSync(status))
        expect(/VmHWM:\s*(\d+)/.exec(readFileSync(status, 'utf8'))[1] / 1024).toBeLessThan(CAPS.residentMb);
      expect(errorLogIn(folder)).toBe('');
    } finally {
      await server.stop('SIGKILL');
    }
  },
});

async function abuseSocket(url, dice, largest) {
  const link = await dial(url);
  for (const text of times(15, () => malformedText(dice))) link.socket.write(text);
  link.socket.write(noise(dice, 500));
  link.socket.write('x'.repeat(largest + 1));
  await expect.poll(() => answersTo(link).length, { intervals: [20], timeout: CAPS.answerMs }).toBe(17);
  expect(answersTo(link).filter(({ ruling }) => ruling?.kind !== 'refused')).toEqual([]);
  expect(reasons(link)).toContain('too large');

  // It stops reading too, so that whatever it is sent piles up.
  link.socket.pause();
  for (let sent = 0; sent < 3000; sent++) link.socket.write(`{"id":"r${sent}","command":{"type":"redo"}}`);
  link.socket.resume();
  await inTime(link.closed);

  const pinger = await dial(url);
  for (let sent = 0; sent < 3000; sent++) pinger.socket.ping();
  await inTime(pinger.closed);
}

test('WebSockets: rubbish is refused, a flood is cut off, and the show goes on', ({ host }) =>
  host.rounds(async (dice) => {
    for (const url of [host.audienceUrl, host.door.join.url, host.door.remote.url, host.door.screen.url])
      await abuseSocket(url, dice, 8 * 1024);
  }));

test('the operator’s WebSocket has limits of its own', ({ host }) =>
  host.rounds((dice) => abuseSocket(host.operatorUrl, dice, 64 * MB)));

test('only the operator can make the host hold a huge message', ({ host }) => {
  const huge = Buffer.alloc(100 * MB, 'x');
  const strangers = times(3, () => new URL('/?token=wrong', host.operatorUrl));
  return host.rounds(() =>
    Promise.all(
      [...strangers, host.audienceUrl, host.door.join.url].map(async (url) => {
        const { host: where, search } = new URL(url);
        const socket = new WebSocket(`ws://${where}/link${search}`).on('error', () => {});
        // Unfinished, so that it has to be held.
        socket.once('open', () => socket.send(huge, { fin: false }, () => socket.terminate()));
        await new Promise((closed) => socket.once('close', closed));
      }),
    ),
  );
});

test('OSC: rubbish is refused, a flood is dropped, and the show goes on', async ({ host }) => {
  const socket = createSocket('udp4').unref();
  const replies = [];
  socket.on('message', (bytes) => replies.push(fromBuffer(bytes).args[0].value));
  await once(socket.bind(0, LOOPBACK), 'listening');
  const send = (bytes) => new Promise((sent) => socket.send(bytes, host.oscPort, LOOPBACK, sent));
  const redo = Buffer.from(toBuffer('/make-haste/redo').buffer);
  const bundleOf = (size) => Buffer.concat([Buffer.from('#bundle\0'), Buffer.alloc(8), Buffer.from(size, 'hex'), redo]);
  const blobOf = (size) => Buffer.concat([Buffer.from('/make-haste/time\0\0\0\0,b\0\0'), Buffer.from(size, 'hex')]);
  await host.rounds(async (dice) => {
    await send(Buffer.alloc(9000, 'x'));
    for (const size of ['fffffffc', '7fffffff', '00000000'])
      await Promise.all([send(bundleOf(size)), send(blobOf(size))]);
    for (let sent = 0; sent < 10; sent++) await send(noise(dice, dice.between(0, 100)));
    await expect.poll(() => replies.splice(0).join(), { intervals: [50] }).toContain('too large');
    for (let sent = 0; sent < 5000; sent++) await send(redo);
  });
  socket.close();
  expect(replies.length).toBeLessThan(100);
});

/** Sends these bytes as they are, and resolves with the status of the reply, or 0 if it is hung up on. */
function statusFor(port, bytes) {
  return new Promise((resolve) => {
    const socket = connect(port, LOOPBACK, () => socket.write(bytes));
    socket.on('error', () => {}).once('close', () => resolve(0));
    socket.once('data', (reply) => resolve(Number(String(reply).split(' ')[1]), socket.destroy()));
  });
}

test('HTTP: rubbish is refused on every port, a flood is slowed, and the show goes on', ({ host }) => {
  const asset = `/assets/${readdirSync('out/pages/assets')[0]}`;
  const get = (path, ...headers) => [`GET ${path} HTTP/1.1`, `Host: ${LOOPBACK}`, ...headers, '', ''].join('\r\n');
  const ports = [host.httpPort, ...[host.operatorUrl, host.door.join.url].map((url) => new URL(url).port)];
  const bearer = `Authorization: Bearer ${host.token}`;
  return host.rounds(async (dice) => {
    const requests = [
      Buffer.concat([noise(dice, 300), Buffer.from('\r\n\r\n')]),
      get(`/${'x'.repeat(MB)}`),
      get('/assets/%E0%A4%A', bearer),
      get('/assets/../../cli.cjs', bearer),
      get('/time?value=%00', bearer),
      get('/link', bearer, 'Connection: Upgrade', 'Upgrade: websocket'),
      get('/x', bearer, `Content-Length: ${8 * MB}`) + 'x'.repeat(8 * MB),
    ];
    for (const port of ports) {
      for (const request of requests)
        expect([0, 400, 401, 404, 409, 429, 431]).toContain(await inTime(statusFor(port, request)));
      for (const range of ['9-2', '-', 'x', `${2 ** 60}-`])
        expect(await inTime(statusFor(port, get(asset, bearer, `Range: bytes=${range}`)))).toBeGreaterThan(0);
    }
    const flood = times(300, () => statusFor(pick(dice, [host.httpPort, ...ports]), get('/status', bearer)));
    expect(await inTime(Promise.all(flood))).toContain(429);
  });
});
