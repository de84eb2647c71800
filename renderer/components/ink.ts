import { drawnAt } from './canvas';

const SIZE = 96;
/** Of 255. A pixel below the first is lost on a dark house, and one above the second on a light one. */
const [DARK, LIGHT] = [80, 215];
/** Of its outline. */
const LEAST_SHARE = 0.2;

/**
 * Whether a picture with a clear background is drawn in dark or in light ink, and so needs the other behind it. Only
 * its outline counts: that is what meets the background, and lettering has much of it.
 */
export function inkOf(picture: CanvasImageSource): 'dark' | 'light' | undefined {
  const { data } = drawnAt(picture, SIZE, SIZE).getImageData(0, 0, SIZE, SIZE);
  const isClear = (pixel: number): boolean => (data[pixel * 4 + 3] ?? 255) < 40;
  const outline: number[] = [];
  for (let pixel = 0; pixel < SIZE * SIZE; pixel++) {
    if (isClear(pixel) || ![-SIZE, -1, 1, SIZE].some((step) => isClear(pixel + step))) continue;
    const [red = 0, green = 0, blue = 0] = data.subarray(pixel * 4);
    outline.push(0.3 * red + 0.59 * green + 0.11 * blue);
  }
  const dark = outline.filter((brightness) => brightness < DARK).length;
  const light = outline.filter((brightness) => brightness > LIGHT).length;
  if (Math.max(dark, light) <= outline.length * LEAST_SHARE) return undefined;
  return dark > light ? 'dark' : 'light';
}
