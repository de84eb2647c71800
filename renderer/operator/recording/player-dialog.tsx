import { type ReactNode, useState } from 'react';
import type { RecordedNote } from '../../../shared/documents/record';
import { type Clip, chapterOf, clipOfNote, clipOfScene } from '../../../shared/recording/chapters';
import type { Take } from '../../../shared/recording/format';
import { t } from '../../../shared/words/words';
import { useAnswer } from '../archive/queries';
import { Dialog } from '../kit/dialog';
import { HiddenUntilAsked } from '../kit/private-notes';
import { ChapterList, type Choice } from './chapter-list';
import { ExportOrDelete } from './export-or-delete';
import { Player } from './player';

interface Props {
  run: string;
  notes: readonly RecordedNote[];
  first: Choice;
  onClose(): void;
}

function clipOf(takes: Take[], { scene, note }: Choice): Clip | undefined {
  if (note) return clipOfNote(takes, note);
  return scene === undefined ? { takes, from: 0 } : clipOfScene(takes, scene);
}

export default function PlayerDialog({ run, notes, first, onClose }: Props): ReactNode {
  const takes = useAnswer({ type: 'readRecording', run })?.takes;
  const [{ choice, count }, setChosen] = useState({ choice: first, count: 0 });
  const clip = takes && clipOf(takes, choice);
  const chapter = takes && chapterOf(takes, choice.note?.scene ?? choice.scene ?? '');
  return (
    <Dialog title={chapter?.title ?? t('The recording')} isWide onClose={onClose}>
      {takes && clip ? (
        <div className="watching">
          <div className="stack">
            <Player key={count} run={run} clip={clip} notes={notes} />
            <ExportOrDelete run={run} scene={chapter?.id} onDeleted={onClose} />
          </div>
          <HiddenUntilAsked label={t('Show the notes')}>
            <ChapterList takes={takes} notes={notes} onPlay={(next) => setChosen({ choice: next, count: count + 1 })} />
          </HiddenUntilAsked>
        </div>
      ) : (
        <p className="hint">{takes ? t('That was not recorded.') : t('Getting it ready…')}</p>
      )}
    </Dialog>
  );
}
