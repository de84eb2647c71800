import { dequal } from 'dequal';
import type { CommandOf } from '../../shared/protocol/commands';
import type { Take } from '../../shared/recording/format';
import { RESERVE } from '../../shared/recording/room';
import type { CaptureOrder } from '../../shared/recording/views';
import type { Duration } from '../../shared/util/time';
import { msg, t } from '../../shared/words/words';
import type { Cancel, Clock } from '../stage/clock';
import type { LiveRun } from '../stage/run/live-run';
import type { Disk } from '../storage/disk';
import { causeOf } from '../storage/errors';
import { freeBytes, type Reel } from './reel';
import { TakeFile } from './take-file';

/** A new take sets up an encoder, so it waits until the cue that began its scene has been drawn. */
const AFTER_THE_CUE: Duration = 100;
/** In pieces. */
const CHECK_ROOM_EVERY = 8;

export const NO_ROOM = msg('the disk is nearly full|follows “because” or a colon');

interface Surroundings {
  session: number;
  clock: Clock;
  disk: Disk;
  live: LiveRun;
  reel: Reel;
  onChange(): void;
  onFailure(cause: () => string): void;
}

/**
 * One unbroken stretch in which capture is allowed, as a take for each scene. A piece is kept only if it arrives before
 * `cut`, so nothing is kept from after capture was forbidden, however slow the page was to hear of that.
 */
export class Capture {
  private present: TakeFile;
  /** The present take, and any whose last piece is on its way. */
  private readonly files = new Map<string, TakeFile>();
  private cancelNextTake: Cancel | undefined;

  constructor(
    private readonly around: Surroundings,
    private scenes: Take['scenes'],
  ) {
    this.present = this.begin();
  }

  get order(): CaptureOrder {
    return { session: this.around.session, take: this.present.take.id };
  }

  get takes(): Take[] {
    return [...this.files.values()].map(({ take }) => take);
  }

  follow(scenes: Take['scenes']): void {
    const ids = (list: Take['scenes']): string[] => list.map(({ id }) => id);
    if (dequal(ids(scenes), ids(this.scenes))) return;
    this.scenes = scenes;
    this.present.take.until ??= this.around.live.now;
    this.cancelNextTake ??= this.around.clock.after(AFTER_THE_CUE, () => void this.nextTake());
  }

  /** Goes on in a new take. Resolves once all that came before can be played. */
  async nextTake(): Promise<void> {
    this.cancelNextTake?.();
    this.cancelNextTake = undefined;
    const earlier = [...this.files.values()].filter(({ pieces }) => pieces > 0);
    this.present = this.begin();
    this.around.onChange();
    await Promise.all(earlier.map(({ finished }) => finished));
  }

  /** False when a piece has gone astray, so that the rest of its take could not be played. */
  add(piece: CommandOf<'recordPiece'>): boolean {
    const file = this.files.get(piece.take);
    if (!file) return true;
    if (piece.place !== file.pieces) return false;
    const { live, disk, onFailure } = this.around;
    const written = file.add(piece, live.now).then(async () => {
      // Finishing a take needs room for a second copy of it.
      if (piece.place % CHECK_ROOM_EVERY === 0 && (await freeBytes(disk)) < RESERVE + file.bytes)
        onFailure(() => t(NO_ROOM));
    });
    written.catch((error) => onFailure(() => causeOf(error)));
    // Pieces come in order, so no more will come for a take before this one.
    for (const [id, earlier] of this.files) {
      if (earlier === file && !piece.isLast) break;
      this.files.delete(id);
      earlier.close();
      if (earlier === file) break;
    }
    return this.files.has(this.present.take.id);
  }

  cut(): void {
    this.cancelNextTake?.();
    for (const file of this.files.values()) file.close();
    this.files.clear();
  }

  private begin(): TakeFile {
    const file = new TakeFile(this.around.reel, this.scenes, this.around.live.now);
    this.files.set(file.take.id, file);
    return file;
  }
}
