import { type RefObject, useEffect, useRef } from 'react';

/**
 * Gives the focus to words that have just appeared, since a screen reader says nothing of a new live region,
 * and a keyboard loses its place with the screen that went. Only `urgent` words take it from a button, and none from a field.
 */
export function useArrival<Part extends HTMLElement>(urgent?: string | false | null): RefObject<Part | null> {
  const part = useRef<Part>(null);
  useEffect(() => {
    const { activeElement, body } = document;
    const isTyping = activeElement instanceof HTMLInputElement || activeElement instanceof HTMLTextAreaElement;
    if (urgent ? !isTyping : activeElement === body) part.current?.focus({ preventScroll: true });
  }, [urgent]);
  return part;
}
