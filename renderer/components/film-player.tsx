import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { Playhead } from '../../shared/show/films';
import { follow, unload } from './media-element';
import './film-player.css';

interface Props {
  url: string;
  playhead: Playhead;
  /** It is still loaded, and ready on its first frame. */
  isHidden: boolean;
  onFail?(): void;
}

/**
 * Streams a film's picture over its container. It is silent, since one page plays all sound (`sound/film.ts`). One
 * that cannot be played leaves what is under it in sight.
 */
export function FilmPlayer({ url, playhead: { at, since, isOffTheRun }, isHidden, onFail }: Props): ReactNode {
  const video = useRef<HTMLVideoElement>(null);
  const [hasFailed, setHasFailed] = useState(false);
  function fail(): void {
    setHasFailed(true);
    onFail?.();
  }
  useEffect(() => {
    const element = video.current;
    if (!element) return;
    element.src = url;
    return () => unload(element);
  }, [url]);
  useLayoutEffect(
    () => (video.current ? follow(video.current, { at, since, isOffTheRun }) : undefined),
    [at, since, isOffTheRun],
  );
  return (
    <video
      ref={video}
      className="film"
      hidden={isHidden || hasFailed}
      muted
      playsInline
      preload="auto"
      disablePictureInPicture
      onError={fail}
      // With no decoder for its picture, a film plays as a sound.
      onLoadedData={({ currentTarget }) => currentTarget.videoWidth === 0 && fail()}
    />
  );
}
