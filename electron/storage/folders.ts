import { messageOf } from '../../shared/util/text';
import { t } from '../../shared/words/words';
import type { Disk } from './disk';
import type { Store } from './store';

/** Leaves out hidden files, such as macOS's `._` ones. A folder that cannot be read is named, and seems empty. */
export function listFolder({ disk, alert }: Store, folder: string): string[] {
  try {
    return disk.list(folder).filter((name) => !name.startsWith('.'));
  } catch (error) {
    alert(() =>
      t('The folder {folder} cannot be read, so what it holds is missing for now ({problem}).', {
        folder,
        problem: messageOf(error),
      }),
    );
    return [];
  }
}

export const contentOf = (disk: Disk, path: string): Buffer | null => (disk.has(path) ? disk.read(path) : null);

/** The first of `stem`, `stem-2`, `stem-3`… that is free. */
export function freeName(stem: string, isFree: (name: string) => boolean, attempt = 1): string {
  const name = attempt > 1 ? `${stem}-${attempt}` : stem;
  return isFree(name) ? name : freeName(stem, isFree, attempt + 1);
}
