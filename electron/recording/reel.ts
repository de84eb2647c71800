import { readdir, rm, stat, statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { seal, unsealText } from '../../shared/documents/format';
import type { Reason } from '../../shared/engine/ruling';
import { type Recording, recordingFormat, type Take } from '../../shared/recording/format';
import { sum } from '../../shared/util/lists';
import type { Duration } from '../../shared/util/time';
import { t } from '../../shared/words/words';
import { Queue } from '../stage/queue';
import type { Disk } from '../storage/disk';
import { causeOf, codeOf, whyNotOpened } from '../storage/errors';
import { moveWholeFile, temporaryBeside } from '../storage/whole-file';
import { folderOf, indexOf } from './paths';

interface Surroundings {
  disk: Disk;
  /** A take has its length, or has gone. */
  onChange(): void;
  alert(news: Reason): void;
}

export async function freeBytes({ root }: Disk): Promise<number> {
  const { bavail, bsize } = await statfs(root);
  return bavail * bsize;
}

const sizeOf = async (path: string): Promise<number> => (await stat(path).catch(() => null))?.size ?? 0;

export async function bytesIn(folder: string): Promise<number> {
  const names = await readdir(folder).catch(() => []);
  return sum(await Promise.all(names.map((name) => sizeOf(join(folder, name)))));
}

/** A file with less than this was cut off in its heading. */
const SMALLEST_TAKE = 1024;

function read(disk: Disk, run: string): Recording | string | undefined {
  try {
    if (!disk.has(indexOf(run))) return undefined;
    const opened = unsealText(recordingFormat, disk.read(indexOf(run)).toString());
    return opened.ok ? opened.data : `${indexOf(run)} ${opened.reason}`;
  } catch (error) {
    return `${indexOf(run)} ${whyNotOpened(error)}`;
  }
}

/** One run's recording on the disk: its takes, and the list of them. */
export class Reel {
  data: Recording = { devices: { microphone: '', camera: '' }, isOn: false, takes: [] };
  /** Why its list cannot be read. It is then left as it is. */
  problem: string | null = null;
  readonly folder: string;
  /** Mending, exporting and deleting, one at a time. Capture never waits for these. */
  readonly work = new Queue();
  private readonly saves = new Queue();

  constructor(
    private readonly around: Surroundings,
    readonly run: string,
  ) {
    this.folder = join(around.disk.root, folderOf(run));
    const found = read(around.disk, run);
    if (typeof found === 'string') this.problem = found;
    else if (found) this.data = found;
    if (found) void this.work.add(() => this.tidy());
    for (const take of this.data.takes) if (take.length === null) void this.finish(take);
  }

  /** Those that play. */
  get takes(): Take[] {
    return this.data.takes.filter(({ length }) => length);
  }

  pathOf({ id }: Pick<Take, 'id'>): string {
    return join(this.folder, `${id}.webm`);
  }

  save(): Promise<void> {
    return this.saves.add(() =>
      this.around.disk.replace(indexOf(this.run), JSON.stringify(seal(recordingFormat, this.data))),
    );
  }

  /** For a change that the next save would carry anyway. */
  saveSoon(): void {
    this.save().catch((error) =>
      this.around.alert(() => t('The recording’s chapters were not saved: {cause}.', { cause: causeOf(error) })),
    );
  }

  async settled(): Promise<void> {
    await this.work.settled;
    await this.saves.settled;
  }

  /** Gives a take a length and an index, once its last piece is `written`. If the disk fails, the next start tries again. */
  finish(take: Take, written?: Promise<unknown>): Promise<void> {
    return this.work.add(async () => {
      await written;
      try {
        await this.rewrite(take);
      } catch (error) {
        if ((await sizeOf(this.pathOf(take))) < SMALLEST_TAKE) await this.drop(take);
        else {
          if (!codeOf(error).startsWith('E')) take.length = 0;
          this.around.alert(() =>
            t('Part of the recording cannot be played: {cause}. Its file has been kept.', {
              cause: causeOf(error),
            }),
          );
        }
      }
      this.saveSoon();
      this.around.onChange();
    });
  }

  /** For good. The take before one may have run on into it for a moment, and loses that. */
  remove(takes: readonly Take[]): Promise<void> {
    return this.work.add(async () => {
      const all = this.data.takes;
      const before = all.filter((take, place) => !takes.includes(take) && takes.includes(all[place + 1] as Take));
      try {
        await this.tidy();
        for (const take of takes) await this.drop(take);
        for (const take of before) if (take.until !== undefined) await this.rewrite(take, take.until - take.at);
      } finally {
        await this.save();
      }
    });
  }

  removeAll(): Promise<void> {
    return this.work.add(async () => {
      await this.saves.settled;
      await rm(this.folder, { recursive: true, force: true });
      this.data.takes = [];
      this.problem = null;
    });
  }

  /** Removes an export that was never fetched, and whatever a kill left half written. */
  async tidy(): Promise<void> {
    for (const name of await readdir(this.folder).catch(() => []))
      if (/\.webm\.\w+\.tmp$/.test(name)) await rm(join(this.folder, name), { force: true }).catch(() => {});
  }

  private async drop(take: Take): Promise<void> {
    await rm(this.pathOf(take), { force: true });
    this.data.takes = this.data.takes.filter((one) => one !== take);
  }

  private async rewrite(take: Take, cutAt = Infinity as Duration): Promise<void> {
    const { joinFiles } = await import('./webm');
    const path = this.pathOf(take);
    const temporary = temporaryBeside(path);
    const length = await joinFiles([path], temporary, { cutAt });
    try {
      if (length === 0) return await this.drop(take);
      await moveWholeFile(temporary, path);
      take.length = length;
    } finally {
      await rm(temporary, { force: true });
    }
  }
}
