import { useEffect, useEffectEvent } from 'react';
import { isTypingIn } from '../kit/focus';
import { type Pasted, pastedIn } from './open';

const takers = new Set<(pasted: Pasted) => void>();

/** Hands on a list that was pasted into the wrong field. False when the page takes no lists. */
export function offerToPage(pasted: Pasted): boolean {
  for (const take of takers) take(pasted);
  return takers.size > 0;
}

/** Takes text that is pasted anywhere but into a field. */
export function useListPaste(onPaste: (pasted: Pasted) => void): void {
  const take = useEffectEvent(onPaste);
  useEffect(() => {
    const taker = (pasted: Pasted): void => take(pasted);
    const heed = ({ clipboardData }: ClipboardEvent): void => {
      const pasted = pastedIn(clipboardData);
      if (pasted.text.trim() && !isTypingIn(document.activeElement)) take(pasted);
    };
    takers.add(taker);
    window.addEventListener('paste', heed);
    return () => {
      takers.delete(taker);
      window.removeEventListener('paste', heed);
    };
  }, []);
}
