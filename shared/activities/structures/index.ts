import { type Activity, defineActivity } from '../../engine/activity';
import { rosterOf } from '../../people/roster';
import { NO_WISHES } from '../../people/wishes';
import { promptDeckShelf } from '../../stagecraft/decks';
import { phrasesShelf } from '../../stagecraft/phrases';
import { msg } from '../../words/words';
import { castSizeOf, hasPartner, hasWhispers } from './beats';
import { choosers } from './choosers';
import type { Choices, Context, State } from './context';
import { deadlines } from './deadlines';
import { pace } from './hands-free';
import { machine } from './machine';
import { moves } from './moves';
import { presets } from './presets';
import { setupProblem } from './problems';
import { fromFacts, handout, record } from './record';
import { retoldContext } from './retelling';
import { type Setup, setupSchema } from './setup';
import { structureShelf } from './shelves';
import { staging } from './staging';
import { nameOf } from './views/audience';
import { audienceView } from './views/house';
import { lessonOf } from './views/lesson';
import { operatorView } from './views/operator';
import { order } from './views/order';
import { phoneView } from './views/phone';
import { floor, scenes } from './views/played-scenes';
import { summary } from './views/summary';

export const structures: Activity<Setup, State, Choices> = defineActivity({
  id: 'structures',
  title: msg('Games'),
  tagline: msg('The Harold, Party Quirks and twenty more, or your own.'),
  rulesVersion: 3,
  fewestPlayers: 2,
  describe: (setup: Setup) => ({
    title: nameOf(setup),
    showTitle: nameOf(setup),
    minutes: setup.structure.minutes,
    castSize: castSizeOf(setup.structure),
    ...(hasPartner(setup.structure) && { fewestPlayers: 1 }),
    lesson: lessonOf(setup),
    needs: setup.structure.beats.some(hasWhispers) ? ['secret'] : [],
  }),
  shelves: [promptDeckShelf, phrasesShelf, structureShelf],
  setupSchema,
  setupProblem,
  presets,
  begin: ({ setup, players, wishes = NO_WISHES, rulesVersion }): Context => ({
    rulesVersion,
    structure: setup.structure,
    // The record of a run under rules 1 names its structure by title alone.
    structureId: rulesVersion > 1 ? setup.structureId : null,
    roster: rosterOf(players),
    wishes,
    past: [],
    current: null,
    place: -1,
    skipped: [],
    calledUp: [],
    countdown: null,
    wrap: null,
    wings: [],
    nextWave: null,
    entrance: null,
  }),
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
