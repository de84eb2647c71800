import { type ReactNode, useEffect, useRef, useState } from 'react';
import { gainOf, LOUDEST } from '../../../../shared/show/loudness';
import type { Media } from '../../../../shared/show/media';
import { formatDuration, SECOND } from '../../../../shared/util/time';
import { locale, t } from '../../../../shared/words/words';
import { mediaUrl } from '../../../components/media-url';
import { createSignal, useSignal } from '../../../link/signal';
import { type Connection, connect } from '../../../sound/files';
import { chooseDevice, loudspeaker, setVolume } from '../../../sound/loudspeaker';
import { Action } from '../action';
import { stageView, useStageView } from '../stage-view';

/** The row that is being listened to. One sounds at a time. */
const listening = createSignal<symbol | null>(null);

interface PlayerProps {
  media: Media;
  onEnd(hasFailed: boolean): void;
}

/** It plays through the show's own output, for as long as it is drawn. */
function Player({ media, onEnd }: PlayerProps): null {
  const latest = useRef({ media, onEnd });
  latest.current = { media, onEnd };
  const sound = useRef<Connection>(undefined);
  useEffect(() => {
    const { volume, soundDevice } = stageView().settings;
    setVolume(volume);
    sound.current = connect(latest.current.media, loudspeaker());
    const { element, close } = sound.current;
    element.onended = () => latest.current.onEnd(false);
    element.onerror = () => latest.current.onEnd(true);
    // It rejects once it is closed, and for a fault that `onerror` has too.
    chooseDevice(soundDevice)
      .then(() => element.play())
      .catch(() => {});
    return close;
  }, []);
  useEffect(() => void sound.current?.level.gain.setValueAtTime(gainOf(media), 0), [media]);
  return null;
}

function ListenAction({ media, onError }: { media: Media; onError(): void }): ReactNode {
  const [row] = useState(() => Symbol());
  const isOn = useSignal(listening) === row;
  function end(hasFailed: boolean): void {
    listening.set(null);
    if (hasFailed) onError();
  }
  return (
    <>
      <Action
        label={isOn ? t('Stop|stop a sound') : t('Listen|verb')}
        onPress={() => listening.set(isOn ? null : row)}
      />
      {isOn && <Player media={media} onEnd={end} />}
    </>
  );
}

interface RowProps {
  media: Media;
  onChange(media: Media): void;
  children: ReactNode;
}

function Volume({ media, onChange }: Omit<RowProps, 'children'>): ReactNode {
  const percent = (media.volume ?? 1).toLocaleString(locale(), { style: 'percent' });
  return (
    <label className="media-volume hint">
      {t('Volume')}
      <input
        type="range"
        min={0}
        max={LOUDEST}
        step={0.05}
        value={media.volume ?? 1}
        aria-valuetext={percent}
        onChange={({ target }) => onChange({ ...media, volume: target.valueAsNumber })}
      />
      <span aria-hidden="true">{percent}</span>
    </label>
  );
}

/** One picture, sound or film: a way to see or hear it, its name and volume, and the caller's buttons. */
export function MediaRow({ media, onChange, children }: RowProps): ReactNode {
  const [hasFailed, setHasFailed] = useState(false);
  const isLost = useStageView().status.lostMedia.some(({ hash }) => hash === media.hash) || hasFailed;
  const { kind, name, seconds, isSilent } = media;
  const hasSound = kind !== 'picture' && !isSilent;
  const url = mediaUrl(media);
  const fail = (): void => setHasFailed(true);
  return (
    <fieldset className="media-row" aria-label={name}>
      {kind === 'picture' && !isLost && <img src={url} alt="" loading="lazy" onError={fail} />}
      {/* A film often opens on black. */}
      {seconds && !isLost && <video src={`${url}#t=${seconds / 3}`} muted preload="metadata" onError={fail} />}
      {hasSound && <ListenAction media={media} onError={fail} />}
      <p title={name}>
        <bdi className="one-line">{name}</bdi>
        {seconds && <span className="hint">{formatDuration(Math.ceil(seconds) * SECOND)}</span>}
        {isLost && <span className="problem">{t('Missing or damaged. Add it again.')}</span>}
      </p>
      {hasSound && <Volume media={media} onChange={onChange} />}
      <div className="media-actions">{children}</div>
    </fieldset>
  );
}
