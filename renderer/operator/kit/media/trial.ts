import { levellingFor } from '../../../../shared/show/loudness';
import type { Media } from '../../../../shared/show/media';
import { sum } from '../../../../shared/util/lists';
import { unload } from '../../../components/media-element';
import { mediaUrl, ownUrl } from '../../../components/media-url';

/** In seconds before the end. */
const LAST_MOMENT = 0.25;
const RATE = 48_000;

/** Drawing it as a bitmap fails on broken or missing pixels, which loading it does not. */
export async function tryPicture(media: Media): Promise<void> {
  const response = await fetch(mediaUrl(media));
  (await createImageBitmap(await response.blob())).close();
}

/** Its start and its end, since the whole of an hour would take too long. */
export function tryPlaying(media: Media): Promise<void> {
  const element = document.createElement(media.kind === 'film' ? 'video' : 'audio');
  Object.assign(element, { preload: 'auto', src: mediaUrl(media) });
  return new Promise<void>((resolve, reject) => {
    element.onerror = reject;
    element.onseeked = () => resolve();
    element.onloadeddata = () => {
      // With no decoder for its picture, a film plays as a sound.
      if (!(element.duration > 0) || ('videoWidth' in element && element.videoWidth === 0)) reject();
      else if (!Number.isFinite(element.duration) || element.duration <= LAST_MOMENT) resolve();
      else element.currentTime = element.duration - LAST_MOMENT;
    };
  }).finally(() => unload(element));
}

const channelsOf = (sound: AudioBuffer): Float32Array[] =>
  Array.from({ length: sound.numberOfChannels }, (_, channel) => sound.getChannelData(channel));

/** Rejects if its sound cannot be decoded. */
export async function measureLevelling({ hash }: Media): Promise<number> {
  const excerpts = (await (await fetch(ownUrl(`/excerpts/${hash}`))).formData()).getAll('excerpt') as File[];
  const decoder = new OfflineAudioContext(2, 1, RATE);
  const buffers = await Promise.all(excerpts.map(async (one) => decoder.decodeAudioData(await one.arrayBuffer())));
  const context = new OfflineAudioContext(2, sum(buffers.map(({ length }) => length)), RATE);
  // ITU-R BS.1770's weighting. The second filter's Q is in decibels.
  const ear = new BiquadFilterNode(context, { type: 'highshelf', frequency: 1500, gain: 4 });
  ear.connect(new BiquadFilterNode(context, { type: 'highpass', frequency: 38, Q: -6 })).connect(context.destination);
  let at = 0;
  for (const buffer of buffers) {
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(ear);
    source.start(at);
    at += buffer.duration;
  }
  const peaks = buffers.flatMap(channelsOf).map((one) => one.reduce((peak, x) => Math.max(peak, Math.abs(x)), 0));
  return levellingFor(channelsOf(await context.startRendering()), RATE, Math.max(...peaks));
}
