import { HOLDS_IDS } from '../../documents/format';
import { type Activity, defineActivity } from '../../engine/activity';
import { released } from '../released/cardenio';
import { begin } from './begin';
import { choosers } from './choosers';
import type { Choices, State } from './context';
import { deadlines } from './deadlines';
import { machine } from './machine';
import { moves } from './moves';
import { minutesFor } from './pace';
import { presets } from './presets';
import { type Facts, facts, factsSchema, participation, playbill, rememberedLines } from './record';
import { type Setup, setupProblem, setupSchema } from './setup';
import { castShelf, deckShelf, phrasesShelf } from './shelves';
import { staging } from './staging';
import { audienceView } from './views/audience';
import { houseView, performersView } from './views/house';
import { operatorView } from './views/operator';
import { phoneView } from './views/phone';
import { scenes } from './views/scenes';
import { summary } from './views/summary';

export const cardenio: Activity<Setup, State, Facts, Choices> = defineActivity({
  id: 'cardenio',
  title: 'Cardenio',
  tagline: 'Improvise a lost Shakespeare play, of which one actor’s part survives.',
  rulesVersion: 2,
  fewestPlayers: 4,
  minutesOf: ({ plannedScenes }) => minutesFor(plannedScenes),
  shelves: [castShelf, deckShelf, phrasesShelf],
  setupSchema,
  setupMigrations: [HOLDS_IDS],
  setupProblem,
  presets,
  begin,
  choosers,
  released,
  machine,
  moves,
  deadlines,
  staging,
  summary,
  scenes,
  operatorView,
  audienceView,
  houseView,
  performersView,
  billedAs: ({ title }) => title,
  phoneView,
  facts,
  factsSchema,
  keepsake: playbill,
  rememberedLines,
  participation,
});
