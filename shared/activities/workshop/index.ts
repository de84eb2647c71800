import type { Activity, Invitation } from '../../activity';
import type { Member } from '../../roster';
import { audienceView } from './audience-view';
import { commandSchema, type Move } from './commands';
import { deadlines } from './deadlines';
import { machine, type State } from './machine';
import { operatorView } from './operator-view';
import { phoneView } from './phone-view';
import { drillsFormat, planFormat } from './plan';
import { type Facts, facts, factsSchema, participation, report } from './record';
import { review } from './review';
import { begin } from './running';
import { type Setup, setupProblem, setupSchema } from './setup';
import { describe, next } from './steps';
import { summary } from './summary';

function invitation({ context: { current } }: State): Invitation | null {
  return current?.block.kind === 'game' ? { key: current.id, activity: current.block.game } : null;
}

/** A game takes its players from here, so while one is open those who sit out count as away. */
function roster(state: State): Member[] {
  const { roster: members, sittingOut } = state.context;
  return invitation(state)
    ? members.map((one) => (sittingOut.includes(one.id) ? { ...one, present: false } : one))
    : members;
}

export const workshop: Activity<Setup, Move, State, Facts> = {
  id: 'workshop',
  title: 'Workshop',
  tagline: 'Pace the drills, give everyone a turn, and finish on time.',
  rulesVersion: 1,
  fewestPlayers: 0,
  shelves: [planFormat, drillsFormat],
  setupSchema,
  setupProblem,
  begin,
  machine,
  commandSchema,
  next,
  describe,
  review,
  // A student's phone only shows things.
  phoneMay: () => false,
  deadlines,
  roster,
  invitation,
  summary,
  operatorView,
  audienceView,
  phoneView,
  facts,
  factsSchema,
  keepsake: report,
  participation,
};
