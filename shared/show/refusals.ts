import type { Media } from '../engine/staging';
import { type Message, msg, t } from '../words/words';
import { formatsTaken, type Slot } from './media-files';

// Each completes a sentence that starts with the file's name.

/** By the names that the libraries and containers give them. Any other is told as it is. */
const FORMAT_TITLES: [RegExp, Message][] = [
  [/alac/i, msg('Apple Lossless (ALAC)')],
  [/^(enc[av]|drm[si])$/, msg('a copy-protected form')],
  [/^hevc$/, msg('HEVC (H.265)')],
  [/^avc$/, msg('a kind of H.264')],
  [/^prores$/, msg('Apple ProRes')],
  [/^e?ac3$/, msg('Dolby Digital')],
  [/^ASF$/, msg('Windows Media')],
  [/^MID$/, msg('MIDI')],
  [/^TIF$/, msg('TIFF')],
];

function titleOf(format: string): string {
  const known = FORMAT_TITLES.find(([name]) => name.test(format))?.[1];
  if (known) return t(known);
  return /^[a-z][\w/ .-]{1,19}$/i.test(format) && format !== 'null' ? format.toUpperCase() : t('an unusual form');
}

/** The file is whole, and this part of it is in a format that has no decoder here. */
export function unplayable(part: 'picture' | 'sound', kind: Media['kind'], format: string): string {
  const values = { format: titleOf(format) };
  if (kind === 'picture')
    return t(
      'is a picture in {format}, which cannot be shown. Export it as JPEG or PNG, and add that.|follows the file’s name',
      values,
    );
  if (kind === 'sound')
    return t(
      'is a sound in {format}, which cannot be played here. Export it as MP3, WAV or AAC from a music player or from Audacity, and add that.|follows the file’s name',
      values,
    );
  if (part === 'sound')
    return t(
      'is a film with its sound in {format}, which cannot be played here. Export it as MP4 with AAC sound, as HandBrake does, and add that.|follows the file’s name',
      values,
    );
  const advice = t(
    'is a film in {format}, which cannot be played here. Export it as MP4 in H.264, as HandBrake does, and add that.|follows the file’s name',
    values,
  );
  return format === 'hevc'
    ? `${advice} ${t('An iPhone films in H.264 when Settings, Camera, Formats says Most Compatible.')}`
    : advice;
}

export const wrongKind = (kind: Media['kind'], slot: Slot): string =>
  t(
    '{kind, select, picture {is a picture} sound {is a sound} other {is a film}}, and {slot, select, picture {a picture} sound {a sound} other {a picture or film}} is needed here.|follows the file’s name',
    { kind, slot },
  );

/** `format` is what it is instead, if that is known. */
export const notTaken = (slot: Slot, format: string): string =>
  format
    ? t(
        'is not {slot, select, picture {a picture} sound {a sound} other {a picture or film}} that Make Haste takes: its format is {format}. Use {formats}.|follows the file’s name',
        { slot, format, formats: formatsTaken(slot) },
      )
    : t(
        'is not {slot, select, picture {a picture} sound {a sound} other {a picture or film}} that Make Haste takes. Use {formats}.|follows the file’s name',
        { slot, formats: formatsTaken(slot) },
      );
