import { type ReactNode, useState } from 'react';
import { castOf, noteSections, notesFor } from '../../../shared/archive/notes';
import { keepsakeText } from '../../../shared/engine/keepsake';
import { isUnder } from '../../../shared/evening/notebook';
import type { RunPlace } from '../../../shared/protocol/views';
import { t } from '../../../shared/words/words';
import { shownTime } from '../../components/shown-time';
import { dayOf } from '../archive/dates';
import { Action } from '../kit/action';
import { send } from '../kit/feedback';
import { optionsByName, SelectField, Toggle } from '../kit/fields/fields';
import { copyText } from '../kit/paper/clipboard';
import { PlayAction } from '../recording/play-action';
import { NoteList } from './note-list';

/** Every note of the run, under the scenes played. */
export function TonightsNotes({ place, onDone }: { place: RunPlace; onDone(): void }): ReactNode {
  const { scenes, notes } = place.notes;
  const [reader, setReader] = useState('');
  const [withTheirScenes, setWithTheirScenes] = useState(false);
  const people = place.roster.filter(({ name }) => name);
  const player = people.find(({ id }) => id === reader);
  const kept = notes.filter(({ isDeleted }) => !isDeleted);
  const deleted = notes.filter(({ isDeleted }) => isDeleted);
  const listed = player ? notesFor(player.id, kept, withTheirScenes ? scenes : []) : kept;
  const written = listed.filter(({ text }) => text);
  const give = async (scene?: string): Promise<unknown> => (await send({ type: 'giveNotes', scene })) && onDone();
  const copy = (): Promise<void> =>
    copyText(
      keepsakeText({
        kind: t('Notes|feedback'),
        title: player ? t('Notes for {name}', { name: player.name }) : t('Notes|feedback'),
        subtitle: `${(place.host ?? place).activity.title} · ${dayOf(written[0]?.wall ?? 0)}`,
        sections: noteSections(written, scenes, shownTime),
      }),
    );
  return (
    <>
      <div className="row notes-bar">
        <Action label={t('Give notes')} isDisabled={scenes.length === 0} onPress={give} />
        <SelectField
          label={t('Whose notes')}
          hidesLabel
          value={reader}
          options={[{ value: '', label: t('Everyone’s notes') }, ...optionsByName(people)]}
          onChange={setReader}
        />
        <Action label={t('Copy as text')} isDisabled={written.length === 0} onPress={copy} />
      </div>
      {player && (
        <Toggle
          label={t('With the notes on their scenes that name nobody')}
          value={withTheirScenes}
          onChange={setWithTheirScenes}
        />
      )}
      {listed.length === 0 && (
        <p className="hint">
          {player ? t('There is no note for {name}.', { name: player.name }) : t('There are no notes yet.')}
        </p>
      )}
      <div>
        {scenes.map((scene) => {
          const members = listed.filter((note) => isUnder(scene, note));
          if (player && members.length === 0) return null;
          return (
            <section key={scene.id} className="notes-scene" aria-label={scene.title}>
              <header className="strip">
                <h3 dir="auto">{scene.title}</h3>
                <p className="hint one-line">{[castOf(scene), scene.card].filter(Boolean).join(' · ')}</p>
                <PlayAction scene={scene.id} />
                <Action label={t('Start here')} look="quiet" onPress={() => give(scene.id)} />
              </header>
              <NoteList place={place} notes={members} maySend={false} />
            </section>
          );
        })}
        {deleted.length > 0 && !player && (
          <section className="notes-scene" aria-label={t('Deleted|notes')}>
            <h3>{t('Deleted|notes')}</h3>
            <NoteList place={place} notes={deleted} maySend={false} />
          </section>
        )}
      </div>
    </>
  );
}
