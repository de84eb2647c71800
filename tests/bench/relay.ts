import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { dial } from '../support/sockets';

/** Measures against browser mode's floor. `measure` is given its address, and a way to send a message to all. */
export async function withRelay(measure) {
  const child = spawn(process.execPath, ['tests/bench/floor/relay.cjs']);
  try {
    const url = String(await once(child.stdout, 'data')).trim();
    const { socket } = await dial(url);
    return await measure(url, (message) => socket.send(JSON.stringify(message)));
  } finally {
    child.kill();
  }
}
