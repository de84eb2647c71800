import type { ReactNode } from 'react';
import type { Pictures } from '../../shared/evening/staging';
import { isFilm, type Playhead } from '../../shared/show/films';
import { FilmPlayer } from '../components/film-player';
import { usePictureUrl } from '../components/picture-file';
import { isSealed } from '../link/address';
import { sendQuietly } from '../link/link';

const AT_THE_START: Playhead = { at: 0, since: null };

function Film({ hash, ...props }: { hash: string; playhead: Playhead; isHidden: boolean }): ReactNode {
  const url = usePictureUrl(hash);
  // What another screen cannot play, the projector may.
  const report = (): void => void (isSealed || sendQuietly({ type: 'reportUnseenFilm', hash }));
  return url && <FilmPlayer url={url} onFail={report} {...props} />;
}

/** Comes after the slide, which it covers. Those that may come next wait out of sight. */
export function Films({
  pictures: { film, coming },
  isCovered,
}: {
  pictures: Pictures;
  isCovered: boolean;
}): ReactNode {
  // In a steady order, since an element that is moved is paused.
  const hashes = [...new Set([film ?? [], coming.filter(isFilm)].flat().map(({ hash }) => hash))].sort();
  return hashes.map((hash) => {
    const isOn = hash === film?.hash;
    return <Film key={hash} hash={hash} playhead={isOn ? film.playhead : AT_THE_START} isHidden={!isOn || isCovered} />;
  });
}
