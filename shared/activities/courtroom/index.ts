import type { Activity } from '../../activity';
import { audienceView } from './audience-view';
import { begin } from './begin';
import { commandSchema, type Move } from './commands';
import { machine, type State } from './machine';
import { operatorView } from './operator-view';
import { phoneMay, phoneView } from './phone-view';
import { docket, type Facts, facts, factsSchema, participation } from './record';
import { review } from './review';
import { FEWEST_PLAYERS } from './seating';
import { type Setup, setupProblem, setupSchema } from './setup';
import { labelOf, next } from './steps';
import { summary } from './summary';

export const courtroom: Activity<Setup, Move, State, Facts> = {
  id: 'courtroom',
  title: 'Courtroom',
  tagline: 'Two attorneys, two hidden cards, and a jury with chips on the outcome.',
  rulesVersion: 1,
  fewestPlayers: FEWEST_PLAYERS,
  shelves: [],
  setupSchema,
  setupProblem,
  begin,
  machine,
  commandSchema,
  next,
  labelOf,
  review,
  phoneMay,
  deadlines: () => [],
  roster: ({ context }) => context.roster,
  summary,
  operatorView,
  audienceView,
  phoneView,
  facts,
  factsSchema,
  keepsake: docket,
  participation,
};
