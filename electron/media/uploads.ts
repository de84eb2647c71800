import { open, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { type Duration, MINUTE } from '../../shared/util/time';
import type { Clock } from '../stage/clock';
import { makeFolder } from '../storage/disk';
import { FLUSH_EVERY, temporaryBeside } from '../storage/whole-file';

/** A page that was closed while it was sending never says so. */
const LONGEST_SILENCE: Duration = MINUTE;

interface Upload {
  path: string;
  size: number;
  heardAt: number;
}

/** Files on their way from the operator's page. Each grows on disk under a name of our own. */
export class Uploads {
  private readonly files = new Map<string, Upload>();

  constructor(
    private readonly folder: string,
    private readonly clock: Clock,
  ) {}

  /** Rejects, and keeps nothing of the file, if the piece is out of order or cannot be written. */
  async add(id: string, at: number, bytes: Buffer): Promise<void> {
    const heardAt = this.clock.monotonic();
    const file = this.files.get(id) ?? { path: temporaryBeside(join(this.folder, 'arriving')), size: 0, heardAt };
    const isNext = at === file.size;
    this.files.set(id, { ...file, size: at + bytes.length, heardAt });
    try {
      if (!isNext) throw new Error('part of it was lost on the way');
      for (const [other, one] of this.files) if (heardAt - one.heardAt > LONGEST_SILENCE) await this.drop(other);
      makeFolder(this.folder);
      const handle = await open(file.path, 'a');
      await handle
        .writeFile(bytes)
        .then(() => ((at + bytes.length) % FLUSH_EVERY < bytes.length ? handle.datasync() : undefined))
        .finally(() => handle.close());
    } catch (error) {
      await this.drop(id);
      throw error;
    }
  }

  /** The file's path. It is then the caller's to move or remove. */
  claim(id: string): string | undefined {
    const path = this.files.get(id)?.path;
    this.files.delete(id);
    return path;
  }

  private async drop(id: string): Promise<void> {
    const path = this.claim(id);
    if (path) await rm(path, { force: true }).catch(() => {});
  }
}
