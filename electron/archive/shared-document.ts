import type { Backups } from '../../shared/archive/answers';
import type { ShareFile } from '../../shared/archive/share';
import { binOf } from '../../shared/documents/format';
import { shelvesOf } from '../../shared/documents/library';
import { asShared, type Sharing } from '../../shared/library/privacy';
import { referencesIn } from '../../shared/library/references';
import { findOn, nameOn, type PrivateLine, type Shelf, type Shelved } from '../../shared/library/shelf';
import { t } from '../../shared/words/words';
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
  const { listOf } = shelf;
  const parcels = new Map<string, Parcel>();
  for (const { id, data } of library.all(shelf).filter(hasShareableId)) {
    const list = listOf?.(data);
    const about = { name: list ?? nameOn(shelf, data), noun: t(shelf.noun) };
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

export interface Piece extends Shelved {
  shelf: Shelf;
}

/** What is asked for, with all of the troupe's own that it refers to, as they would be shared. */
export function piecesFor(sources: LibrarySources, asked: { shelf: Shelf; id: string }[], sharing: Sharing): Piece[] {
  const shelves = shelvesOf(sources.activities);
  const pieces = new Map<string, Piece>();
  function gather(shelf: Shelf, wanted: string, isAskedFor = false): void {
    const found = findOn(sources.library, shelf, wanted);
    const key = `${shelf.kind}/${wanted}`;
    if (!found || (found.origin === 'ready' && !isAskedFor) || pieces.has(key)) return;
    const data = asShared(shelf, found.data, sharing);
    pieces.set(key, { ...found, shelf, data });
    for (const reference of referencesIn(data, shelves)) gather(reference.shelf, reference.id);
  }
  for (const { shelf, id } of asked) gather(shelf, id, true);
  return [...pieces.values()];
}

/** A document and the rest of its list, with all that they refer to. */
function piecesOf(
  sources: LibrarySources,
  kind: string,
  id: string,
  sharing: Sharing,
): { parcel?: Parcel | undefined; pieces: Piece[] } {
  const shelf = shelvesOf(sources.activities).find((one) => one.kind === kind);
  if (!shelf) return { pieces: [] };
  const parcel = parcelsOn(sources, shelf).find(({ ids }) => ids.includes(id));
  const asked = (parcel?.ids ?? [id]).map((one) => ({ shelf, id: one }));
  return { parcel, pieces: piecesFor(sources, asked, sharing) };
}

export function linesIn(pieces: readonly Piece[]): PrivateLine[] {
  const lines = pieces.flatMap(({ shelf, data }) => shelf.reminders?.of(data) ?? []).filter(({ text }) => text.trim());
  // A plan's block often says the same as the drill that it began as.
  return [...new Map(lines.map((line) => [JSON.stringify(line), line])).values()];
}

/** Those that a tick would add to its file. A ready plan has some too, for its print and its spreadsheet. */
export const remindersIn = (sources: LibrarySources, kind: string, id: string): PrivateLine[] =>
  linesIn(piecesOf(sources, kind, id, { hasReminders: true }).pieces);

export function packedPiece({ shelf, origin, ...piece }: Piece): ShareFile['documents'][number] {
  const format = origin === 'own' ? shelf : binOf(shelf);
  return packedDocument(format, { kind: format.kind, ...piece });
}

/** One of the troupe's own documents, with all that it refers to. Null if there is no such document. */
export function sharedDocument(
  sources: LibrarySources,
  kind: string,
  id: string,
  sharing: Sharing,
): { title: string; documents: ShareFile['documents'] } | null {
  const { parcel, pieces } = piecesOf(sources, kind, id, sharing);
  if (!parcel) return null;
  return { title: `${parcel.name || t('Untitled')} - ${parcel.noun}`, documents: pieces.map(packedPiece) };
}
