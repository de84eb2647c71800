import { useMemo } from 'react';
import { allOn, chosenOn, nameOn, renamedOn, type Shelf, type Shelved, shownName } from '../../../shared/library/shelf';
import { freeName } from '../../../shared/util/text';
import { t } from '../../../shared/words/words';
import { newId } from '../../link/link';
import { useLibrary } from '../kit/library';
import { deleting, tellDeleted } from './bin';
import { type Undoable, useEditHistory } from './edit-history';

/** The chosen piece of one kind of material. What is given a `label` can be undone. */
export interface Material<Data> extends Shelved<Data>, Undoable {
  shelf: Shelf<Data>;
  /** What there is to choose from, and the chosen one. */
  all: Shelved<Data>[];
  /** The next edit makes a copy that is the troupe's own. */
  copiesOnEdit: boolean;
  choose(id: string, label?: string): void;
  /** Saves it as the troupe's own, under a name that none of those has, and chooses it. Returns its id. */
  create(data: Data, label?: string): string;
  /** Edits in a row that share a `mergeKey` are undone together. Returns the id of what was changed. */
  edit(label: string, changes: Partial<Data>, mergeKey?: string): string;
  /** Moves it to the bin, and chooses the usual one. */
  remove(): void;
}

interface Options<Data> {
  /** It stands in for the chosen one, and is not saved until it is edited. */
  blank?: Data | undefined;
  /** Someone else relies on the chosen one as it is. */
  isShared?: boolean;
  /** What the chosen one is shown with, and any copy of it takes. */
  overlay?: Partial<Data> | undefined;
  /** What is chosen after a deletion, if not the shelf's first. */
  usualId?: string;
}

export function useMaterial<Data>(
  shelf: Shelf<Data>,
  chosenId: string | null | undefined,
  onChoose: (id: string) => void,
  { blank, isShared, overlay, usualId }: Options<Data> = {},
): Material<Data> {
  const library = useLibrary();
  const listed = useMemo(() => allOn(library, shelf), [library, shelf]);
  const found: Shelved<Data> = blank ? { id: '', data: blank, origin: 'own' } : chosenOn(library, shelf, chosenId);
  const { id, origin } = found;
  const data = overlay ? { ...found.data, ...overlay } : found.data;
  const copiesOnEdit = origin !== 'own' || isShared === true;
  const { record, undo, redo } = useEditHistory(id, onChoose);
  const { kind } = shelf;

  function add(made: Data, label?: string, mergeKey?: string): string {
    const chosen = newId();
    record({ chosen, documents: [{ kind, id: chosen, data: made }] }, label, mergeKey);
    return chosen;
  }

  function withFreeName(made: Data): Data {
    const names = library.all(shelf).map((one) => nameOn(shelf, one.data));
    return renamedOn(shelf, made, freeName(nameOn(shelf, made), names));
  }

  return {
    id,
    origin,
    data,
    shelf,
    all: listed.some((one) => one.id === id) ? listed : [found, ...listed],
    copiesOnEdit,
    undo,
    redo,
    choose: (chosen, label) => record({ chosen, documents: [] }, label),
    create: (made, label) => add(withFreeName(made), label),
    edit(label, changes, mergeKey) {
      const changed = { ...data, ...changes };
      // A name that is being typed is left as it is.
      const isRenamed = nameOn(shelf, changed) !== nameOn(shelf, data);
      if (copiesOnEdit || blank) return add(isRenamed ? changed : withFreeName(changed), label, mergeKey);
      record({ chosen: id, documents: [{ kind, id, data: changed }] }, label, mergeKey);
      return id;
    },
    remove() {
      const usual = chosenOn(library, shelf, usualId).id;
      record({ chosen: usual, documents: deleting(shelf, id) }, t('Delete {name}', { name: shownName(shelf, data) }));
      tellDeleted(shownName(shelf, data));
    },
  };
}
