import { type Facts, isAmong, keyOf } from '../../shared/classes/facts';
import type { Handover, Handovers } from '../../shared/classes/schemas';
import { asShared } from '../../shared/library/privacy';
import type { Shelf } from '../../shared/library/shelf';
import { unique } from '../../shared/util/lists';
import { inLanguage } from '../../shared/words/words';
import { idFrom } from '../library/ids';

const FILES_REMEMBERED = 12;

export type Hashes = Record<string, string>;

const inKeyOrder = (_: string, value: unknown): unknown =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

export const hashOf = (value: unknown): string | undefined =>
  value === undefined ? undefined : idFrom(JSON.stringify(value, inKeyOrder)).slice(0, 12);

/** A piece of material is two facts, since its reminders may stay behind. */
export function materialFacts(shelf: Shelf, id: string, data: unknown): Facts {
  // Their labels are words, and both ends must get the same hash.
  const lines = inLanguage('en', () => shelf.reminders?.of(data))?.flatMap(({ text }) => text.trim() || []) ?? [];
  const facts: Facts = new Map([[`${shelf.kind} ${id}`, asShared(shelf, data, { hasReminders: false })]]);
  return lines.length > 0 ? facts.set(keyOf('reminders', shelf.kind, id), lines) : facts;
}

/** With a file that has been saved or taken. Of the private parts that it left out, what was known `before` holds. */
export function withFile(handovers: Handovers, { id, seen, parts }: Handover, facts: Facts, before: Hashes): Handovers {
  const hashes = Object.fromEntries([
    ...Object.entries(before).filter(([key]) => !isAmong(parts, key)),
    ...[...facts].flatMap(([key, value]) => (isAmong(parts, key) ? [[key, hashOf(value)]] : [])),
  ]);
  return {
    ...handovers,
    seen: unique([...handovers.seen, ...seen, id]),
    files: [...handovers.files, { id, hashes }].slice(-FILES_REMEMBERED),
  };
}
