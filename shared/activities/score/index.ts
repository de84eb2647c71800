import { defineActivity, type Opening } from '../../engine/activity';
import type { Staging } from '../../engine/staging';
import type { Scorer } from '../../evening/scoring';
import { retold as retoldFrom, withRetold } from '../../library/retelling';
import { rosterOf } from '../../people/roster';
import { NO_WISHES } from '../../people/wishes';
import { matchDeckShelf } from '../../show/match-deck';
import { isMatch, teamName } from '../../show/score';
import { SCORE } from '../../show/score-view';
import { endOf } from '../../util/time';
import { msg } from '../../words/words';
import { choosers } from './choosers';
import { type Choices, type Context, isWalkIn, periodOf, type State } from './context';
import { lineUp } from './following';
import { pace } from './hands-free';
import { machine } from './machine';
import { beginMatch } from './match/match';
import { matchCalls } from './match/view';
import { dealt, moves } from './moves';
import { order } from './order';
import { fromFacts, record } from './record';
import { presets, type Setup, setupProblem, setupSchema } from './setup';
import { scenes, summary, view } from './view';

function begin({ setup, players, wishes = NO_WISHES, rulesVersion, choose }: Opening<Setup, Choices>): Context {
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

function retold(context: Context): Context {
  const teams = context.teams.map((team, place) => withRetold(team, { name: teamName(team, place) }));
  const { match } = context;
  return withRetold(context, {
    teams: teams.some((team, place) => team !== context.teams[place]) ? teams : context.teams,
    ...(match && { match: withRetold(match, { deck: retoldFrom(match.deck, matchDeckShelf, match.deckId) }) }),
  });
}

function staging(state: State): Staging {
  const { context } = state;
  const { match } = context;
  const ending = state.matches('teams.playing') ? 'endPlay' : state.matches('standing.scene') && 'askMark';
  return {
    intermission: isWalkIn(context) && !state.hasTag('ended') ? 'walkIn' : undefined,
    ending: ending ? { type: ending } : null,
    // A match's clock is part of the game.
    ...(match && periodOf(context) && { showsClock: match.timer !== null, calls: () => matchCalls(state, match) }),
  };
}

const plainView = (state: State): object => view(state);

const activity = defineActivity<Setup, State, Choices>({
  id: SCORE,
  title: msg('Scoreboard'),
  tagline: msg('Keep the score for teams, or play last one standing.'),
  rulesVersion: 2,
  fewestPlayers: 0,
  describe: () => ({ needs: ['score'] }),
  shelves: [matchDeckShelf],
  setupSchema,
  setupProblem,
  presets,
  begin,
  choosers,
  machine,
  moves,
  pace,
  retold,
  deadlines: ({ context: { match } }) => (match?.timer ? [{ type: 'timeIsUp', at: endOf(match.timer) }] : []),
  staging,
  summary,
  order,
  scenes,
  operatorView: plainView,
  audienceView: plainView,
  phoneView: plainView,
  record,
  fromFacts,
});

/** It runs alone as a plain scoreboard, or beside any activity whose show has a score. */
export const score: Scorer<Setup, State, Choices> = {
  ...activity,
  scoring: {
    callOf: ({ context }) => context.call,
    hasStage: ({ context }) => periodOf(context) !== null,
    lineUp,
    view,
  },
};
