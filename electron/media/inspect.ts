import { stat } from 'node:fs/promises';
import { imageSize } from 'image-size';
import type { Media } from '../../shared/show/media';
import { damaged, mediaSizeProblem, pixelsProblem } from '../../shared/show/media-files';
import { MEGABYTE } from '../../shared/util/limits';
import { isStoredPicture } from './bare';
import { holdsTracks, typeOf } from './file-types';
import { readAt } from './pieces';

/** A photograph's size comes after its colour profile and its editor's notes. */
const LONGEST_HEADER = 8 * MEGABYTE;

/** Why a file cannot be stored as it is, as the rest of a sentence that starts with its name. */
export async function storingProblem(path: string, kind: Media['kind']): Promise<string | null> {
  const { size } = await stat(path);
  const { mime } = await typeOf(path);
  const tooLarge = mediaSizeProblem(size, kind);
  if (tooLarge) return tooLarge;
  if (kind !== 'picture') return holdsTracks(mime) ? null : damaged();
  if (!isStoredPicture(mime)) return damaged();
  const header = await readAt(path, 0, Math.min(size, LONGEST_HEADER));
  try {
    return pixelsProblem(imageSize(header));
  } catch {
    return damaged();
  }
}
