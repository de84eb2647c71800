import { loudspeaker } from './loudspeaker';

/** In seconds. */
const FADE = 2;

/** One thing that is sounding, which can be faded or cut off by itself. */
export class Fader {
  readonly input = new GainNode(loudspeaker().context);
  isFading = false;

  /** `release` stops its source. */
  constructor(
    output: AudioNode,
    private readonly release: () => void,
  ) {
    this.input.connect(output);
  }

  fade(): void {
    if (this.isFading) return;
    this.isFading = true;
    const { gain, context } = this.input;
    // The ear hears this curve as an even fall.
    const curve = Float32Array.from({ length: 21 }, (_, step) => gain.value * (1 - step / 20) ** 2);
    gain.setValueCurveAtTime(curve, context.currentTime, FADE);
    this.stopAt(context.currentTime + FADE);
  }

  /** The time is on the sound's own clock, which a page in the background does not slow. */
  stopAt(time: number): void {
    const timer = new ConstantSourceNode(this.input.context, { offset: 0 });
    timer.connect(this.input);
    timer.onended = () => this.stop();
    timer.start();
    timer.stop(time);
  }

  stop(): void {
    this.input.disconnect();
    this.release();
  }
}
