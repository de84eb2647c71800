import { troupeFormat } from '../../../../shared/documents/troupe';
import { useShelf } from '../../../operator/kit/library';
import { useTroupe } from '../../../operator/kit/troupe-shelf';

/** The names of the classes, other than tonight's, that have this as their plan. */
export function useOtherClasses(planId: string | null): string[] {
  const tonight = useTroupe().id;
  return useShelf(troupeFormat).flatMap(({ id, data }) =>
    id !== tonight && planId !== null && data.setups?.workshop?.planId === planId ? data.name.trim() || 'Unnamed' : [],
  );
}
