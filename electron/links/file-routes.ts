import { stat } from 'node:fs/promises';
import { Readable } from 'node:stream';
import parseRange from 'range-parser';
import type { Viewer } from '../../shared/protocol/views';
import { isHash } from '../../shared/show/media-files';
import { MEGABYTE } from '../../shared/util/limits';
import { barePictureAt, isStoredPicture } from '../media/bare';
import { holdsTracks, typeOf } from '../media/file-types';
import { piecesOf } from '../media/pieces';
import { mayHave } from '../media/present-media';
import type { Parts, Showing } from '../stage/parts';

type StageParts = Parts<Showing | 'media' | 'studio'>;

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

/** The sealed link has no ranges, so that screen holds all of a film in its memory. */
const MOST_FOR_ANOTHER_SCREEN = 200 * MEGABYTE;

const empty = (status: number, headers = {}): FileReply => ({
  status,
  headers: { ...INERT, 'Cache-Control': 'no-store', ...headers },
});

function rangeReply(
  size: number,
  range: string,
  headers: FileReply['headers'],
  read: (from: number, to: number) => FileReply['body'],
): FileReply {
  const ranges = parseRange(size, range);
  if (ranges === -1) return empty(416, { 'Content-Range': `bytes */${size}` });
  const part = ranges !== -2 && ranges.type === 'bytes' && ranges.length === 1 ? ranges[0] : undefined;
  const { start, end } = part ?? { start: 0, end: size - 1 };
  return {
    status: part ? 206 : 200,
    headers: {
      ...INERT,
      ...headers,
      'Content-Length': String(end - start + 1),
      'Accept-Ranges': 'bytes',
      // Not translated: it is HTTP's word.
      ...(part && { 'Content-Range': `bytes ${start}-${end}/${size}` }),
    },
    body: read(start, end + 1),
  };
}

async function mediaReply({ media }: StageParts, hash: string, viewer: Viewer, range = ''): Promise<FileReply> {
  const path = media.pathOf(hash);
  const mime = (await typeOf(path).catch(() => undefined))?.mime ?? '';
  if (!(isStoredPicture(mime) || holdsTracks(mime)) || (await media.isKnownDamaged(hash))) return empty(404);
  const picture = await barePictureAt(path).catch(() => undefined);
  const size = isStoredPicture(mime) ? picture?.length : await media.sizeOf(hash);
  if (!size || (viewer.role === 'screen' && size > MOST_FOR_ANOTHER_SCREEN)) return empty(404);
  const headers = { 'Content-Type': mime, 'Cache-Control': 'private, max-age=86400, immutable', ETag: `"${hash}"` };
  return rangeReply(size, range, headers, (from, to) =>
    picture ? Readable.from([picture.subarray(from, to)]) : piecesOf(path, from, to),
  );
}

/** No copy is left in a cache, since a recording that is deleted must be gone. */
async function takeReply(path: string | undefined, range = ''): Promise<FileReply> {
  const size = path && (await stat(path).catch(() => null))?.size;
  if (!path || !size) return empty(404);
  const headers = { 'Content-Type': 'video/webm', 'Cache-Control': 'no-store' };
  return rangeReply(size, range, headers, (from, to) => piecesOf(path, from, to));
}

async function excerptsReply({ media }: StageParts, hash: string): Promise<FileReply> {
  const { excerptsOf } = await import('../media/excerpts');
  const form = new FormData();
  for (const excerpt of await excerptsOf(media.pathOf(hash)).catch(() => [])) form.append('excerpt', excerpt);
  const encoded = new Response(form);
  const body = Readable.from([Buffer.from(await encoded.arrayBuffer())]);
  return { ...empty(200, { 'Content-Type': encoded.headers.get('Content-Type') }), body };
}

function packedReply({ media }: StageParts, id: string): FileReply {
  const file = media.downloads.get(id);
  if (!file) return empty(404);
  // No file name here: the page's download link supplies it.
  const headers = { 'Content-Type': 'application/octet-stream', 'Content-Disposition': 'attachment' };
  return { ...empty(200, headers), body: file.content() };
}

/** `/media/HASH`, `/excerpts/HASH`, `/recordings/RUN/TAKE` and `/packed/ID`, for the desktop's scheme and both servers. */
export async function answerFile(stage: StageParts, { pathname, range, viewer }: FileRequest): Promise<FileReply> {
  if (!viewer) return empty(403);
  const [, folder, ...rest] = pathname.split('/');
  const id = rest.join('/');
  if (folder === 'recordings') return takeReply(stage.studio?.fileFor(viewer, rest[0] ?? '', rest[1] ?? ''), range);
  if (folder === 'packed') return viewer.role === 'operator' ? packedReply(stage, id) : empty(404);
  if (folder === 'excerpts') return viewer.role === 'operator' && isHash(id) ? excerptsReply(stage, id) : empty(404);
  // 404 and not 403, so that a screen cannot learn which files exist.
  return isHash(id) && mayHave(stage, viewer, id) ? mediaReply(stage, id, viewer, range) : empty(404);
}
