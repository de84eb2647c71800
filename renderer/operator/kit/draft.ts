import { dequal } from 'dequal';
import { createContext, useContext, useEffect, useState } from 'react';
import { stageView } from './stage-view';

const drafts = new Map<string, unknown>();

/** The drafts of the dialog that a form is in. */
export const DraftKeys = createContext<Set<string> | null>(null);

/**
 * Like `useState`, but what was entered is still there when its dialog is opened again in the same run.
 * It is forgotten once the dialog's `Form` is taken. `name` says what the draft is of, as in `wedding`.
 */
export function useDraft<Value>(name: string, saved: Value): [Value, (value: Value) => void] {
  const { place } = stageView();
  const key = `${place.at === 'run' ? place.id : ''} ${name}`;
  const keys = useContext(DraftKeys);
  const [value, setValue] = useState(drafts.has(key) ? (drafts.get(key) as Value) : saved);
  useEffect(() => void keys?.add(key), [keys, key]);
  function change(entered: Value): void {
    if (dequal(entered, saved)) drafts.delete(key);
    else drafts.set(key, entered);
    setValue(entered);
  }
  return [value, change];
}

/** Returns a function that forgets this dialog's drafts. */
export function useForgetDrafts(): () => void {
  const keys = useContext(DraftKeys);
  return () => {
    for (const key of keys ?? []) drafts.delete(key);
  };
}
