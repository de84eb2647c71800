import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { Receiver } from 'ws';

/** The WebSocket messages after an HTTP head. A page masks its own, which hides them from a search and from nobody else. */
function messagesIn(bytes, isFromPage) {
  const messages = [];
  new Receiver({ isServer: isFromPage, allowSynchronousEvents: true })
    .on('message', (message) => messages.push(message))
    .write(bytes.subarray(bytes.indexOf('\r\n\r\n') + 4));
  return messages;
}

/** A relay on loopback, in front of the server at `address`, that keeps every byte. */
export async function recordTraffic(address) {
  const { port } = new URL(address);
  const calls = [];
  const sockets = [];
  const server = createServer((page) => {
    const host = connect(port, '127.0.0.1');
    const call = { up: [], down: [] };
    calls.push(call);
    for (const [from, to, kept] of [
      [page, host, call.up],
      [host, page, call.down],
    ]) {
      sockets.push(from);
      from.on('data', (bytes) => kept.push(bytes)).on('error', () => to.destroy());
      from.pipe(to);
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const links = () =>
    calls
      .map(({ up, down }) => [Buffer.concat(up), Buffer.concat(down)])
      .filter(([up]) => up.includes('GET /link'))
      .map(([up, down]) => ({ up: messagesIn(up, true), down: messagesIn(down, false) }));
  const cut = () => sockets.splice(0).map((socket) => socket.destroy());
  return {
    via: (url) => url.replace(`:${port}`, `:${server.address().port}`),
    links,
    /** Every byte, and every message unmasked. */
    everything: () => Buffer.concat([...calls, ...links()].flatMap(({ up, down }) => [...up, ...down])),
    cut,
    close() {
      cut();
      server.close();
    },
  };
}
