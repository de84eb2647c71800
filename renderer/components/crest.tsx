import { type ReactNode, useState } from 'react';
import type { Face } from '../../shared/show/face';
import './crest.css';
import { inkOf } from './ink';
import { usePictureUrl } from './picture-file';

/** In `em`. Wide, square and tall logos get about the same area, and so the same weight. */
const widthFor = (shape: number): number => Math.min(48, 19 * shape, Math.sqrt(300 * shape));

/** A file that has gone leaves no gap, and no browser's sign for a broken picture. */
function Logo({ hash }: { hash: string }): ReactNode {
  const url = usePictureUrl(hash);
  const [isMissing, setIsMissing] = useState(false);
  return (
    url &&
    !isMissing && (
      <img
        onLoad={({ currentTarget: picture }) => {
          picture.style.width = `${widthFor(picture.naturalWidth / picture.naturalHeight)}em`;
          picture.dataset.ink = inkOf(picture) ?? '';
        }}
        src={url}
        alt=""
        draggable={false}
        onError={() => setIsMissing(true)}
      />
    )
  );
}

/** The troupe's logo over its name, or nothing. */
export function Crest({ face: { name, logo } }: { face: Face }): ReactNode {
  return (
    <div className="crest">
      {logo && <Logo key={logo.hash} hash={logo.hash} />}
      {name?.trim() && <p dir="auto">{name}</p>}
    </div>
  );
}
