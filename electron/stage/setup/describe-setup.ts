import { type Activity, fewestFor } from '../../../shared/engine/activity';
import { guestsOf } from '../../../shared/evening/guests';
import { scoreProblem } from '../../../shared/evening/score';
import { companyProblem } from '../../../shared/people/roster';
import type { SetupPlace } from '../../../shared/protocol/views';
import { t } from '../../../shared/words/words';
import { activityLabel } from '../views/activity-label';
import { handsFreeIn, tonight } from './company';
import { usualGuests } from './guest-games';
import { neededIn } from './needs';
import { type LibrarySources, setupOf, wholeSetupOf } from './setups';
/** All that the screens are told of a set-up, with whatever keeps it from beginning. */
export function describeSetup(sources: LibrarySources, activity: Activity): SetupPlace {
  const { library, activities } = sources;
  const setup = wholeSetupOf(sources, activity);
  const players = tonight(library, activity);
  const guests = guestsOf(activity, activities);
  const problem =
    companyProblem(players, t(activity.title), fewestFor(activity, setup)) ??
    activity.setupProblem(setup, players, guests) ??
    scoreProblem(activity, setup, players, activities);
  const { title, lesson = null } = activity.describe(setup, players.length);
  return {
    at: 'setup',
    activity: activityLabel(activity, setup),
    title: title ?? activityLabel(activity, setup).title,
    setup: setupOf(library, activity),
    players,
    guests: usualGuests(sources, activity, players),
    lesson,
    needed: handsFreeIn(library).isOn ? neededIn(sources, activity, setup, players.length) : [],
    problem,
  };
}
