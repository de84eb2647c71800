import type { ScoreCall } from '../../evening/scoring';
import { presentIn } from '../../people/roster';
import { USUAL_PERIOD } from '../../show/match-deck';
import { isMatch, type ScorePart, type ScoreSetup, teamOfPart } from '../../show/score';
import { SECOND } from '../../util/time';
import { t } from '../../words/words';
import type { Context, State } from './context';
import { playersOf } from './groups/who-plays';
import { asKind } from './plan/blocks';
import type { Block, Plan } from './plan/plan';
import { shownKind, withTalkLength } from './plan/talks';

/** The parts that a block can have in this kind of score. */
export function partsFor({ kind }: Block, score: ScoreSetup | undefined): ScorePart[] {
  if (!score || score.kind === 'none') return [];
  const contest = score.kind === 'standing' ? (['contest'] as const) : [];
  if (shownKind(kind) === 'talk')
    return [...contest, ...(isMatch(score) ? (['period'] as const) : []), 'board', 'result'];
  if (kind !== 'game') return [];
  const teams = score.teams.map((_, place) => `team-${place + 1}` as ScorePart);
  return score.kind === 'teams' ? ['inTurn', 'mixed', ...teams] : [...contest];
}

/** A talk that has a part waits for GO, and so loses its length, unless it is a period of a match. */
export function withPart(block: Block, score: ScorePart): Block {
  if (score === 'period')
    return { ...(block.kind === 'talk' ? block : withTalkLength(block, USUAL_PERIOD / SECOND)), score };
  return { ...(block.kind === 'game' || block.kind === 'heading' ? block : asKind(block, 'heading', 0, [])), score };
}

/** The score plays it, so that only the leader sees its time. */
export const isPeriod = ({ current, plan }: Context): boolean =>
  current?.block.score === 'period' && isMatch(plan.show?.score);

export function scoreCall({ context }: State): ScoreCall | null {
  const { current, ahead, roster } = context;
  if (!current) return null;
  const playing = playersOf(context, current);
  const part = current.block.score ?? null;
  return {
    key: current.id,
    part,
    resting: presentIn(roster).flatMap(({ id }) => (playing.includes(id) ? [] : id)),
    isLast: ahead.every(({ block, out }) => out || block.score !== part),
    ...(part === 'period' && { seconds: (current.progress.timer.length ?? 0) / SECOND }),
  };
}

/** Why the plan's blocks do not suit its score, or null. */
export function scoringProblem({ show, blocks }: Plan): string | null {
  const score = show?.score;
  if (score?.kind === 'standing' && blocks.every((block) => block.score !== 'contest'))
    return t(
      'Last one standing has no round in this plan. Open a game or a talk, and make it one under “In the score”.',
    );
  if (isMatch(score) && blocks.every((block) => block.score !== 'period'))
    return t('The match has no period in this plan. Open a talk, and make it one under “In the score”.');
  const lost = blocks.find((block) => (teamOfPart(block.score ?? 'mixed') ?? 0) >= (score?.teams.length ?? 0));
  if (!lost || score?.kind !== 'teams') return null;
  return t('“{title}” is for a team that has been removed. Choose another under “In the score”.', {
    title: lost.title || t('A game'),
  });
}
