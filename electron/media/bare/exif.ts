const ORIENTATION = 0x0112;
// Not translated: the format’s own mark.
export const EXIF_MARK = Buffer.from('Exif\0\0', 'latin1');
/** A big-endian TIFF whose one entry is the orientation. */
const tiffOf = (turn: number): Buffer =>
  Buffer.from(`4d4d002a0000000800010112000300000001000${turn}000000000000`, 'hex');

/** Exif data that say only which way up the picture is, or null if it needs no turning. */
export function onlyOrientation(exif: Buffer): Buffer | null {
  const tiff = exif.subarray(exif.subarray(0, EXIF_MARK.length).equals(EXIF_MARK) ? EXIF_MARK.length : 0);
  const read = (at: number, length: number): number => {
    if (at + length > tiff.length) return 0;
    return tiff[0] === 0x49 ? tiff.readUIntLE(at, length) : tiff.readUIntBE(at, length);
  };
  const list = read(4, 4);
  for (let entry = 0; entry < read(list, 2); entry++) {
    const at = list + 2 + entry * 12;
    const turn = read(at, 2) === ORIENTATION ? read(at + 8, 2) : 0;
    if (turn >= 2 && turn <= 8) return tiffOf(turn);
  }
  return null;
}
