import { onlyOrientation } from './exif';

/** The pixels, their colours, and the frames of an animation. */
const KEPT = /^(VP8[ LX]|ALPH|ICCP|ANIM|ANMF)$/;
const HEADER_LENGTH = 12;
/** The first chunk may be VP8X, whose flags say what else the file has. */
const [FLAGS_AT, HAS_EXIF, HAS_XMP] = [20, 0x08, 0x04];

export function bareWebp(whole: Buffer): Buffer {
  const file = whole.subarray(0, Math.max(HEADER_LENGTH, 8 + whole.readUInt32LE(4)));
  const kept = [file.subarray(0, HEADER_LENGTH)];
  let turn: Buffer | null = null;
  for (let at = HEADER_LENGTH; at + 8 <= file.length; ) {
    const length = file.readUInt32LE(at + 4);
    const chunk = file.subarray(at, at + 8 + length + (length % 2));
    const type = chunk.toString('latin1', 0, 4);
    if (type === 'EXIF') turn ??= onlyOrientation(chunk.subarray(8));
    if (KEPT.test(type)) kept.push(chunk);
    at += chunk.length;
  }
  if (turn) kept.push(Buffer.from('EXIF'), Buffer.from([turn.length, 0, 0, 0]), turn);
  const bare = Buffer.concat(kept);
  bare.writeUInt32LE(bare.length - 8, 4);
  if (bare.toString('latin1', HEADER_LENGTH, HEADER_LENGTH + 4) === 'VP8X')
    bare[FLAGS_AT] = (bare[FLAGS_AT] ?? 0) & ~(HAS_XMP | (turn ? 0 : HAS_EXIF));
  return bare;
}
