import { HOLDS_IDS } from '../../documents/format';
import type { Activity } from '../../engine/activity';
import { rulesOf } from '../../engine/rules';
import { released } from '../released/workshop';
import { begin } from './begin';
import { apartIn, classWishes } from './between-runs';
import { choosers } from './choosers';
import type { Choices, State } from './context';
import { afterHold, deadlines } from './deadlines';
import { blocks, quickTimer } from './desk';
import { besideGame, invitation, reviewForGuests } from './game-block';
import { machine } from './machine';
import { moves } from './moves';
import { inFull } from './moves/catching-up';
import { presets } from './presets';
import { type Facts, facts, factsSchema, participation, played, playing, report } from './record';
import { scoreCall } from './scoring';
import { type Setup, setupProblem, setupSchema } from './setup';
import { drillShelf, planShelf } from './shelves';
import { staging } from './staging';
import { audienceView } from './views/audience';
import { houseView, performersView, showsClock } from './views/house';
import { operatorView } from './views/operator';
import { phoneView } from './views/phone';
import { scenes } from './views/scenes';
import { summary } from './views/summary';

const rules = rulesOf('workshop', moves);

export const workshop: Activity<Setup, State, Facts, Choices> = {
  id: 'workshop',
  title: 'Plan',
  tagline: 'Plan a class, a rehearsal or a show, and finish on time.',
  rulesVersion: 2,
  fewestPlayers: 0,
  shelves: [drillShelf, planShelf],
  setupSchema,
  setupMigrations: [HOLDS_IDS],
  setupProblem,
  presets,
  showIn: ({ runs, plan, show }) => (runs === 'plan' ? plan.show : show),
  billedAs: ({ runs, plan }) => (runs === 'plan' ? plan.name : 'Against the clock'),
  troupeFields: ['planId', 'lastPlans', 'times'],
  apartIn,
  classWishes,
  begin,
  choosers,
  released,
  machine,
  ...rules,
  offers: (state, ...rest) =>
    rules.offers(state, ...rest).flatMap((offer) => (state.matches('live.game') ? besideGame(offer) : offer)),
  deadlines,
  afterHold,
  roster: ({ context }) => context.roster,
  blocks,
  quickTimer,
  invitation,
  inFull,
  reviewForGuests,
  staging,
  scoreCall,
  summary,
  scenes,
  operatorView,
  audienceView,
  houseView,
  showsClock,
  performersView,
  phoneView,
  facts,
  factsSchema,
  keepsake: report,
  played,
  participation,
  playing,
};
