import { type ReactNode, useRef, useState } from 'react';
import { EXTENSIONS_OPENED } from '../../../shared/archive/share-file';
import { sizeInWords } from '../../../shared/util/size';
import { t } from '../../../shared/words/words';
import { isDesktop } from '../../link/link';
import { Action } from '../kit/action';
import { Section } from '../kit/console';
import { send } from '../kit/feedback';
import { Toggle } from '../kit/fields/fields';
import { dayAndTimeOf } from './dates';
import { MediaSection } from './media-section';
import { openShare } from './open-share';
import { useAnswer } from './queries';
import { SaveAction, ShareAction } from './share-action';
import { TwoPanes } from './two-panes';

export function OpenAction({ label = t('Open a backup or shared file') }: { label?: string }): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Action label={label} keyName="F" onPress={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        hidden
        accept={EXTENSIONS_OPENED.join()}
        onChange={({ target }) => {
          const [file] = Array.from(target.files ?? []);
          // The same file may be chosen twice running.
          target.value = '';
          if (file) void openShare(file);
        }}
      />
    </>
  );
}

export function BackupTab(): ReactNode {
  const backups = useAnswer({ type: 'listBackups' });
  const recordings = useAnswer({ type: 'surveyRecordings' });
  const [hasRecordings, setHasRecordings] = useState(false);
  const side = (
    <>
      <Section title={t('Everything in one file')}>
        <SaveAction
          label={t('Save a backup')}
          keyName="S"
          look="primary"
          command={{ type: 'packEverything', hasRecordings }}
        />
        {!!recordings?.count && (
          <Toggle
            label={t('With the recordings ({size})', { size: sizeInWords(recordings.bytes) })}
            value={hasRecordings}
            onChange={setHasRecordings}
          />
        )}
        <p className="hint">
          {t(
            'Your people and their needs, material, plans, pictures, sounds, private reminders and every run. Keep a copy off this computer.',
          )}
        </p>
      </Section>
      <Section title={t('Bring something in')}>
        <OpenAction />
        <p className="hint">
          {t('Or drop the file on this window. You will see what it adds before anything changes.')}
        </p>
      </Section>
      <MediaSection />
      {!!recordings?.count && (
        <Section title={t('Recordings')}>
          <p>
            {t('{count, plural, one {# run} other {# runs}}, taking {size}.', {
              count: recordings.count,
              size: sizeInWords(recordings.bytes),
            })}
          </p>
          <p className="hint">
            {t('Each can be played, exported or deleted where its run is listed. Automatic backups leave them out.')}
          </p>
        </Section>
      )}
      <Section title={t('The data folder')}>
        <p className="archive-path">{backups?.folder}</p>
        {isDesktop && (
          <Action label={t('Show the data folder')} onPress={() => send({ type: 'reveal', place: 'data' })} />
        )}
      </Section>
    </>
  );
  return (
    <TwoPanes side={side}>
      <div className="archive-lists">
        <Section title={t('For a colleague')}>
          {backups?.shareable.map(({ kind, id, noun, name }) => (
            <div key={`${kind}/${id}`} className="panel">
              <p>
                <bdi>{name}</bdi> <span className="hint">{noun}</span>
              </p>
              <ShareAction kind={kind} id={id} />
            </div>
          ))}
          <p className="hint">{t('Each troupe, cast, deck and plan of your own can be sent by itself.')}</p>
        </Section>
        <Section title={t('Automatic backups')}>
          {backups?.automatic.map(({ name, madeAt }) => (
            <div key={name} className="panel">
              <p>{dayAndTimeOf(madeAt)}</p>
              <Action label={t('Look inside')} onPress={() => send({ type: 'openBackup', name })} />
              <SaveAction label={t('Save a copy')} command={{ type: 'packBackupCopy', name }} />
            </div>
          ))}
          <p className="hint">
            {t(
              'One is made between runs when something has changed. The latest three are kept, and one for each of the last ten days on which there was one. To take one to another computer, use Save a copy, which adds its pictures and sounds.',
            )}
          </p>
        </Section>
      </div>
    </TwoPanes>
  );
}
