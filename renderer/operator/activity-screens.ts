import { use } from 'react';
import type { OperatorScreens } from '../activities/screens';

type Screens = OperatorScreens<unknown, unknown>;

const loaders = import.meta.glob<Screens>('../activities/*/operator.tsx', { import: 'screens' });
const loading = new Map<string, Promise<Screens>>();

function load(path: string): Promise<Screens> {
  const loader = loaders[path];
  if (!loader) throw new Error(`There are no screens for the operator at ${path}.`);
  const promise = loading.get(path) ?? loader();
  loading.set(path, promise);
  // `use` reads these, and so does not suspend for screens that were loaded ahead.
  void promise.then((value) => Object.assign(promise, { status: 'fulfilled', value }));
  return promise;
}

/** Loaded when first wanted, so that the home screen need not wait for every activity's forms. */
export function useOperatorScreens(activity: string): Screens {
  return use(load(`../activities/${activity}/operator.tsx`));
}

/** For a host to call, so that the console is not blank for a moment when it opens a game. */
export function preloadOperatorScreens(): void {
  for (const path of Object.keys(loaders)) void load(path);
}
