import { type AudioData, decoder } from '@audio/decode-aiff';
import { AudioSample, AudioSampleSource, Output, type Target, WavOutputFormat } from 'mediabunny';

function framesIn(header: Buffer): number {
  const at = header.indexOf('COMM');
  return at < 0 ? Number.POSITIVE_INFINITY : header.readUInt32BE(at + 10);
}

/** Chromium plays no AIFF. */
export async function writeAsWav(aiff: AsyncIterable<Buffer>, target: Target): Promise<void> {
  const output = new Output({ format: new WavOutputFormat(), target });
  const source = new AudioSampleSource({ codec: 'pcm-s16' });
  output.addAudioTrack(source);
  await output.start();
  let timestamp = 0;

  async function add({ channelData, sampleRate }: AudioData): Promise<void> {
    const length = channelData[0]?.length;
    if (!length) return;
    const numberOfChannels = channelData.length;
    const data = new Float32Array(length * numberOfChannels);
    for (const [place, channel] of channelData.entries()) data.set(channel, place * length);
    const sample = new AudioSample({ data, format: 'f32-planar', numberOfChannels, sampleRate, timestamp });
    timestamp += sample.duration;
    await source.add(sample).finally(() => sample.close());
  }

  const reader = decoder();
  let left: number | undefined;
  for await (const piece of aiff) {
    left ??= framesIn(piece);
    // The library would go on, and play the tags that follow the sound.
    const { channelData, sampleRate } = reader.decode(piece);
    const wanted = channelData.map((channel) => channel.subarray(0, left));
    left -= wanted[0]?.length ?? 0;
    await add({ channelData: wanted, sampleRate });
  }
  await add(reader.flush());
  await output.finalize();
}
