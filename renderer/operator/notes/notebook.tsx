import { type ReactNode, useEffect, useRef } from 'react';
import type { OperatorView, RunPlace } from '../../../shared/protocol/views';
import { t } from '../../../shared/words/words';
import { currentView } from '../../link/link';
import { createSignal, useSignal } from '../../link/signal';
import { Action } from '../kit/action';
import { Dialog } from '../kit/dialog';
import { send } from '../kit/feedback';
import { HiddenUntilAsked } from '../kit/private-notes';
import { hasDraft, NoteForm } from './note-form';
import { TonightsNotes } from './tonights-notes';

const isOpen = createSignal(false);
const close = (): void => isOpen.set(false);

/** A recording on the projector waits, so that the note belongs to the instant at which it was begun. */
export function openNotebook(): void {
  if (currentView<OperatorView>()?.room.watching) void send({ type: 'steerWatching', action: 'pause' });
  isOpen.set(true);
}

export function NoteTools({ place }: { place: RunPlace }): ReactNode {
  const count = place.notes.notes.filter(({ isDeleted }) => !isDeleted).length;
  const label = count > 0 ? t('Notebook · {count}', { count }) : t('Notebook');
  return (
    <>
      <Action label={label} keyName="N" look="quiet" onPress={openNotebook} />
      <Action label={t('Mark this moment')} keyName="/" look="quiet" onPress={() => send({ type: 'markMoment' })} />
    </>
  );
}

function Pages({ place }: { place: RunPlace }): ReactNode {
  const pages = useRef<HTMLDivElement>(null);
  // Notes that are withheld take the focus, but a new one must be ready to type.
  useEffect(() => pages.current?.querySelector('input')?.focus(), []);
  return (
    <div className="notebook" ref={pages}>
      <NoteForm place={place} onDone={close} />
      <div className="stack">
        <HiddenUntilAsked label={t('Show the notes')}>
          <TonightsNotes place={place} onDone={close} />
        </HiddenUntilAsked>
      </div>
    </div>
  );
}

/** It is outside the activity's console, so that it stays open whatever the run does meanwhile. */
export function Notebook({ place }: { place: RunPlace }): ReactNode {
  useEffect(() => close, []);
  return (
    useSignal(isOpen) && (
      <Dialog title={t('Notebook')} isWide onClose={close}>
        <HiddenUntilAsked label={t('Show the notes')} isPrivate={hasDraft(place)}>
          <Pages place={place} />
        </HiddenUntilAsked>
      </Dialog>
    )
  );
}
