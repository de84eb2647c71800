import { randomUUID } from 'node:crypto';
import { binOf } from '../../../shared/documents/format';
import { ONLY, setupFormat } from '../../../shared/documents/library';
import { settingsFormat } from '../../../shared/documents/settings';
import { type Troupe, troupeFormat } from '../../../shared/documents/troupe';
import type { Activity } from '../../../shared/engine/activity';
import { asHost, isHost } from '../../../shared/evening/host';
import type { Editable } from '../../../shared/library/loose-documents';
import { LIVE_FOLDER } from '../../storage/run-files';
import type { Parts } from '../parts';
import { changeSettings, settingsIn } from '../settings';
import { type LibrarySources, setupOf } from './setups';

// The chosen troupe's part of each set-up is in that set-up. Every other troupe keeps its part with it.

function choose(library: Editable, troupe: string): void {
  if (library.get(settingsFormat, ONLY)?.troupe !== troupe) changeSettings(library, { troupe });
}

/** Gives the troupe that the first name will start an id. Runs of an older release keep the one that they have. */
export function nameFirstTroupe({ library, store }: Parts<'library' | 'store'>): void {
  if (library.all(troupeFormat).length > 0) return;
  const isNew =
    !library.get(settingsFormat, ONLY)?.troupe && !['records', LIVE_FOLDER].some((one) => store.disk.has(one));
  if (isNew || library.get(binOf(troupeFormat), settingsIn(library).troupe)) choose(library, randomUUID());
}

/** Writes down which troupe is chosen, so that no other can take its place by arriving. */
function pinTroupe(library: Editable): void {
  const { troupe } = settingsIn(library);
  const isDeleted = !library.get(troupeFormat, troupe) && library.get(binOf(troupeFormat), troupe);
  choose(library, isDeleted ? randomUUID() : troupe);
}

/** Gives a troupe, deleted or not, its part of each set-up. False if there is no such troupe. */
export function keepTroupesPart(library: Editable, activities: readonly Activity[], id: string): boolean {
  const format = [troupeFormat, binOf(troupeFormat)].find((one) => library.get(one, id));
  const troupe = format && library.get(format, id);
  if (!format || !troupe) return false;
  const parts = activities.filter(isHost).flatMap((activity) => {
    const setup = library.get(setupFormat(activity), ONLY);
    const part = Object.entries(setup ?? {}).filter(([field]) => activity.troupeFields.includes(field));
    return part.length > 0 ? [[activity.id, Object.fromEntries(part)]] : [];
  });
  if (parts.length > 0) library.save(format, id, { ...troupe, setups: Object.fromEntries(parts) });
  return true;
}

/** The set-up with a troupe's part in place of the one that it has. */
export function withTroupesPart(activity: Activity, setup: object, part: object): unknown {
  const isTroupes = ([field]: [string, unknown]): boolean => asHost(activity)?.troupeFields.includes(field) ?? false;
  const fields = [...Object.entries(setup).filter((one) => !isTroupes(one)), ...Object.entries(part).filter(isTroupes)];
  return setupFormat(activity).schema.safeParse(Object.fromEntries(fields)).data ?? setup;
}

/** A new class starts from the usual set-up. A first one keeps whatever was done before it had a name. */
function bringTroupesPart({ library, activities }: LibrarySources, id: string, isFirst: boolean): void {
  const troupe = library.get(troupeFormat, id);
  const { setups, ...rest }: Partial<Troupe> = troupe ?? {};
  for (const activity of activities.filter(isHost)) {
    const format = setupFormat(activity);
    const part = setups?.[activity.id];
    if (part || (!isFirst && library.get(format, ONLY)))
      library.save(format, ONLY, withTroupesPart(activity, setupOf(library, activity), part ?? {}));
  }
  if (setups) library.save(troupeFormat, id, rest as Troupe);
}

/** For any change to the library that may choose, add or delete a troupe. */
export function changingTroupe<Result>(sources: LibrarySources, change: () => Result): Result {
  const { library, activities } = sources;
  const previous = settingsIn(library).troupe;
  const hadTroupe = library.get(troupeFormat, previous) !== undefined;
  const result = change();
  pinTroupe(library);
  const chosen = settingsIn(library).troupe;
  const hasArrived = !hadTroupe && library.get(troupeFormat, chosen) !== undefined;
  if (chosen !== previous || hasArrived)
    bringTroupesPart(sources, chosen, !(hadTroupe && keepTroupesPart(library, activities, previous)));
  return result;
}
