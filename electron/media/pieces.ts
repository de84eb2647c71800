import { createHash } from 'node:crypto';
import { open } from 'node:fs/promises';

const PIECE = 256 * 1024;

/** Shorter than `length` at the end of the file. */
export async function readAt(path: string, position: number, length: number): Promise<Buffer> {
  const handle = await open(path, 'r');
  const { buffer, bytesRead } = await handle
    .read(Buffer.allocUnsafe(length), 0, length, position)
    .finally(() => handle.close());
  return buffer.subarray(0, bytesRead);
}

/** The file is not kept open between pieces, since a player may pause for an hour or never read to the end. */
export async function* piecesOf(path: string, from = 0, to = Number.POSITIVE_INFINITY): AsyncGenerator<Buffer> {
  for (let at = from; at < to; ) {
    const piece = await readAt(path, at, Math.min(PIECE, to - at));
    if (piece.length === 0) return;
    at += piece.length;
    yield piece;
  }
}

export async function hashOf(pieces: Iterable<Buffer> | AsyncIterable<Buffer>): Promise<string> {
  const hash = createHash('sha256');
  for await (const piece of pieces) hash.update(piece);
  return hash.digest('hex');
}

export const hashOfFile = (path: string): Promise<string> => hashOf(piecesOf(path));
