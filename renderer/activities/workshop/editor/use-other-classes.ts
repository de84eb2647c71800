import { troupeFormat } from '../../../../shared/documents/troupe';
import { t } from '../../../../shared/words/words';
import { useShelf } from '../../../operator/kit/library';
import { useTroupe } from '../../../operator/kit/troupe-shelf';

/** The names of the classes, other than tonight's, that have this as their plan. */
export function useOtherClasses(planId: string | null): string[] {
  const tonight = useTroupe().id;
  return useShelf(troupeFormat).flatMap(({ id, data }) => {
    const part = data.setups?.workshop;
    const theirs = [part?.planId, ...Object.values(part?.lastPlans ?? {})];
    return id !== tonight && planId !== null && theirs.includes(planId) ? data.name.trim() || t('Unnamed') : [];
  });
}
