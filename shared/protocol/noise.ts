// Not translated, in this file: these are the protocol's words.
import { chacha20poly1305 } from '@noble/ciphers/chacha';
import { hkdf } from '@noble/hashes/hkdf';
import { sha256 } from '@noble/hashes/sha2';
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils';

// The NN handshake of the Noise Protocol Framework, revision 34:
//   -> e
//   <- e, ee

/** As long as a hash, so it is the first hash and chaining key as it stands. */
const PROTOCOL = utf8ToBytes('Noise_NN_25519_ChaChaPoly_SHA256');
const NOTHING = new Uint8Array();
export const KEY_LENGTH = 32;
export const TAG_LENGTH = 16;
export const LONGEST_MESSAGE = 65_535;

/** An X25519 key, made for one handshake. */
export interface KeyPair {
  publicKey: Uint8Array;
  agree(theirs: Uint8Array): Uint8Array;
}

/** One direction. Its nonce counts the messages, so `decrypt` throws on one that is altered, repeated or out of turn. */
class Cipher {
  private count = 0n;

  constructor(private readonly key: Uint8Array) {}

  private next(associated: Uint8Array): ReturnType<typeof chacha20poly1305> {
    const nonce = new Uint8Array(12);
    new DataView(nonce.buffer).setBigUint64(4, this.count++, true);
    return chacha20poly1305(this.key, nonce, associated);
  }

  encrypt(plain: Uint8Array, associated: Uint8Array = NOTHING): Uint8Array {
    return this.next(associated).encrypt(plain);
  }

  decrypt(sealed: Uint8Array, associated: Uint8Array = NOTHING): Uint8Array {
    return this.next(associated).decrypt(sealed);
  }
}

export interface Session {
  sending: Cipher;
  receiving: Cipher;
}

function twoKeys(chainingKey: Uint8Array, input: Uint8Array): [Uint8Array, Uint8Array] {
  const both = hkdf(sha256, input, chainingKey, NOTHING, 2 * KEY_LENGTH);
  return [both.slice(0, KEY_LENGTH), both.slice(KEY_LENGTH)];
}

/** What both sides know once they have each other's key. */
function agreed(
  prologue: Uint8Array,
  first: Uint8Array,
  responderKey: Uint8Array,
  secret: Uint8Array,
): { hash: Uint8Array; handshake: Cipher; fromInitiator: Cipher; fromResponder: Cipher } {
  const hash = [prologue, first.subarray(0, KEY_LENGTH), first.subarray(KEY_LENGTH), responderKey].reduce(
    (before, data) => sha256(concatBytes(before, data)),
    PROTOCOL,
  );
  const [chainingKey, key] = twoKeys(PROTOCOL, secret);
  const [one, other] = twoKeys(chainingKey, NOTHING);
  return { hash, handshake: new Cipher(key), fromInitiator: new Cipher(one), fromResponder: new Cipher(other) };
}

/** Answers the first message, which is the initiator's public key and any payload in the clear. */
export function respond(
  prologue: Uint8Array,
  own: KeyPair,
  first: Uint8Array,
  payload: Uint8Array,
): Session & { second: Uint8Array } {
  const secret = own.agree(first.subarray(0, KEY_LENGTH));
  const { hash, handshake, fromInitiator, fromResponder } = agreed(prologue, first, own.publicKey, secret);
  const second = concatBytes(own.publicKey, handshake.encrypt(payload, hash));
  return { second, sending: fromResponder, receiving: fromInitiator };
}

/** Reads the answer to one's own first message. Throws if it answers any other. */
export function conclude(
  prologue: Uint8Array,
  own: KeyPair,
  first: Uint8Array,
  second: Uint8Array,
): Session & { payload: Uint8Array } {
  const theirs = second.subarray(0, KEY_LENGTH);
  const { hash, handshake, fromInitiator, fromResponder } = agreed(prologue, first, theirs, own.agree(theirs));
  const payload = handshake.decrypt(second.subarray(KEY_LENGTH), hash);
  return { payload, sending: fromInitiator, receiving: fromResponder };
}
