import { ONLY, setupFormat, shelvesOf } from '../../../shared/documents/library';
import type { Activity } from '../../../shared/engine/activity';
import { withCopies } from '../../../shared/library/copies';
import { chosenOn, type Documents } from '../../../shared/library/shelf';
import { remembering } from '../../../shared/util/remember';
import type { Library } from '../../storage/library';

type Setup = Record<string, unknown>;

export interface LibrarySources {
  library: Library;
  activities: readonly Activity[];
}

const usualSetup = remembering((activity: Activity): unknown => setupFormat(activity).schema.parse({}));

/** As it is stored. Where it names nothing that is in the library, it has the usual material. */
export function setupOf(library: Documents, activity: Activity): Setup {
  const setup = (library.get(setupFormat(activity), ONLY) ?? usualSetup(activity)) as Setup;
  const ids = activity.shelves.flatMap((shelf) =>
    shelf.copyField ? [[shelf.idField, chosenOn(library, shelf, setup[shelf.idField]).id]] : [],
  );
  return { ...setup, ...Object.fromEntries(ids) };
}

export const takeCopies = <Value>({ library, activities }: LibrarySources, value: Value): Value =>
  withCopies(value, shelvesOf(activities), library);

const wholeAt = remembering(
  (activity: Activity, library: Library, activities: readonly Activity[], _revision: number): Setup =>
    takeCopies({ library, activities }, setupOf(library, activity)),
);

/** As a run that began now would have it. */
export const wholeSetupOf = ({ library, activities }: LibrarySources, activity: Activity): Setup =>
  wholeAt(activity, library, activities, library.revision);
