import { open, stat } from 'node:fs/promises';
import {
  ADTS,
  CustomSource,
  FLAC,
  FlacOutputFormat,
  Input,
  type InputAudioTrack,
  type InputTrack,
  type InputVideoTrack,
  Logging,
  LogLevel,
  MATROSKA,
  MkvOutputFormat,
  MovOutputFormat,
  MP3,
  MP4,
  MPEG_TS,
  Mp3OutputFormat,
  Mp4OutputFormat,
  OGG,
  type OutputFormat,
  QTFF,
  StreamTarget,
  type StreamTargetChunk,
  type Target,
  WAVE,
  WavOutputFormat,
  WEBM,
  WebMOutputFormat,
} from 'mediabunny';
import type { Codecs } from '../../shared/show/media-commands';
import { MEGABYTE } from '../../shared/util/limits';
import { FLUSH_EVERY } from '../storage/whole-file';
import { readAt } from './pieces';

// Its warnings are about users' files, and users are told in our own words.
Logging.level = LogLevel.Silent;

/** Not its playlists, which name other files. */
const CONTAINERS = [MP4, QTFF, MATROSKA, WEBM, WAVE, OGG, FLAC, MP3, ADTS, MPEG_TS];

/** What is kept of a sound or a film. */
export interface Tracks {
  input: Input;
  video: InputVideoTrack | undefined;
  audio: InputAudioTrack | undefined;
}

/** A phone may add a second sound, which only its own maker's players know. */
async function bestOf<Track extends InputTrack>(primary: Track | null, all: Track[]): Promise<Track | undefined> {
  for (const track of [...(primary ? [primary] : []), ...all]) if (await track.getCodec()) return track;
  return all[0];
}

/** Reads the container that begins at `start`, a little at a time. Rejects if there is none. */
export async function withTracks<Result>(
  path: string,
  start: number,
  use: (tracks: Tracks) => Promise<Result>,
): Promise<Result> {
  const source = new CustomSource({
    getSize: async () => (await stat(path)).size - start,
    read: (from, to) => readAt(path, start + from, to - from),
    prefetchProfile: 'fileSystem',
    // A read ahead that fails is tried again when it is needed.
    handleUnhandledError: () => {},
  });
  const input = new Input({ source, formats: CONTAINERS });
  try {
    const video = await bestOf(await input.getPrimaryVideoTrack(), await input.getVideoTracks());
    const audio = await bestOf(await input.getPrimaryAudioTrack(), await input.getAudioTracks());
    return await use({ input, video, audio });
  } finally {
    input.dispose();
  }
}

/** The plainest that holds these tracks. Never Ogg, which is given a random number, and so a new hash each time. */
export async function containerFor({ video, audio }: Omit<Tracks, 'input'>): Promise<OutputFormat | undefined> {
  const codecs = await Promise.all([video, audio].flatMap((track) => track?.getCodec() ?? []));
  const isPcm = codecs.some((codec) => /^(pcm|[ua]law)/.test(codec ?? ''));
  return [
    ...(video ? [] : [new Mp3OutputFormat(), new WavOutputFormat(), new FlacOutputFormat()]),
    new WebMOutputFormat(),
    ...(isPcm ? [] : [new Mp4OutputFormat()]),
    new MovOutputFormat(),
    new MkvOutputFormat(),
  ].find((format) => codecs.every((codec) => codec && format.getSupportedCodecs().includes(codec)));
}

/** The library's own file is not flushed as it grows, and loses the rest of a short write. */
export async function writing<Result>(path: string, write: (target: Target) => Promise<Result>): Promise<Result> {
  const handle = await open(path, 'wx');
  let written = 0;
  const file = new WritableStream<StreamTargetChunk>({
    async write({ data, position }) {
      for (let at = 0; at < data.length; )
        at += (await handle.write(data, at, data.length - at, position + at)).bytesWritten;
      written += data.length;
      if (written % FLUSH_EVERY < data.length) await handle.datasync();
    },
  });
  return write(new StreamTarget(file, { chunked: true, chunkSize: MEGABYTE })).finally(() => handle.close());
}

/** By the library's name for it, or else the container's. */
export const codecOf = async (track: InputTrack): Promise<string> =>
  (await track.getCodec()) ?? String(await track.getInternalCodecId());

/** Empty for a file that has no tracks. */
export const codecsAt = (path: string): Promise<Codecs> =>
  withTracks(path, 0, async ({ video, audio }) => ({
    ...(video && { picture: await codecOf(video) }),
    ...(audio && { sound: await codecOf(audio) }),
  })).catch(() => ({}));
