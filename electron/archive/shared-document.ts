import type { Backups } from '../../shared/archive/answers';
import type { Share } from '../../shared/archive/share';
import { binOf } from '../../shared/documents/format';
import { shelvesOf } from '../../shared/documents/library';
import { asShared, type Sharing } from '../../shared/library/privacy';
import { referencesIn } from '../../shared/library/references';
import { findOn, nameOn, type PrivateLine, type Shelf, type Shelved } from '../../shared/library/shelf';
import type { LibrarySources } from '../stage/setup/setups';
import { hasShareableId, packedDocument } from './pack';

/** What one file for a colleague can be made of. */
interface Parcel {
  id: string;
  name: string;
  noun: string;
  ids: string[];
}

function parcelsOn({ library }: LibrarySources, shelf: Shelf): Parcel[] {
  const { listOf, noun } = shelf;
  const parcels = new Map<string, Parcel>();
  for (const { id, data } of library.all(shelf).filter(hasShareableId)) {
    const list = listOf?.(data);
    const about = list === undefined ? { name: nameOn(shelf, data), noun } : { name: list, noun: `list of ${noun}s` };
    const parcel = parcels.get(list ?? id) ?? { id, ...about, ids: [] };
    parcel.ids.push(id);
    parcels.set(list ?? id, parcel);
  }
  return [...parcels.values()];
}

export const shareableIn = (sources: LibrarySources): Backups['shareable'] =>
  shelvesOf(sources.activities).flatMap((shelf) =>
    parcelsOn(sources, shelf).map(({ id, name, noun }) => ({ kind: shelf.kind, id, name, noun })),
  );

interface Piece extends Shelved {
  shelf: Shelf;
}

/** A document and the rest of its list, with all that they refer to, as they would be shared. */
function piecesOf(
  sources: LibrarySources,
  kind: string,
  id: string,
  sharing: Sharing,
): { parcel?: Parcel | undefined; pieces: Piece[] } {
  const shelves = shelvesOf(sources.activities);
  const home = shelves.find((shelf) => shelf.kind === kind);
  if (!home) return { pieces: [] };
  const pieces = new Map<string, Piece>();
  function gather(shelf: Shelf, wanted: string, isAskedFor = false): void {
    const found = findOn(sources.library, shelf, wanted);
    const key = `${shelf.kind}/${wanted}`;
    if (!found || (found.origin === 'ready' && !isAskedFor) || pieces.has(key)) return;
    const data = asShared(shelf, found.data, sharing);
    pieces.set(key, { ...found, shelf, data });
    for (const reference of referencesIn(data, shelves)) gather(reference.shelf, reference.id);
  }
  const parcel = parcelsOn(sources, home).find(({ ids }) => ids.includes(id));
  for (const one of parcel?.ids ?? [id]) gather(home, one, true);
  return { parcel, pieces: [...pieces.values()] };
}

/** Those that a tick would add to its file. A ready plan has some too, for its print and its spreadsheet. */
export function remindersIn(sources: LibrarySources, kind: string, id: string): PrivateLine[] {
  const lines = piecesOf(sources, kind, id, { hasReminders: true })
    .pieces.flatMap(({ shelf, data }) => shelf.reminders?.of(data) ?? [])
    .filter(({ text }) => text.trim());
  // A plan's block often says the same as the drill that it began as.
  return [...new Map(lines.map((line) => [JSON.stringify(line), line])).values()];
}

/** One of the troupe's own documents, with all that it refers to. Null if there is no such document. */
export function sharedDocument(
  sources: LibrarySources,
  kind: string,
  id: string,
  sharing: Sharing,
): { title: string; documents: Share['documents'] } | null {
  const { parcel, pieces } = piecesOf(sources, kind, id, sharing);
  if (!parcel) return null;
  const documents = pieces.map(({ shelf, origin, ...piece }) => {
    const format = origin === 'own' ? shelf : binOf(shelf);
    return packedDocument(format, { kind: format.kind, ...piece });
  });
  return { title: `${parcel.name || 'Untitled'} - ${parcel.noun}`, documents };
}
