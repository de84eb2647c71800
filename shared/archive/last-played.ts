import type { RunRecord } from '../documents/record';
import type { Activity } from '../engine/activity';
import { nameKey } from '../util/text';
import type { Instant } from '../util/time';
import type { LastPlayed } from './answers';
import { partsOf } from './fairness';
import { recalled } from './runs';

/** A block that was typed by hand has no id, nor has anything in the records of releases 0.1.0 and 0.2.0. */
export function lastPlayed(records: readonly RunRecord[], troupe: string, activities: readonly Activity[]): LastPlayed {
  const latest = new Map<string, Instant>();
  for (const record of records.filter((one) => one.troupe === troupe)) {
    for (const part of partsOf(record)) {
      for (const { id, title } of recalled(part, activities)?.material ?? []) {
        const key = id ? `${part.activity}/${id}` : nameKey(title);
        latest.set(key, Math.max(record.startedAt, latest.get(key) ?? 0));
      }
    }
  }
  return [...latest];
}
