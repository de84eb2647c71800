import type { RunRecord, Sitting } from '../documents/record';
import type { Troupe } from '../documents/troupe';
import type { Activity } from '../engine/activity';
import { isHost } from '../evening/host';
import { LONGEST_BREAK } from '../evening/roll-call';
import { isScorer } from '../evening/scoring';
import { isStandIn, type PlayerId } from '../people/roster';
import { sortBy } from '../util/lists';
import { type Instant, isoDayOf } from '../util/time';

export interface AttendedRun {
  record: RunRecord;
  sittings: Sitting[];
}

/** A sitting of a run, on the day that it counts for. */
export interface Meeting {
  day: string;
  /** When that day's playing began. */
  began: Instant;
  record: RunRecord;
  here: PlayerId[];
  /** Those who are known to have been in the class, here or not. */
  onRoll: PlayerId[];
  /** Whether `onRoll` is the whole class. */
  isWholeRoll: boolean;
}

/** For a record without sittings, this is all that its facts say: whether it was played, and who was ever in it. */
export function sittingsIn(record: RunRecord, activities: readonly Activity[]): Sitting[] {
  if (record.sittings) return record.sittings;
  const { activity, facts, participation, startedAt, length } = record;
  const { players } = participation;
  const played = activities.find(({ id }) => id === activity);
  if (played && isScorer(played)) return [];
  const wasPlayed = played && isHost(played) ? played.playing.isIn(facts) : players.some(({ turns }) => turns > 0);
  const sitting = { from: startedAt, until: startedAt + length, here: players.map(({ id }) => id) };
  return wasPlayed ? [sitting] : [];
}

/** The times in its term that a class met, the earliest first. What follows on past midnight keeps the evening's day. */
export function meetingsOf(runs: readonly AttendedRun[], { termStart = 0 }: Troupe): Meeting[] {
  const real = (ids: readonly PlayerId[]): PlayerId[] => ids.filter((id) => !isStandIn({ id }));
  const sittings = runs.flatMap(({ record, sittings: all }) =>
    all.map(({ from, until, here, onRoll }, place) => {
      // An older run names those who were ticked as it began, who may have left by the day that it is resumed.
      const known = onRoll ?? (place === 0 ? record.participation.players.map(({ id }) => id) : []);
      return { from, until, record, here: real(here), onRoll: real([...known, ...here]), isWholeRoll: !!onRoll };
    }),
  );
  const evening = { from: 0, until: -Infinity };
  return sortBy(sittings, ({ from }) => [from]).flatMap(({ from, until, record, here, onRoll, isWholeRoll }) => {
    if (here.length === 0) return [];
    if (from - evening.until > LONGEST_BREAK) evening.from = from;
    evening.until = Math.max(evening.until, until);
    const began = evening.from;
    return began >= termStart ? { day: isoDayOf(began), began, record, here, onRoll, isWholeRoll } : [];
  });
}
