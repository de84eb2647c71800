import { mapOrSame } from '../util/lists';
import type { Shelf } from './shelf';

export type Holder = Record<string, unknown>;

/**
 * Changes each object in some JSON, the innermost first. `under` is the field that holds it, or holds its list.
 * What is not changed stays the very same object.
 */
export function mapObjects<Value>(value: Value, change: (holder: Holder, under: string) => Holder, under = ''): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return mapOrSame(value, (item) => mapObjects(item, change, under)) as Value;
  let holder = value as Holder;
  for (const [field, inner] of Object.entries(holder)) {
    const changed = mapObjects(inner, change, field);
    if (changed !== inner) holder = { ...holder, [field]: changed };
  }
  return change(holder, under) as Value;
}

/** Gives each reference to one of the shelves the id that `rename` returns for it. */
export function mapReferences<Value>(
  value: Value,
  shelves: readonly Shelf[],
  rename: (shelf: Shelf, id: string) => string | null,
): Value {
  const places = shelves.flatMap((shelf) =>
    [shelf.idField, ...(shelf.otherIdFields ?? [])].map((path) => {
      const [field = '', parent] = path.split('.').reverse();
      return { shelf, field, parent };
    }),
  );
  return mapObjects(value, (holder, under) => {
    const changes = places.flatMap(({ shelf, field, parent = under }) => {
      const id = holder[field];
      const next = typeof id === 'string' && parent === under ? rename(shelf, id) : id;
      return next === id ? [] : [[field, next]];
    });
    return changes.length > 0 ? { ...holder, ...Object.fromEntries(changes) } : holder;
  });
}

export function referencesIn(value: unknown, shelves: readonly Shelf[]): { shelf: Shelf; id: string }[] {
  const found = new Map<string, { shelf: Shelf; id: string }>();
  mapReferences(value, shelves, (shelf, id) => {
    found.set(`${shelf.kind}/${id}`, { shelf, id });
    return id;
  });
  return [...found.values()];
}
