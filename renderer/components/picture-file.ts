import { useEffect, useState } from 'react';
import { setCapped } from '../../shared/util/lists';
import { codeInAddress, isSealed } from '../link/address';
import { mediaUrl } from './media-url';

/** The browser's cache never sees what comes by the sealed link, and walk-in pictures come round again. */
const MOST_KEPT = 24;
const kept = new Map<string, Blob>();

export async function pictureFile(hash: string): Promise<Blob> {
  if (!isSealed) return (await fetch(mediaUrl({ hash }))).blob();
  const file = kept.get(hash) ?? (await (await import('../link/sealed-socket')).fetchPicture(codeInAddress(), hash));
  if (file.type.startsWith('image/')) setCapped(kept, hash, file, MOST_KEPT);
  return file;
}

/** For an `img` or a `video`. In the host's own windows it is there at once, which printing needs. */
export function usePictureUrl(hash: string): string | undefined {
  const [fetched, setFetched] = useState<string>();
  useEffect(() => {
    if (!isSealed) return;
    const url = pictureFile(hash).then(URL.createObjectURL, () => undefined);
    void url.then(setFetched);
    return () => void url.then((made) => made && URL.revokeObjectURL(made));
  }, [hash]);
  return isSealed ? fetched : mediaUrl({ hash });
}
