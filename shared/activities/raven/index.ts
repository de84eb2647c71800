import { type Activity, defineActivity } from '../../engine/activity';
import { released } from '../released/raven';
import { begin } from './begin';
import type { Choices, State } from './context';
import { machine } from './machine';
import { moves } from './moves';
import { type Facts, facts, factsSchema, participation, story } from './record';
import { dealingOrder, placeLatecomer } from './ring';
import { type Setup, setupSchema } from './setup';
import { staging } from './staging';
import { audienceView } from './views/audience';
import { houseView, performersView } from './views/house';
import { operatorView } from './views/operator';
import { phoneView } from './views/phone';
import { scenes } from './views/scenes';
import { summary } from './views/summary';

export const raven: Activity<Setup, State, Facts, Choices> = defineActivity({
  id: 'raven',
  title: 'Quoth the Raven',
  tagline: 'Stand in a ring and tell one dark tale, a line at a time, until somebody dies.',
  rulesVersion: 1,
  fewestPlayers: 4,
  minutesOf: (_, players) => Math.max(10, players),
  setupSchema,
  begin,
  choosers: { order: dealingOrder, place: placeLatecomer },
  released,
  machine,
  moves,
  wasCutShort: (state) => state.matches('ended.abandoned'),
  staging,
  summary,
  scenes,
  operatorView,
  audienceView,
  houseView,
  performersView,
  phoneView,
  facts,
  factsSchema,
  keepsake: story,
  participation,
});
