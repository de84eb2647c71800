import { type Activity, defineActivity } from '../../engine/activity';
import { phrasesShelf } from '../../stagecraft/phrases';
import { msg } from '../../words/words';
import { begin } from './begin';
import { choosers } from './choosers';
import { lessonFor } from './content/how-to-play';
import type { Choices, State } from './context';
import { deadlines } from './deadlines';
import { pace } from './hands-free';
import { machine } from './machine';
import { moves } from './moves';
import { presets } from './presets';
import { fromFacts, handout, record } from './record';
import { retoldContext } from './retelling';
import { minutesFor } from './scenes-left';
import { type Setup, setupProblem, setupSchema, shownTitle } from './setup';
import { castShelf, deckShelf, genreShelf } from './shelves';
import { staging } from './staging';
import { audienceView } from './views/house';
import { operatorView } from './views/operator';
import { order } from './views/order';
import { phoneView } from './views/phone';
import { floor, scenes } from './views/scenes';
import { summary } from './views/summary';

export const cardenio: Activity<Setup, State, Choices> = defineActivity({
  id: 'cardenio',
  title: msg('Cardenio'),
  tagline: msg('Improvise a lost Shakespeare play, of which one actor’s part survives.'),
  rulesVersion: 2,
  fewestPlayers: 4,
  // A game keeps its description, so the words are found when they are read.
  describe: ({ title, plannedScenes, phrases }) => ({
    get showTitle() {
      return shownTitle(title);
    },
    minutes: minutesFor(plannedScenes),
    get lesson() {
      return lessonFor(phrases);
    },
  }),
  shelves: [castShelf, deckShelf, phrasesShelf, genreShelf],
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
  retold: retoldContext,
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
});
