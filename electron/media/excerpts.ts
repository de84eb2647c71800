import { BufferTarget, EncodedAudioPacketSource, EncodedPacketSink, type InputAudioTrack, Output } from 'mediabunny';
import { MEGABYTE } from '../../shared/util/limits';
import { containerFor, withTracks } from './tracks';

const MOST_EXCERPTS = 12;
const MOST_SECONDS = 10;
const MOST_BYTES = MEGABYTE;

async function excerptOf(audio: InputAudioTrack, from: number, seconds: number): Promise<Blob> {
  const [codec, decoderConfig] = [await audio.getCodec(), await audio.getDecoderConfig()];
  const format = await containerFor({ audio, video: undefined });
  if (!codec || !decoderConfig || !format) throw new Error('Its sound cannot be copied.');
  const output = new Output({ format, target: new BufferTarget() });
  const source = new EncodedAudioPacketSource(codec);
  output.addAudioTrack(source);
  await output.start();
  const sink = new EncodedPacketSink(audio);
  let [timestamp, bytes] = [0, 0];
  for await (const packet of sink.packets((await sink.getPacket(from)) ?? undefined)) {
    await source.add(packet.clone({ timestamp }), { decoderConfig });
    timestamp += packet.duration;
    bytes += packet.byteLength;
    if (timestamp >= seconds || bytes >= MOST_BYTES) break;
  }
  await output.finalize();
  return new Blob([output.target.buffer ?? '']);
}

/**
 * Up to two minutes of a file's sound, from all through it, for a page to measure. An hour would not fit in memory.
 * Each is a file of its own, since an MP3 cracks where it is joined.
 */
export const excerptsOf = (path: string): Promise<Blob[]> =>
  withTracks(path, 0, async ({ audio }) => {
    if (!audio) return [];
    const length = await audio.computeDuration();
    const count = Math.min(MOST_EXCERPTS, Math.ceil(length / MOST_SECONDS));
    const excerpts: Blob[] = [];
    for (let place = 0; place < count; place++)
      excerpts.push(await excerptOf(audio, (place * length) / count, Math.min(MOST_SECONDS, length / count)));
    return excerpts;
  });
