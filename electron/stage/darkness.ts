import type { Cover } from '../../shared/documents/cover';
import type { Cue } from '../../shared/engine/cue';
import type { LiveRun } from './live-run';
import type { Overlay } from './snapshot';

interface Surroundings {
  readonly live: LiveRun | null;
  cover(changes: Partial<Overlay>): void;
}

const isEnding = ({ name }: Cue): boolean => name.endsWith('-end');

/** After the blackout line the next item waits in the dark, with its clock stopped and its cues kept back. */
export class Darkness {
  /** `depth` is the run's undo depth after the blackout line. `cues` are those kept back, and null until they arrive. */
  private dark: { live: LiveRun; depth: number; cues: Cue[] | null } | null = null;

  constructor(private readonly stage: Surroundings) {}

  get isOn(): boolean {
    return this.dark !== null;
  }

  get waiting(): Cover['waiting'] {
    const { dark } = this;
    return dark && { run: dark.live.run.header.id, depth: dark.depth, cues: dark.cues ?? [] };
  }

  recover({ run, depth, cues }: NonNullable<Cover['waiting']>): void {
    const { live } = this.stage;
    if (live?.run.header.id !== run) return;
    live.waitInTheDark(true);
    this.dark = { live, depth, cues };
  }

  fall(live: LiveRun): void {
    this.dark = { live, depth: live.run.depth, cues: null };
  }

  /** The cues that are due now. It comes before each round of views, whatever ended the blackout. */
  settle(cues: readonly Cue[], isBlackout: boolean): readonly Cue[] {
    const { dark, stage } = this;
    if (!dark) return cues;
    if (dark.cues === null) {
      dark.cues = cues.filter((cue) => !isEnding(cue));
      // The sting has already played, so the ending's own cues are muted.
      return [{ name: 'blackout-line', sound: null }, ...cues.filter(isEnding)].map((cue) => ({
        ...cue,
        isMuted: true,
      }));
    }
    const { live } = dark;
    const isUndone = live.run.depth < dark.depth;
    const isLeft = live !== stage.live;
    if (!isUndone && !isLeft && (isBlackout || live.isHeld)) return cues;
    this.dark = null;
    live.waitInTheDark(false);
    if (isUndone) stage.cover({ isBlackout: false });
    return isUndone || isLeft ? cues : [...dark.cues, ...cues];
  }
}
