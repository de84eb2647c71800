import { join } from 'node:path';
import { Readable } from 'node:stream';
import type { PackedFile } from '../../shared/archive/answers';
import type { ShareFile } from '../../shared/archive/share';
import { SHARE_EXTENSION, sizeProblem } from '../../shared/archive/share-file';
import { advise } from '../../shared/engine/ruling';
import type { Answer } from '../../shared/protocol/messages';
import type { Media } from '../../shared/show/media';
import { asFileName } from '../../shared/util/text';
import { type Instant, isoDayOf } from '../../shared/util/time';
import { t } from '../../shared/words/words';
import type { CarriedFile } from '../recording/paths';
import { refusal } from '../stage/handlers';
import type { Parts, Storing } from '../stage/parts';
import { type AutomaticBackups, BACKUP_FOLDER } from './backups';
import { byHealth } from './carried-media';
import { packEverything, sharedFormats, warningAbout } from './pack';
import { readShare } from './share-source';
import { shareText } from './share-text';
import { unpack } from './unpack';

type StageParts = Parts<Storing | 'clock'>;

const MOST_PROBLEMS_TOLD = 3;

interface Packed {
  result: PackedFile;
  /** The names of the pictures and sounds that it cannot carry. */
  lost: string[];
  isZip: boolean;
}

export const backupTitle = (time: Instant): string =>
  t('Make Haste backup {day}|a file’s name', { day: isoDayOf(time) });

export function answerWith(result: PackedFile, warnings: (string | null)[]): Answer & { result: PackedFile } {
  const text = warnings.filter(Boolean).join(' ');
  return text ? { result, ruling: advise(text) } : { result };
}

async function withItsMedia(
  { media, store }: StageParts,
  title: string,
  text: string,
  used: Media[],
  recordings: CarriedFile[] = [],
): Promise<Packed> {
  const name = `${asFileName(title)}${SHARE_EXTENSION}`;
  const result: PackedFile = { name, text };
  const { whole, lost } = await byHealth(media, used);
  const isZip = whole.length + recordings.length > 0;
  if (isZip) {
    const { zipOf } = await import('./zip');
    result.zip = media.downloads.add({ name, content: () => zipOf(text, whole, media, recordings) });
  } else if (store.writer.failure) {
    // The desktop's downloads pass through a temporary file, for which there may be no room.
    result.zip = media.downloads.add({ name, content: () => Readable.from([Buffer.from(text)]) });
  }
  return { result, lost: lost.map((one) => one.name), isZip };
}

export const fileOf = (
  stage: StageParts,
  title: string,
  share: ShareFile,
  recordings?: CarriedFile[],
): Promise<Packed> => withItsMedia(stage, title, shareText(share), share.media ?? [], recordings);

function backupAnswer(
  { result, lost, isZip }: Packed,
  warnings: () => (string | null)[],
): Answer & { result: PackedFile } {
  const bytes = Buffer.byteLength(result.text);
  const tooLarge = (reader: 'page' | 'disk'): string | null => sizeProblem(t('The backup'), bytes, reader);
  const text = (): string =>
    [...warnings(), warningAbout(lost), tooLarge('disk') ?? (isZip ? null : tooLarge('page'))]
      .filter(Boolean)
      .join(' ');
  return text() ? { result, ruling: advise(text) } : { result };
}

/** A backup of everything as it stands, whether or not the disk has taken it. */
export async function packBackup(stage: StageParts, hasRecordings = false): Promise<Answer & { result: PackedFile }> {
  const { share } = await packEverything(stage);
  const recordings = hasRecordings ? await (await import('../recording/carried')).recordingFiles(stage) : [];
  return backupAnswer(await fileOf(stage, backupTitle(stage.clock.wall()), share, recordings), () => [
    warningAbout(share.leftOut ?? []),
  ]);
}

/** An automatic backup with its pictures and sounds. Its text is kept as it is, so any damage is still named later. */
export async function packCopy(stage: StageParts, backups: AutomaticBackups, name: string): Promise<Answer> {
  const backup = backups.list().find((one) => one.name === name);
  if (!backup) return refusal(() => t('That automatic backup is no longer there.'));
  const source = await readShare(name, join(stage.store.disk.root, BACKUP_FOLDER, name));
  if (typeof source === 'string') return refusal(source);
  const file = await unpack(source.text, sharedFormats(stage));
  if (typeof file === 'string')
    return refusal(() =>
      t('{file} {problem} No copy was made.|the problem ends the first sentence, as in: is damaged.', {
        file: name,
        problem: file,
      }),
    );
  const packed = await withItsMedia(stage, backupTitle(backup.madeAt), source.text, file.media);
  const problems = file.problems.slice(0, MOST_PROBLEMS_TOLD);
  return backupAnswer(packed, () => (problems.length > 0 ? [t('That backup is not whole.'), ...problems] : []));
}
