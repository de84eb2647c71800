export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function unique<T>(items: readonly T[]): T[] {
  return [...new Set(items)];
}

/** It looks no further than it must. */
export function firstFew<T>(items: readonly T[], count: number, isWanted: (item: T) => boolean): T[] {
  const found: T[] = [];
  items.some((item) => isWanted(item) && found.push(item) >= count);
  return found;
}

/** A copy in ascending order of the first key, then the second, and so on. Ties keep their order. */
export function sortBy<T>(items: readonly T[], keysOf: (item: T) => number[]): T[] {
  return items
    .map((item) => ({ item, keys: keysOf(item) }))
    .sort((a, b) => a.keys.reduce((order, key, index) => order || key - (b.keys[index] ?? 0) || 0, 0))
    .map(({ item }) => item);
}

/** A copy in which the item with this id has the given changes. */
export function patchById<T extends { id: string }>(items: readonly T[], id: string, changes: Partial<T>): T[] {
  return items.map((item) => (item.id === id ? { ...item, ...changes } : item));
}

/** Starts after the item that `isLast` picks, and wraps round to end with it. */
export function rotatedAfter<T>(items: readonly T[], isLast: (item: T) => boolean): T[] {
  const after = items.findIndex(isLast) + 1;
  return [...items.slice(after), ...items.slice(0, after)];
}

/** Puts one before another, or last. */
export function movedBefore<Row extends { id: string }>(
  rows: readonly Row[],
  id: string,
  before: string | null,
): Row[] {
  if (id === before) return [...rows];
  const others = rows.filter((row) => row.id !== id);
  const found = others.findIndex((row) => row.id === before);
  const moved = rows.filter((row) => row.id === id);
  return insertedAt(others, found < 0 ? others.length : found, moved);
}

/** Sets an entry and, if the map then has more than `most`, drops the one that was added first. */
export function setCapped<Value>(map: Map<string, Value>, key: string, value: Value, most: number): void {
  map.set(key, value);
  if (map.size > most) map.delete(map.keys().next().value ?? '');
}

export const insertedAt = <Item>(items: readonly Item[], place: number, added: readonly Item[]): Item[] =>
  items.slice(0, place).concat(added, items.slice(place));

/** A copy in which each of the two stands wherever the other did. */
export const exchanged = <Item>(items: readonly Item[], [one, other]: readonly [Item, Item]): Item[] =>
  items.map((item) => (item === one ? other : item === other ? one : item));

/** A `map` that returns the very same list if no item changes, so that results remembered for it still hold. */
export function mapOrSame<Item>(items: Item[], change: (item: Item, place: number) => Item): Item[] {
  const changed = items.map(change);
  return changed.some((item, place) => item !== items[place]) ? changed : items;
}

/** From 0 to 1, and 0 of nothing. */
export function shareOf<T>(items: readonly T[], test: (item: T) => unknown): number {
  return items.length > 0 ? items.filter(test).length / items.length : 0;
}
