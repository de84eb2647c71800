import { useEffect, useRef } from 'react';
import { drawnAt } from '../components/canvas';
import { inkOf } from '../components/ink';
import { pictureFile } from '../components/picture-file';
import { useRenderAgain } from '../components/render-again';

export interface Size {
  width: number;
  height: number;
}

/** In milliseconds. The next picture is named along with a cue, which decoding it at once would slow. */
const PRELOAD_DELAY = 300;
/** In bytes. A colour profile may come before the mark of an animation. */
const WEBP_HEADER = 16 * 1024;

/** No larger than it takes to cover the screen. It is drawn, since only drawing turns a photograph as its Exif says. */
async function scaled(file: Blob, size: Size): Promise<HTMLCanvasElement> {
  const whole = await createImageBitmap(file);
  const scale = Math.min(1, Math.max(size.width / whole.width, size.height / whole.height));
  const { canvas } = drawnAt(whole, whole.width * scale, whole.height * scale);
  whole.close();
  return canvas;
}

async function mayMove(file: Blob): Promise<boolean> {
  if (file.type === 'image/webp') return (await file.slice(0, WEBP_HEADER).text()).includes('ANIM');
  return ['image/gif', 'image/apng'].includes(file.type);
}

async function asImage(file: Blob): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file), alt: '' });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

/** An element that has only to be put on the page. */
async function decode(hash: string, size: Size): Promise<HTMLElement> {
  const file = await pictureFile(hash);
  const picture = await ((await mayMove(file)) ? asImage(file) : scaled(file, size));
  // Reading it also makes the browser do now the drawing that it would put off until the cue.
  picture.dataset.ink = inkOf(picture) ?? '';
  return picture;
}

/** The picture to show, once it is decoded. The coming ones are decoded off the screen, and one that fails is left out. */
export function usePicture(
  shown: string | undefined,
  coming: readonly string[],
  size: Size | null,
): HTMLElement | undefined {
  const pictures = useRef(new Map<string, HTMLElement>()).current;
  const asked = useRef(new Map<string, Size>()).current;
  const renderAgain = useRenderAgain();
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
