import { readFile, stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { isZip, sizeProblem } from '../../shared/archive/share-file';
import { mediaSizeProblem } from '../../shared/show/media-files';
import { messageOf } from '../../shared/util/text';
import { t } from '../../shared/words/words';
import { hashOf, readAt } from '../media/pieces';
import type { CarriedFile } from '../recording/paths';
import { unlessSystemError } from '../storage/errors';
import type { ShareZip } from './unzip';

/** The zip that a file's pictures and sounds can be read from. */
export interface Carrier {
  path: string;
  /** By hash, of those that are not damaged. */
  sizes: Map<string, number>;
  damaged: Set<string>;
  recordings: Omit<CarriedFile, 'read'>[];
}

export interface ShareSource {
  text: string;
  carrier?: Carrier;
}

export const unopened = (file: string, problem: string): string =>
  t('{file} {problem} Nothing was changed.|the problem ends the first sentence, as in: is damaged.', { file, problem });

/** Reads every picture and sound, so that damage is named even where this computer needs no copy. */
async function carrierOf(path: string, { media, recordings }: ShareZip): Promise<Carrier> {
  const carrier: Carrier = { path, sizes: new Map(), damaged: new Set(), recordings };
  for (const [hash, { size, digest, read }] of media) {
    // One that is too large is refused unread.
    if (mediaSizeProblem(size) || (await hashOf(read()).catch(unlessSystemError)) === digest)
      carrier.sizes.set(hash, size);
    else carrier.damaged.add(hash);
  }
  return carrier;
}

async function readZip(name: string, path: string): Promise<ShareSource | string> {
  const { withZip, ZipRefusal } = await import('./unzip');
  try {
    return await withZip<ShareSource | string>(path, async (zip) => {
      const { text, isCarrier } = zip;
      const tooLarge = sizeProblem(t('The text in {file}', { file: name }), text.size, 'disk');
      if (tooLarge) return tooLarge;
      const source = { text: (await buffer(text.read())).toString() };
      return isCarrier ? { ...source, carrier: await carrierOf(path, zip) } : source;
    });
  } catch (error) {
    unlessSystemError(error);
    return unopened(
      name,
      error instanceof ZipRefusal
        ? error.message
        : t('is damaged or cut short.|follows the name of a file or a document'),
    );
  }
}

/** Reads a backup or shared file of either form, leaving its pictures and sounds on the disk. A string refuses it. */
export async function readShare(name: string, path: string): Promise<ShareSource | string> {
  try {
    if (isZip((await readAt(path, 0, 4)).toString())) return await readZip(name, path);
    return sizeProblem(name, (await stat(path)).size, 'disk') ?? { text: await readFile(path, 'utf8') };
  } catch (error) {
    return unopened(
      name,
      t('cannot be read ({cause}).|follows the name of a file or a document', { cause: messageOf(error) }),
    );
  }
}
