import type { Activity } from '../../../shared/engine/activity';
import { isHost } from '../../../shared/evening/host';
import type { ActivityLabel } from '../../../shared/protocol/views';
import { EVENING_IDS, EVENINGS, type EveningId, PLANNED } from '../../../shared/show/evenings';
import { allWorded } from '../../../shared/words/tables';

const ofEvening = (evening: EveningId): ActivityLabel => ({ id: PLANNED, evening, ...allWorded(EVENINGS[evening]) });

/** A plan goes by its sort. `setup` is the set-up that is open, or the run's. */
export function activityLabel(activity: Activity, setup: unknown): ActivityLabel {
  const { id, title, tagline } = activity;
  return isHost(activity) ? ofEvening(activity.eveningIn(setup)) : { id, ...allWorded({ title, tagline }) };
}

export const homeChoices = (activities: readonly Activity[]): ActivityLabel[] =>
  activities.flatMap((one) => (isHost(one) ? EVENING_IDS.map(ofEvening) : activityLabel(one, null)));
