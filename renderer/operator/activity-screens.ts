import { use } from 'react';
import type { OperatorScreens } from '../activities/screens';

type Screens = OperatorScreens<unknown, unknown>;

const loaders = import.meta.glob<Screens>('../activities/*/operator.tsx', { import: 'screens' });
const loading = new Map<string, Promise<Screens>>();
const loaded = new Map<string, Screens>();

/** Loaded when first wanted, so that the home screen need not wait for every activity's forms. */
export function useOperatorScreens(activity: string): Screens {
  const ready = loaded.get(activity);
  if (ready) return ready;
  const load = loaders[`../activities/${activity}/operator.tsx`];
  if (!load) throw new Error(`${activity} has no screens for the operator.`);
  const promise = loading.get(activity) ?? load().then((screens) => loaded.set(activity, screens) && screens);
  loading.set(activity, promise);
  return use(promise);
}
