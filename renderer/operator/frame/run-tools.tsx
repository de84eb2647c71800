import { lazy, type ReactNode, Suspense } from 'react';
import { t } from '../../../shared/words/words';
import { RosterForm } from '../dialogs/roster-form';
import { MessageForm } from '../dialogs/text-forms';
import { Action, DialogAction } from '../kit/action';
import { isOneScreen } from '../kit/in-sight';
import { useStageView } from '../kit/stage-view';
import { NoteTools } from '../notes/notebook';
import { HandsFreeToggle } from '../setup/hands-free-toggle';
import { SoundTools } from '../show/sound-tools';
import { CardAction } from './card-action';

const DoNotRecord = lazy(() => import('../recording/do-not-record'));
const RecordingStatus = lazy(() => import('../recording/status'));

/** What every activity offers while it runs. */
export function RunTools(): ReactNode {
  const { place, status, recipients, sound, recording } = useStageView();
  if (place.at !== 'run') return null;
  const lacksProjector = status.desktop ? status.desktop.audience !== 'fullscreen' : status.audiencePages === 0;

  return (
    <div className="run-tools">
      <Suspense>{recording && <RecordingStatus />}</Suspense>
      {lacksProjector && <Action label={t('One-screen mode')} keyName="O" onPress={() => isOneScreen.set(true)} />}
      <DialogAction
        label={t('Message')}
        keyName="M"
        look="quiet"
        title={recipients.length > 1 ? t('A message') : t('A message to the room')}
      >
        {(close) => <MessageForm recipients={recipients} onDone={close} />}
      </DialogAction>
      <DialogAction label={t('Arrive or leave')} keyName="A" look="quiet">
        {(close) => (
          <>
            <RosterForm place={place} onDone={close} />
            {recording && (
              <div className="row">
                <DoNotRecord />
              </div>
            )}
          </>
        )}
      </DialogAction>
      <CardAction card="howToPlay" labels={[t('How to play'), t('Hide How to play')]} keyName="I" look="quiet" />
      <NoteTools place={place} />
      {!place.keepsake && <HandsFreeToggle />}
      {sound && <SoundTools sound={sound} />}
    </div>
  );
}
