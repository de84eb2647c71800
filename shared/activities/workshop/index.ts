import { defineActivity } from '../../engine/activity';
import type { Host } from '../../evening/host';
import { msg, t } from '../../words/words';
import { begin } from './begin';
import { apartIn, classWishes } from './between-runs';
import { choosers } from './choosers';
import type { Choices, State } from './context';
import { courseShelf } from './course/shelf';
import { quickTimer } from './desk';
import { eveningIn, turnedTo } from './evenings';
import { floor } from './floor';
import { besideGame, gamesIn, invitation, reviewForGuests } from './game-block';
import { handout } from './handout';
import { mildestCatchUp, pace } from './hands-free';
import { machine } from './machine';
import { moves } from './moves';
import { inFull } from './moves/catching-up';
import { retoldPlan } from './plan/retelling';
import { drillShelf, planShelf } from './plan/shelves';
import { presets } from './presets';
import { fromFacts, playing, record } from './record';
import { retoldContext } from './retelling';
import { scoreCall } from './scoring';
import { type Setup, setupProblem, setupSchema } from './setup';
import { staging } from './staging';
import { deadlines } from './timing/deadlines';
import { audienceView } from './views/house';
import { operatorView } from './views/operator';
import { order } from './views/order';
import { phoneView } from './views/phone';
import { scenes } from './views/scenes';
import { summary } from './views/summary';

const activity = defineActivity<Setup, State, Choices>({
  id: 'workshop',
  title: msg('Plan|noun'),
  tagline: msg('Plan a class, a rehearsal or a show, and finish on time.'),
  rulesVersion: 2,
  fewestPlayers: 0,
  shelves: [drillShelf, planShelf, courseShelf],
  setupSchema,
  setupProblem,
  presets,
  describe({ runs, plan }) {
    if (runs === 'timer') return { showTitle: t('Against the clock'), title: t('the timer|as in “Start the timer”') };
    const { name, blocks } = retoldPlan(plan);
    return { showTitle: name, games: gamesIn(blocks), ...(name.trim() && { title: name.trim() }) };
  },
  begin,
  choosers,
  machine,
  moves,
  pace,
  deadlines,
  staging,
  summary,
  order,
  scenes,
  floor,
  operatorView,
  audienceView,
  phoneView,
  record,
  fromFacts,
  handout,
  retold: retoldContext,
});

export const workshop: Host<Setup, State, Choices> = {
  ...activity,
  offers: (state, ...rest) =>
    activity.offers(state, ...rest).flatMap((offer) => (state.matches('live.game') ? besideGame(offer) : offer)),
  invitation,
  reviewForGuests,
  scoreCall,
  inFull,
  catchUp: mildestCatchUp,
  quickTimer,
  eveningIn,
  turnedTo,
  showIn: ({ runs, plan, show }) => (runs === 'plan' ? plan.show : show),
  troupeFields: ['planId', 'lastPlans', 'times'],
  apartIn,
  classWishes,
  playing,
};
