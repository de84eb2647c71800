import { type ReactNode, useState } from 'react';
import type { RunDetail } from '../../../shared/archive/answers';
import type { RecordingAnswers } from '../../../shared/recording/views';
import { sizeInWords } from '../../../shared/util/size';
import { t } from '../../../shared/words/words';
import { Section } from '../kit/console';
import { ChapterList, type Choice } from './chapter-list';
import { ExportOrDelete } from './export-or-delete';
import PlayerDialog from './player-dialog';

interface Props {
  run: RunDetail;
  recording: NonNullable<RecordingAnswers['readRecording']>;
}

/** In the Archive. */
export default function RunRecording({ run: { id, notes }, recording: { takes, bytes, problem } }: Props): ReactNode {
  const [choice, setChoice] = useState<Choice | null>(null);
  if (takes.length === 0 && !problem) return null;
  return (
    <Section title={t('The recording · {size}', { size: sizeInWords(bytes) })}>
      {problem ? (
        <p className="problem">{t('{problem} It has been left as it is.', { problem })}</p>
      ) : (
        <ChapterList takes={takes} notes={notes} onPlay={setChoice} />
      )}
      <ExportOrDelete run={id} />
      {choice && <PlayerDialog run={id} notes={notes} first={choice} onClose={() => setChoice(null)} />}
    </Section>
  );
}
