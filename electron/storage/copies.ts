import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { messageOf } from '../../shared/util/text';
import { t } from '../../shared/words/words';
import type { Disk } from './disk';
import { contentOf, freeName } from './folders';
import type { Store } from './store';

/** OneDrive adds the computer's name, which leaves a name that could be one of ours. */
const COMPUTER_NAME = /(?<!^)-[A-Z][\w-]*(?=\.jsonl?$)/;

/** `path`, or a numbered name beside it if a different file is there. */
export function placeFor(disk: Disk, path: string, bytes: Buffer): string {
  const { dir, name, ext } = posix.parse(path);
  return freeName(`${dir}/${name}`, (stem) => contentOf(disk, stem + ext)?.equals(bytes) ?? true) + ext;
}

/** Keeps the file at `from` in or near `to`, now or once the disk allows. Returns where. */
export function keepCopy({ disk, writer, alert }: Store, from: string, to: string, bytes: Buffer): string {
  const copy = placeFor(disk, to, bytes);
  try {
    disk.copy(from, copy);
  } catch (error) {
    writer.schedule(copy, () => disk.replace(copy, bytes));
    alert(() => t('A copy of {file} could not be made yet: {cause}', { file: from, cause: messageOf(error) }));
  }
  return copy;
}

/** Names each file that a sync service or a person has copied. A marker stops it being named at every start. */
export function nameCopies({ disk, writer, alert }: Store, folder: string, names: string[], ours: RegExp): void {
  for (const name of names.filter((one) => /\.json/.test(one) && !/\.(draft|part|tmp|tmp-\w+)$/.test(one))) {
    const hasOriginal = COMPUTER_NAME.test(name) && names.includes(name.replace(COMPUTER_NAME, ''));
    if (ours.test(name) && !hasOriginal) continue;
    const marker = `copies/.named/${createHash('sha1').update(`${folder}/${name}`).digest('hex')}`;
    if (disk.has(marker)) continue;
    alert(() =>
      t('{file} looks like a copy, perhaps from a synced folder. It has been left as it is.', {
        file: `${folder}/${name}`,
      }),
    );
    writer.schedule(marker, () => disk.replace(marker, ''));
  }
}
