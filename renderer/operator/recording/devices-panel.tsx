import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Devices } from '../../../shared/recording/format';
import { bytesAnHour, RESERVE } from '../../../shared/recording/room';
import { explain } from '../../../shared/recording/troubles';
import type { RecordingAnswers, RecordingView } from '../../../shared/recording/views';
import { sizeInWords } from '../../../shared/util/size';
import { msg, t } from '../../../shared/words/words';
import { useSignal } from '../../link/signal';
import { useAnswer } from '../archive/queries';
import { send } from '../kit/feedback';
import { Choice, optionsOf, SelectField } from '../kit/fields/fields';
import { useStageView } from '../kit/stage-view';
import { type Device, listed, nameIn } from './devices';
import DoNotRecord, { useUnrecorded } from './do-not-record';
import { LevelMeter } from './level-meter';
import { liveStream } from './session';
import './recording.css';

const LABELS = { microphone: msg('Microphone'), camera: msg('Camera') };

type Forecast = RecordingAnswers['forecastRecording'];

function DeviceField({
  device,
  name,
  onChange,
}: {
  device: Device;
  name: string;
  onChange(name: string): void;
}): ReactNode {
  const stream = useSignal(liveStream);
  const [names, setNames] = useState<string[]>([]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a browser names its devices only once one is open
  useEffect(() => {
    const look = async (): Promise<void> => setNames((await listed(device)).map(({ label }) => label));
    void look();
    navigator.mediaDevices.addEventListener('devicechange', look);
    return () => navigator.mediaDevices.removeEventListener('devicechange', look);
  }, [device, stream]);
  const options = [...new Set([...names.filter(Boolean), name])].map((value) => ({
    value,
    label: value || t('The usual one'),
  }));
  return <SelectField label={t(LABELS[device])} value={name} options={options} onChange={onChange} />;
}

function Viewfinder({ stream }: { stream: MediaStream | null }): ReactNode {
  const video = useRef<HTMLVideoElement>(null);
  useEffect(() => {
    if (video.current) video.current.srcObject = stream;
  }, [stream]);
  return <video ref={video} className="viewfinder" aria-label={t('What the camera sees')} autoPlay muted playsInline />;
}

function roomInWords({ freeBytes }: Forecast, hasPicture: boolean): string {
  const anHour = bytesAnHour(hasPicture);
  const minutes = Math.floor((60 * (freeBytes - RESERVE)) / anHour);
  const rate = t('An hour takes about {size}.', { size: sizeInWords(anHour) });
  if (minutes < 1) return `${rate} ${t('The disk is too full to record.')}`;
  const room =
    minutes < 120
      ? t('There is room for {minutes, plural, one {# minute} other {# minutes}}.', { minutes })
      : t('There is room for {hours, plural, one {# hour} other {# hours}}.', { hours: Math.floor(minutes / 60) });
  return `${rate} ${room}`;
}

function leftInWords({ scenes, recorded }: NonNullable<Forecast['left']>): string {
  if (recorded === 0) return t('That leaves nothing to record: they are in every scene, or anyone may step in.');
  return t(
    'That leaves about {recorded} of {scenes, plural, one {# scene} other {# scenes}}, and nothing between them.',
    { recorded, scenes },
  );
}

/** Under a ticked Record: what it will take, and from where. Nothing is kept until the run begins. */
export default function DevicesPanel({ recording: { devices, troubles } }: { recording: RecordingView }): ReactNode {
  const { place } = useStageView();
  const stream = useSignal(liveStream);
  const panel = useRef<HTMLElement>(null);
  const forecast = useAnswer({ type: 'forecastRecording' }, [place, useUnrecorded()]);
  const change = (changes: Partial<Devices>): unknown =>
    send({ type: 'record', isOn: true, devices: { ...devices, ...changes } });
  useEffect(() => void panel.current?.scrollIntoView({ block: 'nearest' }), []);
  // The usual ones are fixed by name, so that no other is taken up in their place if they go.
  const { microphone, camera } = devices;
  useEffect(() => {
    if (!stream?.active || (microphone && camera !== '')) return;
    const names = [
      microphone || nameIn(stream, 'microphone'),
      camera === '' ? nameIn(stream, 'camera') : camera,
    ] as const;
    void Promise.all(names).then((found) => {
      if (stream.active && (found[0] !== microphone || found[1] !== camera))
        void send({ type: 'record', isOn: true, devices: { microphone: found[0], camera: found[1] } });
    });
  }, [stream, microphone, camera]);
  const hasPicture = devices.camera !== null;
  return (
    <section ref={panel} className="aiming" aria-label={t('What is recorded')}>
      <div className="stack">
        {hasPicture && <Viewfinder stream={stream} />}
        <LevelMeter stream={stream} />
      </div>
      <div className="stack">
        {[...new Set(troubles.map(explain))].map((text) => (
          <p key={text} className="problem" role="alert">
            {text}
          </p>
        ))}
        <Choice
          label={t('What to take')}
          hidesLabel
          value={hasPicture ? 'picture' : 'sound'}
          options={optionsOf({ sound: t('Sound only'), picture: t('Sound and picture') })}
          onChange={(sort) => change({ camera: sort === 'picture' ? '' : null })}
        />
        <div className="halves">
          <DeviceField
            device="microphone"
            name={devices.microphone}
            onChange={(microphone) => change({ microphone })}
          />
          {devices.camera !== null && (
            <DeviceField device="camera" name={devices.camera} onChange={(camera) => change({ camera })} />
          )}
        </div>
        <p className="hint">
          {forecast && roomInWords(forecast, hasPicture)} {t('It stays on this computer.')}
        </p>
        <div className="strip">
          <DoNotRecord />
          <p className="hint" role="status">
            {forecast?.left && leftInWords(forecast.left)}
          </p>
        </div>
      </div>
    </section>
  );
}
