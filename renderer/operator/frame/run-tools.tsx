import type { ReactNode } from 'react';
import type { OperatorView } from '../../../shared/protocol/views';
import { useView } from '../../link/link';
import { RosterForm } from '../dialogs/roster-form';
import { MessageForm } from '../dialogs/text-forms';
import { Action, DialogAction } from '../kit/action';
import { send } from '../kit/feedback';
import { isOneScreen } from '../kit/in-sight';
import { NoteTools } from '../notes/notebook';
import { SoundTools } from '../show/sound-tools';

/** What every activity offers while it runs. */
export function RunTools(): ReactNode {
  const view = useView<OperatorView>();
  if (view?.place.at !== 'run') return null;
  const { place, room, status, recipients } = view;
  const lacksProjector = status.desktop ? status.desktop.audience !== 'fullscreen' : status.audiencePages === 0;
  const isTeaching = room.card === 'howToPlay';
  return (
    <div className="run-tools">
      {lacksProjector && <Action label="One-screen mode" keyName="O" onPress={() => isOneScreen.set(true)} />}
      <DialogAction
        label="Message"
        keyName="M"
        look="quiet"
        title={recipients.length > 1 ? 'A message' : 'A message to the room'}
      >
        {(close) => <MessageForm recipients={recipients} onDone={close} />}
      </DialogAction>
      <DialogAction label="Arrive or leave" keyName="A" look="quiet">
        {(close) => <RosterForm roster={place.roster} activity={(place.host ?? place).activity.id} onDone={close} />}
      </DialogAction>
      <Action
        label={isTeaching ? 'Hide How to play' : 'How to play'}
        keyName="I"
        look="quiet"
        onPress={() => send({ type: 'showCard', card: isTeaching ? null : 'howToPlay' })}
      />
      <NoteTools place={place} />
      {view.sound && <SoundTools sound={view.sound} />}
    </div>
  );
}
