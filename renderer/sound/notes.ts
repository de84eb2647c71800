import type { Sound } from '../../shared/engine/cue';

/** When it starts and how long it rings, in seconds; its pitch in hertz; its wave; and a pitch that it slides to. */
export type Note = [start: number, length: number, pitch: number, wave?: OscillatorType | 'noise', slidesTo?: number];

const bell = (start: number, pitch: number, length = 1.4): Note[] => [
  [start, length, pitch],
  [start, length / 3, pitch * 2.76],
];
const horn = (start: number, pitch: number, length: number): Note[] => [
  [start, length, pitch, 'triangle'],
  [start, length / 2, pitch * 2, 'triangle'],
];
const drum = (start: number, pitch: number, length = 0.3): Note => [start, length, pitch, 'sine', pitch / 2];
const cymbal = (start: number): Note => [start, 2.2, 7000, 'noise'];
const times = (count: number, gap: number, from = 0): number[] =>
  Array.from({ length: count }, (_, index) => from + index * gap);

// Each has its own rhythm and direction, so that it can be told apart from across a noisy room.
export const NOTES_OF: Record<Sound, Note[]> = {
  begin: [...bell(0, 523), ...bell(0.16, 784)],
  warning: [...bell(0, 880, 0.5), ...bell(0.3, 880, 0.9)],
  switch: [...horn(0, 659, 0.2), ...horn(0.14, 988, 0.2), ...horn(0.28, 659, 0.45)],
  end: [...bell(0, 784), ...bell(0.22, 659), ...bell(0.44, 523, 2)],
  // The call, and then three beats to throw on.
  alarm: [
    [0, 0.9, 196, 'sawtooth'],
    [0, 0.9, 277, 'sawtooth'],
    ...[1, 2, 3].flatMap((beat) => horn(beat, 392, 0.25)),
    ...horn(4, 784, 0.8),
  ],
  fanfare: [...horn(0, 392, 0.2), ...horn(0.15, 523, 0.2), ...horn(0.3, 659, 0.2), ...horn(0.45, 784, 0.9)],
  knell: [...bell(0, 147, 3), ...bell(0, 175, 2.4)],
  clash: [
    [0, 0.3, 2489],
    [0, 0.4, 3322],
    [0.14, 0.5, 2637],
    [0.14, 0.7, 3729],
  ],
  gavel: [0, 0.2].flatMap((start): Note[] => [
    [start, 0.1, 170, 'square'],
    [start, 0.06, 430, 'triangle'],
  ]),
  tick: [[0, 0.09, 1047, 'triangle']],
  flourish: [523, 659, 784, 1047, 1319].flatMap((pitch, index) => bell(index * 0.11, pitch, 1.8)),
  sting: [
    ...[294, 349, 440].flatMap((pitch) => horn(0, pitch, 0.3)),
    ...[370, 587].flatMap((pitch) => horn(0.18, pitch, 2.2)),
    drum(0.18, 147, 1.2),
  ],
  buzzer: times(8, 0.09).map((start) => [start, 0.5, 111, 'sawtooth']),
  ding: bell(0, 1319, 2.4),
  drumroll: [...times(40, 0.05).map((start): Note => [start, 0.16, 1800, 'noise']), drum(2, 120, 0.7), cymbal(2)],
  rimshot: [drum(0, 240), [0, 0.12, 2000, 'noise'], drum(0.16, 170), drum(0.5, 110), cymbal(0.5)],
  slump: [233, 220, 208, 196].flatMap((pitch, step): Note[] => {
    const length = step < 3 ? 0.9 : 3;
    return [
      [step * 0.42, length, pitch, 'sawtooth', pitch * 0.93],
      [step * 0.42, length, pitch, 'triangle', pitch * 0.93],
    ];
  }),
  thunder: [
    [0, 0.7, 1200, 'noise'],
    [0.05, 3, 260, 'noise'],
    [0.6, 4.5, 130, 'noise'],
    [1.4, 5, 80, 'noise'],
  ],
  doorbell: [...bell(0, 698, 2), ...bell(0.55, 554, 3)],
  telephone: [...times(9, 0.05), ...times(9, 0.05, 0.65)].flatMap((start, strike) =>
    bell(start, strike % 2 ? 1568 : 1245, 0.3),
  ),
};

/** In seconds. */
export const BAR = 3;

// Eight bars for a lute and a small bell: each a chord, from its bass upwards, and the tune's three notes over it.
const TUNE: [chord: number[], melody: number[]][] = [
  [
    [50, 57, 62, 65],
    [74, 77, 76],
  ],
  [
    [48, 55, 60, 64],
    [72, 76, 79],
  ],
  [
    [53, 57, 60, 65],
    [81, 79, 77],
  ],
  [
    [45, 57, 61, 64],
    [76, 73, 69],
  ],
  [
    [46, 53, 58, 62],
    [74, 77, 82],
  ],
  [
    [53, 57, 60, 65],
    [81, 77, 72],
  ],
  [
    [43, 55, 58, 62],
    [74, 79, 77],
  ],
  [
    [45, 52, 57, 61],
    [76, 76, 73],
  ],
];
const PICKING = [0, 1, 2, 3, 2, 1];
const hertz = (midi: number): number => 440 * 2 ** ((midi - 69) / 12);

/** Our walk-in music. The bell rests every other time round. */
export function barOfTune(bar: number): Note[] {
  const [chord = [], melody = []] = TUNE[bar % TUNE.length] ?? [];
  const lute = PICKING.map(
    (string, step): Note => [(step * BAR) / 6, step === 0 ? 4 : 2.4, hertz(chord[string] ?? 0), 'triangle'],
  );
  const hasBell = Math.floor(bar / TUNE.length) % 2 === 0;
  return [...lute, ...(hasBell ? melody : []).map((note, beat): Note => [(beat * BAR) / 3, 2.6, hertz(note)])];
}
