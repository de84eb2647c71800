import { type Activity, defineActivity } from '../../engine/activity';
import { begin } from './begin';
import { choosers } from './choosers';
import type { Choices, State } from './context';
import { deadlines } from './deadlines';
import { pace } from './hands-free';
import { machine } from './machine';
import { moves } from './moves';
import { minutesFor } from './pace';
import { presets } from './presets';
import { fromFacts, record } from './record';
import { type Setup, setupProblem, setupSchema } from './setup';
import { castShelf, deckShelf, phrasesShelf } from './shelves';
import { staging } from './staging';
import { audienceView, performersView } from './views/house';
import { operatorView } from './views/operator';
import { order } from './views/order';
import { phoneView } from './views/phone';
import { scenes } from './views/scenes';
import { summary } from './views/summary';

export const cardenio: Activity<Setup, State, Choices> = defineActivity({
  id: 'cardenio',
  title: 'Cardenio',
  tagline: 'Improvise a lost Shakespeare play, of which one actor’s part survives.',
  rulesVersion: 2,
  fewestPlayers: 4,
  describe: ({ title, plannedScenes }) => ({ showTitle: title, minutes: minutesFor(plannedScenes) }),
  shelves: [castShelf, deckShelf, phrasesShelf],
  setupSchema,
  setupProblem,
  presets,
  begin,
  choosers,
  machine,
  moves,
  pace,
  deadlines,
  staging,
  summary: (state, moment) => ({ ...summary(state, moment), ...performersView(state, moment) }),
  order,
  scenes,
  operatorView,
  audienceView,
  phoneView,
  record,
  fromFacts,
});
