import crc32 from 'crc-32';
import { onlyOrientation } from './exif';

/** The pixels, their colours and shape, and the frames of an animation. */
const KEPT = /^(IHDR|PLTE|IDAT|IEND|tRNS|gAMA|cHRM|sRGB|iCCP|cICP|mDCV|cLLI|sBIT|bKGD|pHYs|acTL|fcTL|fdAT)$/;
const SIGNATURE_LENGTH = 8;

function exifChunk(tiff: Buffer): Buffer {
  const chunk = Buffer.concat([Buffer.from('\0\0\0\0eXIf'), tiff, Buffer.alloc(4)]);
  chunk.writeUInt32BE(tiff.length);
  chunk.writeInt32BE(crc32.buf(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

export function barePng(file: Buffer): Buffer {
  const kept = [file.subarray(0, SIGNATURE_LENGTH)];
  for (let at = SIGNATURE_LENGTH, type = ''; at + 8 <= file.length && type !== 'IEND'; ) {
    const chunk = file.subarray(at, at + 12 + file.readUInt32BE(at));
    type = chunk.toString('latin1', 4, 8);
    const turn = type === 'eXIf' && onlyOrientation(chunk.subarray(8, -4));
    if (turn) kept.push(exifChunk(turn));
    if (KEPT.test(type)) kept.push(chunk);
    at += chunk.length;
  }
  return Buffer.concat(kept);
}
