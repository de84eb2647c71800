import { randomBytes } from 'node:crypto';
import { type FileHandle, open } from 'node:fs/promises';
import type { CommandOf } from '../../shared/protocol/commands';
import type { Take } from '../../shared/recording/format';
import type { RunTime } from '../../shared/util/time';
import { Queue } from '../stage/queue';
import type { Reel } from './reel';

/** In pieces, of which there are four a second. It bounds what a power cut loses; a kill loses none that arrived. */
const FLUSH_EVERY = 4;

/** A take while its pieces are arriving. Nothing is on the disk until the first has. */
export class TakeFile {
  readonly take: Take;
  /** Resolves once it has been closed and can be played. */
  readonly finished: Promise<void>;
  pieces = 0;
  bytes = 0;
  private finish: (done: Promise<void> | undefined) => void = () => {};
  private readonly writes = new Queue();
  private handle: FileHandle | undefined;
  private hasFailed = false;

  constructor(
    private readonly reel: Reel,
    scenes: Take['scenes'],
    private readonly orderedAt: RunTime,
  ) {
    // By the run's clock, for anyone who looks in the folder.
    const id = `${String(orderedAt).padStart(9, '0')}-${randomBytes(3).toString('hex')}`;
    this.take = { id, at: Infinity, length: null, hasPicture: false, scenes };
    this.finished = new Promise((resolve) => {
      this.finish = resolve;
    });
  }

  /** Rejects if the disk fails, and nothing more is then written. */
  add({ elapsed, hasPicture, base64 }: CommandOf<'recordPiece'>, now: RunTime): Promise<void> {
    const { take, reel } = this;
    // The piece that was quickest on its way says best when the take began.
    take.at = Math.max(this.orderedAt, Math.min(take.at, Math.round(now - elapsed)));
    take.hasPicture = hasPicture;
    const place = this.pieces++;
    if (place === 0) reel.data.takes = [...reel.data.takes, take];
    const bytes = Buffer.from(base64, 'base64');
    this.bytes += bytes.length;
    return this.writes.add(async () => {
      if (this.hasFailed) return;
      this.hasFailed = true;
      // Listed first, so that there is never a file which the Archive cannot play or delete.
      if (!this.handle) await reel.save();
      this.handle ??= await open(reel.pathOf(take), 'ax');
      await this.handle.appendFile(bytes);
      this.hasFailed = false;
      // Not awaited, so that a slow disk does not keep the next piece in memory.
      if (place % FLUSH_EVERY === 0) this.handle.datasync().catch(() => {});
    });
  }

  close(): void {
    const written = this.writes.add(async () => this.handle?.close()).catch(() => {});
    this.finish(this.pieces > 0 ? this.reel.finish(this.take, written) : undefined);
  }
}
