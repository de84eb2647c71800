import type { Opening } from '../../engine/activity';
import { rosterOf } from '../../people/roster';
import { NO_WISHES } from '../../people/wishes';
import { isMatch, teamName } from '../../show/score';
import type { Choices, Context } from './context';
import { beginMatch } from './match/match';
import { dealt } from './moves';
import type { Setup } from './setup';

export function begin({ setup, players, wishes = NO_WISHES, rulesVersion, choose }: Opening<Setup, Choices>): Context {
  const { score, show, isBeside } = setup;
  const kind = score.kind === 'standing' ? 'standing' : 'teams';
  const teams = score.teams.map((team, place) => ({
    ...team,
    id: `team-${place + 1}`,
    name: teamName(team, place),
    fouls: 0,
    players: team.players.filter((id) => score.teams.findIndex((one) => one.players.includes(id)) === place),
  }));
  const context: Context = {
    rulesVersion,
    kind,
    isAlone: !isBeside,
    hasWalkIn: !!show?.walkIn,
    roster: rosterOf(players),
    wishes,
    awards: [],
    call: null,
    cast: null,
    casts: [],
    teams: kind === 'teams' ? teams : [],
    foulsCost: score.foulsCost || isMatch(score),
    ...(isMatch(score) && { match: beginMatch(score, !isBeside) }),
    turns: [],
    blocksInTurn: 0,
    contestants: kind === 'standing' ? players.map(({ id }) => id) : [],
    cuts: [],
    scenes: [],
    lowest: [],
    playedIn: null,
  };
  return dealt(context, choose);
}
