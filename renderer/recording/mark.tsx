import type { ReactNode } from 'react';
import type { RecordingMark } from '../../shared/recording/views';
import { t } from '../../shared/words/words';
import './mark.css';

const news = ({ hasPicture }: RecordingMark): string =>
  hasPicture ? t('This is being recorded, with sound and picture') : t('The sound of this is being recorded');

/** Nothing covers it, not even a blackout. */
export function Mark({ mark }: { mark: RecordingMark | undefined }): ReactNode {
  return (
    mark && (
      <p className="recording-mark" role="status" data-news={mark.isNews || undefined}>
        {mark.isNews ? news(mark) : t('Recording|in progress')}
      </p>
    )
  );
}
