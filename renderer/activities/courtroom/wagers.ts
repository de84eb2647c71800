import type { Wager } from '../../../shared/activities/courtroom/choices';
import type { MoveOf } from '../../../shared/activities/courtroom/commands';
import type { Side } from '../../../shared/activities/courtroom/context';

/** Every number of chips that this juror may put on one side. */
export function amountsOf({ least, most }: Wager): number[] {
  return Array.from({ length: most }, (_, index) => index + 1).filter((amount) => amount >= least);
}

export function betFor({ kind, player }: Wager, chips: Partial<Record<Side, number>>): MoveOf<'bet' | 'raise'> {
  return { type: kind, player, defence: 0, prosecution: 0, ...chips };
}
