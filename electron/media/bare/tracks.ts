import { BufferTarget, Conversion, type InputTrack, Output, type Target } from 'mediabunny';
import { typeOf } from '../file-types';
import { withBroughtTracks } from '../ogg-flac';
import { containerFor, type Tracks } from '../tracks';

const VORBIS_COMMENTS = '\x03vorbis';
const VORBIS_SETUP = '\x05vorbis';

/** The library would copy a track's own name, and Vorbis keeps its tags among its decoder's settings. */
async function withoutLabels(track: InputTrack): Promise<void> {
  track.getName = async () => null;
  if (!track.isAudioTrack()) return;
  const config = await track.getDecoderConfig();
  if (config?.codec !== 'vorbis') return;
  const description = Buffer.from(config.description as Uint8Array);
  const from = description.indexOf(VORBIS_COMMENTS) + VORBIS_COMMENTS.length;
  // No maker, no comments, and the bit that ends them.
  description.fill(0, from, description.lastIndexOf(VORBIS_SETUP))[from + 8] = 1;
  track.getDecoderConfig = async () => ({ ...config, description });
}

/**
 * Copies the picture and the sound, as they are, into a new container. Tags, dates, cover art and a camera's tracks of
 * its position stay behind. The same file always gives the same bytes.
 */
export async function writeBare({ input, video, audio }: Tracks, target: Target): Promise<void> {
  const format = await containerFor({ video, audio });
  if (!format) throw new Error('No container holds these tracks.');
  for (const track of [video, audio]) if (track) await withoutLabels(track);
  const conversion = await Conversion.init({
    input,
    output: new Output({ format, target }),
    video: (track) => ({ discard: track !== video }),
    audio: (track) => ({ discard: track !== audio }),
    copy: { mode: 'forced', shiftTolerance: Number.POSITIVE_INFINITY },
    tags: { creationTime: null },
    showWarnings: false,
  });
  if ([video, audio].some((track) => track && !conversion.utilizedTracks.includes(track)))
    throw new Error('A track cannot be copied.');
  await conversion.execute();
}

/** Release 0.2.0 stored sounds of up to 100 MB whole. Undefined if there is nothing to leave out of this one. */
export async function bareSoundAt(path: string): Promise<Buffer | undefined> {
  const { start } = await typeOf(path);
  return withBroughtTracks(path, start, async ({ input, video, audio }) => {
    const { raw = {}, ...tags } = await input.getMetadataTags();
    // Every FLAC file names the program that wrote it.
    const isTagged = Object.values(tags).some(Boolean) || Object.keys(raw).some((name) => name !== 'vendor');
    if (!isTagged && !video && start === 0) return undefined;
    const target = new BufferTarget();
    await writeBare({ input, audio, video: undefined }, target);
    return target.buffer ? Buffer.from(target.buffer) : undefined;
  });
}
