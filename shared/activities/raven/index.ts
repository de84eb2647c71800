import type { Activity } from '../../activity';
import { commandSchema, type Move, type Setup, setupSchema } from './commands';
import { machine, type State } from './machine';
import { type Facts, facts, factsSchema, participation, story } from './record';
import { review } from './review';
import { begin } from './ring';
import { describe, next } from './steps';
import { summary } from './summary';
import { audienceView, operatorView, phoneMay, phoneView } from './views';

export const raven: Activity<Setup, Move, State, Facts> = {
  id: 'raven',
  title: 'Quoth the Raven',
  tagline: 'Stand in a ring and tell one dark tale, a line at a time, until somebody dies.',
  rulesVersion: 1,
  fewestPlayers: 4,
  shelves: [],
  setupSchema,
  setupProblem: () => null,
  begin,
  machine,
  commandSchema,
  next,
  describe,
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
  keepsake: story,
  participation,
};
