import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, realpathSync, rmdirSync, rmSync } from 'node:fs';
import { connect, createServer, type Server } from 'node:net';
import { basename, dirname, join } from 'node:path';
import { t } from '../../shared/words/words';

const inUse = (folder: string): Error =>
  new Error(
    t('Make Haste is already running with the data in {folder}. Use that copy, or close it first.', { folder }),
  );

/** The folder may not exist yet, and may be reached through a link. */
function canonical(path: string): string {
  return existsSync(path) || path === dirname(path)
    ? realpathSync.native(path)
    : join(canonical(dirname(path)), basename(path));
}

const nameOf = (folder: string): string =>
  `make-haste-${createHash('sha256').update(canonical(folder)).digest('hex').slice(0, 20)}`;

/** Where the copies that want a data folder listen. Not in TMPDIR, which can differ between two copies. */
export const socketsOf = (folder: string): string => join('/tmp', `${nameOf(folder)}-${process.getuid?.()}`);

async function listen(address: string): Promise<Server> {
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(address), 'listening');
  return server;
}

function answers(address: string): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(address);
    socket.once('connect', () => resolve(Boolean(socket.destroy()))).once('error', () => resolve(false));
  });
}

/**
 * Keeps a second copy out of the data folder, and returns the way to let go. The lock is a listening
 * socket, so the system frees it the moment that its owner dies, and it needs no room on the data disk.
 */
export async function lockFolder(folder: string): Promise<() => void> {
  if (process.platform === 'win32') {
    const pipe = await listen(`\\\\.\\pipe\\${nameOf(folder)}`).catch(() => Promise.reject(inUse(folder)));
    return () => pipe.close();
  }

  // Each copy announces itself before it looks for others, so two that start together cannot both get in.
  const sockets = socketsOf(folder);
  const own = `${randomBytes(6).toString('hex')}.sock`;
  mkdirSync(sockets, { recursive: true, mode: 0o700 });
  const server = await listen(join(sockets, own));
  const letGo = (): void => {
    server.close();
    try {
      rmdirSync(sockets);
    } catch {
      // Another copy's socket is still in it.
    }
  };
  for (const other of readdirSync(sockets).filter((file) => file !== own)) {
    if (await answers(join(sockets, other))) {
      letGo();
      throw inUse(folder);
    }
    rmSync(join(sockets, other), { force: true });
  }
  return letGo;
}
