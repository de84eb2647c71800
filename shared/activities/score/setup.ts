import * as z from 'zod';
import type { Preset, PresetSources } from '../../engine/activity';
import type { Player } from '../../people/roster';
import { FEWEST_TEAMS, isMatch, scoreSchema, TWO_TEAMS, teamName } from '../../show/score';
import { showSchema } from '../../show/show';
import { firstRepeat, listOf } from '../../util/text';
import { t } from '../../words/words';

export const setupSchema = z.object({
  show: showSchema.optional(),
  score: scoreSchema.default(TWO_TEAMS),
  /** The frame sets this when the score is kept beside another activity. */
  isBeside: z.literal(true).optional(),
});

export type Setup = z.infer<typeof setupSchema>;

export function setupProblem({ score }: Setup, players: readonly Player[]): string | null {
  const { kind, teams, matchDeck } = score;
  if (isMatch(score) && teams.length > FEWEST_TEAMS) return t('A match is for two teams.');
  if (isMatch(score) && !matchDeck?.cards.length)
    return t('The match has no cards. Choose or import some under “The score”.');
  if (kind === 'standing')
    return players.length < 2
      ? t('Last one standing needs at least 2 players. Add {number} more.', { number: 2 - players.length })
      : null;
  const repeat = firstRepeat(teams.map(teamName));
  return repeat ? t('Two teams are called {name}. Give one of them another name.', { name: repeat }) : null;
}

/** A contest is listed once there are names to play it. */
export function presets({ setup: { score }, players }: PresetSources<Setup>): Preset<Setup>[] {
  const presetOf = (kind: Setup['score']['kind'], title: string, detail: string): Preset<Setup> => ({
    id: kind,
    title,
    detail,
    changes: { score: { ...score, kind, ...(score.isMatch && { isMatch: false }) } },
  });
  const teams = presetOf('teams', t('Teams'), listOf(score.teams.map(teamName)));
  return players.length < 2
    ? [teams]
    : [teams, presetOf('standing', t('Last one standing'), t('Everyone for themselves'))];
}
