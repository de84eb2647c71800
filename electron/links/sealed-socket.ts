import { createPublicKey, diffieHellman, generateKeyPair } from 'node:crypto';
import { promisify } from 'node:util';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import type { KeyPair } from '../../shared/protocol/noise';
import { type Channel, type Hello, hearHello } from '../../shared/protocol/sealed';
import { SECOND } from '../../shared/util/time';
import type { FileReply } from './file-routes';

/** In real time, since they wait on the network and not on the show. */
const LONGEST_HANDSHAKE = 10 * SECOND;
const LONGEST_STALL = 60 * SECOND;

const helloSchema = z.object({
  code: z.string(),
  seat: z.string().optional(),
  language: z.string().optional(),
  picture: z.string().optional(),
});

/** Node's own X25519 is far quicker than a script's, and a whole room may rejoin at once. */
async function newKeyPair(): Promise<KeyPair> {
  const { publicKey, privateKey } = await promisify(generateKeyPair)('x25519', {});
  const jwk = publicKey.export({ format: 'jwk' });
  return {
    publicKey: Buffer.from(jwk.x ?? '', 'base64url'),
    agree(theirs) {
      const key = { ...jwk, x: Buffer.from(theirs).toString('base64url') };
      return diffieHellman({ privateKey, publicKey: createPublicKey({ key, format: 'jwk' }) });
    },
  };
}

/** Makes the handshake. A socket that says anything else, or nothing, is cut off. */
export async function greet(socket: WebSocket, onHello: (hello: Hello, channel: Channel) => void): Promise<void> {
  const cutOff = (): void => socket.terminate();
  const deadline = setTimeout(cutOff, LONGEST_HANDSHAKE).unref();
  socket.on('close', () => clearTimeout(deadline));
  socket.on('ping', cutOff).on('message', cutOff);
  const own = await newKeyPair();
  socket.off('message', cutOff).send(own.publicKey);
  socket.once('message', (frame: Buffer) => {
    let heard: [Hello, Channel];
    try {
      const { hello, channel } = hearHello(own, frame);
      heard = [helloSchema.parse(hello), channel];
    } catch {
      return cutOff();
    }
    clearTimeout(deadline);
    socket.off('ping', cutOff);
    onHello(...heard);
  });
}

/** Sends its type, its pieces and an empty message, and hangs up. For a file that is refused, it only hangs up. */
export async function sendFile(socket: WebSocket, channel: Channel, reply: Promise<FileReply>): Promise<void> {
  const cutOff = (): void => socket.terminate();
  const stall = setTimeout(cutOff, LONGEST_STALL).unref();
  socket.on('close', () => clearTimeout(stall));
  socket.on('ping', cutOff).on('message', cutOff);
  const send = (message: string | Uint8Array): Promise<void> =>
    new Promise((sent, failed) => socket.send(channel.seal(message), (error) => (error ? failed(error) : sent())));
  const { headers, body } = await reply;
  if (body) {
    await send(headers['Content-Type'] ?? '');
    for await (const piece of body) {
      await send(piece);
      stall.refresh();
    }
    await send('');
  }
  socket.close();
}
