import { lazy, type ReactNode, Suspense, useState } from 'react';
import type { Note } from '../../../shared/evening/notebook';
import { t } from '../../../shared/words/words';
import { Action } from '../kit/action';
import { send } from '../kit/feedback';
import { useStageView } from '../kit/stage-view';

const PlayerDialog = lazy(() => import('./player-dialog'));

/** Play, for a scene or a note of the run that is on. With `isForRoom` it goes on the projector. */
export function PlayAction({
  scene,
  note,
  isForRoom,
}: {
  scene?: string;
  note?: Note;
  isForRoom?: boolean;
}): ReactNode {
  const { recording, place } = useStageView();
  const [isOpen, setIsOpen] = useState(false);
  const isKept = note ? recording?.notes.includes(note.id) : recording?.scenes.includes(scene ?? '');
  if (place.at !== 'run') return null;
  return (
    <>
      {isKept && (
        <Action
          label={isForRoom && !note ? t('Play the scene') : t('Play|a recording')}
          keyName={isForRoom && !note ? 'P' : undefined}
          onPress={() => (isForRoom ? send({ type: 'watch', note: note?.id }) : setIsOpen(true))}
        />
      )}
      <Suspense>
        {isOpen && (
          <PlayerDialog
            run={place.id}
            notes={place.notes.notes.filter(({ isDeleted }) => !isDeleted)}
            first={{ scene, note }}
            onClose={() => setIsOpen(false)}
          />
        )}
      </Suspense>
    </>
  );
}
