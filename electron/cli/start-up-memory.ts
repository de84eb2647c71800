// Not translated, in this file: these are V8's flags.
import { setFlagsFromString } from 'node:v8';

/** V8 first considers shrinking its heap 8 s after a start. */
const PAST_FIRST_CHANCE_MS = 10_000;

/**
 * Start-up leaves about 18 MiB of empty heap, which V8 keeps until it has seen a long quiet, unless it is saving memory.
 * It is told to only briefly, since that also makes it collect more often, which would delay cues.
 * Call this after compiled code has been kept: V8 rejects code that was made under other flags.
 */
export function giveBackStartUpMemory(): void {
  setFlagsFromString('--optimize-for-size');
  setTimeout(setFlagsFromString, PAST_FIRST_CHANCE_MS, '--no-optimize-for-size').unref();
}
