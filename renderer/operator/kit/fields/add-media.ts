import type { Media } from '../../../../shared/show/media';
import { LONGEST_FILE_NAME, mediaSizeProblem } from '../../../../shared/show/media-files';
import { messageOf } from '../../../../shared/util/text';
import { mediaUrl } from '../../../components/media-url';
import { sendQuietly } from '../../../link/link';
import { sendFile } from './send-file';

/** In seconds before the end. */
const LAST_MOMENT = 0.25;

/** Drawing it as a bitmap fails on broken pixels, which loading it does not. */
async function decodePicture(url: string): Promise<void> {
  const response = await fetch(url);
  (await createImageBitmap(await response.blob())).close();
}

/** Its start and its end, since the whole of an hour would not fit in memory. */
function decodeSound(url: string): Promise<void> {
  const audio = new Audio(url);
  audio.preload = 'auto';
  return new Promise<void>((resolve, reject) => {
    audio.onerror = reject;
    audio.onseeked = () => resolve();
    audio.onloadeddata = () => {
      if (!(audio.duration > 0)) reject();
      else if (!Number.isFinite(audio.duration) || audio.duration <= LAST_MOMENT) resolve();
      else audio.currentTime = audio.duration - LAST_MOMENT;
    };
  }).finally(() => {
    audio.removeAttribute('src');
    audio.load();
  });
}

/** Copies a file into the data folder, and tries it. A string names the file and says why it was refused. */
export async function addMedia(
  file: File,
  kind: Media['kind'],
  onProgress: (share: number) => void,
): Promise<Media | string> {
  const name = file.name.slice(0, LONGEST_FILE_NAME);
  const tooLarge = mediaSizeProblem(file.size);
  if (tooLarge) return `${name} ${tooLarge}`;
  let media: Media;
  try {
    const { ruling, result } = await sendQuietly({
      type: 'addMedia',
      file: await sendFile(file, onProgress),
      name,
      kind,
    });
    if (ruling) return ruling.reason;
    media = result as Media;
  } catch (error) {
    return `${name} was not added: ${messageOf(error)}.`;
  }
  try {
    await (kind === 'picture' ? decodePicture : decodeSound)(mediaUrl(media));
    return media;
  } catch {
    await sendQuietly({ type: 'withdrawMedia', hash: media.hash });
    const [verb, format] = kind === 'picture' ? ['shown', 'PNG or JPEG'] : ['played', 'MP3 or WAV'];
    return `${name} cannot be ${verb}: it is damaged, or saved in an unusual way. Save it again as ${format}.`;
  }
}
