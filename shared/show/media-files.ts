import type { Media } from '../engine/staging';
import { MEGABYTE } from '../util/limits';
import { countOf } from '../util/text';

// Apart from the schema, so that the audience's page can use these without zod.

export const MEDIA_KINDS = ['picture', 'sound'] as const;
export const LONGEST_FILE_NAME = 255;
const MOST_MEGABYTES = 100;

export const FORMATS_TAKEN: Record<Media['kind'], string> = {
  picture: 'PNG, JPEG, WebP or GIF',
  sound: 'MP3, WAV, Ogg, FLAC or M4A',
};

export const isHash = (text: string): boolean => /^[0-9a-f]{64}$/.test(text);

/** Completes a sentence that starts with the file's name. */
export const mediaSizeProblem = (bytes: number): string | null =>
  bytes > MOST_MEGABYTES * MEGABYTE ? `is larger than ${MOST_MEGABYTES} MB, the limit for one file.` : null;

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

function sizeInWords(bytes: number): string {
  if (bytes < MEGABYTE) return `${Math.ceil(bytes / 1024)} KB`;
  return bytes < 1000 * MEGABYTE ? `${Math.round(bytes / MEGABYTE)} MB` : `${(bytes / 1024 / MEGABYTE).toFixed(1)} GB`;
}

/** `3 pictures or sounds (12 MB)`. */
export const describeMedia = ({ count, bytes }: Amount): string =>
  `${countOf(count, 'picture or sound', 'pictures or sounds')} (${sizeInWords(bytes)})`;
