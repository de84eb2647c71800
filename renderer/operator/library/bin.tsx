import type { ReactNode } from 'react';
import { binOf } from '../../../shared/documents/format';
import type { LibraryDocument } from '../../../shared/documents/library';
import { nameOn, renamedOn, type Shelf, shownName } from '../../../shared/library/shelf';
import { freeName } from '../../../shared/util/text';
import { t } from '../../../shared/words/words';
import { newId } from '../../link/link';
import { Action, DialogAction } from '../kit/action';
import { notify } from '../kit/feedback';
import { readDocument, useShelf, writeDocuments } from '../kit/library';

interface PutBackProps {
  label: string;
  items: { id: string; name: string }[];
  onPutBack(id: string): void;
}

export function PutBackAction({ label, items, onPutBack }: PutBackProps): ReactNode {
  if (items.length === 0) return null;
  return (
    <DialogAction label={label}>
      {(close) =>
        items.map(({ id, name }) => (
          <Action key={id} label={t('Put back “{name}”', { name })} onPress={() => [onPutBack(id), close()]} />
        ))
      }
    </DialogAction>
  );
}

/** The changes that move a document to the bin. It keeps its id, so that whatever refers to it still finds it. */
export function deleting<Data>(shelf: Shelf<Data>, id: string): LibraryDocument[] {
  const bin = binOf(shelf);
  const data = readDocument(shelf, id);
  // In release 0.2.0 a backup could bring back a document whose earlier self was still in the bin.
  const earlier = readDocument(bin, id);
  if (!data) return [];
  return [
    ...(earlier ? [{ kind: bin.kind, id: newId(), data: earlier }] : []),
    { kind: bin.kind, id, data },
    { kind: shelf.kind, id, data: null },
  ];
}

export const tellDeleted = (name: string): void =>
  notify(t('“{name}” is deleted. It can be put back at any time.', { name }));

interface BinProps<Data> {
  label: string;
  shelf: Shelf<Data>;
  onPutBack(id: string): void;
}

export function BinAction<Data>({ label, shelf, onPutBack }: BinProps<Data>): ReactNode {
  const bin = binOf(shelf);
  const names = useShelf(shelf).map(({ data }) => nameOn(shelf, data));
  const items = useShelf(bin).map(({ id, data }) => ({ id, name: shownName(shelf, data) }));
  function putBack(binId: string): void {
    const deleted = readDocument(bin, binId);
    if (!deleted) return;
    const id = readDocument(shelf, binId) ? newId() : binId;
    writeDocuments([
      { kind: shelf.kind, id, data: renamedOn(shelf, deleted, freeName(nameOn(shelf, deleted), names)) },
      { kind: bin.kind, id: binId, data: null },
    ]);
    onPutBack(id);
  }
  return <PutBackAction label={label} items={items} onPutBack={putBack} />;
}
