import { useState } from 'react';
import { USUAL_PLANS } from '../../../../shared/activities/workshop/evenings';
import { eveningOf, type Plan } from '../../../../shared/activities/workshop/plan/plan';
import { asSaved, retoldBlocks } from '../../../../shared/activities/workshop/plan/retelling';
import { planShelf } from '../../../../shared/activities/workshop/plan/shelves';
import { choosing, planOf, type StoredSetup } from '../../../../shared/activities/workshop/setup';
import { chosenOn } from '../../../../shared/library/shelf';
import { t } from '../../../../shared/words/words';
import { useLibrary } from '../../../operator/kit/library';
import { useUndoKeys } from '../../../operator/library/edit-history';
import { type Material, useMaterial } from '../../../operator/library/use-material';
import type { SetupProps } from '../../screens';
import { useOtherClasses } from './use-other-classes';

export interface OpenPlan extends Material<Plan> {
  /** Other classes whose plan this is too. An edit makes a copy, until the leader asks to change it for them as well. */
  sharedWith: string[];
  changeForAll(): void;
  setTime(field: 'startTime' | 'finishTime', time: string | null): void;
}

/** The plan in the editor, with tonight's times if it is a ready one. */
export function usePlan({ setup, onChange }: SetupProps<StoredSetup>): OpenPlan {
  const library = useLibrary();
  const { id, data, origin } = chosenOn(library, planShelf, setup.planId);
  const shown = planOf({ plan: { ...data, blocks: retoldBlocks(data.blocks) }, planId: id, times: setup.times });
  const [changedForAll, setChangedForAll] = useState('');
  const others = useOtherClasses(id);
  const sharedWith = origin === 'own' ? others : [];
  const isShared = sharedWith.length > 0 && changedForAll !== id;
  const choose = (chosen: string): void => {
    // One that has just been made is not yet in this render's library.
    const isReady = planShelf.ready.some((one) => one.id === chosen);
    onChange(choosing({ id: chosen, origin: isReady ? 'ready' : 'own' }, shown));
  };
  const plan = useMaterial(planShelf, id, choose, { overlay: shown, isShared, usualId: USUAL_PLANS[eveningOf(data)] });
  useUndoKeys(plan);
  return {
    ...plan,
    sharedWith,
    // A plan that goes by its name must not change its sort as it is renamed.
    edit: (label, changes, mergeKey) =>
      plan.edit(
        label,
        asSaved({
          ...(changes.name !== undefined && { isRehearsal: eveningOf(data) === 'rehearsal' }),
          blocks: data.blocks,
          ...changes,
        }),
        mergeKey,
      ),
    create: (made, label) => plan.create(asSaved(made), label),
    changeForAll: () => setChangedForAll(id),
    setTime(field, time) {
      const { startTime, finishTime } = shown;
      if (origin === 'ready') onChange({ planId: id, times: { of: id, startTime, finishTime, [field]: time } });
      else plan.edit(t('Change the times'), asSaved({ blocks: data.blocks, [field]: time }), field);
    },
  };
}
