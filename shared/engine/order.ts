import type { Duration, TimeOfDay, Timer } from '../util/time';

/** A block, a turn, a scene or a step. It holds no secret. */
export interface OrderItem {
  title: string;
  /** What is `out` has been skipped or dropped. */
  status: 'done' | 'now' | 'ahead' | 'out';
  /** Who is in it or what it is about, for any screen that announces it. */
  about?: string | undefined;
  /** For the console alone: under it in the list, and in place of `about` when it is next. */
  detail?: string | undefined;
  preview?: string | undefined;
  /** How long it took, or should take. */
  length?: Duration | null;
  /** While it is on. */
  timer?: Timer | null;
  /** By the forecast. */
  startsAt?: TimeOfDay | null;
  /** It can be next, but is too small to be listed. */
  isStep?: true;
  /** It is one team's playing of the block that it is in. */
  isTurn?: true | undefined;
  /** What the activity's own console knows it by. */
  place?: number;
  /** The parts of the one that is on. */
  within?: OrderItem[];
}
