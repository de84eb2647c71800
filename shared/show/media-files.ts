import type { Media } from '../engine/staging';
import { MEGABYTE } from '../util/limits';
import { sizeInWords } from '../util/size';
import { type Message, msg, t } from '../words/words';

// Apart from the schema, so that the audience's page can use these without zod.

export const MEDIA_KINDS = ['picture', 'sound', 'film'] as const;
/** What a field takes. */
export const SLOTS = ['picture', 'sound', 'pictureOrFilm'] as const;
export type Slot = (typeof SLOTS)[number];

export const LONGEST_FILE_NAME = 255;
/** A picture is read whole. Sounds and films are streamed. */
const [LARGEST_PICTURE, LARGEST_FILE] = [100 * MEGABYTE, 4 * 1024 * MEGABYTE];
/** The largest that phones take are 200. */
const MOST_MEGAPIXELS = 210;

const FORMATS_TAKEN: Record<Slot, Message> = {
  picture: msg('JPEG, PNG, HEIC, WebP, AVIF, GIF or SVG'),
  sound: msg('MP3, M4A, WAV, AIFF, Ogg or FLAC'),
  pictureOrFilm: msg('JPEG, PNG, HEIC, WebP, AVIF, GIF, SVG, MP4, MOV or WebM'),
};

export const formatsTaken = (slot: Slot): string => t(FORMATS_TAKEN[slot]);

export const isHash = (text: string): boolean => /^[0-9a-f]{64}$/.test(text);

// These three complete a sentence that starts with the file's name.

export const damaged = (): string => t('is damaged or cut short. Try another copy of it.|follows the file’s name');

export function mediaSizeProblem(bytes: number, kind?: Media['kind']): string | null {
  if (kind === 'picture' && bytes > LARGEST_PICTURE)
    return t('is larger than {size}, the limit for a picture.|follows the file’s name', {
      size: sizeInWords(LARGEST_PICTURE),
    });
  return bytes > LARGEST_FILE
    ? t('is larger than {size}, the limit for one file.|follows the file’s name', { size: sizeInWords(LARGEST_FILE) })
    : null;
}

export const pixelsProblem = ({ width, height }: { width: number; height: number }): string | null =>
  width * height > MOST_MEGAPIXELS * 1e6
    ? t(
        'is {width} by {height} pixels, and the limit is {most} megapixels. Save a smaller copy of it.|follows the file’s name',
        {
          width,
          height,
          most: MOST_MEGAPIXELS,
        },
      )
    : null;

function isMedia(value: object): value is Media {
  const { hash, name, kind } = value as Partial<Record<keyof Media, unknown>>;
  return (
    typeof hash === 'string' && isHash(hash) && typeof name === 'string' && MEDIA_KINDS.some((one) => one === kind)
  );
}

/** The pictures and sounds anywhere in plain data, each once, in the order that they are met. */
export function mediaIn(value: unknown): Media[] {
  const found = new Map<string, Media>();
  const search = (part: unknown): void => {
    if (typeof part !== 'object' || part === null) return;
    if (!isMedia(part)) Object.values(part).forEach(search);
    else if (!found.has(part.hash)) found.set(part.hash, part);
  };
  search(value);
  return [...found.values()];
}

export interface Amount {
  count: number;
  bytes: number;
}

/** `3 pictures or sounds (12 MB)`. */
export const describeMedia = ({ count, bytes }: Amount): string =>
  t('{count, plural, one {# picture or sound} other {# pictures or sounds}} ({size})', {
    count,
    size: sizeInWords(bytes),
  });
