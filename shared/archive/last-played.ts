import type { RunRecord } from '../documents/record';
import type { Activity } from '../engine/activity';
import { nameKey } from '../util/text';
import type { Instant } from '../util/time';
import type { LastPlayed } from './answers';
import { partsOf } from './fairness';

/** A block that was typed by hand has no id, nor has anything in the records of releases 0.1.0 and 0.2.0. */
export function lastPlayed(records: readonly RunRecord[], troupe: string, activities: readonly Activity[]): LastPlayed {
  const latest = new Map<string, Instant>();
  for (const record of records.filter((one) => one.troupe === troupe)) {
    for (const { activity, facts } of partsOf(record)) {
      for (const { id, title } of activities.find((one) => one.id === activity)?.played?.(facts) ?? []) {
        const key = id ? `${activity}/${id}` : nameKey(title);
        latest.set(key, Math.max(record.startedAt, latest.get(key) ?? 0));
      }
    }
  }
  return [...latest];
}
