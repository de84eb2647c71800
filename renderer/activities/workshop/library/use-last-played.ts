import { useMemo } from 'react';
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
    return ({ key, drill }) => Math.max(played.get(key) ?? 0, played.get(nameKey(drill.block.title)) ?? 0) || undefined;
  }, [answer]);
}
