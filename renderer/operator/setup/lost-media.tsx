import type { ReactNode } from 'react';
import { listOf } from '../../../shared/util/text';
import { t } from '../../../shared/words/words';
import { useStageView } from '../kit/stage-view';

const MOST_NAMED = 12;

/** Names the show's missing or damaged files. It is only a warning: GO still works. */
export function LostMedia(): ReactNode {
  const lost = useStageView().status.lostMedia;
  if (lost.length === 0) return null;
  const named = lost
    .slice(0, MOST_NAMED)
    .map(({ name, health }) =>
      t('{health, select, missing {“{name}” is missing} other {“{name}” is damaged}}', { name, health }),
    );
  const rest =
    lost.length > MOST_NAMED
      ? [t('so are {count} more|files are missing too', { count: lost.length - MOST_NAMED })]
      : [];

  return (
    <p className="problem lost-media" role="status">
      {t(
        '{losses}. {count, plural, one {Add it again, or open a backup that has it. Until then the show goes on without it.} other {Add them again, or open a backup that has them. Until then the show goes on without them.}}',
        { losses: listOf([...named, ...rest]), count: lost.length },
      )}
    </p>
  );
}
