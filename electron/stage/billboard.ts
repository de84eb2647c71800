import { eveningIn } from '../../shared/activities/workshop/evenings';
import type { Setup } from '../../shared/activities/workshop/setup';
import type { Activity } from '../../shared/engine/activity';
import type { Billboard } from '../../shared/protocol/views';
import { EVENING_IDS, EVENINGS, type Evening, PLANNED } from '../../shared/show/evenings';

const ofEvening = (evening: Evening): Billboard => ({ id: PLANNED, evening, ...EVENINGS[evening] });

/** A plan goes by its sort. `setup` is the set-up that is open, or the run's. */
export const billboard = ({ id, title, tagline }: Activity, setup: unknown): Billboard =>
  id === PLANNED ? ofEvening(eveningIn(setup as Setup)) : { id, title, tagline };

export const homeChoices = (activities: readonly Activity[]): Billboard[] =>
  activities.flatMap((one) => (one.id === PLANNED ? EVENING_IDS.map(ofEvening) : billboard(one, null)));
