import type { ReactNode } from 'react';
import type { Frame } from '../../shared/recording/views';
import { FilmPlayer } from '../components/film-player';
import { ownUrl } from '../components/media-url';

const AT_THE_START = { at: 0, since: null };

/** The take that is on, and out of sight the one that follows it. */
export function FramePicture({ frame: { path, playhead, hasPicture, next } }: { frame: Frame }): ReactNode {
  return [
    hasPicture && <FilmPlayer key={path} url={ownUrl(path)} playhead={playhead} isHidden={false} />,
    next && <FilmPlayer key={next} url={ownUrl(next)} playhead={AT_THE_START} isHidden />,
  ];
}
