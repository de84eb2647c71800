import { chunk, png, sample } from './media';

/** It is in every part of these photographs that is not the picture. */
export const WHERE = '51.5081N 0.0972W';
export const PROFILE = 'A colour profile';

const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part, 'latin1')));
const film = bytes('\0\0\0\x18ftypmp42', WHERE, '\xff\xd9\0;');

/** A little-endian TIFF with a description, and then an orientation of a quarter turn. */
const exif = bytes(
  'II*\0\x08\0\0\0\x02\0',
  '\x0e\x01\x02\0\x11\0\0\0\x26\0\0\0',
  '\x12\x01\x03\0\x01\0\0\0\x06\0\0\0',
  '\0\0\0\0',
  `${WHERE}\0\0`,
);

function segment(marker, ...parts) {
  const whole = bytes([0xff, marker, 0, 0], ...parts);
  whole.writeUInt16BE(whole.length - 2, 2);
  return whole;
}

function riffChunk(type, ...parts) {
  const data = bytes(...parts);
  const whole = bytes(type, [0, 0, 0, 0], data, Buffer.alloc(data.length % 2));
  whole.writeUInt32LE(data.length, 4);
  return whole;
}

function jpeg(plain = sample('picture.jpg')) {
  return bytes(
    plain.subarray(0, 2),
    // With a thumbnail, which has an end mark of its own.
    segment(0xe1, 'Exif\0\0', exif, '\xff\xd8\xff\xd9'),
    segment(0xe1, 'http://ns.adobe.com/xap/1.0/\0', WHERE),
    segment(0xe2, 'ICC_PROFILE\0\x01\x01', PROFILE),
    segment(0xe2, 'MPF\0', WHERE),
    segment(0xed, 'Photoshop 3.0\0', WHERE),
    plain.subarray(2, -2),
    segment(0xfe, WHERE),
    plain.subarray(-2),
    film,
  );
}

function richPng(plain = png()) {
  const extras = [chunk('iCCP', bytes(PROFILE, '\0\0')), chunk('eXIf', exif), chunk('tEXt', bytes('Place\0', WHERE))];
  const last = chunk('caBX', bytes(WHERE));
  return bytes(plain.subarray(0, 33), ...extras, plain.subarray(33, -12), last, plain.subarray(-12), film);
}

function webp(plain = sample('picture.webp')) {
  const head = riffChunk('VP8X', [0x2c, 0, 0, 0, 63, 0, 0, 35, 0, 0]);
  const parts = [riffChunk('ICCP', PROFILE), plain.subarray(12), riffChunk('EXIF', exif), riffChunk('XMP ', WHERE)];
  return bytes(riffChunk('RIFF', 'WEBP', head, ...parts), film);
}

function gif(plain = sample('picture.gif')) {
  const extension = (start, text) => bytes(start, [text.length], text, '\0');
  const extras = [
    extension('!\xff\x0bICCRGBG1012', PROFILE),
    extension('!\xfe', WHERE),
    extension('!\xff\x0bXMP DataXMP', WHERE),
  ];
  return bytes(plain.subarray(0, -1), ...extras, ';', film);
}

/** Each is 64 by 36 pixels, and all but the GIF say that they lie on their side. */
export const photos = () => ({ 'photo.jpg': jpeg(), 'photo.png': richPng(), 'photo.webp': webp(), 'photo.gif': gif() });
