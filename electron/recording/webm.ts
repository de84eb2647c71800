import { rm } from 'node:fs/promises';
import {
  EncodedAudioPacketSource,
  type EncodedPacket,
  EncodedPacketSink,
  EncodedVideoPacketSource,
  Output,
  WebMOutputFormat,
} from 'mediabunny';
import { type Duration, SECOND } from '../../shared/util/time';
import { type Tracks, withTracks, writing } from '../media/tracks';

interface Lane {
  packets: AsyncGenerator<EncodedPacket>;
  add(packet: EncodedPacket): Promise<void>;
}

interface Sources {
  sound: EncodedAudioPacketSource | undefined;
  picture: EncodedVideoPacketSource | undefined;
}

interface Options {
  /** Nothing is kept from this far into each file. */
  cutAt?: Duration;
  onProgress?(done: Duration): void;
}

async function lanesOf({ audio, video }: Tracks, { sound, picture }: Sources): Promise<Lane[]> {
  const lanes: Lane[] = [];
  const [forSound, forPicture] = [await audio?.getDecoderConfig(), await video?.getDecoderConfig()];
  if (audio && sound && forSound)
    lanes.push({
      packets: new EncodedPacketSink(audio).packets(),
      add: (packet) => sound.add(packet, { decoderConfig: forSound }),
    });
  if (video && picture && forPicture)
    lanes.push({
      packets: new EncodedPacketSink(video).packets(),
      add: (packet) => picture.add(packet, { decoderConfig: forPicture }),
    });
  return lanes;
}

/** In order of time, since the writer holds one track's packets in memory until the other has caught up. */
async function* interleaved(lanes: Lane[]): AsyncGenerator<[Lane, EncodedPacket]> {
  const heads = new Map<Lane, EncodedPacket>();
  async function advance(lane: Lane): Promise<void> {
    const { done, value } = await lane.packets.next();
    if (done) heads.delete(lane);
    else heads.set(lane, value);
  }
  try {
    for (const lane of lanes) await advance(lane);
    while (heads.size > 0) {
      const first = [...heads].reduce((one, other) => (other[1].timestamp < one[1].timestamp ? other : one));
      yield first;
      await advance(first[0]);
    }
  } finally {
    for (const { packets } of lanes) await packets.return(undefined);
  }
}

async function sourcesFor(paths: readonly string[], output: Output): Promise<Sources> {
  const sources: Sources = { sound: undefined, picture: undefined };
  for (const path of paths) {
    const [sound, picture] = await withTracks(path, 0, ({ audio, video }) =>
      Promise.all([audio?.getCodec(), video?.getCodec()]),
    );
    if (sound) sources.sound ??= new EncodedAudioPacketSource(sound);
    if (picture) sources.picture ??= new EncodedVideoPacketSource(picture);
  }
  if (sources.picture) output.addVideoTrack(sources.picture);
  if (sources.sound) output.addAudioTrack(sources.sound);
  return sources;
}

/** In seconds. It keeps the last frame of one file, which states no length, clear of the first of the next. */
const SHORTEST_PACKET = 0.02;
/** The show's own work gets a turn this often. */
const PACKETS_AT_A_TIME = 100;

/**
 * Copies recordings, end to end and without encoding them again, into one new file with a length and an index. A torn
 * end is left out. Resolves with its length, and leaves no file if it fails.
 */
export async function joinFiles(paths: readonly string[], to: string, options: Options = {}): Promise<Duration> {
  const { cutAt = Infinity, onProgress } = options;
  let [end, count] = [0, 0];
  try {
    await writing(to, async (target) => {
      const output = new Output({ format: new WebMOutputFormat(), target });
      const sources = await sourcesFor(paths, output);
      await output.start();
      for (const path of paths) {
        const start = end;
        await withTracks(path, 0, async (tracks) => {
          for await (const [lane, packet] of interleaved(await lanesOf(tracks, sources))) {
            if (packet.timestamp * SECOND >= cutAt) break;
            const timestamp = start + Math.max(0, packet.timestamp);
            await lane.add(packet.clone({ timestamp }));
            end = Math.max(end, timestamp + SHORTEST_PACKET);
            if (++count % PACKETS_AT_A_TIME > 0) continue;
            onProgress?.(end * SECOND);
            await new Promise(setImmediate);
          }
        });
      }
      await output.finalize();
    });
  } catch (error) {
    await rm(to, { force: true });
    throw error;
  }
  return Math.round(end * SECOND);
}
