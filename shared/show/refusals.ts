import type { Media } from '../engine/staging';
import { FORMATS_TAKEN, type Slot } from './media-files';

// Each completes a sentence that starts with the file's name.

/** By the names that the libraries and containers give them. Any other is told as it is. */
const FORMAT_TITLES: [RegExp, string][] = [
  [/alac/i, 'Apple Lossless (ALAC)'],
  [/^(enc[av]|drm[si])$/, 'a copy-protected form'],
  [/^hevc$/, 'HEVC (H.265)'],
  [/^avc$/, 'a kind of H.264'],
  [/^prores$/, 'Apple ProRes'],
  [/^e?ac3$/, 'Dolby Digital'],
  [/^ASF$/, 'Windows Media'],
  [/^MID$/, 'MIDI'],
  [/^TIF$/, 'TIFF'],
];

const titleOf = (format: string): string =>
  FORMAT_TITLES.find(([name]) => name.test(format))?.[1] ??
  (/^[a-z][\w/ .-]{1,19}$/i.test(format) && format !== 'null' ? format.toUpperCase() : 'an unusual form');

const IPHONE = ' An iPhone films in H.264 when Settings, Camera, Formats says Most Compatible.';

/** The file is whole, and this part of it is in a format that has no decoder here. */
export function unplayable(part: 'picture' | 'sound', kind: Media['kind'], format: string): string {
  const title = titleOf(format);
  if (kind === 'picture')
    return `is a picture in ${title}, which cannot be shown. Export it as JPEG or PNG, and add that.`;
  if (kind === 'sound')
    return `is a sound in ${title}, which cannot be played here. Export it as MP3, WAV or AAC from a music player or from Audacity, and add that.`;
  return part === 'sound'
    ? `is a film with its sound in ${title}, which cannot be played here. Export it as MP4 with AAC sound, as HandBrake does, and add that.`
    : `is a film in ${title}, which cannot be played here. Export it as MP4 in H.264, as HandBrake does, and add that.${format === 'hevc' ? IPHONE : ''}`;
}

const NEEDS: Record<Slot, string> = { picture: 'a picture', sound: 'a sound', pictureOrFilm: 'a picture or film' };

export const wrongKind = (kind: Media['kind'], slot: Slot): string =>
  `is a ${kind}, and ${NEEDS[slot]} is needed here.`;

/** `format` is what it is instead, if that is known. */
export const notTaken = (slot: Slot, format: string): string =>
  `is not ${NEEDS[slot]} that Make Haste takes${format && `: its format is ${format}`}. Use ${FORMATS_TAKEN[slot]}.`;
