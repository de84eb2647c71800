import { readFile } from 'node:fs/promises';
import { formatOf, type MediaType, SIGNATURE_LENGTH } from '../formats';
import { readAt } from '../pieces';
import { bareGif } from './gif';
import { bareJpeg } from './jpeg';
import { barePng } from './png';
import { bareWebp } from './webp';

// Each keeps only the parts that it knows to be picture. The libraries that need no native module remove the parts
// that they know to be private instead, which leaves a motion photo its film and takes away its orientation.

const BARE: Record<Extract<MediaType, `image/${string}`>, (file: Buffer) => Buffer> = {
  'image/jpeg': bareJpeg,
  'image/png': barePng,
  'image/webp': bareWebp,
  'image/gif': bareGif,
};

/** A picture's pixels, colours and orientation, and nothing else. Undefined for a sound. Doing it again changes nothing. */
export async function barePictureAt(path: string): Promise<Buffer | undefined> {
  const format = formatOf(await readAt(path, 0, SIGNATURE_LENGTH));
  return format?.kind === 'picture' ? BARE[format.type as keyof typeof BARE](await readFile(path)) : undefined;
}
