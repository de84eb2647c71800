import type { ReactNode } from 'react';
import { describeMedia } from '../../../shared/show/media-files';
import { ConfirmAction } from '../kit/action';
import { Section } from '../kit/console';
import { send } from '../kit/feedback';
import { useAnswer } from './queries';

const clear = (): Promise<boolean> => send({ type: 'clearMedia' });

/** How much room the pictures and sounds take. A troupe that has none sees nothing. */
export function MediaSection(): ReactNode {
  const use = useAnswer({ type: 'surveyMedia' });
  if (!use?.all.count) return null;
  const { all, unused, onlyInBackups } = use;
  return (
    <Section title="Pictures and sounds">
      <div className="panel">
        <p>{describeMedia(all)}</p>
        {unused.count === 0 ? (
          <span className="hint">None to clear</span>
        ) : (
          <ConfirmAction label="Clear what is unused" yes="Clear for good" no="Cancel" onYes={clear}>
            Nothing uses {describeMedia(unused)}. This deletes Make Haste’s copies, and leaves your own files alone.
          </ConfirmAction>
        )}
      </div>
      {unused.count > 0 && <p className="hint">Unused: {describeMedia(unused)}.</p>}
      {onlyInBackups.count > 0 && (
        <p className="hint">
          Kept only for automatic backups, until newer ones replace them: {describeMedia(onlyInBackups)}.
        </p>
      )}
    </Section>
  );
}
