import { createSignal, type Signal } from '../link/signal';

/** Private browsing may refuse storage. A value then lasts until the page is closed. */
const inMemory = new Map<string, string>();

export function recall(key: string): string {
  try {
    return localStorage.getItem(key) ?? inMemory.get(key) ?? '';
  } catch {
    return inMemory.get(key) ?? '';
  }
}

export function remember(key: string, value: string): void {
  inMemory.set(key, value);
  try {
    localStorage.setItem(key, value);
  } catch {
    // It is still in memory.
  }
}

/** A signal that outlasts a reload. */
export function keptSignal<Value>(key: string, initial: Value): Signal<Value> {
  const signal = createSignal<Value>(JSON.parse(recall(key) || 'null') ?? initial);
  signal.subscribe(() => remember(key, JSON.stringify(signal.get())));
  return signal;
}
