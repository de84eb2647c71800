import type { ReactNode } from 'react';
import type { Pause } from '../../../shared/recording/views';
import { type Message, msg, t } from '../../../shared/words/words';
import { Action } from '../kit/action';
import { send } from '../kit/feedback';
import { useStageView } from '../kit/stage-view';
import './recording.css';

const PAUSES: Record<Pause, Message | null> = {
  hold: msg('Hold is not recorded'),
  break: msg('Breaks are not recorded'),
  notes: msg('Notes are not recorded'),
  person: msg('Paused for Do not record'),
  ended: null,
};

/** In a run that Record was ticked for: whether it is recording, and the one press that stops it. */
export default function RecordingStatus(): ReactNode {
  const { recording, room, place } = useStageView();
  if (!recording || place.at !== 'run' || place.keepsake) return null;
  const { isOn, pause } = recording;
  const mark = room.recording;
  const taking = mark?.hasPicture ? t('Recording|in progress') : t('Recording sound');
  const running = mark ? taking : t('No device is recording');
  return (
    <div className="recording-status" data-on={mark ? '' : undefined}>
      <p role="status">{isOn ? (pause ? PAUSES[pause] && t(PAUSES[pause]) : running) : t('Recording is stopped')}</p>
      <Action
        label={isOn ? t('Stop recording') : t('Record again')}
        look="quiet"
        keyName={isOn ? '#' : undefined}
        onPress={() => send(isOn ? { type: 'stopRecording' } : { type: 'record', isOn: true })}
      />
    </div>
  );
}
