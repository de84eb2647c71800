import type { Filed } from '../../../library/shelf';
import { canSuit } from '../../../people/leanings';
import type { Need } from '../../../people/needs';
import { unique } from '../../../util/lists';
import { t } from '../../../words/words';
import { BOUNDS } from '../plan/bounds';
import type { Block, Drill, Level } from '../plan/plan';
import { hasRounds } from '../timing/lengths';

/** A class, as far as choosing drills for it goes. */
export interface Learners {
  heads: number;
  needs: readonly Need[];
  /** Infinity for a drill that they have never done. */
  daysSince(drill: Filed<Drill>): number;
}

/** A ready plan's length is for this many, and so is a draft's when there are no names. */
export const USUAL_CLASS = 14;
const FEWEST_IN_A_CIRCLE = 4;
/** Two weeks, and a day for a class that meets later than it did then. */
const DAYS_OF_REST = 15;

const LEVEL_RANKS: Record<Level, number> = { beginner: 0, intermediate: 1, advanced: 2 };
export const rankOf = (level: Level | undefined): number => LEVEL_RANKS[level ?? 'beginner'];

export const groupSizeOf = ({ block }: Drill): number => (hasRounds(block) ? block.groupSize : 0);

export const fewestForDrill = (drill: Drill): number => drill.fewest ?? (groupSizeOf(drill) || FEWEST_IN_A_CIRCLE);

export const isForChildren = ({ ages }: Drill): boolean => ages === 'all' || ages === 'children';

export const isRecent = (drill: Filed<Drill>, { daysSince }: Learners): boolean => daysSince(drill) < DAYS_OF_REST;

export const suits = (drill: Drill, { heads, needs }: Learners): boolean =>
  hasRounds(drill.block) && heads >= fewestForDrill(drill) && heads <= (drill.most ?? heads) && canSuit(drill, needs);

/** A line for the leader's reminders, or nothing. */
export function whatToBring(drills: readonly (Drill | undefined)[]): string {
  const things = unique(drills.flatMap((drill) => drill?.bring?.trim() || []));
  return things.length > 0 ? t('Bring: {things}.', { things: things.join('; ') }) : '';
}

/** With what these drills are played with, after its reminders. */
export const withThings = (block: Block, drills: readonly (Drill | undefined)[]): Block => ({
  ...block,
  notes: `${block.notes} ${whatToBring(drills)}`.trim().slice(0, BOUNDS.words),
});
