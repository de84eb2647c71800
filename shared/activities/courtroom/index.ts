import { type Activity, defineActivity } from '../../engine/activity';
import { placedByWishes, seatedByWishes } from '../../people/ring-seating';
import { rosterOf } from '../../people/roster';
import { msg } from '../../words/words';
import { deckOf, enoughDecks } from './content/cards';
import type { Choices, State } from './context';
import { pace } from './hands-free';
import { machine } from './machine';
import { moves } from './moves';
import { fromFacts, record } from './record';
import { BENCH, FEWEST_PLAYERS, seated } from './seating';
import { minutesFor, type Setup, setupProblem, setupSchema } from './setup';
import { audienceView } from './views/audience';
import { calls } from './views/calls';
import { operatorView } from './views/operator';
import { order } from './views/order';
import { phoneView } from './views/phone';
import { floor, scenes } from './views/scenes';
import { summary } from './views/summary';

export const courtroom: Activity<Setup, State, Choices> = defineActivity({
  id: 'courtroom',
  title: msg('Courtroom'),
  tagline: msg('Two attorneys, two hidden cards, and a jury with chips on the outcome.'),
  rulesVersion: 1,
  fewestPlayers: FEWEST_PLAYERS,
  describe: ({ cases }, heads) => ({ minutes: minutesFor(cases ?? heads, heads), needs: ['bet'] }),
  setupSchema,
  setupProblem,
  begin: (opening) => ({
    setup: opening.setup,
    roster: rosterOf(seated(opening)),
    ...(opening.classWishes && opening.wishes && { wishes: opening.wishes }),
    draw: [],
    drawsMade: 0,
    open: null,
    docket: [],
  }),
  choosers: {
    seats: (dice, players, wishes) => seatedByWishes(players, wishes, { gap: BENCH }, dice),
    place: (_, players, latecomer, wishes) => placedByWishes(players, latecomer, wishes, { gap: BENCH }),
    deck: (dice, name) => dice.shuffle(deckOf(name)),
    draw: (dice, name, count) => dice.shuffle(enoughDecks(name, count)).slice(0, count),
  },
  machine,
  moves,
  pace,
  staging: (state) => ({ intermission: state.matches('seating') ? 'walkIn' : undefined, calls: () => calls(state) }),
  summary,
  order,
  scenes,
  floor,
  operatorView,
  audienceView,
  phoneView,
  record,
  fromFacts,
});
