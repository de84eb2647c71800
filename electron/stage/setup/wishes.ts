import { dequal } from 'dequal';
import { ONLY, setupFormat } from '../../../shared/documents/library';
import { troupeFormat } from '../../../shared/documents/troupe';
import type { Activity } from '../../../shared/engine/activity';
import type { Game } from '../../../shared/engine/game';
import { asHost, isHost } from '../../../shared/evening/host';
import { type ClassWishes, NO_CLASS_WISHES, withBond, withChanges } from '../../../shared/people/class-wishes';
import type { Library } from '../../storage/library';
import { setupOf } from './setups';

function changeWishes(library: Library, id: string, change: (wishes: ClassWishes) => ClassWishes): void {
  const troupe = library.get(troupeFormat, id);
  const before = troupe?.wishes ?? NO_CLASS_WISHES;
  const wishes = change(before);
  if (troupe && !dequal(wishes, before)) library.save(troupeFormat, id, { ...troupe, wishes });
}

/** The run's own troupe keeps what has changed, whichever troupe is chosen now. */
export function keepWishChanges(
  library: Library,
  troupe: string | null,
  before: Game,
  { activity, state }: Game,
): void {
  const classWishes = asHost(activity)?.classWishes;
  if (before.state === state || !classWishes || troupe === null) return;
  changeWishes(library, troupe, (kept) => withChanges(kept, classWishes(before.state), classWishes(state)));
}

/** Moves each pair that a set-up keeps apart to the troupes that have both. A pair with no such troupe stays. */
export function adoptWishes(library: Library, activities: readonly Activity[]): void {
  for (const activity of activities.filter(isHost)) {
    const held = activity.apartIn(setupOf(library, activity));
    const unadopted = held.pairs.filter((pair) => {
      const troupes = library
        .all(troupeFormat)
        .filter(({ data }) => pair.every((id) => data.people.some((one) => one.id === id)));
      for (const { id } of troupes)
        changeWishes(library, id, (kept) => ({ ...kept, ...withBond(kept, 'apart', pair, true) }));
      return troupes.length === 0;
    });
    if (unadopted.length < held.pairs.length) library.save(setupFormat(activity), ONLY, held.leaving(unadopted));
  }
}
