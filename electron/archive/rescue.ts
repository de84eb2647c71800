import { existsSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { SHARE_EXTENSION } from '../../shared/archive/share-file';
import { advise } from '../../shared/engine/ruling';
import type { Answer } from '../../shared/protocol/messages';
import { isoDayOf } from '../../shared/util/time';
import { inLanguage, t } from '../../shared/words/words';
import { refusal } from '../stage/handlers';
import type { Parts, Storing } from '../stage/parts';
import { notSaved } from '../storage/errors';
import { freeName } from '../storage/folders';
import { replaceFile } from '../storage/whole-file';
import { packBackup } from './packed-files';

type StageParts = Parts<Storing | 'clock'>;

/** A backup has private notes, and others can look in the temporary folder. */
const OWNER_ONLY = 0o600;

interface Written extends Required<Pick<Answer, 'ruling'>> {
  /** It was saved, and left nothing out. */
  isWhole: boolean;
}

/** Writes a backup straight to `path`, so that it needs no room on the disk that has failed. */
export async function writeBackup(
  stage: StageParts,
  path: string,
  { shownAs = basename(path), mode }: { shownAs?: string; mode?: number } = {},
): Promise<Written> {
  try {
    const { result, ruling } = await packBackup(stage);
    const zip = result.zip === undefined ? undefined : stage.media.downloads.get(result.zip);
    await replaceFile(path, zip?.content() ?? result.text, mode);
    return {
      ruling: advise(() => `${t('Saved as {file}.', { file: shownAs })} ${ruling?.reason ?? ''}`.trim()),
      isWhole: !ruling,
    };
  } catch (error) {
    return { ...refusal(() => notSaved(shownAs, error)), isWhole: false };
  }
}

/** For a logout or Ctrl+C, when nobody can be asked where unsaved work should go. */
export async function rescueUnsaved(stage: StageParts): Promise<void> {
  const failure = inLanguage('en', () => stage.store.writer.failure);
  if (!failure) return;
  // Not translated: it is the command's output.
  console.error(`Not everything is in the data folder: ${failure}. Making a backup that has it all.`);
  for (const folder of [homedir(), tmpdir()]) {
    // Not translated: the manual gives this name.
    const stem = join(folder, `Make Haste unsaved work ${isoDayOf(stage.clock.wall())}`);
    const path = freeName(stem, (name) => !existsSync(name + SHARE_EXTENSION)) + SHARE_EXTENSION;
    const { ruling } = await writeBackup(stage, path, { shownAs: path, mode: OWNER_ONLY });
    console.error(inLanguage('en', () => ruling.reason));
    if (ruling.kind === 'advice') return;
  }
}
