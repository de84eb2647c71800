import type { ReactNode } from 'react';
import type { Watching } from '../../shared/recording/views';
import { formatDuration } from '../../shared/util/time';
import { t } from '../../shared/words/words';
import { Say, Slide } from '../audience/slide';
import { isSealed } from '../link/address';
import { FramePicture } from './picture';
import { usePosition } from './position';
import './on-the-projector.css';

/** A recording, over the notes. Another screen may not fetch it, and has only the words. */
export default function OnTheProjector({ watching }: { watching: Watching }): ReactNode {
  const { title, frame, playhead, length } = watching;
  const position = usePosition(watching);
  const state = position >= length ? t('The end') : playhead.since === null ? t('Paused') : null;
  return (
    <>
      <Slide corner={t('Notes|feedback')}>
        <Say as="lead">{frame.hasPicture ? t('Watching it back') : t('Listening back')}</Say>
        <Say as="title">{title}</Say>
      </Slide>
      {!isSealed && <FramePicture frame={frame} />}
      <p className="watching-caption">
        <bdi>{title}</bdi>
        {state && <strong>{state}</strong>}
        <span className="digits">
          {formatDuration(position)} / {formatDuration(length)}
        </span>
      </p>
    </>
  );
}
