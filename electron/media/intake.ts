import { stat, writeFile } from 'node:fs/promises';
import { OGG, UnsupportedInputFormatError } from 'mediabunny';
import type { Media } from '../../shared/show/media';
import { damaged, mediaSizeProblem, type Slot } from '../../shared/show/media-files';
import { notTaken, unplayable, wrongKind } from '../../shared/show/refusals';
import { messageOf } from '../../shared/util/text';
import { t } from '../../shared/words/words';
import { unlessSystemError } from '../storage/errors';
import { writeAsWav } from './aiff';
import { barePictureAt, isStoredPicture } from './bare';
import { writeBare } from './bare/tracks';
import { type FileType, typeOf } from './file-types';
import { storingProblem } from './inspect';
import { withBroughtTracks } from './ogg-flac';
import { piecesOf, readAt } from './pieces';
import { codecOf, type Tracks, withTracks, writing } from './tracks';

export type Facts = Pick<Media, 'kind' | 'seconds' | 'isSilent'>;

/** A string says why not, after the file's name. */
type Taken = Facts | string;

/** A file that has less than this share of what it claims is cut short. Writers miscount by a frame or a tag. */
const LEAST_SHARE = 0.95;
/** In seconds. */
const SLACK = 0.1;
/** A recorder that cannot go back to its header puts at least this in it. */
const UNKNOWN_LENGTH = 0x7fff0000;

/** The libraries take a WAV's or an AIFF's length from the file's size, whatever its header says. */
async function isShorterThanItsHeader(path: string, start: number, size: number): Promise<boolean> {
  const head = await readAt(path, start, 8);
  const mark = head.toString('latin1', 0, 4);
  const length = mark === 'RIFF' ? head.readUInt32LE(4) : mark === 'FORM' ? head.readUInt32BE(4) : 0;
  return length < UNKNOWN_LENGTH && size < length * LEAST_SHARE;
}

async function takeTracks(found: Tracks, slot: Slot, bare: string): Promise<Taken> {
  // The library passes over the tracks of an Ogg file that it does not know.
  const isOgg = (await found.input.getFormat()) === OGG;
  if (!found.video && !found.audio) return isOgg ? unplayable('sound', 'sound', '') : damaged();
  const kind = found.video ? 'film' : 'sound';
  if (slot === 'picture' || (slot === 'pictureOrFilm' && !found.video)) return wrongKind(kind, slot);
  if (slot === 'sound' && !found.audio) return t('is a film with no sound.|follows the file’s name');
  // Where a sound is wanted, a film gives its own.
  const { input, video, audio } = slot === 'sound' ? { ...found, video: undefined } : found;
  if (video && !(await video.getCodec())) return unplayable('picture', 'film', await codecOf(video));
  if (audio && !(await audio.getCodec())) return unplayable('sound', kind, await codecOf(audio));
  const kept = [video, audio].flatMap((track) => track ?? []);
  const claimed = ((await input.getDurationFromMetadata(kept)) ?? 0) - Math.max(0, await input.getFirstTimestamp(kept));
  await writing(bare, (target) => writeBare({ input, video, audio }, target));
  const seconds = await withTracks(bare, 0, (copy) => copy.input.computeDuration());
  if (seconds <= 0 || seconds + SLACK < claimed * LEAST_SHARE) return damaged();
  return video
    ? { kind: 'film', seconds: Number(seconds.toFixed(3)), ...(!audio && { isSilent: true }) }
    : { kind: 'sound' };
}

async function takePicture(path: string, { mime, title }: FileType, slot: Slot, bare: string): Promise<Taken> {
  if (slot === 'sound') return wrongKind('picture', slot);
  if (!isStoredPicture(mime)) return unplayable('picture', 'picture', title);
  const problem = await storingProblem(path, 'picture');
  if (problem) return problem;
  await writeFile(bare, (await barePictureAt(path)) ?? '');
  return { kind: 'picture' };
}

async function take(path: string, type: FileType, slot: Slot, bare: string): Promise<Taken> {
  const { size } = await stat(path);
  if (size === 0) return t('is empty.|follows the file’s name');
  if (type.mime.startsWith('image/')) return takePicture(path, type, slot, bare);
  const tooLarge = mediaSizeProblem(size);
  if (tooLarge) return tooLarge;
  if (type.mime && (await isShorterThanItsHeader(path, type.start, size))) return damaged();
  if (type.mime !== 'audio/aiff')
    return withBroughtTracks(path, type.start, (tracks) => takeTracks(tracks, slot, bare));
  if (slot !== 'sound') return wrongKind('sound', slot);
  await writing(bare, (target) => writeAsWav(piecesOf(path, type.start), target));
  return { kind: 'sound' };
}

/** Writes to `bare` all that is kept of a file that a user has brought. Rejects only if a disk fails. */
export async function takeIn(path: string, slot: Slot, bare: string): Promise<Taken> {
  const type = await typeOf(path);
  return take(path, type, slot, bare).catch((error: unknown) => {
    unlessSystemError(error);
    // The library has no class of error for a WAV's codec.
    if (/^Unsupported/.test(messageOf(error)) && type.mime === 'audio/wav') return unplayable('sound', 'sound', '');
    if (!(error instanceof UnsupportedInputFormatError) || type.title === 'MP3') return damaged();
    if (type.mime.startsWith('audio/')) return unplayable('sound', 'sound', type.title);
    if (type.mime.startsWith('video/')) return unplayable('picture', 'film', type.title);
    return notTaken(slot, type.title);
  });
}
