import { defineActivity } from '../../engine/activity';
import type { Staging } from '../../engine/staging';
import type { Scorer } from '../../evening/scoring';
import { retold, withRetold } from '../../library/retelling';
import { matchDeckShelf } from '../../show/match-deck';
import { teamName } from '../../show/score';
import { SCORE } from '../../show/score-view';
import { mapOrSame } from '../../util/lists';
import { endOf } from '../../util/time';
import { msg } from '../../words/words';
import { begin } from './begin';
import { choosers } from './choosers';
import { type Choices, type Context, isWalkIn, periodOf, type State } from './context';
import { lineUp } from './following';
import { pace } from './hands-free';
import { machine } from './machine';
import { matchCalls } from './match/view';
import { moves } from './moves';
import { order } from './order';
import { fromFacts, record } from './record';
import { presets, type Setup, setupProblem, setupSchema } from './setup';
import { scenes, summary, view } from './view';

function retoldContext(context: Context): Context {
  const { match } = context;
  return withRetold(context, {
    teams: mapOrSame(context.teams, (team, place) => withRetold(team, { name: teamName(team, place) })),
    ...(match && { match: withRetold(match, { deck: retold(match.deck, matchDeckShelf, match.deckId) }) }),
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
  retold: retoldContext,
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
