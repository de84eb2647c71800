import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { Pictures } from '../../shared/evening/staging';
import { isFilm, positionOf, turnAt } from '../../shared/show/films';
import { useNow } from '../link/clock';
import { type Size, usePicture } from './use-pictures';
import './backdrop.css';

/** A window that is dragged larger decodes its pictures again only at steps of this many pixels. */
const SIZE_STEP = 128;

interface Props {
  pictures: Pictures;
  /** A Hold, a message or a blackout is up. The pictures are still kept ready. */
  isCovered: boolean;
}

/** Comes before the slide, which it lies behind. */
export function Backdrop({ pictures, isCovered }: Props): ReactNode {
  const { layout, shown, coming, playhead = { at: 0, since: null } } = pictures;
  const frame = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size | null>(null);
  useEffect(() => {
    const inSteps = (length: number): number => Math.ceil((length * devicePixelRatio) / SIZE_STEP) * SIZE_STEP;
    const observer = new ResizeObserver(([entry]) => {
      const { width = 0, height = 0 } = entry?.contentRect ?? {};
      const next = { width: inSteps(width), height: inSteps(height) };
      if (width * height > 0)
        setSize((last) => (last?.width === next.width && last.height === next.height ? last : next));
    });
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  const now = useNow((playhead.since ?? 0) - playhead.at);
  const { place, into } = layout === 'inTurn' ? turnAt(shown, positionOf(playhead, now)) : { place: 0, into: 0 };
  const [up, next] = [place, place + 1].map((index) => shown[index % shown.length]);
  const hashes = [...coming, next].flatMap((one) => (one && !isFilm(one) ? one.hash : []));
  const decoded = usePicture(isFilm(up) ? undefined : up?.hash, hashes, size);
  const picture = isCovered || into < 0 ? undefined : decoded;
  useLayoutEffect(() => frame.current?.replaceChildren(...(picture ? [picture] : [])), [picture]);
  return <div ref={frame} className="backdrop" data-layout={picture && layout} />;
}
