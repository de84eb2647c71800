import type { RunRecord } from '../documents/record';
import type { Activity, Moment } from '../engine/activity';
import { hasEnded } from '../engine/game';
import type { Keepsake } from '../engine/keepsake';
import type { Player } from '../people/roster';
import type { ScoreView } from '../show/score-view';
import { showOf } from './host';
import type { Games, ScoreGame } from './host-and-guest';
import { isScorer } from './scoring';

/** The game that keeps the score: beside the others, or as a plain scoreboard the run's own. */
export const scorerIn = ({ host, score }: Games): ScoreGame | null =>
  score ?? (isScorer(host.activity) ? { ...host, activity: host.activity } : null);

/** A score beside a run takes the last game's points until the room sees the result. */
export const isScoreClosed = ({ host, score }: Games, { isInTheDark }: Moment): boolean =>
  score !== null && !isInTheDark && (hasEnded(host) || hasEnded(score));

export function scoreViewOf(games: Games, { isInTheDark = false }: Partial<Moment> = {}): ScoreView | null {
  const scorer = scorerIn(games);
  const run = { hasGuest: games.guest !== null, hasEnded: hasEnded(games.host), isInTheDark };
  return scorer?.activity.scoring.view(scorer.state, run) ?? null;
}

/** Why the score in this set-up's show cannot be kept, or null. */
export function scoreProblem(
  host: Activity,
  setup: unknown,
  players: readonly Player[],
  activities: readonly Activity[],
): string | null {
  const { score } = showOf(host, setup);
  if (!score || score.kind === 'none' || isScorer(host)) return null;
  return activities.find(isScorer)?.setupProblem({ score }, players, []) ?? null;
}

/** A run's keepsake, with the score that was kept beside it. */
export function withScore(
  keepsake: Keepsake,
  { score, participation }: Pick<RunRecord, 'score' | 'participation'>,
  activities: readonly Activity[],
): Keepsake {
  const sheet = activities.find(isScorer)?.fromFacts.safeParse(score).data?.keepsake(participation);
  return sheet ? { ...keepsake, sections: [...sheet.sections, ...keepsake.sections] } : keepsake;
}
