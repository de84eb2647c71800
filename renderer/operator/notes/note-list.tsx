import { Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { tagsOf, wordsOf } from '../../../shared/archive/notes';
import type { Note } from '../../../shared/evening/notebook';
import type { RunPlace } from '../../../shared/protocol/views';
import { t } from '../../../shared/words/words';
import { shownTime } from '../../components/shown-time';
import { Action } from '../kit/action';
import { send } from '../kit/feedback';
import { IconAction } from '../kit/icon-action';
import { PlayAction } from '../recording/play-action';
import { hasDraft, NoteForm } from './note-form';
import './notes.css';

interface RowProps {
  place: RunPlace;
  note: Note;
  /** While notes are being given on its scene. */
  maySend: boolean;
}

const focusField = (element: HTMLElement | null): void => element?.querySelector('input')?.focus();

function NoteRow({ place, note, maySend }: RowProps): ReactNode {
  const [isEditing, setIsEditing] = useState(hasDraft(place, note));
  const setDeleted = (isDeleted: boolean): Promise<boolean> => send({ type: 'changeNote', note: note.id, isDeleted });
  const isShown = place.notes.review?.shown === note.id;
  if (isEditing && !note.isDeleted) {
    return (
      <li className="note-editing" ref={focusField}>
        <NoteForm place={place} note={note} onDone={() => setIsEditing(false)} />
      </li>
    );
  }
  return (
    <li className="strip note" data-faint={note.isDeleted || !note.text || undefined} data-shown={isShown || undefined}>
      <span className="digits hint">{shownTime(note.wall)}</span>
      <p>
        <bdi>{wordsOf(note)}</bdi> <span className="note-tags">{tagsOf(note)}</span>
      </p>
      {note.isDeleted ? (
        <Action label={t('Put it back')} onPress={() => setDeleted(false)} />
      ) : (
        <>
          <PlayAction note={note} isForRoom={maySend} />
          {maySend && note.text && (
            <Action
              label={isShown ? t('Take it down') : t('Send to the room')}
              onPress={() => send({ type: 'showNote', note: isShown ? null : note.id })}
            />
          )}
          {note.text ? (
            <IconAction icon={Pencil} label={t('Edit')} onPress={() => setIsEditing(true)} />
          ) : (
            <Action label={t('Write it up')} onPress={() => setIsEditing(true)} />
          )}
          <IconAction icon={Trash2} label={t('Delete')} onPress={() => setDeleted(true)} />
        </>
      )}
    </li>
  );
}

export function NoteList({ notes, ...row }: Omit<RowProps, 'note'> & { notes: readonly Note[] }): ReactNode {
  return (
    <ul>
      {notes.map((note) => (
        <NoteRow key={note.id} note={note} {...row} />
      ))}
    </ul>
  );
}
