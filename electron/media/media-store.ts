import type { Stats } from 'node:fs';
import { readdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Media } from '../../shared/show/media';
import { isHash } from '../../shared/show/media-files';
import type { Clock } from '../stage/clock';
import { makeFolder } from '../storage/disk';
import { moveWholeFile, replaceFile, temporaryBeside } from '../storage/whole-file';
import { Arrivals } from './arrivals';
import { barePictureAt } from './bare';
import { Departures } from './departures';
import { hashOf, hashOfFile, piecesOf } from './pieces';

export type Health = 'whole' | 'missing' | 'damaged';

/**
 * Release 0.2.0 named a photograph by the hash of all of its file, and journals hold that name. Once only its picture
 * is left, a file of this ending beside it has the hash of that, in the data folder as in a zip.
 */
export const DIGEST_ENDING = '.sha256';

/** A string says why not, after the file's name. */
type Kept = { hash: string; isNew: boolean } | string;

const stampOf = ({ size, mtimeMs, ctimeMs }: Stats): string => `${size} ${mtimeMs} ${ctimeMs}`;

/** Pictures and sounds, each in a file that is named by the hash of its content. */
export class MediaStore {
  readonly arrivals: Arrivals;
  readonly departures = new Departures();
  private readonly folder: string;
  /** A file is hashed again only when its stamp has changed. */
  private readonly checked = new Map<string, { stamp: string; health: Promise<Health> }>();
  /** The stamp that each damaged file had when it was found so. */
  private readonly damaged = new Map<string, string>();

  constructor(root: string, clock: Clock) {
    this.folder = join(root, 'media');
    this.arrivals = new Arrivals(this.folder, clock);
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

  /** What may leave the computer: a sound as it is, and of a photograph only the picture. */
  async *outgoing(hash: string): AsyncGenerator<Buffer> {
    const picture = await barePictureAt(this.pathOf(hash));
    yield* picture ? [picture] : piecesOf(this.pathOf(hash));
  }

  /** The hash of what leaves. */
  async outgoingDigest(hash: string): Promise<string> {
    const picture = await barePictureAt(this.pathOf(hash));
    return picture ? hashOf([picture]) : hash;
  }

  /** Moves a temporary file into the store. One of the `lost` that is added again gets its name back. */
  keep(path: string, kind: Media['kind'], lost: readonly string[]): Promise<Kept> {
    return this.ifSound(path, kind, async () => {
      const given = await hashOfFile(path);
      const picture = await barePictureAt(path);
      const digest = picture ? await hashOf([picture]) : given;
      if (picture && digest !== given) await replaceFile(path, picture);
      return this.moveIn(path, lost.includes(given) ? given : digest, digest);
    });
  }

  /** For content that claims to be `media`, and to have this digest. */
  async copyIn({ hash, kind }: Media, digest: string, content: AsyncIterable<Buffer>): Promise<Kept> {
    makeFolder(this.folder);
    const path = temporaryBeside(join(this.folder, 'arriving'));
    await replaceFile(path, content);
    return this.ifSound(path, kind, async () =>
      (await hashOfFile(path)) === digest ? this.moveIn(path, hash, digest) : 'is damaged.',
    );
  }

  async remove(hash: string): Promise<void> {
    await rm(this.pathOf(hash), { force: true });
    await rm(this.digestPathOf(hash), { force: true });
    this.checked.delete(hash);
  }

  private digestPathOf(hash: string): string {
    return this.pathOf(hash) + DIGEST_ENDING;
  }

  /** Checks a temporary file, which is gone afterwards whatever becomes of it. */
  private async ifSound(path: string, kind: Media['kind'], take: () => Promise<Kept>): Promise<Kept> {
    try {
      const { problemWith } = await import('./inspect');
      return (await problemWith(path, kind)) ?? (await take());
    } finally {
      await rm(path, { force: true });
    }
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
