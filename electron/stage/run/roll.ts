import { dequal } from 'dequal';
import type { Roll } from '../../../shared/documents/journal';
import type { Troupe } from '../../../shared/documents/troupe';
import { studentsAmong } from '../../../shared/people/companions';
import type { Library } from '../../storage/library';
import { troupeOfRun } from '../setup/troupes';
import type { LiveRun } from './live-run';

export const rollOf = ({ people }: Troupe): Roll => studentsAmong(people).map(({ id, isHere }) => ({ id, isHere }));

/** People may have joined or left the run's own troupe while it was in the Archive. */
export function retakeRoll(library: Library, live: LiveRun): void {
  const { header, rollCall } = live.run;
  const troupe = troupeOfRun(library, header);
  if (!troupe || !header.roll) return;
  const roll = rollOf(troupe);
  if (!dequal(roll, rollCall.roll)) live.enter({ type: 'roll', ...live.noteTime, roll });
}
