// Not translated, in this file: its strings are the format’s own marks.
import { EXIF_MARK, onlyOrientation } from './exif';

const [END, SCAN, COMMENT, JFIF, EXIF, PROFILE, ADOBE, LAST_APP] = [0xd9, 0xda, 0xfe, 0xe0, 0xe1, 0xe2, 0xee, 0xef];
/** What comes before the size of a thumbnail. */
const JFIF_LENGTH = 12;

function segment(marker: number, ...parts: Buffer[]): Buffer {
  const bytes = Buffer.concat([Buffer.from([0xff, marker, 0, 0]), ...parts]);
  bytes.writeUInt16BE(bytes.length - 2, 2);
  return bytes;
}

/** Stuffed bytes, padding and restarts are part of a scan. */
function nextMarker(file: Buffer, from: number): number {
  for (let at = file.indexOf(0xff, from); at >= 0; at = file.indexOf(0xff, at + 1)) {
    const marker = file[at + 1] ?? 0;
    if (marker >= 0xc0 && marker !== 0xff && (marker < 0xd0 || marker > 0xd8)) return at;
  }
  return file.length;
}

function keptOf(marker: number, data: Buffer): Buffer[] {
  const begins = (mark: string): boolean => data.toString('latin1', 0, mark.length) === mark;
  if (marker === JFIF && begins('JFIF\0')) return [segment(marker, data.subarray(0, JFIF_LENGTH), Buffer.alloc(2))];
  const turn = marker === EXIF && begins('Exif\0') && onlyOrientation(data);
  if (turn) return [segment(marker, EXIF_MARK, turn)];
  const isColour = (marker === PROFILE && begins('ICC_PROFILE\0')) || (marker === ADOBE && begins('Adobe'));
  const isExtra = marker === COMMENT || (marker >= JFIF && marker <= LAST_APP);
  return isColour || !isExtra ? [segment(marker, data)] : [];
}

/** It stops at the first end mark, after which a phone puts its film and its other exposures. */
export function bareJpeg(file: Buffer): Buffer {
  const kept = [file.subarray(0, 2)];
  let at = nextMarker(file, 2);
  while (at + 4 <= file.length && file[at + 1] !== END) {
    const marker = file.readUInt8(at + 1);
    const end = at + 2 + file.readUInt16BE(at + 2);
    kept.push(...keptOf(marker, file.subarray(at + 4, end)));
    at = nextMarker(file, end);
    if (marker === SCAN) kept.push(file.subarray(end, at));
  }
  return Buffer.concat([...kept, file.subarray(at, at + 2)]);
}
