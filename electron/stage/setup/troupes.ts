import { type Troupe, troupeFormat } from '../../../shared/documents/troupe';
import type { Library } from '../../storage/library';
import { settingsIn } from '../settings';
import { currentTroupe } from './company';

export function changeCurrentTroupe(library: Library, changes: Partial<Troupe>): void {
  library.save(troupeFormat, settingsIn(library).troupe, { ...currentTroupe(library), ...changes });
}

/** The troupe that a run names, whichever is chosen now. */
export const troupeOfRun = (library: Library, { troupe }: { troupe: string | null }): Troupe | undefined =>
  troupe === null ? undefined : library.get(troupeFormat, troupe);
