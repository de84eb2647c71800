import { dequal } from 'dequal';
import { type Cover, coverFormat } from '../../../shared/documents/cover';
import { ONLY } from '../../../shared/documents/library';
import type { Instant } from '../../../shared/util/time';
import type { Library } from '../../storage/library';
import { ONE_EVENING } from '../navigation';

type Covering = Omit<Cover, 'changedAt'>;

const NOTHING: Covering = { overlay: { isBlackout: false, message: null, card: null }, messages: {}, waiting: null };

/** What covered the screens when the app last stopped, unless that was another evening. */
export function keptCover(library: Library, wall: Instant): Covering {
  const kept = library.get(coverFormat, ONLY);
  return kept && wall - kept.changedAt <= ONE_EVENING ? kept : NOTHING;
}

export function keepCover(library: Library, covering: Covering, wall: Instant): void {
  const kept = library.get(coverFormat, ONLY);
  if (dequal(covering, NOTHING)) library.discard(coverFormat, ONLY);
  else if (!dequal({ ...covering, changedAt: kept?.changedAt }, kept))
    library.save(coverFormat, ONLY, { ...covering, changedAt: wall });
}
