import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { Pictures } from '../../shared/evening/staging';
import { type Duration, SECOND } from '../../shared/util/time';
import { useNow } from '../link/clock';
import { type Size, usePicture } from './use-pictures';
import './backdrop.css';

/** How long each picture of a walk-in stays, and the words between two of them. */
const TURN: Duration = 8 * SECOND;
/** A window that is dragged larger decodes its pictures again only at steps of this many pixels. */
const SIZE_STEP = 128;

interface Props {
  pictures: Pictures;
  /** A Hold, a message or a blackout is up. The pictures are still kept ready. */
  isCovered: boolean;
}

/** Comes before the slide, which it lies behind. */
export function Backdrop({ pictures: { layout, shown, coming }, isCovered }: Props): ReactNode {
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

  const turn = Math.floor(useNow(0) / TURN);
  const isInTurn = layout === 'inTurn';
  const place = isInTurn ? Math.floor(turn / 2) : 0;
  const [now, next] = [place, place + 1].map((index) => shown[index % shown.length]);
  const hashes = [...coming, next].flatMap((one) => one?.hash ?? []);
  const decoded = usePicture(now?.hash, hashes, size);
  const picture = isCovered || (isInTurn && turn % 2 === 0) ? undefined : decoded;
  useLayoutEffect(() => frame.current?.replaceChildren(...(picture ? [picture] : [])), [picture]);
  return <div ref={frame} className="backdrop" data-layout={picture && layout} />;
}
