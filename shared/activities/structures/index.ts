import { HOLDS_IDS } from '../../documents/format';
import { type Activity, defineActivity } from '../../engine/activity';
import { rosterOf } from '../../people/roster';
import { NO_WISHES } from '../../people/wishes';
import { promptDeckShelf } from '../../stagecraft/decks';
import { castSizeOf, titleOf } from './beats';
import { choosers } from './choosers';
import type { Choices, Context, State } from './context';
import { deadlines } from './deadlines';
import { machine } from './machine';
import { moves } from './moves';
import { presets } from './presets';
import { type Facts, facts, factsSchema, participation, played, setList } from './record';
import { type Setup, setupProblem, setupSchema } from './setup';
import { structureShelf } from './shelves';
import { staging } from './staging';
import { audienceView, nameOf } from './views/audience';
import { houseView, performersView, showsClock } from './views/house';
import { lessonOf } from './views/lesson';
import { operatorView } from './views/operator';
import { phoneView } from './views/phone';
import { scenes } from './views/played-scenes';
import { summary } from './views/summary';

export const structures: Activity<Setup, State, Facts, Choices> = defineActivity({
  id: 'structures',
  title: 'Games',
  tagline: 'The Harold, Party Quirks and twenty more, or your own.',
  rulesVersion: 3,
  fewestPlayers: 2,
  titleOf: (setup: Setup) => nameOf(setup),
  minutesOf: ({ structure }) => structure.minutes,
  castSize: ({ structure }) => castSizeOf(structure),
  shelves: [promptDeckShelf, structureShelf],
  setupSchema,
  setupMigrations: [HOLDS_IDS],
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
  deadlines,
  afterHold: (state) => (state.matches('places.showingRoom') && state.context.rulesVersion > 2 ? 'interrupted' : null),
  blocks: ({ context }) =>
    context.structure.beats.map((beat, place) => ({
      number: place + 1,
      title: titleOf(beat),
      jump: { type: 'jump', beat: beat.id },
    })),
  lesson: { ofSetup: (setup: Setup) => lessonOf(setup), ofState: ({ context }) => lessonOf(context) },
  staging,
  summary,
  scenes,
  operatorView,
  audienceView,
  houseView,
  showsClock,
  performersView,
  billedAs: (setup: Setup) => nameOf(setup),
  phoneView,
  facts,
  factsSchema,
  played,
  keepsake: setList,
  participation,
});
