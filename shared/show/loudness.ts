import type { Media } from '../engine/staging';
import { sum } from '../util/lists';

/** In LUFS: that of streamed music and speech. */
const COMMON_LOUDNESS = -16;
/** In decibels. Beyond it, a near-silent file would only give its hiss. */
export const MOST_LEVELLING = 24;
/** A sound's own volume goes from 0 to this. */
export const LOUDEST = 1.5;

/** ITU-R BS.1770 measures blocks of four steps of 0.1 s, and leaves out the silent and the much quieter ones. */
const [STEP, STEPS_IN_BLOCK, SILENCE, QUIETER_BY] = [0.1, 4, -70, 10];

const loudnessOf = (power: number): number => -0.691 + 10 * Math.log10(power);
const meanOf = (numbers: number[]): number => sum(numbers) / numbers.length;

/** In decibels. `channels` are two that have been weighted for the ear, and `peak` is the highest sample before that. */
export function levellingFor(channels: Float32Array[], sampleRate: number, peak: number): number {
  const length = Math.round(STEP * sampleRate);
  const steps: number[] = [];
  for (let at = 0; at < (channels[0]?.length ?? 0); at += length)
    steps.push(sum(channels.map((one) => one.subarray(at, at + length).reduce((all, x) => all + x * x, 0))) / length);
  const blocks = steps
    .slice(0, Math.max(1, steps.length - STEPS_IN_BLOCK + 1))
    .map((_, place) => meanOf(steps.slice(place, place + STEPS_IN_BLOCK)))
    .filter((power) => loudnessOf(power) > SILENCE);
  if (blocks.length === 0) return 0;
  const gate = loudnessOf(meanOf(blocks)) - QUIETER_BY;
  const wanted = COMMON_LOUDNESS - loudnessOf(meanOf(blocks.filter((power) => loudnessOf(power) > gate)));
  const headroom = -20 * Math.log10(peak);
  return Number(Math.max(-MOST_LEVELLING, Math.min(wanted, headroom, MOST_LEVELLING)).toFixed(1));
}

/** The ear hears a volume's square as an even rise. */
export const gainOf = ({ levelling = 0, volume = 1 }: Media): number => 10 ** (levelling / 20) * volume ** 2;
