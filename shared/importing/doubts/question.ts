import type { Wishes } from '../reading';
import { across, additions, amended, removals } from '../ways/amend';
import type { Part } from '../ways/outline';
import { chanceOfFirst, distinctWays, hasRow, type Ranked, waysWith, wishedWay } from '../ways/ranking';

import { edgeFaults, type Fault, planFaults, rowFaults, strayFaults, untimedRows } from './faults';

/** A reading that is less likely than this is questioned. A wrong plan shows in its times too, and other lists have none. */
const [SURE_OF_PLAN, SURE] = [0.9, 0.98];
/** More are offered to someone who has begun to choose. */
const [MOST_ANSWERS, MOST_AFTER_CLICK] = [4, 6];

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
  const found = wishedWay(ranked, { way: way?.id });
  if (!way || !found) return { answers: [] };
  const { line, without = [] } = wishes;
  const firstOf = (faults: Fault[]): Fault | undefined =>
    faults
      .map(([cause, rows, isWarned]): Fault => [cause, rows.filter((row) => !without.includes(row)), isWarned])
      .find(([, rows]) => rows.length > 0);
  const isWished = wishedWay(ranked, wishes) !== undefined;
  const [edge, stray] = [firstOf(edgeFaults(way, outline)), firstOf(strayFaults(way))];
  const questioned = isWished ? undefined : edge;
  const fault = questioned ?? firstOf(rowFaults(way)) ?? stray ?? firstOf(planFaults(way, outline));
  // Nothing shows for sure that several untimed lists are one, or a table and what is timed beside it.
  const isJoined =
    way.of === 'timed'
      ? way.parts.some(({ cells }) => cells)
      : way.kind === 'drills' && way.of === 'item' && new Set(way.parts.map(({ run }) => run)).size > 1;
  const isUnsure = !isWished && (isJoined || chanceOfFirst(ranked) < (way.kind === 'plan' ? SURE_OF_PLAN : SURE));
  const withLine = waysWith(ranked, line);
  const likeliest = distinctWays(withLine.length > 1 ? withLine : ranked).filter(
    ({ items }, place) => place < 2 || items.length > 1,
  );
  const rivals = distinctWays([
    way,
    ...ranked
      .filter((one) => questioned && hasRow(one, questioned[1][0]) !== hasRow(way, questioned[1][0]))
      .slice(0, 1),
    ...(isWished || isUnsure || fault ? likeliest : []),
  ]);
  const isShorter = ({ items }: Ranked): boolean =>
    without.length > 0 && items.length > 1 && items.every(({ row }) => hasRow(way, row));
  const mendings = [...removals(way), edge?.[1], stray?.[1], untimedRows(way)].flatMap((lines) =>
    lines?.length ? amended(outline, found, across(way, lines), wishes.kind) : [],
  );
  const answers = distinctWays([
    way,
    ...ranked.filter(isShorter).slice(0, 2),
    ...rivals.slice(0, 2),
    ...additions(outline, ranked, wishes),
    ...mendings.filter(({ items }) => items.length > 1),
    ...rivals,
  ]).slice(0, isWished || without.length > 0 ? MOST_AFTER_CLICK : MOST_ANSWERS);
  return { fault, rival: questioned || isUnsure ? rivals[1] : undefined, answers };
}
