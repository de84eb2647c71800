import { type ReactNode, useEffect } from 'react';
import type { RunPlace } from '../../../shared/protocol/views';
import { createSignal, useSignal } from '../../link/signal';
import { Action } from '../kit/action';
import { Dialog } from '../kit/dialog';
import { send } from '../kit/feedback';
import { OnAsking } from '../kit/private-notes';
import { hasDraft, NoteForm } from './note-form';
import { TonightsNotes } from './tonights-notes';

const isWriting = createSignal(false);
const isReading = createSignal(false);

export const startNote = (): void => isWriting.set(true);

export function NoteTools({ place }: { place: RunPlace }): ReactNode {
  const count = place.notes.notes.filter(({ isDeleted }) => !isDeleted).length;
  return (
    <>
      <div className="note-tools">
        <Action label="Note" keyName="N" look="quiet" onPress={startNote} />
        <Action label="Mark" keyName="/" look="quiet" onPress={() => send({ type: 'markMoment' })} />
      </div>
      <Action
        label={count > 0 ? `Tonight’s notes · ${count}` : 'Tonight’s notes'}
        keyName=";"
        look="quiet"
        onPress={() => isReading.set(true)}
      />
    </>
  );
}

const stopWriting = (): void => isWriting.set(false);
const stopReading = (): void => isReading.set(false);

/** They are outside the activity's console, so that they stay open whatever the run does meanwhile. */
export function NoteDialogs({ place }: { place: RunPlace }): ReactNode {
  const writes = useSignal(isWriting);
  const reads = useSignal(isReading);
  useEffect(
    () => () => {
      stopWriting();
      stopReading();
    },
    [],
  );
  return (
    <>
      {reads && (
        <Dialog title="Tonight’s notes" isWide onClose={stopReading}>
          <OnAsking what="the notes">
            <TonightsNotes place={place} onAdd={startNote} onDone={stopReading} />
          </OnAsking>
        </Dialog>
      )}
      {writes && (
        <Dialog title="A note" onClose={stopWriting}>
          <OnAsking what="what you had typed" isPrivate={hasDraft(place)}>
            <NoteForm place={place} onDone={stopWriting} />
          </OnAsking>
        </Dialog>
      )}
    </>
  );
}
