import type { ReactNode } from 'react';
import type { Pause } from '../../../shared/recording/views';
import { Action } from '../kit/action';
import { send } from '../kit/feedback';
import { useStageView } from '../kit/stage-view';
import './recording.css';

const PAUSES: Record<Pause, string> = {
  hold: 'Hold is not recorded',
  break: 'Breaks are not recorded',
  notes: 'Notes are not recorded',
  person: 'Paused for Do not record',
  ended: '',
};

/** In a run that Record was ticked for: whether it is recording, and the one press that stops it. */
export default function RecordingStatus(): ReactNode {
  const { recording, room, place } = useStageView();
  if (!recording || place.at !== 'run' || place.keepsake) return null;
  const { isOn, pause } = recording;
  const mark = room.recording;
  const running = mark ? (mark.hasPicture ? 'Recording' : 'Recording sound') : 'No device is recording';
  return (
    <div className="recording-status" data-on={mark ? '' : undefined}>
      <p role="status">{isOn ? (pause ? PAUSES[pause] : running) : 'Recording is stopped'}</p>
      <Action
        label={isOn ? 'Stop recording' : 'Record again'}
        look="quiet"
        keyName={isOn ? '#' : undefined}
        onPress={() => send(isOn ? { type: 'stopRecording' } : { type: 'record', isOn: true })}
      />
    </div>
  );
}
