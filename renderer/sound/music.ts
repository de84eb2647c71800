import type { Media } from '../../shared/show/media';
import { type Stream, stream } from './files';
import { BAR, barOfTune } from './notes';
import { playNotes } from './synth';

/** Plays through the list and round again. It stops once every file in a row has failed. */
function playList(tracks: readonly Media[], output: AudioNode): Stream {
  let current: Stream | undefined;
  let isPaused = false;
  function start(place: number, failures: number): void {
    current?.close();
    const track = tracks[place % tracks.length];
    if (!track || failures >= tracks.length) return;
    current = stream(track, output, (hasFailed) => start(place + 1, hasFailed ? failures + 1 : 0));
    if (isPaused) current.setPaused(true);
  }
  start(0, 0);
  return {
    setPaused(wanted) {
      isPaused = wanted;
      current?.setPaused(wanted);
    },
    close: () => current?.close(),
  };
}

/** Quiet enough for an arriving audience to talk over. */
const TUNE_LEVEL = 0.6;

/** Our own tune, written out a bar ahead. */
function playTune(output: AudioNode): Stream {
  const { context } = output;
  let bar = 0;
  let playing: { level: GainNode; timer: ReturnType<typeof setInterval> } | null = null;
  function start(): void {
    const level = new GainNode(context, { gain: TUNE_LEVEL });
    level.connect(output);
    let due = context.currentTime;
    const writeAhead = (): void => {
      for (due = Math.max(due, context.currentTime); due < context.currentTime + BAR; due += BAR)
        playNotes(barOfTune(bar++), level, due);
    };
    writeAhead();
    playing = { level, timer: setInterval(writeAhead, 500) };
  }
  function close(): void {
    playing?.level.disconnect();
    clearInterval(playing?.timer);
    playing = null;
  }
  start();
  return {
    setPaused(isPaused) {
      if (isPaused) close();
      else if (!playing) start();
    },
    close,
  };
}

export const playMusic = (tracks: readonly Media[], output: AudioNode): Stream =>
  tracks.length > 0 ? playList(tracks, output) : playTune(output);
