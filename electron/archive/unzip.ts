import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { buffer } from 'node:stream/consumers';
import crc32 from 'crc-32';
import { type Entry, openPromise, type ZipFile } from 'yauzl';
import { isZip, SHARE_EXTENSION } from '../../shared/archive/share-file';
import { isHash } from '../../shared/show/media-files';
import { t } from '../../shared/words/words';
import { DIGEST_ENDING } from '../media/media-store';
import { readAt } from '../media/pieces';
import { type CarriedFile, storedName } from '../recording/paths';
import { unlessSystemError } from '../storage/errors';
import { MEDIA_FOLDER, TEXT_ENTRY } from './zip';

// A zip may be one of ours, one that was unzipped and zipped again in a folder, or one with a whole file of ours inside.

/** What macOS adds beside each file. */
const MAC_EXTRA = /(^|\/)(__MACOSX\/|\._)/;
/** Where a zip has the name of its first entry. */
const FIRST_NAME_AT = 30;
const MOST_WRAPPINGS = 2;

/** Its message completes a sentence that starts with the file's name. */
export class ZipRefusal extends Error {}

/** Its size is known before it is read, and reading fails if that was untrue. */
interface ZipPart {
  size: number;
  read(): AsyncIterable<Buffer>;
}

export interface ShareZip {
  text: ZipPart;
  /** By name. The reader is to check that `digest` is the hash of the content. */
  media: Map<string, ZipPart & { digest: string }>;
  recordings: CarriedFile[];
  /** False for a plain file that was zipped, which never had its pictures and sounds with it. */
  isCarrier: boolean;
}

async function* contentOf(zip: ZipFile, entry: Entry): AsyncGenerator<Buffer> {
  yield* await zip.openReadStreamPromise(entry);
}

/** yauzl checks no CRC itself. */
async function* checkedContentOf(zip: ZipFile, entry: Entry): AsyncGenerator<Buffer> {
  let crc = 0;
  for await (const piece of contentOf(zip, entry)) {
    crc = crc32.buf(piece, crc);
    yield piece;
  }
  if (crc >>> 0 !== entry.crc32) throw new Error('The CRC is wrong.');
}

async function startsAsZip(pieces: AsyncIterable<Buffer>): Promise<boolean> {
  for await (const piece of pieces) return isZip(piece.toString('latin1', 0, 4));
  return false;
}

const isText = ({ fileName }: Entry): boolean => posix.basename(fileName) === TEXT_ENTRY;

async function shareAmong(entries: Entry[], path: string): Promise<Entry> {
  const texts = entries.filter(isText);
  const files = entries.filter(({ fileName }) => fileName.toLowerCase().endsWith(SHARE_EXTENSION));
  const [share, ...others] = texts.length > 0 ? texts : files;
  if (!share) {
    const isOurs = (await readAt(path, FIRST_NAME_AT, TEXT_ENTRY.length)).toString() === TEXT_ENTRY;
    throw new ZipRefusal(
      isOurs
        ? t('is damaged or cut short.|follows the name of a file or a document')
        : t('is not a Make Haste backup or shared file.|follows the name of a file or a document'),
    );
  }
  if (others.length > 0)
    throw new ZipRefusal(
      t(
        'holds {count} backups or shared files. Unzip it, and open one at a time.|follows the name of a file or a document',
        { count: others.length + 1 },
      ),
    );
  if (!share.canDecodeFileData())
    throw new ZipRefusal(
      t(
        'has a password, is zipped in an unusual way, or is damaged. Try unzipping it first.|follows the name of a file or a document',
      ),
    );
  return share;
}

async function mediaAmong(entries: Entry[], zip: ZipFile): Promise<ShareZip['media']> {
  const media: ShareZip['media'] = new Map();
  const byName = new Map(entries.map((entry) => [entry.fileName, entry]));
  for (const entry of entries) {
    const hash = posix.basename(entry.fileName);
    if (!isHash(hash) || !`/${entry.fileName}`.endsWith(`/${MEDIA_FOLDER}${hash}`)) continue;
    const beside = byName.get(entry.fileName + DIGEST_ENDING);
    const stated =
      beside?.uncompressedSize === hash.length && (await buffer(contentOf(zip, beside)).catch(unlessSystemError));
    media.set(hash, {
      size: entry.uncompressedSize,
      digest: String(stated || hash),
      read: () => contentOf(zip, entry),
    });
  }
  return media;
}

/** A zip is read from its end, so one inside another must be a file first. */
async function withFileOf<Result>(part: ZipPart, use: (path: string) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'make-haste-unzip-'));
  try {
    await writeFile(join(folder, 'inner'), part.read());
    return await use(join(folder, 'inner'));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** The file is open only until `use` is done. */
export async function withZip<Result>(
  path: string,
  use: (zip: ShareZip) => Promise<Result>,
  wrappings = 0,
): Promise<Result> {
  const zip = await openPromise(path, { autoClose: false });
  try {
    const entries: Entry[] = [];
    for await (const entry of zip.eachEntry()) if (!MAC_EXTRA.test(entry.fileName)) entries.push(entry);
    const share = await shareAmong(entries, path);
    const text = { size: share.uncompressedSize, read: () => checkedContentOf(zip, share) };
    if (wrappings < MOST_WRAPPINGS && (await startsAsZip(text.read())))
      return await withFileOf(text, (inner) => withZip(inner, use, wrappings + 1));
    const media = await mediaAmong(entries, zip);
    const recordings = entries.flatMap((entry) => {
      const name = storedName(entry.fileName);
      return name ? { name, size: entry.uncompressedSize, read: () => checkedContentOf(zip, entry) } : [];
    });
    return await use({ text, media, recordings, isCarrier: media.size > 0 || isText(share) });
  } finally {
    zip.close();
  }
}
