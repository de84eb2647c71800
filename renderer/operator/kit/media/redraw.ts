import { fileTypeFromBuffer } from 'file-type/core';
import { imageSize } from 'image-size';
import { damaged, pixelsProblem } from '../../../../shared/show/media-files';
import { MEGABYTE } from '../../../../shared/util/limits';
import { drawnAt } from '../../../components/canvas';
import { base64Of } from '../fields/send-file';

/** In pixels: a 4K projector's width, and the largest square that Safari draws. */
const LONGEST_SIDE = 4096;
/** Every screen would need hundreds of megabytes to decode a larger one. */
const MOST_PIXELS_KEPT = 60e6;
const JPEG_QUALITY = 0.92;

type Drawable = ImageBitmap | HTMLImageElement;

async function decodeHeic(file: Blob): Promise<Drawable> {
  const bytes = await file.arrayBuffer();
  const worker = new Worker(new URL('./heic-worker.ts', import.meta.url));
  return new Promise<ImageData>((resolve, reject) => {
    worker.onmessage = ({ data }) => (data ? resolve(data) : reject());
    worker.onerror = (event) => reject(event.preventDefault());
    worker.postMessage(bytes, [bytes]);
  })
    .finally(() => worker.terminate())
    .then((pixels) => createImageBitmap(pixels));
}

/** As an image, an SVG runs no script and fetches nothing. */
async function decodeSvg(file: Blob): Promise<Drawable> {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml;base64,${await base64Of(file)}` });
  await image.decode();
  return image;
}

function sizeOf(header: Uint8Array): { width: number; height: number } {
  try {
    return imageSize(header);
  } catch {
    return { width: 0, height: 0 };
  }
}

function encode(picture: Drawable): Promise<Blob | null> {
  const isDrawing = picture instanceof HTMLImageElement;
  const scale = Math.min(LONGEST_SIDE / Math.max(picture.width, picture.height), isDrawing ? Infinity : 1);
  const context = drawnAt(picture, picture.width * scale, picture.height * scale);
  const { canvas } = context;
  if (!isDrawing) picture.close();
  const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
  let isPhoto = !isDrawing;
  for (let at = 3; isPhoto && at < data.length; at += 4) isPhoto = data[at] === 255;
  return new Promise((resolve) => canvas.toBlob(resolve, isPhoto ? 'image/jpeg' : 'image/png', JPEG_QUALITY));
}

/** The formats whose private parts the stage can leave out, and which every screen shows. */
const KEPT = /^image\/(jpeg|a?png|webp|gif)$/;
/** Chromium has a decoder for these, or we have, so one that fails is damaged. */
const DECODED = /^image\/(jpeg|a?png|webp|gif|avif|bmp|svg|hei[cf])/;

/**
 * Any other picture is drawn once here, as a JPEG or a PNG. What is no picture comes back as it is, and so does a
 * format that has no decoder, for the stage to name. A string says why not, after the file's name.
 */
export async function redrawn(file: Blob): Promise<Blob | string> {
  const header = new Uint8Array(await file.slice(0, MEGABYTE).arrayBuffer());
  const sniffed = (await fileTypeFromBuffer(header).catch(() => undefined))?.mime ?? 'application/xml';
  const isSvg =
    sniffed === 'application/xml' && /<(svg|html)[\s>]/.exec(new TextDecoder().decode(header))?.[1] === 'svg';
  const mime = isSvg ? 'image/svg' : sniffed;
  if (!mime.startsWith('image/')) return file;
  const size = sizeOf(isSvg ? new Uint8Array() : header);
  if (KEPT.test(mime) && size.width * size.height <= MOST_PIXELS_KEPT) return file;
  const tooLarge = pixelsProblem(size);
  if (tooLarge) return tooLarge;
  const decoding = isSvg ? decodeSvg(file) : /hei[cf]/.test(mime) ? decodeHeic(file) : createImageBitmap(file);
  return (await decoding.then(encode).catch(() => null)) ?? (DECODED.test(mime) ? damaged() : file);
}
