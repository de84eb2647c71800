import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { WebSocket } from 'ws';

const hasStopped = (child) => child.exitCode !== null || child.signalCode !== null;

export async function stopProcess(child, signal = 'SIGTERM') {
  if (hasStopped(child)) return;
  const exited = once(child, 'exit');
  child.kill(signal);
  await exited;
}

/** Resolves with the match once the process has printed it, and rejects with all that it said if it ends first. */
export function printed(child, pattern) {
  let said = '';
  return new Promise((found, failed) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => {
        said += text;
        if (pattern.test(said)) found(pattern.exec(said));
      });
    }
    child.once('error', failed).once('close', (code) => failed(new Error(`It ended with ${code}: ${said}`)));
  });
}

/** `make-haste serve` in a process of its own, on loopback. `command` is the program and its first arguments. */
export function spawnServe(folder, { command = [process.execPath, resolve('out/cli.cjs')], cwd } = {}) {
  const [program, ...args] = command;
  const env = { ...process.env, MAKE_HASTE_DATA: folder };
  return spawn(program, [...args, 'serve', '--port', '0', '--no-open'], { cwd, env });
}

export async function serve(folder, options) {
  const child = spawnServe(folder, options);
  const [, operatorUrl, audienceUrl] = await printed(child, /Operator: (\S+)\nAudience: (\S+)\n/);
  return { child, operatorUrl, audienceUrl, stop: (signal) => stopProcess(child, signal) };
}

/** The WebSocket that the page at this address would open. */
export function socketFor(pageUrl) {
  const { host, search } = new URL(pageUrl);
  return new WebSocket(`ws://${host}/link${search}`).on('error', () => {});
}

let requests = 0;

/** Stands where a page would. `send` resolves with the answer, or with null once the link has gone. */
export async function dial(pageUrl) {
  const socket = socketFor(pageUrl);
  const waiting = new Map();
  const link = {
    socket,
    view: null,
    documents: [],
    answers: [],
    closed: new Promise((done) => socket.once('close', done)),
    send(command) {
      const id = `request-${requests++}`;
      socket.send(JSON.stringify({ id, command }), () => {});
      return Promise.race([new Promise((answer) => waiting.set(id, answer)), link.closed.then(() => null)]);
    },
  };
  await new Promise((ready, failed) => {
    socket.once('close', (code, reason) => failed(new Error(`The link closed with ${code}: ${reason}`)));
    socket.on('message', (text) => {
      const message = JSON.parse(text);
      if (message.type === 'library' && message.isWhole) link.documents = message.documents;
      if (message.type === 'answer') (waiting.get(message.id) ?? ((answer) => link.answers.push(answer)))(message);
      if (message.type === 'view') ready(Object.assign(link, { view: message.view }));
    });
  });
  return link;
}
