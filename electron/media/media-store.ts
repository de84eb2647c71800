import type { Stats } from 'node:fs';
import { readdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Media } from '../../shared/show/media';
import { isHash, type Slot } from '../../shared/show/media-files';
import { t } from '../../shared/words/words';
import type { Clock } from '../stage/clock';
import { makeFolder } from '../storage/disk';
import { unlessSystemError } from '../storage/errors';
import { moveWholeFile, replaceFile, temporaryBeside } from '../storage/whole-file';
import { barePictureAt } from './bare';
import { Downloads } from './downloads';
import type { Facts } from './intake';
import { hashOf, hashOfFile, piecesOf } from './pieces';
import { Uploads } from './uploads';

export type Health = 'whole' | 'missing' | 'damaged';

/**
 * Release 0.2.0 named a file by the hash of all of it, and journals hold that name. Once only its picture or sound
 * is left, a file of this ending beside it has the hash of that, in the data folder as in a zip.
 */
export const DIGEST_ENDING = '.sha256';

interface Kept {
  hash: string;
  isNew: boolean;
}

const stampOf = ({ size, mtimeMs, ctimeMs }: Stats): string => `${size} ${mtimeMs} ${ctimeMs}`;

/** Pictures, sounds and films, each in a file that is named by the hash of its content. */
export class MediaStore {
  readonly uploads: Uploads;
  readonly downloads = new Downloads();
  private readonly folder: string;
  /** A file is hashed again only when its stamp has changed. */
  private readonly checked = new Map<string, { stamp: string; health: Promise<Health> }>();
  /** The stamp that each damaged file had when it was found so. */
  private readonly damaged = new Map<string, string>();

  constructor(root: string, clock: Clock) {
    this.folder = join(root, 'media');
    this.uploads = new Uploads(this.folder, clock);
  }

  /** The one place where a hash becomes a path. */
  pathOf(hash: string): string {
    if (!isHash(hash)) throw new Error('That is not the hash of a picture or sound.');
    return join(this.folder, hash);
  }

  async hashes(): Promise<string[]> {
    return (await readdir(this.folder).catch(() => [])).filter(isHash);
  }

  /** Undefined when the file is not there. */
  async sizeOf(hash: string): Promise<number | undefined> {
    return (await this.statOf(hash))?.size;
  }

  async healthOf(hash: string): Promise<Health> {
    const stats = await this.statOf(hash);
    if (!stats) return 'missing';
    const known = this.checked.get(hash);
    if (known?.stamp === stampOf(stats)) return known.health;
    const health = hashOfFile(this.pathOf(hash)).then(
      async (found): Promise<Health> => {
        if (found === hash || found === (await readFile(this.digestPathOf(hash), 'latin1').catch(() => '')))
          return 'whole';
        this.damaged.set(hash, stampOf(stats));
        return 'damaged';
      },
      (): Health => {
        // It may only have been busy.
        this.checked.delete(hash);
        return 'damaged';
      },
    );
    this.checked.set(hash, { stamp: stampOf(stats), health });
    return health;
  }

  /** It never starts a check, so that no cue waits for one. */
  async isKnownDamaged(hash: string): Promise<boolean> {
    const stats = await this.statOf(hash);
    return stats !== undefined && this.damaged.get(hash) === stampOf(stats);
  }

  /** What may leave the computer: the picture and the sound, and nothing that is said about them. */
  async *outgoing(media: Media): AsyncGenerator<Buffer> {
    const bare = await this.bareOf(media);
    yield* bare ? [bare] : piecesOf(this.pathOf(media.hash));
  }

  /** The hash of what leaves. */
  async outgoingDigest(media: Media): Promise<string> {
    const bare = await this.bareOf(media);
    if (bare) return hashOf([bare]);
    return readFile(this.digestPathOf(media.hash), 'latin1').then(
      // The file may have been put back whole since.
      () => hashOfFile(this.pathOf(media.hash)),
      () => media.hash,
    );
  }

  /** Takes what is kept of a temporary file, and removes that. One of the `lost` that is added again gets its name back. */
  async keep(path: string, slot: Slot, lost: readonly string[]): Promise<(Kept & { facts: Facts }) | string> {
    const bare = temporaryBeside(join(this.folder, 'arriving'));
    try {
      const facts = await (await import('./intake')).takeIn(path, slot, bare);
      if (typeof facts === 'string') return facts;
      const digest = await hashOfFile(bare);
      const given = lost.length > 0 ? await hashOfFile(path) : digest;
      return { ...(await this.moveIn(bare, lost.includes(given) ? given : digest, digest)), facts };
    } finally {
      for (const temporary of [path, bare]) await rm(temporary, { force: true });
    }
  }

  /** For content that claims to be `media`, and to have this digest. A string says why not, after the file's name. */
  async copyIn({ hash, kind }: Media, digest: string, content: AsyncIterable<Buffer>): Promise<Kept | string> {
    makeFolder(this.folder);
    const path = temporaryBeside(join(this.folder, 'arriving'));
    await replaceFile(path, content);
    try {
      const problem = await (await import('./inspect')).storingProblem(path, kind);
      return (
        problem ??
        ((await hashOfFile(path)) === digest
          ? await this.moveIn(path, hash, digest)
          : t('is damaged.|follows the file’s name'))
      );
    } finally {
      await rm(path, { force: true });
    }
  }

  async remove(hash: string): Promise<void> {
    await rm(this.pathOf(hash), { force: true });
    await rm(this.digestPathOf(hash), { force: true });
    this.checked.delete(hash);
  }

  private digestPathOf(hash: string): string {
    return this.pathOf(hash) + DIGEST_ENDING;
  }

  /** Only release 0.2.0 stored files whole, and it had no films. A sound that the library cannot read stays as it is. */
  private async bareOf({ hash, kind }: Media): Promise<Buffer | undefined> {
    const path = this.pathOf(hash);
    if (kind !== 'sound') return barePictureAt(path);
    return (await import('./bare/tracks')).bareSoundAt(path).catch(unlessSystemError);
  }

  /** Over any damaged copy. `digest` is the hash of what the file holds. */
  private async moveIn(path: string, hash: string, digest: string): Promise<Kept> {
    const before = await this.healthOf(hash);
    if (before !== 'whole') {
      if (digest !== hash) await replaceFile(this.digestPathOf(hash), digest);
      await moveWholeFile(path, this.pathOf(hash));
      this.checked.set(hash, { stamp: stampOf(await stat(this.pathOf(hash))), health: Promise.resolve('whole') });
    }
    return { hash, isNew: before === 'missing' };
  }

  private async statOf(hash: string): Promise<Stats | undefined> {
    const stats = await stat(this.pathOf(hash)).catch(() => undefined);
    return stats?.isFile() ? stats : undefined;
  }
}
