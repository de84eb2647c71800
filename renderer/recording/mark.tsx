import type { ReactNode } from 'react';
import type { RecordingMark } from '../../shared/recording/views';
import './mark.css';

const news = ({ hasPicture }: RecordingMark): string =>
  hasPicture ? 'This is being recorded, with sound and picture' : 'The sound of this is being recorded';

/** Nothing covers it, not even a blackout. */
export function Mark({ mark }: { mark: RecordingMark | undefined }): ReactNode {
  return (
    mark && (
      <p className="recording-mark" role="status" data-news={mark.isNews || undefined}>
        {mark.isNews ? news(mark) : 'Recording'}
      </p>
    )
  );
}
