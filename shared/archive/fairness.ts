import type { RecordPart, RunRecord } from '../documents/record';
import type { Troupe } from '../documents/troupe';
import type { Participation } from '../engine/activity';
import { wholeRun } from '../engine/participation';
import { studentsAmong } from '../people/companions';
import { correctionsIn } from '../people/corrections';
import type { Player, PlayerId } from '../people/roster';
import { sum } from '../util/lists';
import { type Duration, HOUR, type Instant } from '../util/time';
import type { Fairness, Tally } from './answers';
import { type AttendedRun, meetingsOf } from './meetings';

/** From a morning's class to the end of a show that runs past midnight. */
const TROUPES_DAY: Duration = 16 * HOUR;

export const partsOf = (record: RunRecord): RecordPart[] => [record, ...record.guests];

/** Each run's shares, for those whom the register has as present at it. */
function sharesInTerm(runs: readonly AttendedRun[], troupe: Troupe): Participation[] {
  const corrected = correctionsIn(troupe);
  const present = new Map<RunRecord, Set<PlayerId>>();
  for (const { day, record, here } of meetingsOf(runs, troupe)) {
    const ids = present.get(record) ?? new Set();
    for (const id of here) if ((corrected(day, id) ?? 'present') === 'present') ids.add(id);
    present.set(record, ids);
  }
  const shares = [...present].map(([record, ids]) => {
    const { players, groups } = wholeRun(record);
    return {
      players: players.filter(({ id }) => ids.has(id)),
      groups: groups.map((group) => group.filter((id) => ids.has(id))),
    };
  });
  // A run that was left before anyone took a turn says nothing of who gets their share.
  return shares.filter(({ players, groups }) => groups.length > 0 || players.some(({ turns }) => turns > 0));
}

/** People are followed by id, so a new name keeps its past. */
function tallies(runs: readonly Participation[], { people }: Troupe): Map<string, Tally> {
  const all = new Map(
    studentsAmong(people).map(({ id, name }) => [id, { id, name, runs: 0, stageTime: 0, turns: 0, holds: 0 }]),
  );
  for (const { players } of runs) {
    for (const share of players) {
      const tally = all.get(share.id);
      if (!tally) continue;
      tally.runs += 1;
      tally.stageTime += share.stageTime;
      tally.turns += share.turns;
      tally.holds += share.holds;
    }
  }
  return all;
}

/** From the troupe's own runs. Two who are kept apart are not waiting to meet. */
export function fairness(attended: readonly AttendedRun[], troupe: Troupe): Fairness {
  const students = studentsAmong(troupe.people);
  const met = new Map(students.map(({ id }) => [id, new Set([id])]));
  const runs = sharesInTerm(attended, troupe).filter(({ players }) => players.some(({ id }) => met.has(id)));
  for (const group of [...runs.flatMap(({ groups }) => groups), ...(troupe.wishes?.apart ?? [])]) {
    for (const one of group) for (const other of group) met.get(one)?.add(other);
  }
  return {
    runs: runs.length,
    people: [...tallies(runs, troupe).values()].map((tally) => ({
      ...tally,
      unmet: students.filter(({ id }) => !met.get(tally.id)?.has(id)).map(({ name }) => name),
    })),
  };
}

/** Turns beyond an even share of the runs that they were in, so that nobody is owed a morning that they missed. */
function turnsAhead(id: PlayerId, runs: readonly Participation[]): number {
  const theirs = runs.flatMap(({ players }) => {
    const own = players.find((one) => one.id === id);
    return own ? { own: own.turns, even: sum(players.map(({ turns }) => turns)) / players.length } : [];
  });
  return sum(theirs.map(({ own }) => own)) - Math.round(sum(theirs.map(({ even }) => even)));
}

/** Averages, so that coming every week does not count against anyone. */
export function withHistory(
  players: readonly Player[],
  attended: readonly AttendedRun[],
  troupe: Troupe,
  now: Instant,
): Player[] {
  const all = tallies(sharesInTerm(attended, troupe), troupe);
  const isToday = ({ sittings }: AttendedRun): boolean => sittings.some(({ until }) => now - until < TROUPES_DAY);
  const todays = sharesInTerm(attended.filter(isToday), troupe);
  return players.map((player) => {
    const tally = all.get(player.id);
    if (!tally?.runs) return player;
    const { runs, stageTime, turns, holds } = tally;
    const today = turnsAhead(player.id, todays);
    return {
      ...player,
      history: {
        stageTime: Math.round(stageTime / runs),
        turns: turns / runs,
        holds: holds / runs,
        ...(today && { today }),
      },
    };
  });
}
