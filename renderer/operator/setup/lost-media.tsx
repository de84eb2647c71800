import type { ReactNode } from 'react';
import { listOf } from '../../../shared/util/text';
import { useStageView } from '../kit/stage-view';

const MOST_NAMED = 12;

/** Names the show's missing or damaged files. It is only a warning: GO still works. */
export function LostMedia(): ReactNode {
  const lost = useStageView().status.lostMedia ?? [];
  if (lost.length === 0) return null;
  const named = lost.slice(0, MOST_NAMED).map(({ name, health }) => `“${name}” is ${health}`);
  const rest = lost.length > MOST_NAMED ? [`so are ${lost.length - MOST_NAMED} more`] : [];
  const them = lost.length > 1 ? 'them' : 'it';
  return (
    <p className="problem lost-media" role="status">
      {listOf([...named, ...rest])}. Add {them} again, or open a backup that has {them}. Until then the show goes on
      without {them}.
    </p>
  );
}
