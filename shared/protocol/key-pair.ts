import { pow } from '@noble/curves/abstract/modular';
import { montgomery } from '@noble/curves/abstract/montgomery';
import type { KeyPair } from './noise';

const PRIME = 2n ** 255n - 19n;

/** With RFC 7748's constants. The library's ready X25519 brings Ed25519 with it, which is 9 KB more for each phone. */
const x25519 = montgomery({
  type: 'x25519',
  P: PRIME,
  powPminus2: (value) => pow(value, PRIME - 2n, PRIME),
  adjustScalarBytes(bytes) {
    bytes[0] = (bytes[0] ?? 0) & 248;
    bytes[31] = ((bytes[31] ?? 0) & 127) | 64;
    return bytes;
  },
});

/** A page's key, from 32 random bytes. */
export const keyPairFrom = (secret: Uint8Array): KeyPair => ({
  publicKey: x25519.getPublicKey(secret),
  agree: (theirs) => x25519.getSharedSecret(secret, theirs),
});
