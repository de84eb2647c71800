import type { ReactNode } from 'react';
import { describeMedia } from '../../../shared/show/media-files';
import { t } from '../../../shared/words/words';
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
    <Section title={t('Pictures and sounds')}>
      <div className="panel">
        <p>{describeMedia(all)}</p>
        {unused.count === 0 ? (
          <span className="hint">{t('None to clear')}</span>
        ) : (
          <ConfirmAction label={t('Clear what is unused')} yes={t('Clear for good')} no={t('Cancel')} onYes={clear}>
            {t('Nothing uses {files}. This deletes Make Haste’s copies, and leaves your own files alone.', {
              files: describeMedia(unused),
            })}
          </ConfirmAction>
        )}
      </div>
      {unused.count > 0 && <p className="hint">{t('Unused: {files}.', { files: describeMedia(unused) })}</p>}
      {onlyInBackups.count > 0 && (
        <p className="hint">
          {t('Kept only for automatic backups, until newer ones replace them: {files}.', {
            files: describeMedia(onlyInBackups),
          })}
        </p>
      )}
    </Section>
  );
}
