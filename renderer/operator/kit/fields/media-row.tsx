import { type ReactNode, useEffect, useState } from 'react';
import type { Media } from '../../../../shared/show/media';
import { mediaUrl } from '../../../components/media-url';
import { createSignal, useSignal } from '../../../link/signal';
import { Action } from '../action';
import { stageView, useStageView } from '../stage-view';

/** The row that is being listened to. One sounds at a time. */
const listening = createSignal<symbol | null>(null);

function ListenAction({ url, onError }: { url: string; onError(): void }): ReactNode {
  const [row] = useState(() => Symbol());
  const isOn = useSignal(listening) === row;
  const stop = (): void => listening.set(null);
  return (
    <>
      <Action label={isOn ? 'Stop' : 'Listen'} onPress={() => listening.set(isOn ? null : row)} />
      {isOn && <Player url={url} onEnded={stop} onError={onError} />}
    </>
  );
}

/** It plays at the show's volume, on the show's loudspeaker, for as long as it is drawn. */
function Player({ url, onEnded, onError }: { url: string; onEnded(): void; onError(): void }): null {
  const [audio] = useState(() => new Audio(url));
  audio.onended = onEnded;
  audio.onerror = () => {
    onEnded();
    onError();
  };
  useEffect(() => {
    const { volume, soundDevice } = stageView().settings;
    let isWanted = true;
    audio.volume = volume;
    // A loudspeaker that has gone leaves the usual one. A file that will not play is reported by `onerror`.
    void Promise.allSettled([audio.setSinkId?.(soundDevice)]).then(() =>
      isWanted ? audio.play().catch(() => {}) : undefined,
    );
    return () => {
      isWanted = false;
      audio.pause();
    };
  }, [audio]);
  return null;
}

/** One picture or sound: a way to see or hear it, its name, and the caller's buttons. */
export function MediaRow({ media, children }: { media: Media; children: ReactNode }): ReactNode {
  const [hasFailed, setHasFailed] = useState(false);
  const isLost = useStageView().status.lostMedia.some(({ hash }) => hash === media.hash) || hasFailed;
  const url = mediaUrl(media);
  return (
    <fieldset className="media-row" aria-label={media.name}>
      {media.kind === 'sound' && <ListenAction url={url} onError={() => setHasFailed(true)} />}
      {media.kind === 'picture' && !isLost && (
        <img src={url} alt="" loading="lazy" onError={() => setHasFailed(true)} />
      )}
      <p title={media.name}>
        <bdi className="one-line">{media.name}</bdi>
        {isLost && <span className="problem">Missing or damaged. Add it again.</span>}
      </p>
      <div className="media-actions">{children}</div>
    </fieldset>
  );
}
