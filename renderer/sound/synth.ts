import type { Note } from './notes';

let noise: AudioBuffer | undefined;

function whiteNoise({ sampleRate }: BaseAudioContext): AudioBuffer {
  const buffer = new AudioBuffer({ length: sampleRate, sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: sampleRate }, () => Math.random() * 2 - 1),
    0,
  );
  return buffer;
}

/** Leaves room for several notes at once. */
const LEVEL = 0.3;

function sourceOf(
  context: BaseAudioContext,
  [, , frequency, type = 'sine', slidesTo]: Note,
  start: number,
  end: number,
): [AudioScheduledSourceNode, AudioNode] {
  if (type !== 'noise') {
    const oscillator = new OscillatorNode(context, { frequency, type });
    if (slidesTo) oscillator.frequency.setValueAtTime(frequency, start).exponentialRampToValueAtTime(slidesTo, end);
    return [oscillator, oscillator];
  }
  noise ??= whiteNoise(context);
  const hiss = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
  const filter = new BiquadFilterNode(context, { type: frequency < 1000 ? 'lowpass' : 'bandpass', frequency });
  // A low filter takes most of the noise's strength away.
  const strength = new GainNode(context, { gain: frequency < 1000 ? 7 : 2 });
  return [hiss, hiss.connect(filter).connect(strength)];
}

/** Returns when the last of them ends, on the context's clock. */
export function playNotes(notes: readonly Note[], output: AudioNode, from = output.context.currentTime): number {
  const { context } = output;
  for (const note of notes) {
    const [offset, length] = note;
    const start = from + offset;
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(LEVEL, start + 0.008)
      .exponentialRampToValueAtTime(LEVEL / 1000, start + length);
    const [source, last] = sourceOf(context, note, start, start + length);
    last.connect(envelope).connect(output);
    source.onended = () => envelope.disconnect();
    source.start(start);
    source.stop(start + length);
  }
  return from + Math.max(...notes.map(([offset, length]) => offset + length));
}
