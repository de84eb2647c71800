import { Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import type { Media } from '../../shared/show/media';
import { DIGEST_ENDING, type MediaStore } from '../media/media-store';
import type { CarriedFile } from '../recording/paths';

// A backup or shared file with pictures or sounds is a zip of its text and of each of them.

export const TEXT_ENTRY = 'share.json';
export const MEDIA_FOLDER = 'media/';
const PIECE = 256 * 1024;

function* slicesOf(bytes: Buffer): Generator<Buffer> {
  for (let at = 0; at < bytes.length; at += PIECE) yield bytes.subarray(at, at + PIECE);
}

/** Each file is read only as the zip is, so a slow reader holds nothing up and little is in memory. */
export async function* zipOf(
  text: string,
  media: readonly Media[],
  store: MediaStore,
  recordings: readonly CarriedFile[] = [],
): AsyncGenerator<Buffer> {
  const digests = new Map<Media, string>();
  for (const one of media) digests.set(one, await store.outgoingDigest(one));
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  const fail = (error: Error): void => void output.destroy(error);
  const add = (name: string, pieces: Iterable<Buffer> | AsyncIterable<Buffer>, compress: boolean): void =>
    zip.addReadStreamLazy(name, { compress }, (give) =>
      give(null, Readable.from(pieces, { objectMode: false }).on('error', fail)),
    );
  zip.on('error', fail);
  add(TEXT_ENTRY, slicesOf(Buffer.from(text)), true);
  for (const [one, digest] of digests) {
    const { hash } = one;
    // Pictures and music are packed already.
    add(MEDIA_FOLDER + hash, store.outgoing(one), false);
    if (digest !== hash) add(MEDIA_FOLDER + hash + DIGEST_ENDING, [Buffer.from(digest)], false);
  }
  for (const { name, read } of recordings) add(name, read(), false);
  zip.end();
  yield* output;
}
