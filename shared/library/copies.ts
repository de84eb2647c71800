import { type Holder, mapObjects, referencesIn } from './references';
import { type Documents, findOn, type Shelf } from './shelf';

/**
 * Adds a copy of all the material that a value refers to, as a run needs. Copies that it has already are kept.
 * Each of the `shelves` may refer only to those before it.
 */
export function withCopies<Value>(value: Value, shelves: readonly Shelf[], documents: Documents): Value {
  function filled(holder: Holder, shelf: Shelf, place: number): Holder {
    const { idField, copyField, copiesField } = shelf;
    const found = copyField && !holder[copyField] && findOn(documents, shelf, holder[idField]);
    if (found) return { ...holder, [copyField]: withCopies(found.data, shelves.slice(0, place), documents) };
    const held = copiesField && holder[copiesField];
    if (!copiesField || !Array.isArray(held)) return holder;
    const more = referencesIn(holder, [shelf]).flatMap(({ id }) => {
      const one = findOn(documents, shelf, id);
      return one && one.origin !== 'ready' && held.every((copy) => copy?.id !== id)
        ? { ...(one.data as object), id }
        : [];
    });
    return more.length > 0 ? { ...holder, [copiesField]: [...held, ...more] } : holder;
  }
  return mapObjects(value, (holder) => shelves.reduce(filled, holder));
}

/** The first shelf on which a set-up, with its copies taken, did not find what it names. */
export const missingFrom = (setup: Holder, shelves: readonly Shelf[]): Shelf | undefined =>
  shelves.find(({ idField, copyField }) => copyField && setup[idField] && !setup[copyField]);
