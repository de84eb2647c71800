import type { ReactNode } from 'react';
import { t } from '../../../shared/words/words';
import { onMessage } from '../../link/link';
import { createSignal, useSignal } from '../../link/signal';
import { sendQuery } from '../archive/queries';
import { saveDownload } from '../archive/share-action';
import { Action, ConfirmAction } from '../kit/action';
import { send } from '../kit/feedback';

const DONE = 100;

/** In per cent, while a file is being made. It outlasts the dialog that asked for it. */
const progress = createSignal<number | null>(null);
onMessage('exporting', ({ percent }) => progress.set(percent));

interface Props {
  run: string;
  /** Without one, it is the whole run. */
  scene?: string | undefined;
  onDeleted?(): void;
}

export function ExportOrDelete({ run, scene, onDeleted }: Props): ReactNode {
  const percent = useSignal(progress);
  const isWhole = scene === undefined;
  async function save(): Promise<void> {
    progress.set(0);
    const file = await sendQuery({ type: 'exportRecording', run, scene });
    progress.set(DONE);
    if (file) await saveDownload(file.name, file.zip);
    progress.set(null);
  }
  async function remove(): Promise<boolean> {
    const isGone = await send({ type: 'deleteRecording', run, scene });
    if (isGone) onDeleted?.();
    return isGone;
  }
  return (
    <div className="row keeping">
      <Action
        label={isWhole ? t('Export the whole run') : t('Export this scene')}
        isDisabled={percent !== null}
        onPress={save}
      />
      <ConfirmAction
        label={isWhole ? t('Delete the whole recording') : t('Delete this scene’s recording')}
        look="quiet"
        isDisabled={percent !== null}
        yes={t('Delete for good')}
        no={t('Keep it')}
        onYes={remove}
      >
        {t(
          'This cannot be undone. The run and its notes stay, and so does any copy that you have exported or backed up.',
        )}
      </ConfirmAction>
      {percent !== null && (
        <label className="strip hint">
          {percent < DONE ? t('Exporting…') : t('Saving…')}
          <progress max={DONE} value={percent < DONE ? percent : undefined} />
        </label>
      )}
    </div>
  );
}
