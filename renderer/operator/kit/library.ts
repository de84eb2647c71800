import { useMemo } from 'react';
import type { Format } from '../../../shared/documents/format';
import type { LibraryDocument } from '../../../shared/documents/library';
import type { Documents, Filed } from '../../../shared/library/shelf';
import { useLanguage } from '../../link/language';
import { onMessage, sendQuietly } from '../../link/link';
import { createSignal, useSignal } from '../../link/signal';
import { notify } from './feedback';

type Kind<Data> = Pick<Format<Data>, 'kind'> & Partial<Format<Data>>;

const keyOf = ({ kind, id }: LibraryDocument): string => `${kind}/${id}`;
const documents = createSignal<ReadonlyMap<string, LibraryDocument>>(new Map());
/** Edits that the stage has not acknowledged. They are sent again when a lost link comes back. */
const unsaved = new Map<string, LibraryDocument>();

function show(changes: readonly LibraryDocument[], base = documents.get()): void {
  const next = new Map(base);
  for (const change of changes) {
    if (change.data === null) next.delete(keyOf(change));
    else next.set(keyOf(change), change);
  }
  documents.set(next);
}

async function store(document: LibraryDocument): Promise<void> {
  const { kind, id, data } = document;
  unsaved.set(keyOf(document), document);
  show([document]);
  const { ruling } = await sendQuietly(
    data === null ? { type: 'discard', kind, id } : { type: 'save', kind, id, data },
  );
  if (ruling) notify(ruling.reason);
  else if (unsaved.get(keyOf(document)) === document) unsaved.delete(keyOf(document));
}

onMessage('library', ({ documents: changes, isWhole }) => {
  show(changes, isWhole ? new Map() : undefined);
  if (isWhole) for (const document of [...unsaved.values()]) void store(document);
});

const documentsIn = (all: ReadonlyMap<string, LibraryDocument>): Documents => ({
  get: <Data>({ kind }: Kind<Data>, id: string) => all.get(`${kind}/${id}`)?.data as Data | undefined,
  all: <Data>({ kind }: Kind<Data>) => [...all.values()].filter((one) => one.kind === kind) as Filed<Data>[],
});

export function useLibrary(): Documents {
  const all = useSignal(documents);
  const wordedIn = useLanguage();
  // biome-ignore lint/correctness/useExhaustiveDependencies: what is worked out from it holds ready material, in one language
  return useMemo(() => documentsIn(all), [all, wordedIn]);
}

/** Every document of one kind. */
export function useShelf<Data>({ kind }: Kind<Data>): Filed<Data>[] {
  const library = useLibrary();
  return useMemo(() => library.all({ kind } as Format<Data>), [library, kind]);
}

/** As it is now. For a handler that may run long after the render that made it. */
export const readDocument = <Data>(format: Kind<Data>, id: string): Data | undefined =>
  documentsIn(documents.get()).get(format as Format<Data>, id);

/** Shows at once, and is written as it changes: there is no Save button. */
export const saveDocument = <Data>({ kind }: Kind<Data>, id: string, data: Data): void =>
  void store({ kind, id, data });

/** One whose data is null is discarded. */
export function writeDocuments(changes: readonly LibraryDocument[]): void {
  for (const change of changes) void store(change);
}
