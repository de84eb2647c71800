import { createServer } from 'node:net';

/**
 * Takes the phones' usual port for the whole run, so that each stage falls back to one of its own.
 * Otherwise a test could take it while another's stage was restarting on it.
 */
export default async function holdUsualPort(): Promise<() => void> {
  const server = createServer((socket) => socket.destroy());
  await new Promise<unknown>((settled) =>
    server.once('error', settled).once('listening', settled).listen(8341, '127.0.0.1'),
  );
  return () => void server.close();
}
