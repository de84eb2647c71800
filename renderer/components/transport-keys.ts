export type TransportKey = 'go' | 'undo' | 'redo' | 'hold' | 'blackout';

/** What a keyboard or a presentation clicker means by a key, the same in either window. */
export function transportKeyOf({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): TransportKey | null {
  const back = shiftKey ? 'redo' : 'undo';
  if (key === 'F5' || key === 'Escape') return 'hold';
  if (ctrlKey || metaKey) return key.toLowerCase() === 'z' ? back : null;
  if (altKey) return null;
  if ([' ', 'ArrowRight', 'PageDown'].includes(key)) return 'go';
  if (['ArrowLeft', 'PageUp'].includes(key)) return back;
  return ['b', 'B', '.'].includes(key) ? 'blackout' : null;
}

export const isReloadKey = ({ key, ctrlKey, metaKey }: KeyboardEvent): boolean =>
  (ctrlKey || metaKey) && key.toLowerCase() === 'r';
