const [EXTENSION, IMAGE, END] = [0x21, 0x2c, 0x3b];
const [HEADER_LENGTH, IMAGE_HEADER_LENGTH] = [13, 10];
/** A frame's timing, how often it loops, and its colour profile. */
const KEPT = /^!(\xf9|\xff.(NETSCAPE2\.0|ANIMEXTS1\.0|ICCRGBG1012))/s;

const paletteLength = (flags = 0): number => (flags & 0x80 ? 6 << (flags & 7) : 0);

/** Each piece begins with its length, and an empty one is the last. */
function endOfPieces(file: Buffer, from: number): number {
  let at = from;
  for (let length = file[at]; length; length = file[at]) at += length + 1;
  return at + 1;
}

export function bareGif(file: Buffer): Buffer {
  let at = HEADER_LENGTH + paletteLength(file[10]);
  const kept = [file.subarray(0, at)];
  while (file[at] === EXTENSION || file[at] === IMAGE) {
    const isImage = file[at] === IMAGE;
    const end = endOfPieces(file, at + (isImage ? IMAGE_HEADER_LENGTH + paletteLength(file[at + 9]) + 1 : 2));
    if (isImage || KEPT.test(file.toString('latin1', at, at + 14))) kept.push(file.subarray(at, end));
    at = end;
  }
  return Buffer.concat([...kept, Buffer.from([END])]);
}
