// Not translated, in this file: the names by which keys are known.

import { isShortcut, type KeyPress, plainKeyOf } from './key-name';

export type TransportKey = 'go' | 'undo' | 'redo' | 'hold' | 'blackout';

/** What a keyboard or a presentation clicker means by a key, the same in either window. */
export function transportKeyOf(press: KeyPress): TransportKey | null {
  const back = press.shiftKey ? 'redo' : 'undo';
  if (press.key === 'F5' || press.key === 'Escape') return 'hold';
  if (isShortcut(press, 'z')) return back;
  const key = plainKeyOf(press) ?? '';
  if ([' ', 'ArrowRight', 'PageDown'].includes(key)) return 'go';
  if (['ArrowLeft', 'PageUp'].includes(key)) return back;
  return ['b', '.'].includes(key) ? 'blackout' : null;
}

export const isReloadKey = (press: KeyPress): boolean => isShortcut(press, 'r');
