// Not translated, in this file: these are the protocol's words.
import { bytesToUtf8, concatBytes, utf8ToBytes } from '@noble/hashes/utils';
import { conclude, type KeyPair, LONGEST_MESSAGE, respond, type Session, TAG_LENGTH } from './noise';

const PROLOGUE = utf8ToBytes('Make Haste link');
const HEADER = 4;
/** In bytes. A hello, tap or ping fits the first size, and most views the second, so a length tells little. */
const SHORT = 256;
const STEP = 4096;

/** What a page says of itself, inside the handshake. With `picture`, it wants that file and no views. */
export type Hello = { code: string; seat?: string; language?: string; picture?: string };

/** Turns a message into one WebSocket frame, and back. */
export interface Channel {
  seal(message: string | Uint8Array): Uint8Array;
  /** Throws on any frame but the next that the other side sealed. */
  open(frame: Uint8Array): Uint8Array;
}

function padded(message: string | Uint8Array): Uint8Array {
  const bytes = typeof message === 'string' ? utf8ToBytes(message) : message;
  const needed = HEADER + bytes.length;
  const whole = new Uint8Array(needed <= SHORT ? SHORT : Math.ceil(needed / STEP) * STEP);
  new DataView(whole.buffer).setUint32(0, bytes.length);
  whole.set(bytes, HEADER);
  return whole;
}

function unpadded(whole: Uint8Array): Uint8Array {
  const end = HEADER + new DataView(whole.buffer, whole.byteOffset, whole.length).getUint32(0);
  if (end > whole.length) throw new Error('The message was cut short.');
  return whole.subarray(HEADER, end);
}

/** A frame may hold several Noise messages, since each has a greatest length. */
function inParts(bytes: Uint8Array, size: number, change: (part: Uint8Array) => Uint8Array): Uint8Array {
  if (bytes.length <= size) return change(bytes);
  const count = Math.ceil(bytes.length / size);
  return concatBytes(...Array.from({ length: count }, (_, at) => change(bytes.subarray(at * size, (at + 1) * size))));
}

const channelOf = ({ sending, receiving }: Session): Channel => ({
  seal: (message) => inParts(padded(message), LONGEST_MESSAGE - TAG_LENGTH, (part) => sending.encrypt(part)),
  open: (frame) => unpadded(inParts(frame, LONGEST_MESSAGE, (part) => receiving.decrypt(part))),
});

/** The page's side. The host speaks first, with its public key, so the code can go in the page's first frame. */
export function sayHello(own: KeyPair, greeting: Uint8Array, hello: Hello): { frame: Uint8Array; channel: Channel } {
  const session = respond(PROLOGUE, own, greeting, padded(JSON.stringify(hello)));
  return { frame: session.second, channel: channelOf(session) };
}

/** The host's side. Throws unless the frame was made for this very key. */
export function hearHello(own: KeyPair, frame: Uint8Array): { hello: unknown; channel: Channel } {
  const session = conclude(PROLOGUE, own, own.publicKey, frame);
  return { hello: JSON.parse(bytesToUtf8(unpadded(session.payload))), channel: channelOf(session) };
}
