import { setTimeout as pause } from 'node:timers/promises';
import { serve } from '../support/serve';
import { dial } from '../support/sockets';
import { withRelay } from './relay';
import { median, overFloor, percentile, processorMs, repeat, stamp } from './sums';

const REJOININGS = 5;

export const servePhones = () => serve(['--port', '0', '--phones', '--host', '127.0.0.1']);

export async function inWrap(app) {
  const operator = await dial(app.urls.operator);
  await repeat(5, () => operator.send({ type: 'go' }).then(() => pause(420)));
  await operator.send({ type: 'addTime', seconds: 600 });
  return operator;
}

/** Seats a crowd, and plays as far as the first scene. */
export async function seatCrowd(app, size) {
  // `dial` seals a link only if its address has the code after a #.
  if (!new URL(app.urls.join).hash) throw new Error('The phones’ links would not be encrypted.');
  const phones = await repeat(size, async (number) => {
    const phone = await dial(app.urls.join);
    const { result: token } = await phone.send({ type: 'joinAs', name: `Player number ${number}` });
    return { socket: phone.socket, heard: phone.heard, token };
  });
  const operator = await inWrap(app);
  await operator.send({ type: 'undo' });
  return { phones, operator };
}

export const nextView = ({ socket }) =>
  new Promise((resolve) => {
    const listen = (data) => data.includes('{"type":"view"') && resolve(socket.off('opened', listen));
    socket.on('opened', listen);
  });

export async function crowdCueMs({ phones, operator }) {
  const times = await repeat(100, async (number) => {
    await pause(220);
    const heard = phones.map(nextView);
    const at = stamp();
    void operator.send({ type: number % 2 ? 'undo' : 'go' });
    await Promise.all(heard);
    return stamp() - at;
  });
  return percentile(times, 0.95);
}

/** The same cues from the floor, which sends everyone the last two views that one of these phones had. */
export function floorCrowdCueMs({ phones }) {
  const [go, undo] = phones[0].heard.filter(({ type }) => type === 'view').slice(-2);
  return withRelay(async (url, send) =>
    crowdCueMs({
      phones: await repeat(phones.length, () => dial(url)),
      operator: { send: ({ type }) => send({ go, undo }[type]) },
    }),
  );
}

/** The host's processor time, from the dialling until every phone has its view and the console lists them all. */
async function rejoinMs(app, { phones, operator }) {
  const untilAwake = async (count) => {
    while (operator.view.status.door.seats.filter(({ isConnected }) => isConnected).length !== count) await pause(10);
  };
  let links = phones;
  const costs = await repeat(REJOININGS, async () => {
    for (const { socket } of links) socket.terminate();
    await untilAwake(0);
    await pause(300);
    const before = processorMs(app.child.pid);
    links = await Promise.all(phones.map(({ token }) => dial(app.urls.join, { query: { seat: token } })));
    await untilAwake(phones.length);
    return processorMs(app.child.pid) - before;
  });
  return median(costs);
}

export async function measureCrowd() {
  const [few, many] = [await servePhones(), await servePhones()];
  try {
    const rejoin20Ms = await rejoinMs(few, await seatCrowd(few, 20));
    const crowd = await seatCrowd(many, 200);
    const cues = overFloor('crowd200Cue', await crowdCueMs(crowd), await floorCrowdCueMs(crowd));
    const rejoin200Ms = await rejoinMs(many, crowd);
    return { rejoinRatio: rejoin200Ms / rejoin20Ms, ...cues, rejoin20Ms, rejoin200Ms };
  } finally {
    await Promise.all([few.stop(), many.stop()]);
  }
}
