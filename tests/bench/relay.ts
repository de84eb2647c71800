import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { dial } from '../support/sockets';

/** Starts browser mode's floor, and gives its address to `measure`. */
export async function withBareRelay(measure) {
  const child = spawn(process.execPath, ['tests/bench/floor/relay.cjs']);
  try {
    return await measure(String(await once(child.stdout, 'data')).trim());
  } finally {
    child.kill();
  }
}

/** `measure` is also given a way to send a message to all. */
export const withRelay = (measure) =>
  withBareRelay(async (url) => {
    const { socket } = await dial(url);
    return measure(url, (message) => socket.send(JSON.stringify(message)));
  });
