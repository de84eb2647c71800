import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { WebSocket } from 'ws';
import { keyPairFrom } from '../../shared/protocol/key-pair';
import { sayHello } from '../../shared/protocol/sealed';

export async function occupyPort(port = 0) {
  const server = createServer();
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return { port: server.address().port, release: () => new Promise((done) => server.close(done)) };
}

export async function freePort() {
  const { port, release } = await occupyPort();
  await release();
  return port;
}

let requests = 0;

export const keyPair = (secret = randomBytes(32)) => keyPairFrom(secret);

/** A socket to the phones' server, which makes the handshake. `write` sends a message, and each that comes is an `opened` event. */
function sealedSocket(host, hello, headers) {
  const socket = new WebSocket(`ws://${host}/link`, { headers });
  const own = keyPair();
  return socket.once('message', (greeting) => {
    const { frame, channel } = sayHello(own, greeting, hello);
    socket.send(frame);
    socket.write = (message) => socket.send(channel.seal(message));
    socket.on('message', (sealed) => socket.emit('opened', Buffer.from(channel.open(sealed))));
  });
}

function plainSocket(host, query, headers) {
  const socket = new WebSocket(`ws://${host}/link?${query}`, { headers });
  socket.write = socket.send;
  return socket.on('message', (data) => socket.emit('opened', data));
}

/** The socket that the page at `address` would open: sealed if there is a code after its #. `query` adds to its credentials. */
function socketFor(address, query, headers) {
  const { host, search, hash } = new URL(address);
  const said = { ...Object.fromEntries(new URLSearchParams(hash.slice(1) || search)), ...query };
  return hash ? sealedSocket(host, said, headers) : plainSocket(host, new URLSearchParams(said), headers);
}

/** A file, asked for as an extra screen would. Null if it is refused. */
export async function sealedFile(address, picture, query = {}) {
  const parts = [];
  await once(
    socketFor(address, { ...query, picture }).on('opened', (part) => parts.push(part)),
    'close',
  );
  return parts.length > 0 ? { type: String(parts[0]), bytes: Buffer.concat(parts.slice(1)) } : null;
}

/** Opens the link that the page at `address` would. Resolves once it has a view or has been closed. */
export async function dial(address, { query = {}, headers = {} } = {}) {
  const socket = socketFor(address, query, headers);
  const link = { socket, heard: [], view: null };
  const waiting = new Map();
  link.closed = new Promise((resolve) =>
    socket.on('close', (code, reason) => resolve({ code, reason: String(reason) })),
  );
  link.sendText = (text, id = '') => {
    socket.write(text);
    return new Promise((resolve) => waiting.set(id, resolve));
  };
  link.send = (command, extra = {}) => {
    const request = { id: `${process.pid}-${requests++}`, command, ...extra };
    return link.sendText(JSON.stringify(request), request.id);
  };
  const viewed = new Promise((resolve, reject) => {
    socket.on('error', reject).on('opened', (data) => {
      const message = JSON.parse(data);
      link.heard.push(message);
      if (message.type === 'answer') waiting.get(message.id)?.(message);
      if (message.type !== 'view') return;
      link.view = message.view;
      resolve();
    });
  });
  await Promise.race([viewed, link.closed]);
  return link;
}
