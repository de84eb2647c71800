import { BETWEEN_SCENES, type Floor } from '../../engine/floor';
import { type State, stepAt } from './context';
import { turnId } from './views/scenes';

/** Between turns, and while a drill is explained or its partners change, anyone may be on their feet. */
export function floor({ context: { current } }: State): Floor {
  if (!current || current.block.kind === 'heading' || current.block.kind === 'note') return BETWEEN_SCENES;
  const { id, block, progress } = current;
  if (block.kind === 'break') return { scenes: [], pause: 'break' };
  const role = stepAt(block, progress.place)?.role;
  if (role === 'notes') return { scenes: [id], pause: 'notes' };
  const round = progress.place?.round ?? 0;
  if (role === 'play' && progress.groups[round]) return { scenes: [id, turnId(id, round)], isClosed: true };
  return { scenes: [id], isClosed: block.kind === 'drill' && (role === 'all' || role === 'lead') };
}
