import type { NotesReview } from '../../shared/evening/notebook';
import { type Clip, lengthOfTakes } from '../../shared/recording/chapters';
import type { Watching } from '../../shared/recording/views';
import { frameOf, playheadAt, type Steering, steered, timeShown } from '../../shared/recording/watching';
import type { Playhead } from '../../shared/show/films';
import type { RunTime } from '../../shared/util/time';
import type { Cancel, Clock } from '../stage/clock';

/** A clip on the projector, while notes are given on one scene. */
export class Screening {
  view: Omit<Watching, 'title'> | undefined;
  private playhead: Playhead;
  private cancelChange: Cancel | undefined;

  constructor(
    private readonly stage: { clock: Clock; publish(): void },
    private readonly run: string,
    readonly clip: Clip,
    private readonly review: NotesReview,
  ) {
    this.playhead = playheadAt(clip.from, this.now);
  }

  private get now(): number {
    return Math.round(this.stage.clock.monotonic());
  }

  get timeShown(): RunTime | undefined {
    return timeShown(this.clip.takes, this.playhead, this.now);
  }

  /** Moving on to another scene, or sending a note to the room, ends it. */
  isFor(review: NotesReview | null): boolean {
    return review?.scene.id === this.review.scene.id && review.shown?.id === this.review.shown?.id;
  }

  steer(action: Steering): void {
    this.playhead = steered(this.clip, this.playhead, action, this.now);
  }

  follow(isCovered: boolean): void {
    const { takes } = this.clip;
    const [frame, left = 0] = frameOf(this.run, takes, this.playhead, this.now) ?? [];
    if (this.playhead.since !== null && (isCovered || left <= 0)) {
      this.steer('pause');
      this.follow(isCovered);
      return;
    }
    this.view = frame && { frame, playhead: this.playhead, length: lengthOfTakes(takes) };
    this.stop();
    if (this.playhead.since !== null) this.cancelChange = this.stage.clock.after(left, () => this.stage.publish());
  }

  stop(): void {
    this.cancelChange?.();
  }
}
