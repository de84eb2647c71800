import { type ReactNode, useEffect, useRef } from 'react';
import { t } from '../../../shared/words/words';

/** In decibels below full scale. */
const QUIETEST = -60;
/** In milliseconds. */
const LOOK_EVERY = 80;
const FALL = 4;

export function LevelMeter({ stream }: { stream: MediaStream | null }): ReactNode {
  const meter = useRef<HTMLMeterElement>(null);
  useEffect(() => {
    const element = meter.current;
    if (!element || !stream?.getAudioTracks().length) return;
    const context = new AudioContext();
    const analyser = new AnalyserNode(context, { fftSize: 4096 });
    context.createMediaStreamSource(stream).connect(analyser);
    const samples = new Float32Array(analyser.fftSize);
    const timer = setInterval(() => {
      analyser.getFloatTimeDomainData(samples);
      const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
      element.value = Math.max(QUIETEST, element.value - FALL, 20 * Math.log10(peak));
    }, LOOK_EVERY);
    return () => {
      clearInterval(timer);
      element.value = QUIETEST;
      void context.close();
    };
  }, [stream]);
  return (
    <label className="strip level-meter">
      <span className="hint">{t('Sound level')}</span>
      <meter ref={meter} min={QUIETEST} max={0} high={-2} optimum={-20} value={QUIETEST} />
    </label>
  );
}
