import { type Activity, defineActivity } from '../../engine/activity';
import { msg } from '../../words/words';
import { begin } from './begin';
import type { Choices, State } from './context';
import { minutesFor, pace } from './hands-free';
import { machine } from './machine';
import { moves } from './moves';
import { fromFacts, record } from './record';
import { dealingOrder, placeLatecomer } from './ring';
import { type Setup, setupSchema } from './setup';
import { staging } from './staging';
import { audienceView } from './views/house';
import { operatorView } from './views/operator';
import { phoneView } from './views/phone';
import { scenes } from './views/scenes';
import { order, summary } from './views/summary';

export const raven: Activity<Setup, State, Choices> = defineActivity({
  id: 'raven',
  title: msg('Quoth the Raven'),
  tagline: msg('Stand in a ring and tell one dark tale, a line at a time, until somebody dies.'),
  rulesVersion: 1,
  fewestPlayers: 4,
  describe: (_, heads) => ({ minutes: minutesFor(heads) }),
  setupSchema,
  begin,
  choosers: { order: dealingOrder, place: placeLatecomer },
  machine,
  moves,
  pace,
  staging,
  summary,
  order,
  scenes,
  operatorView,
  audienceView,
  phoneView,
  record,
  fromFacts,
});
