import type { Backups } from '../../shared/archive/answers';
import type { Share } from '../../shared/archive/share';
import { binOf } from '../../shared/documents/format';
import { shelvesOf } from '../../shared/documents/library';
import { type Troupe, troupeFormat, withoutPrivate } from '../../shared/documents/troupe';
import { referencesIn } from '../../shared/library/references';
import { findOn, nameOn, type Shelf } from '../../shared/library/shelf';
import type { LibrarySources } from '../stage/setups';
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

/** One of the troupe's own documents, with all that it refers to. Null if there is no such document. */
export function sharedDocument(
  sources: LibrarySources,
  kind: string,
  id: string,
): { title: string; documents: Share['documents'] } | null {
  const shelves = shelvesOf(sources.activities);
  const home = shelves.find((shelf) => shelf.kind === kind);
  const parcel = home && parcelsOn(sources, home).find(({ ids }) => ids.includes(id));
  if (!home || !parcel) return null;
  const documents = new Map<string, Share['documents'][number]>();
  function pack(shelf: Shelf, wanted: string): void {
    const found = findOn(sources.library, shelf, wanted);
    const key = `${shelf.kind}/${wanted}`;
    if (!found || found.origin === 'ready' || documents.has(key)) return;
    const format = found.origin === 'own' ? shelf : binOf(shelf);
    const data = shelf === troupeFormat ? withoutPrivate(found.data as Troupe) : found.data;
    documents.set(key, packedDocument(format, { kind: format.kind, id: wanted, data }));
    for (const reference of referencesIn(data, shelves)) pack(reference.shelf, reference.id);
  }
  for (const one of parcel.ids) pack(home, one);
  return { title: `${parcel.name || 'Untitled'} - ${parcel.noun}`, documents: [...documents.values()] };
}
