import type { ReactNode } from 'react';
import { wordsOf } from '../../../shared/archive/notes';
import type { RecordedNote } from '../../../shared/documents/record';
import { chaptersOf, clipOfNote, lengthOfTakes } from '../../../shared/recording/chapters';
import type { Take } from '../../../shared/recording/format';
import { formatDuration } from '../../../shared/util/time';
import { t } from '../../../shared/words/words';
import { shownTime } from '../../components/shown-time';
import { Action } from '../kit/action';
import './recording.css';

/** What Play was pressed for. With neither, it is the whole run. */
export interface Choice {
  scene?: string | undefined;
  note?: RecordedNote | undefined;
}

interface Props {
  takes: Take[];
  notes: readonly RecordedNote[];
  onPlay(choice: Choice): void;
}

function Row({
  title,
  aside,
  isNote,
  onPlay,
}: {
  title: string;
  aside: string;
  isNote?: true;
  onPlay(): void;
}): ReactNode {
  return (
    <li className="strip" data-note={isNote}>
      <bdi>{title}</bdi>
      <span className="digits hint">{aside}</span>
      <Action
        label={t('Play|a recording')}
        fullName={t('Play {title}|a recording', { title })}
        look="quiet"
        onPress={onPlay}
      />
    </li>
  );
}

/** The whole run, its scenes, and under each the notes that can be played. */
export function ChapterList({ takes, notes, onPlay }: Props): ReactNode {
  const chapters = chaptersOf(takes);
  const rowsUnder = (scene: string | undefined): ReactNode =>
    notes.map((note, index) => {
      const isUnder = chapters.find(({ id }) => id === note.scene)?.id === scene;
      const row = { title: wordsOf(note), aside: shownTime(note.wall), onPlay: () => onPlay({ note }) };
      // biome-ignore lint/suspicious/noArrayIndexKey: a record's notes have no ids
      return isUnder && clipOfNote(takes, note) && <Row key={index} isNote {...row} />;
    });
  return (
    <ul className="chapters" aria-label={t('Chapters')}>
      <Row title={t('The whole run')} aside={formatDuration(lengthOfTakes(takes))} onPlay={() => onPlay({})} />
      {rowsUnder(undefined)}
      {chapters.map(({ id, title, takes: own }) => [
        <Row key={id} title={title} aside={formatDuration(lengthOfTakes(own))} onPlay={() => onPlay({ scene: id })} />,
        rowsUnder(id),
      ])}
    </ul>
  );
}
