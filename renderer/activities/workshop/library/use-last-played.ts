import type { OperatorView } from '../../../../shared/protocol/views';
import { nameKey } from '../../../../shared/util/text';
import type { Instant } from '../../../../shared/util/time';
import { useView } from '../../../link/link';
import { useAnswer } from '../../../operator/archive/queries';
import type { Entry } from './drills';

/** When the chosen class last did a drill or a game, or a block with its title and no id. */
export function useLastPlayed(): (entry: Entry) => Instant | undefined {
  const troupe = useView<OperatorView>()?.settings.troupe ?? '';
  const played = new Map(useAnswer({ type: 'readLastPlayed', troupe }));
  return ({ key, drill }) => Math.max(played.get(key) ?? 0, played.get(nameKey(drill.block.title)) ?? 0) || undefined;
}
