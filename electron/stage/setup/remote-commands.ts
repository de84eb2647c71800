import { ONLY, setupFormat } from '../../../shared/documents/library';
import { patchById } from '../../../shared/util/lists';
import { t } from '../../../shared/words/words';
import { type Handlers, refusal } from '../handlers';
import type { Parts, Pressing, Showing } from '../parts';
import { admit } from '../run/arrivals';
import { press } from '../run/presses';
import { peopleIn } from '../views/remote-view';
import { currentTroupe } from './company';
import { presetsOf } from './presets';
import { setupOf } from './setups';
import { changeCurrentTroupe } from './troupes';

type StageParts = Parts<Pressing | Showing | 'clock' | 'navigation' | 'records'>;

/** The two edits that the remote may make: which material is played, and who is here. */
export function remoteHandlers(stage: StageParts): Handlers<'remote'> {
  const { library, navigation } = stage;
  return {
    choosePreset({ activity: id, preset }) {
      const activity = navigation.settingUp;
      if (activity?.id !== id) return refusal(() => t('That activity is no longer being set up.'));
      const chosen = presetsOf(stage, activity).find((one) => one.id === preset);
      if (!chosen) return refusal(() => t('That is no longer in the library. Choose another.'));
      library.save(setupFormat(activity), ONLY, { ...setupOf(library, activity), ...chosen.changes });
    },
    markHere({ person: id, isHere }, sender) {
      const person = peopleIn(stage.snapshot).find((one) => one.id === id);
      if (!person) return refusal(() => t('That person is no longer on the list.'));
      if (person.isHere === isHere) return;
      const activity = stage.live?.run.header.activity;
      if (activity) {
        const leaving = { type: 'leave', player: id };
        return isHere ? admit(stage, person.name.trim(), sender) : press(stage, { activity, command: leaving }, sender);
      }
      changeCurrentTroupe(library, { people: patchById(currentTroupe(library).people, id, { isHere }) });
    },
  };
}
