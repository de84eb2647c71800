import { dequal } from 'dequal';
import { useEffect, useEffectEvent, useState } from 'react';
import type { LibraryDocument } from '../../../shared/documents/library';
import { isShortcut } from '../../components/key-name';
import { isTypingIn } from '../kit/focus';
import { readDocument, writeDocuments } from '../kit/library';

/** Which piece is chosen, and the documents that an edit touches. One that does not exist has null for its data. */
interface Standing {
  chosen: string;
  documents: LibraryDocument[];
}

interface Edit {
  label: string;
  before: Standing;
  after: Standing;
  mergeKey: string | undefined;
}

export interface Undoable {
  undo: { label: string; apply(): void } | null;
  redo: { label: string; apply(): void } | null;
}

interface EditHistory extends Undoable {
  /** Makes a change. With no `label` it cannot be undone, and nor can those before it. */
  record(after: Standing, label?: string, mergeKey?: string): void;
}

const NO_EDITS: Record<'done' | 'undone', Edit[]> = { done: [], undone: [] };

/** Undo and redo for what is saved as it changes. */
export function useEditHistory(chosen: string, onChoose: (id: string) => void): EditHistory {
  const [history, setHistory] = useState(NO_EDITS);
  const presentOf = ({ documents }: Standing): Standing => ({
    chosen,
    documents: documents.map(({ kind, id }) => ({ kind, id, data: readDocument({ kind }, id) ?? null })),
  });
  // Another tab or a backup can change a document, and this page's edits must not then be undone over it.
  const expected = history.done.at(-1)?.after ?? history.undone.at(-1)?.before;
  const { done, undone } = expected && dequal(expected, presentOf(expected)) ? history : NO_EDITS;
  const [toUndo, toRedo] = [done.at(-1), undone.at(-1)];

  function show({ chosen: id, documents }: Standing, next: typeof history): void {
    setHistory(next);
    // In this order, nothing is gone before its copy is saved, or while it is still chosen.
    writeDocuments(documents.filter(({ data }) => data !== null));
    if (id !== chosen) onChoose(id);
    writeDocuments(documents.filter(({ data }) => data === null));
  }

  return {
    record(after, label, mergeKey) {
      if (label === undefined) return show(after, NO_EDITS);
      const isMerged =
        toUndo && mergeKey !== undefined && toUndo.mergeKey === mergeKey && after.chosen === chosen && !toRedo;
      const edits = isMerged
        ? [...done.slice(0, -1), { ...toUndo, after }]
        : [...done, { label, mergeKey, before: presentOf(after), after }];
      show(after, { done: edits, undone: [] });
    },
    undo: toUndo
      ? {
          label: toUndo.label,
          apply: () => show(toUndo.before, { done: done.slice(0, -1), undone: [...undone, toUndo] }),
        }
      : null,
    redo: toRedo
      ? {
          label: toRedo.label,
          apply: () => show(toRedo.after, { done: [...done, toRedo], undone: undone.slice(0, -1) }),
        }
      : null,
  };
}

/** Ctrl or Cmd with Z, unless a dialog lies over the editor. `ownDialogs` counts those that the editor is in. */
export function useUndoKeys({ undo, redo }: Undoable, ownDialogs = 0): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const isTyping = isTypingIn(event.target as Element);
    const isUndoKey = isShortcut(event, 'z');
    if (!isUndoKey || isTyping || document.querySelectorAll('dialog[open]').length > ownDialogs) return;
    event.preventDefault();
    (event.shiftKey ? redo : undo)?.apply();
  });
  useEffect(() => {
    window.addEventListener('keydown', onKey, true);
    return () => window.removeEventListener('keydown', onKey, true);
  }, []);
}
