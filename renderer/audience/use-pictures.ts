import { useEffect, useReducer, useRef } from 'react';
import { pictureFile } from '../components/picture-file';

export interface Size {
  width: number;
  height: number;
}

/** In milliseconds. The next picture is named along with a cue, which decoding it at once would slow. */
const PRELOAD_DELAY = 300;

/** No larger than it takes to cover the screen. */
async function scaled(file: Blob, { width, height }: Size): Promise<ImageBitmap> {
  const whole = await createImageBitmap(file);
  const scale = Math.max(width / whole.width, height / whole.height);
  if (scale >= 1) return whole;
  const [resizeWidth, resizeHeight] = [Math.ceil(whole.width * scale), Math.ceil(whole.height * scale)];
  return createImageBitmap(whole, { resizeWidth, resizeHeight, resizeQuality: 'high' }).finally(() => whole.close());
}

/** An element that has only to be put on the page. A GIF stays an image, so that it moves. */
async function decode(hash: string, size: Size): Promise<HTMLElement> {
  const file = await pictureFile(hash);
  if (file.type === 'image/gif') {
    const image = Object.assign(new Image(), { src: URL.createObjectURL(file), alt: '' });
    await image.decode().finally(() => URL.revokeObjectURL(image.src));
    return image;
  }
  const bitmap = await scaled(file, size);
  const canvas = Object.assign(document.createElement('canvas'), { width: bitmap.width, height: bitmap.height });
  canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(bitmap);
  return canvas;
}

/** The picture to show, once it is decoded. The coming ones are decoded off the screen, and one that fails is left out. */
export function usePicture(
  shown: string | undefined,
  coming: readonly string[],
  size: Size | null,
): HTMLElement | undefined {
  const pictures = useRef(new Map<string, HTMLElement>()).current;
  const asked = useRef(new Map<string, Size>()).current;
  const [, renderAgain] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const hashes = shown ? [shown, ...coming] : coming;
    for (const hash of asked.keys()) {
      if (hashes.includes(hash)) continue;
      asked.delete(hash);
      pictures.delete(hash);
    }
    for (const hash of hashes) {
      if (!size || asked.get(hash) === size) continue;
      asked.set(hash, size);
      const isWanted = (): boolean => asked.get(hash) === size;
      const load = async (): Promise<void> => {
        const picture = isWanted() && (await decode(hash, size).catch(() => null));
        if (!picture || !isWanted()) return;
        pictures.set(hash, picture);
        renderAgain();
      };
      setTimeout(load, hash === shown ? 0 : PRELOAD_DELAY);
    }
  });
  return pictures.get(shown ?? '');
}
