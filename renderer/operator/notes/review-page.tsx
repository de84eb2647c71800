import { lazy, type ReactNode, Suspense } from 'react';
import { castOf } from '../../../shared/archive/notes';
import type { NotedScene } from '../../../shared/documents/notes';
import { isUnder, type Note } from '../../../shared/evening/notebook';
import type { RunPlace } from '../../../shared/protocol/views';
import { t } from '../../../shared/words/words';
import { Action } from '../kit/action';
import { Console, Headline, Section } from '../kit/console';
import { send } from '../kit/feedback';
import { PrivateNote } from '../kit/private-notes';
import { RunningOrder } from '../kit/running-order';
import { useStageView } from '../kit/stage-view';
import { PlayAction } from '../recording/play-action';
import { NoteList } from './note-list';

const ProjectorControls = lazy(() => import('../recording/projector-controls'));

/** The console while notes are being given. */
export function ReviewPage({ place, scene }: { place: RunPlace; scene: NotedScene }): ReactNode {
  const notesOn = (one: NotedScene): Note[] => place.notes.notes.filter((note) => isUnder(one, note));
  const items = place.notes.scenes.map((one) => {
    const count = notesOn(one).filter(({ isDeleted }) => !isDeleted).length;
    return {
      title: one.title,
      detail: count > 0 ? t('{count, plural, one {# note} other {# notes}}', { count }) : '',
      status: one.id === scene.id ? 'now' : 'ahead',
    } as const;
  });
  const notes = notesOn(scene);
  const {
    room: { watching },
    recording,
  } = useStageView();
  return (
    <Console
      evening={
        <Section title={t('The scenes')}>
          <RunningOrder items={items} />
        </Section>
      }
      ahead={
        <Section title={t('When you are done')}>
          <Action label={t('End the notes')} keyName="X" onPress={() => send({ type: 'endNotes' })} />
          {!place.keepsake && <p className="hint">{t('The clocks are stopped. The run goes on where it was.')}</p>}
        </Section>
      }
    >
      <Headline eyebrow={t('Giving notes')} title={scene.title} />
      <p className="hint">{[castOf(scene), scene.card].filter(Boolean).join(' · ')}</p>
      {recording && (
        <div className="watching-bar">
          <Suspense>
            {watching ? <ProjectorControls watching={watching} /> : <PlayAction scene={scene.id} isForRoom />}
          </Suspense>
        </div>
      )}
      <div className="notes-given">
        {notes.length > 0 ? (
          <PrivateNote>
            <NoteList place={place} notes={notes} maySend />
          </PrivateNote>
        ) : (
          <p>{t('No notes on this one.')}</p>
        )}
      </div>
    </Console>
  );
}
