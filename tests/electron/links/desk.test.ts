import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { fromBuffer, toBuffer } from 'osc-min';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { newBlock, numbered } from '../../../shared/activities/workshop/plan/blocks';
import { TWO_TEAMS } from '../../../shared/show/score';
import { openBareStage, PRESSES_TO_SCENE_ONE } from '../../support/bare-stage';
import { freePort } from '../../support/sockets';

let show = null;
let control = null;
let desk = null;

beforeEach(async () => {
  show = await openBareStage();
  desk = createSocket('udp4');
  await once(desk.bind(0, '127.0.0.1'), 'listening');
  const ports = { oscPort: await freePort(), httpPort: await freePort(), cuePort: desk.address().port };
  control = { ...show.operator.view.settings.control, ...ports, isOn: true };
  await show.operator.send({ type: 'changeSettings', changes: { control } });
  await show.control.settled();
});
afterEach(() => {
  desk.close();
  return show.close();
});

async function http(path) {
  const headers = { authorization: `Bearer ${show.operator.view.status.control.token}` };
  return (await fetch(`http://127.0.0.1:${control.httpPort}${path}`, { headers })).json();
}

const sendBytes = (bytes) => desk.send(bytes, control.oscPort, '127.0.0.1');
const osc = (name, ...args) => sendBytes(toBuffer({ address: `/make-haste/${name}`, args }));
const heard = async () => fromBuffer((await once(desk, 'message'))[0]);
const eventually = (check) => vi.waitFor(check, 10_000);

async function beginPlan() {
  const blocks = numbered(['Hello', 'Mirror', '2', 'Mirror'].map((title) => ({ ...newBlock('talk', 300), title })));
  const plan = { name: 'Tuesday', startTime: null, finishTime: null, blocks };
  await show.operator.send({ type: 'save', kind: 'workshop-setup', id: 'current', data: { plan } });
  await show.operator.send({ type: 'setUp', activity: 'workshop' });
  await show.go(2);
}

test('a timer starts from the home screen, and leaves the saved set-up alone', async () => {
  expect(await http('/timer?value=90')).toMatchObject({ ok: true, title: 'Timer', clock: '1:30' });
  await show.operator.send({ type: 'setUp', activity: 'workshop' });
  expect(show.operator.view.place.setup.runs).toBe('plan');
  expect((await http('/timer?value=soon')).reason).toBe('timer takes seconds, from 1 to 86400.');
});

test('a timer cuts into a plan, which then goes on', async () => {
  await beginPlan();
  expect(await http('/timer?value=90')).toMatchObject({ title: 'Timer', clock: '1:30' });
  expect((await http('/status')).next).toContain('Hello');
});

test('a timer runs beside a game, stops for a Hold, rings once and goes', async () => {
  await show.go(PRESSES_TO_SCENE_ONE);
  expect(await http('/timer?value=9')).toMatchObject({ title: 'Scene I', clock: '0:09' });
  await http('/hold');
  show.clock.advance(10_000);
  await show.go();
  show.clock.advance(8999);
  expect(show.audience.view.sideTimer.length).toBe(9000);
  const before = show.sounds.length;
  show.clock.advance(1);
  expect([show.audience.view.sideTimer, show.sounds.slice(before)]).toEqual([undefined, ['end']]);
  await http('/timer?value=9');
  await http('/timer');
  expect(show.audience.view.sideTimer).toBeUndefined();
});

test('a block starts by its title or its number', async () => {
  await beginPlan();
  expect((await http('/block?value=mirror')).title).toBe('Mirror');
  expect((await http('/block?value=2')).title).toBe('2');
  expect((await http('/block?value=1')).reason).toBe('“Hello” has been opened already. Undo goes back to it.');
  expect((await http('/block?value=Tea')).reason).toBe('There is no block “Tea” in what is running.');
  osc('block/4', 1);
  await eventually(() => expect(show.operator.view.transport.undo).toBe('Jump to Mirror'));
});

test('a structure’s beat starts as a block does', async () => {
  await show.operator.send({ type: 'setUp', activity: 'structures' });
  await show.go();
  await http('/block?value=2A');
  expect(show.operator.view.transport.undo).toBe('Jump to 2A');
});

test('a desk keeps the score, and plays the pad', async () => {
  expect((await http('/status')).score).toBeNull();
  const data = { show: { hasAudience: true, score: TWO_TEAMS } };
  await show.operator.send({ type: 'save', kind: 'cardenio-setup', id: 'current', data });
  await show.go(PRESSES_TO_SCENE_ONE);
  await http('/score?value=blues&points=5');
  osc('score', 2, -2);
  osc('score/1', 1);
  osc('score/1', 0);
  osc('board', 1);
  await eventually(() => expect(show.audience.view.card).toBe('score'));
  expect((await http('/status')).score).toMatchObject([
    { name: 'Reds', points: 1 },
    { name: 'Blues', points: 3 },
  ]);
  expect((await http('/score?value=1&points=many')).reason).toMatch('score takes a team’s number or name');
  const before = show.operator.heard.length;
  for (const path of ['/pad?value=3', '/fade']) expect((await http(path)).ok).toBe(true);
  expect(show.operator.heard.slice(before).map(({ type }) => type)).toContain('sounds');
  expect((await http('/pad?value=11')).reason).toMatch('1 to 10');
  expect((await http('/blackout-line')).blackout).toBe(true);
});

test('only text is a message', async () => {
  osc('message', { type: 'symbol', value: 'Louder' });
  for (const value of [1, 0]) {
    osc('message', value);
    expect((await heard()).args[0].value).toBe('Only text is a message.');
  }
  expect(show.audience.view.message).toBe('Louder');
  osc('message', { type: 'null' });
  await eventually(() => expect(show.audience.view.message).toBeNull());
});

test('OSC takes no type tags, an impulse, a double and a long, and a release does nothing', async () => {
  osc('timer', { type: 'double', value: 90 });
  osc('timer', { type: 'double', value: 0 });
  osc('time', { type: 'bigint', value: 30n });
  osc('blackout', { type: 'bang' });
  sendBytes('/make-haste/hold\0\0\0\0');
  await eventually(() => expect(show.audience.view).toMatchObject({ isBlackout: true, isHeld: true }));
  expect((await http('/status')).clock).toBe('2:00');
});

test('cues go out in QLab’s own form', async () => {
  await show.go(PRESSES_TO_SCENE_ONE);
  const changes = { control: { ...control, sendsCues: true, usesQlabForm: true } };
  await show.operator.send({ type: 'changeSettings', changes });
  await show.control.settled();
  const cue = heard();
  await show.go();
  expect(await cue).toMatchObject({ address: '/cue/wrap/start', args: [] });
});

test('a POST may give its value in its body, as Companion does', async () => {
  async function post(path, body) {
    const headers = { authorization: `Bearer ${show.operator.view.status.control.token}` };
    return (await fetch(`http://127.0.0.1:${control.httpPort}${path}`, { method: 'POST', headers, body })).json();
  }
  for (const body of ['{"value":1}', '{"value":true}', 'value=on'])
    expect((await post('/blackout', body)).blackout).toBe(true);
  expect((await post('/blackout', '{"value":')).reason).toContain('That body cannot be read');
  expect((await post('/blackout', 'x'.repeat(9000))).reason).toContain('too large');
  expect((await post('/blackout?value=0', '{"value":1}')).blackout).toBe(false);
  expect((await post('/blackout', '{}')).blackout).toBe(true);
});

test('a team whose name is a number is scored by it, and too many points are refused in plain words', async () => {
  const teams = TWO_TEAMS.teams.map((team, place) => ({ ...team, name: ['1984', '1'][place] }));
  const data = { show: { hasAudience: true, score: { ...TWO_TEAMS, teams } } };
  await show.operator.send({ type: 'save', kind: 'cardenio-setup', id: 'current', data });
  await show.go(PRESSES_TO_SCENE_ONE);
  for (const path of ['/score?value=1984&points=2', '/score?value=1']) await http(path);
  expect((await http('/status')).score.map(({ points }) => points)).toEqual([3, 0]);
  expect((await http('/score?value=1&points=1000')).reason).toBe('score takes points from -999 to 999.');
});
