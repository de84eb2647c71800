import { binOf, type Format } from '../../shared/documents/format';
import { isAlike, isPartOf, type Suffix, toldApart } from '../../shared/library/likeness';
import type { Editable } from '../../shared/library/loose-documents';
import { asShared } from '../../shared/library/privacy';
import { type Holder, mapObjects, mapReferences } from '../../shared/library/references';
import type { Filed, Shelf } from '../../shared/library/shelf';
import { idSchema } from '../../shared/people/roster';
import { freeId, idFrom } from './ids';

// What is stored holds ids. Copies still arrive: in the data of releases 0.1.0 and 0.2.0, and in a plan's spreadsheet.

interface Shelving {
  library: Editable;
  shelves: readonly Shelf[];
  /** Those releases kept a copy in step with the document whose id stood beside it, so there the id is believed. */
  isOldData: boolean;
}

/** The id of what a copy is a copy of. One that has no original becomes the troupe's own. */
function originalOf({ library, isOldData }: Shelving, shelf: Shelf, copy: unknown, statedId: unknown): string {
  const stated = idSchema.safeParse(statedId).data;
  if (isOldData && stated && library.get(shelf, stated)) return stated;
  // A spreadsheet's copy lacks what is private, with or without the reminders.
  const forms = (data: unknown): unknown[] =>
    isOldData ? [data] : [data, ...[true, false].map((hasReminders) => asShared(shelf, data, { hasReminders }))];
  const alike = (format: Format): Filed[] =>
    library.all(format).filter(({ data }) => forms(data).some((form) => isAlike(shelf, form, copy)));
  const ready = shelf.ready.filter(({ data }) => isPartOf(copy, data));
  const candidates = [...alike(shelf), ...ready, ...alike(binOf(shelf))];
  const original = candidates.find(({ id }) => id === stated) ?? candidates[0];
  if (original) return original.id;
  const id = freeId(library, shelf, stated ?? idFrom(copy), copy);
  const mark: Suffix = isOldData ? 'asItWas' : 'fromFile';
  library.save(shelf, id, toldApart(library, shelf, copy, mark));
  return id;
}

function withoutCopy(shelving: Shelving, shelf: Shelf, holder: Holder): Holder {
  const { idField, copyField = '', schema } = shelf;
  const { [copyField]: held, ...rest } = holder;
  // One that cannot be read stays where it is, for the set-up to name.
  const copy = copyField && typeof held === 'object' && schema.safeParse(held).data;
  return copy ? { ...rest, [idField]: originalOf(shelving, shelf, copy, holder[idField]) } : holder;
}

function withoutList(shelving: Shelving, shelf: Shelf, holder: Holder): Holder {
  const { copiesField, schema } = shelf;
  const held = copiesField && holder[copiesField];
  if (!copiesField || !Array.isArray(held) || held.length === 0) return holder;
  const copies = schema.array().safeParse(held).data;
  if (!copies) return holder;
  const ids = new Map(copies.map((copy, place) => [held[place].id, originalOf(shelving, shelf, copy, held[place].id)]));
  return mapReferences({ ...holder, [copiesField]: [] }, [shelf], (_, id) => ids.get(id) ?? id);
}

/** Puts each copy that a document holds on its shelf, and returns the document with their ids in their place. */
export function shelveCopies<Value>(value: Value, shelving: Shelving): Value {
  return mapObjects(value, (holder) =>
    shelving.shelves.reduce((rest, shelf) => withoutList(shelving, shelf, withoutCopy(shelving, shelf, rest)), holder),
  );
}

function splitLists(library: Editable, shelf: Shelf): void {
  if (!shelf.formerly) return;
  const { format, split } = shelf.formerly;
  for (const [from, to] of [
    [format, shelf],
    [binOf(format), binOf(shelf)],
  ] as const) {
    for (const list of library.all(from)) {
      for (const { id, data } of split(list.data, to !== shelf)) {
        const stated = idFrom(from.kind, list.id, id);
        const there = library.get(to, stated);
        if (!there || !isAlike(shelf, there, data)) library.save(to, freeId(library, shelf, stated, data), data);
      }
      library.discard(from, list.id);
    }
  }
}

/** Brings documents of the `formats`, in that order, up to date as a whole. Doing it again changes nothing. */
export function shelveOldData(library: Editable, shelves: readonly Shelf[], formats: readonly Format[]): void {
  for (const shelf of shelves) splitLists(library, shelf);
  for (const format of formats) {
    for (const { id, data } of library.all(format)) {
      const shelved = shelveCopies(data, { library, shelves, isOldData: true });
      if (shelved !== data) library.save(format, id, shelved);
    }
  }
}
