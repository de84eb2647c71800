import { rm, writeFile } from 'node:fs/promises';
import { temporaryBeside } from '../storage/whole-file';
import { readAt } from './pieces';
import { withTracks } from './tracks';

const PAGE_HEADER = 27;
const MOST_SEGMENTS = 255;
/** Its mark, its version and a count of headers, which stand before FLAC's own mark. */
const MAPPING_HEADER = 9;

const isOggFlac = async (path: string, start: number): Promise<boolean> =>
  /^OggS[\s\S]{25}FLAC/.test((await readAt(path, start, 33)).toString('latin1'));

/** Out of its pages, it is a plain FLAC file. */
async function* flacIn(path: string, start: number): AsyncGenerator<Buffer> {
  let stream: number | undefined;
  for (let at = start; ; ) {
    const head = await readAt(path, at, PAGE_HEADER + MOST_SEGMENTS);
    if (head.length < PAGE_HEADER || head.toString('latin1', 0, 4) !== 'OggS') return;
    const sizes = head.subarray(PAGE_HEADER, PAGE_HEADER + head.readUInt8(PAGE_HEADER - 1));
    const [from, length] = [at + PAGE_HEADER + sizes.length, sizes.reduce((total, size) => total + size, 0)];
    stream ??= head.readUInt32LE(14);
    // Cover art may be a stream of its own.
    if (head.readUInt32LE(14) === stream)
      yield (await readAt(path, from, length)).subarray(at === start ? MAPPING_HEADER : 0);
    at = from + length;
  }
}

/** Also reads FLAC in Ogg, which Chromium plays and the library does not read. */
export const withBroughtTracks: typeof withTracks = async (path, start, use) => {
  if (!(await isOggFlac(path, start))) return withTracks(path, start, use);
  const flac = temporaryBeside(path);
  try {
    await writeFile(flac, flacIn(path, start));
    return await withTracks(flac, 0, use);
  } finally {
    await rm(flac, { force: true });
  }
};
