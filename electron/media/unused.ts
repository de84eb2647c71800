import { join } from 'node:path';
import type { MediaUse } from '../../shared/archive/answers';
import type { Answer } from '../../shared/protocol/messages';
import { describeMedia } from '../../shared/show/media-files';
import { sum } from '../../shared/util/lists';
import { t } from '../../shared/words/words';
import { BACKUP_FOLDER } from '../archive/backups';
import { advice, refusal } from '../stage/handlers';
import type { Parts } from '../stage/parts';
import { causeOf } from '../storage/errors';
import { LIVE_FOLDER } from '../storage/run-files';
import { piecesOf } from './pieces';

type StageParts = Parts<'deleted' | 'media' | 'navigation' | 'records' | 'store'>;

const MENTION = /"hash":\s*"([0-9a-f]{64})"/g;
const LONGEST_MENTION = 100;

/** The files are searched as text, so that one which is damaged, or from a newer version, still keeps its media. */
async function notMentionedIn(root: string, paths: readonly string[], hashes: readonly string[]): Promise<string[]> {
  const left = new Set(hashes);
  for (const path of paths) {
    if (left.size === 0) break;
    let text = '';
    for await (const piece of piecesOf(join(root, path))) {
      text = text.slice(-LONGEST_MENTION) + piece.toString('latin1');
      for (const [, hash = ''] of text.matchAll(MENTION)) left.delete(hash);
    }
  }
  return [...left];
}

/** Every document, record and journal, deleted or not. */
function filesThatKeepMedia({ store, records, deleted }: StageParts, filesIn: (folder: string) => string[]): string[] {
  const ofRuns = [records, deleted].flatMap((runs) => runs.ids().flatMap((id) => Object.values(runs.pathsOf(id))));
  return [...filesIn('library').flatMap(filesIn), ...filesIn(LIVE_FOLDER), ...ofRuns].filter(store.disk.has);
}

/** What each stored picture and sound is kept for. Rejects if that cannot be known for sure. */
async function survey(stage: StageParts): Promise<{ use: MediaUse; unused: string[] }> {
  const { media, store } = stage;
  const { disk, writer } = store;
  const filesIn = (folder: string): string[] =>
    disk.list(folder).flatMap((name) => (name.startsWith('.') ? [] : `${folder}/${name}`));
  const stored = await media.hashes();
  await writer.settled();
  if (stored.length > 0 && writer.failure)
    throw new Error(
      t('your latest changes are not saved, since {cause}|a cause, after a colon', { cause: writer.failure }),
    );
  const spare = await notMentionedIn(disk.root, stored.length > 0 ? filesThatKeepMedia(stage, filesIn) : [], stored);
  const unused = await notMentionedIn(disk.root, spare.length > 0 ? filesIn(BACKUP_FOLDER) : [], spare);
  const amountOf = async (hashes: string[]): Promise<MediaUse['all']> => ({
    count: hashes.length,
    bytes: sum(await Promise.all(hashes.map(async (hash) => (await media.sizeOf(hash)) ?? 0))),
  });
  const use = {
    all: await amountOf(stored),
    unused: await amountOf(unused),
    onlyInBackups: await amountOf(spare.filter((hash) => !unused.includes(hash))),
  };
  return { use, unused };
}

export const mediaUse = (stage: StageParts): Promise<Answer> =>
  survey(stage).then(
    ({ use }) => ({ result: use }),
    (error: unknown) =>
      refusal(() => t('It is not known which pictures and sounds are in use: {cause}.', { cause: causeOf(error) })),
  );

export async function clearUnused(stage: StageParts): Promise<Answer> {
  try {
    const { use, unused } = await survey(stage);
    for (const hash of unused) await stage.media.remove(hash);
    return advice(() =>
      unused.length > 0
        ? t('Cleared {files}.|files is “3 pictures or sounds (2 MB)”', { files: describeMedia(use.unused) })
        : t('Nothing is unused.'),
    );
  } catch (error) {
    return refusal(() => t('The unused pictures and sounds were not all cleared: {cause}.', { cause: causeOf(error) }));
  } finally {
    stage.navigation.noteArchiveChange();
  }
}
