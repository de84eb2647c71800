import type { RunRecord } from '../documents/record';
import type { Activity } from '../engine/activity';
import { nameKey } from '../util/text';
import type { Instant } from '../util/time';
import type { LastPlayed } from './answers';
import { partsOf } from './fairness';
import { recalled } from './runs';

/** A block that was typed by hand has no id, nor has anything in the records of releases 0.1.0 and 0.2.0. */
export const playedIn = (record: RunRecord, activities: readonly Activity[]): LastPlayed =>
  partsOf(record).flatMap((part) =>
    (recalled(part, activities)?.material ?? []).map(({ id, title }): LastPlayed[number] => [
      id ? `${part.activity}/${id}` : nameKey(title),
      record.startedAt,
    ]),
  );

/** From what each run played. */
export function lastPlayed(runs: readonly LastPlayed[]): LastPlayed {
  const latest = new Map<string, Instant>();
  for (const played of runs) for (const [key, when] of played) latest.set(key, Math.max(when, latest.get(key) ?? 0));
  return [...latest];
}
