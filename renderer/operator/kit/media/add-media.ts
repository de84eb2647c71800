import type { Media } from '../../../../shared/show/media';
import type { Codecs } from '../../../../shared/show/media-commands';
import { damaged, LONGEST_FILE_NAME, mediaSizeProblem, type Slot } from '../../../../shared/show/media-files';
import { unplayable } from '../../../../shared/show/refusals';
import { messageOf } from '../../../../shared/util/text';
import { t } from '../../../../shared/words/words';
import { sendQuietly } from '../../../link/link';
import { sendFile } from '../fields/send-file';
import { measureLevelling, tryPicture, tryPlaying } from './trial';

/** The file with its levelling, or the part of it that this computer cannot decode. */
async function tried(media: Media): Promise<Media | keyof Codecs> {
  const plays = await (media.kind === 'picture' ? tryPicture : tryPlaying)(media).then(
    () => true,
    () => false,
  );
  if (media.kind === 'picture' || media.isSilent) return plays ? media : 'picture';
  const levelling = await measureLevelling(media).catch(() => undefined);
  if (media.kind === 'sound') return plays ? { ...media, levelling } : 'sound';
  // A film plays without a word when there is no decoder for its sound.
  if (levelling === undefined) return 'sound';
  return plays ? { ...media, levelling } : 'picture';
}

async function add(file: File, name: string, kind: Slot, onProgress: (share: number) => void): Promise<Media | string> {
  const tooLarge = mediaSizeProblem(file.size);
  const content = tooLarge ?? (kind === 'sound' ? file : await (await import('./redraw')).redrawn(file));
  if (typeof content === 'string') return `${name} ${content}`;
  const { ruling, result } = await sendQuietly({
    type: 'addMedia',
    file: await sendFile(content, onProgress),
    name,
    kind,
  });
  if (ruling) return ruling.reason;
  const media = result as Media;
  const outcome = await tried(media);
  if (typeof outcome !== 'string') return outcome;
  const codecs = (await sendQuietly({ type: 'withdrawMedia', hash: media.hash })).result as Codecs | undefined;
  const codec = codecs?.[outcome];
  return `${name} ${codec ? unplayable(outcome, media.kind, codec) : damaged()}`;
}

/** Copies a file into the data folder, and tries it. A string names the file and says why it was refused. */
export function addMedia(file: File, slot: Slot, onProgress: (share: number) => void): Promise<Media | string> {
  const name = file.name.slice(0, LONGEST_FILE_NAME);
  return add(file, name, slot, onProgress).catch((error: unknown) =>
    t('{name} was not added: {problem}.', { name, problem: messageOf(error) }),
  );
}
