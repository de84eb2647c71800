import { once } from 'node:events';
import { createServer } from 'node:net';
import { WebSocket } from 'ws';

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

/** Opens the link that the page at `address` would. Resolves once it has a view or has been closed. */
export async function dial(address, { query = {}, headers = {} } = {}) {
  const url = new URL(address);
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
  const socket = new WebSocket(`ws://${url.host}/link${url.search}`, { headers });
  const link = { socket, heard: [], view: null };
  const waiting = new Map();
  link.closed = new Promise((resolve) =>
    socket.on('close', (code, reason) => resolve({ code, reason: String(reason) })),
  );
  link.sendText = (text, id = '') => {
    socket.send(text);
    return new Promise((resolve) => waiting.set(id, resolve));
  };
  link.send = (command, extra = {}) => {
    const request = { id: `${process.pid}-${requests++}`, command, ...extra };
    return link.sendText(JSON.stringify(request), request.id);
  };
  const viewed = new Promise((resolve, reject) => {
    socket.on('error', reject).on('message', (data) => {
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
