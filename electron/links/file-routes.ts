import { Readable } from 'node:stream';
import parseRange from 'range-parser';
import type { Viewer } from '../../shared/protocol/views';
import { isHash } from '../../shared/show/media-files';
import { barePictureAt } from '../media/bare';
import { formatOf, SIGNATURE_LENGTH } from '../media/formats';
import { piecesOf, readAt } from '../media/pieces';
import { mayHave } from '../media/present-media';
import type { Parts, Showing } from '../stage/parts';

type StageParts = Parts<Showing | 'media'>;

export interface FileRequest {
  pathname: string;
  range: string | undefined;
  /** Null when its credential is not good. */
  viewer: Viewer | null | undefined;
}

export interface FileReply {
  status: number;
  headers: Record<string, string>;
  body?: AsyncIterable<Buffer>;
}

/** Whatever a file holds, and however it is opened, it does not run as a page of ours. */
const INERT = {
  'Content-Security-Policy': "sandbox; default-src 'none'",
  'X-Content-Type-Options': 'nosniff',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
};

const empty = (status: number, headers = {}): FileReply => ({
  status,
  headers: { ...INERT, 'Cache-Control': 'no-store', ...headers },
});

async function mediaReply({ media }: StageParts, hash: string, range = ''): Promise<FileReply> {
  const path = media.pathOf(hash);
  const format = await readAt(path, 0, SIGNATURE_LENGTH).then(formatOf, () => undefined);
  if (!format || (await media.isKnownDamaged(hash))) return empty(404);
  const picture = await barePictureAt(path).catch(() => undefined);
  const size = format.kind === 'picture' ? picture?.length : await media.sizeOf(hash);
  if (!size) return empty(404);
  const ranges = parseRange(size, range);
  if (ranges === -1) return empty(416, { 'Content-Range': `bytes */${size}` });
  const part = ranges !== -2 && ranges.type === 'bytes' && ranges.length === 1 ? ranges[0] : undefined;
  const { start, end } = part ?? { start: 0, end: size - 1 };
  return {
    status: part ? 206 : 200,
    headers: {
      ...INERT,
      'Content-Type': format.type,
      'Content-Length': String(end - start + 1),
      'Accept-Ranges': 'bytes',
      'Cache-Control': 'private, max-age=86400, immutable',
      ETag: `"${hash}"`,
      ...(part && { 'Content-Range': `bytes ${start}-${end}/${size}` }),
    },
    body: picture ? Readable.from([picture.subarray(start, end + 1)]) : piecesOf(path, start, end + 1),
  };
}

function packedReply({ media }: StageParts, id: string): FileReply {
  const file = media.departures.get(id);
  if (!file) return empty(404);
  // No file name here: the page's download link supplies it.
  const headers = { 'Content-Type': 'application/octet-stream', 'Content-Disposition': 'attachment' };
  return { ...empty(200, headers), body: file.content() };
}

/** `/media/HASH` and `/packed/ID`, for the desktop's scheme and both servers. */
export async function answerFile(stage: StageParts, { pathname, range, viewer }: FileRequest): Promise<FileReply> {
  if (!viewer) return empty(403);
  const [, folder, ...rest] = pathname.split('/');
  const id = rest.join('/');
  if (folder === 'packed') return viewer.role === 'operator' ? packedReply(stage, id) : empty(404);
  // 404 and not 403, so that a screen cannot learn which files exist.
  return isHash(id) && mayHave(stage, viewer, id) ? mediaReply(stage, id, range) : empty(404);
}
