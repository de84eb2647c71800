import type { Wishes } from '../reading';
import type { Part } from '../ways/outline';
import { chanceOfFirst, distinctWays, hasRow, type Ranked, waysWith, wishedWay } from '../ways/ranking';

import { edgeFaults, type Fault, planFaults, rowFaults } from './faults';

/** A reading that is less likely than this is questioned. */
const SURE = 0.9;
const MOST_ANSWERS = 4;

export interface Question {
  /** The first that is found. */
  fault?: Fault | undefined;
  /** A way that may well be meant instead. */
  rival?: Ranked | undefined;
  /** The ways to offer, with the one that is taken. */
  answers: Ranked[];
}

/** What there is to ask about the way that is taken. The user's own choice of rows is not questioned. */
export function questionOf(
  outline: readonly Part[],
  ranked: readonly Ranked[],
  way: Ranked | undefined,
  wishes: Wishes,
): Question {
  if (!way) return { answers: [] };
  const { line, without = [] } = wishes;
  const firstOf = (faults: Fault[]): Fault | undefined =>
    faults
      .map(([cause, rows, isWarned]): Fault => [cause, rows.filter((row) => !without.includes(row)), isWarned])
      .find(([, rows]) => rows.length > 0);
  const isWished = wishedWay(ranked, wishes) !== undefined;
  const edge = isWished ? undefined : firstOf(edgeFaults(way, outline));
  const fault = edge ?? firstOf([...rowFaults(way), ...planFaults(way, outline)]);
  // Nothing shows for sure that several untimed lists are one, or a table and what is timed beside it.
  const isJoined =
    way.of === 'timed'
      ? way.parts.some(({ cells }) => cells)
      : way.kind === 'drills' && way.of === 'item' && new Set(way.parts.map(({ run }) => run)).size > 1;
  const isUnsure = !isWished && (isJoined || chanceOfFirst(ranked) < SURE);
  const withLine = waysWith(ranked, line);
  const likeliest = distinctWays(withLine.length > 1 ? withLine : ranked).filter(
    ({ items }, place) => place < 2 || items.length > 1,
  );
  // Leaving a row out may mean that a shorter list is wanted.
  const isShorter = (one: Ranked): boolean =>
    without.length > 0 &&
    one.items.length > 1 &&
    one.items.every(({ row }) => !without.includes(row) && hasRow(way, row));
  const answers = distinctWays([
    way,
    ...ranked.filter(isShorter).slice(0, 2),
    ...ranked.filter((one) => edge && hasRow(one, edge[1][0]) !== hasRow(way, edge[1][0])).slice(0, 1),
    ...(isWished || isUnsure || fault ? likeliest : []),
  ]).slice(0, MOST_ANSWERS);
  return { fault, rival: edge || isUnsure ? answers[1] : undefined, answers };
}
