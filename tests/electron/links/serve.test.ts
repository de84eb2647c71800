import { get } from 'node:http';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { serve } from '../../support/serve';
import { dial, occupyPort } from '../../support/sockets';

let app = null;
beforeAll(async () => {
  app = await serve(['--port', '0', '--phones', '--host', '127.0.0.1']);
});
afterAll(() => app.stop());

const statusOf = (url, headers) =>
  new Promise((resolve) => get(url, { headers }, (response) => resolve(response.resume().statusCode)));

test('prints its addresses, a line each, on loopback', () => {
  const address = String.raw`http://127\.0\.0\.1:\d+/\S*`;
  expect(app.output).toMatch(
    new RegExp(`^Operator: ${address}token=[\\w-]{24}\nAudience: ${address}\nJoin: ${address}\n$`),
  );
});

test('the role comes from the token, and no token gets nothing', async () => {
  const [operator, audience, stranger] = await Promise.all([
    dial(app.urls.operator),
    dial(app.urls.audience),
    dial(app.urls.operator, { query: { token: 'guess' } }),
  ]);
  expect([operator.view.place.at, audience.view.place, stranger.heard]).toEqual(['home', undefined, []]);
  expect((await stranger.closed).reason).toBe('noToken');
});

test('another Host or Origin is refused, even with the token', async () => {
  expect([await statusOf(app.urls.operator, {}), await statusOf(app.urls.operator, { host: 'rebound.test' })]).toEqual([
    200, 403,
  ]);
  await expect(dial(app.urls.operator, { headers: { origin: 'http://elsewhere.test' } })).rejects.toThrow('403');
  await expect(
    dial(app.urls.operator, { headers: { host: 'rebound.test', origin: 'http://rebound.test' } }),
  ).rejects.toThrow('403');
});

test('the phones’ port offers neither the operator’s page, nor the operator’s role, nor any other file', async () => {
  const { port } = new URL(app.urls.join);
  const paths = [
    '/',
    '/operator.html',
    '/operator',
    '/assets/../operator.html',
    '/assets/..%2foperator.html',
    '/assets/%2e%2e/%2e%2e/cli.cjs',
    '//',
  ];
  const statuses = await Promise.all(
    paths.map(
      (path) =>
        new Promise((resolve) =>
          get({ host: '127.0.0.1', port, path }, (response) => resolve(response.resume().statusCode)),
        ),
    ),
  );
  expect(statuses).toEqual([200, 404, 404, 404, 404, 404, 200]);
  const token = new URL(app.urls.operator).searchParams.get('token');
  expect((await dial(app.urls.join, { query: { token, code: token, seat: token } })).heard).toEqual([]);
});

test('a second copy on the same data says so and stops', async () => {
  const second = await serve(['--port', '0'], app.folder);
  expect([await second.exited, second.errors]).toEqual([
    [1, null],
    expect.stringMatching(/^Make Haste is already running/),
  ]);
});

test('a busy or nonsensical port is one clear line', async () => {
  const busy = await occupyPort();
  const [taken, nonsense] = [await serve(['--port', String(busy.port)]), await serve(['--port', 'loud'])];
  await busy.release();
  expect(taken.errors).toMatch(/^Port \d+ is in use by another program\..*\n$/);
  expect(nonsense.errors).toBe('--port takes a number from 0 to 65535, not “loud”.\n');
});
