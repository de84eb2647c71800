import { readFile } from 'node:fs/promises';
import { typeOf } from '../file-types';
import { bareGif } from './gif';
import { bareJpeg } from './jpeg';
import { barePng } from './png';
import { bareWebp } from './webp';

// Each keeps only the parts that it knows to be picture. The libraries that need no native module remove the parts
// that they know to be private instead, which leaves a motion photo its film and takes away its orientation.

const BARE: Record<string, (file: Buffer) => Buffer> = {
  'image/jpeg': bareJpeg,
  'image/png': barePng,
  'image/apng': barePng,
  'image/webp': bareWebp,
  'image/gif': bareGif,
};

/** The operator's page redraws any other picture as one of these. */
export const isStoredPicture = (mime: string): boolean => mime in BARE;

/** A picture's pixels, colours and orientation, and nothing else. Undefined for any other file. Doing it again changes nothing. */
export async function barePictureAt(path: string): Promise<Buffer | undefined> {
  return BARE[(await typeOf(path)).mime]?.(await readFile(path));
}
