import { useMemo } from 'react';
import { englishTitleOf } from '../../../../shared/activities/workshop/plan/retelling';
import { nameKey } from '../../../../shared/util/text';
import type { Instant } from '../../../../shared/util/time';
import { useAnswer } from '../../../operator/archive/queries';
import { useStageView } from '../../../operator/kit/stage-view';
import type { Entry } from './drills';

/** When the chosen class last did a drill or a game, or a block with its title and no id. */
export function useLastPlayed(): (entry: Pick<Entry, 'key' | 'drill'>) => Instant | undefined {
  const troupe = useStageView().settings.troupe ?? '';
  const answer = useAnswer({ type: 'readLastPlayed', troupe });
  return useMemo(() => {
    const played = new Map(answer);
    return ({ key, drill: { block } }) => {
      const keys = [key, nameKey(block.title), nameKey(englishTitleOf(block))];
      return Math.max(...keys.map((one) => played.get(one) ?? 0)) || undefined;
    };
  }, [answer]);
}
