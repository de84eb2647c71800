import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../scratch';
import { wav } from './media';

export const FRAMES_A_SECOND = 10;
export const PITCH = 440;
const [WIDTH, HEIGHT, BITS] = [96, 48, 12];

/** Each frame bears its own number, as twelve black or white stripes. */
function countingFilm(seconds) {
  const frames = Array.from({ length: seconds * FRAMES_A_SECOND }, (_, count) => {
    const row = Buffer.from(Array.from({ length: WIDTH }, (_, x) => ((count >> ((x * BITS) / WIDTH)) & 1 ? 235 : 16)));
    return [Buffer.from('FRAME\n'), Buffer.alloc(WIDTH * HEIGHT, row), Buffer.alloc((WIDTH * HEIGHT) / 2, 128)];
  });
  return Buffer.concat([
    Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F${FRAMES_A_SECOND}:1 Ip C420jpeg\n`),
    ...frames.flat(),
  ]);
}

/** Chromium's switches for a camera that counts, from 0 each time that it is opened, and a microphone that hums. */
export function countingDevices() {
  const [film, sound] = ['count.y4m', 'hum.wav'].map((name) => join(scratchFolder(), name));
  writeFileSync(film, countingFilm(300));
  writeFileSync(sound, wav({ pitch: PITCH, seconds: 10, rate: 48_000 }));
  return [
    '--use-fake-device-for-media-stream',
    `--use-file-for-fake-video-capture=${film}`,
    `--use-file-for-fake-audio-capture=${sound}`,
    // The sound service reads the file, and its sandbox would not let it.
    '--disable-features=AudioServiceSandbox,AudioServiceOutOfProcess',
  ];
}

/** Runs in the page. `lens` looks through whichever camera the page opens, and reads a frame's number. */
export function fitLens() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 96, height: 48 });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  const live = Object.assign(document.createElement('video'), { muted: true });
  function countOn(video) {
    context.drawImage(video, 0, 0, 96, 48);
    const { data } = context.getImageData(0, 24, 96, 1);
    return Array.from({ length: 12 }, (_, bit) => (data[(bit * 8 + 4) * 4] > 128 ? 2 ** bit : 0)).reduce(
      (a, b) => a + b,
    );
  }
  const lens = {
    tracks: [],
    /** Null while no camera is open. */
    count: () => (live.srcObject?.active && live.readyState >= 2 ? countOn(live) : null),
    /** The numbers at these seconds of a file. Below zero is from its end. */
    async read(url, times) {
      const video = Object.assign(document.createElement('video'), { muted: true, src: url });
      const next = (event) => new Promise((done, fail) => Object.assign(video, { [event]: done, onerror: fail }));
      // A frame can be drawn only some time after the event that announces it.
      const frame = () => new Promise((done) => video.requestVideoFrameCallback(done));
      await Promise.all([next('onloadeddata'), frame()]);
      const counts = [];
      for (const time of times) {
        video.currentTime = time < 0 ? video.duration + time : time;
        await Promise.all([next('onseeked'), frame()]);
        counts.push(countOn(video));
      }
      return { seconds: video.duration, counts };
    },
  };
  const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  navigator.mediaDevices.getUserMedia = async (wanted) => {
    const stream = await ask(wanted);
    lens.tracks.push(...stream.getTracks());
    if (wanted.video)
      Object.assign(live, { srcObject: stream })
        .play()
        .catch(() => {});
    return stream;
  };
  addEventListener('keydown', () => Object.assign(lens, { atKey: lens.count() }), true);
  window.lens = lens;
}
