import { posix } from 'node:path';
import { type Opened, seal, unsealText } from '../../shared/documents/format';
import { type JournalHeader, journalFormat } from '../../shared/documents/journal';
import { type RunRecord, recordFormat } from '../../shared/documents/record';
import type { Instant } from '../../shared/util/time';
import { t } from '../../shared/words/words';
import { keepCopy, placeFor } from './copies';
import type { Disk } from './disk';
import { contentOf, freeName } from './folders';
import type { Store } from './store';

/** The run that is on has a folder to itself, so that starting up never reads the archive. */
export const LIVE_FOLDER = 'live';
export const livePath = (id: string): string => `${LIVE_FOLDER}/${id}.jsonl`;
export const archivedPath = (id: string): string => `journals/${id}.jsonl`;
export const recordPath = (id: string): string => `records/${id}.json`;
export const recordText = (record: RunRecord): string => `${JSON.stringify(seal(recordFormat, record), null, 2)}\n`;
/** A run goes by the name of its file, so a copy can never be mistaken for its original. */
export const idOf = (path: string): string => posix.basename(path, '.jsonl');

/** For the name of a file that sorts by when it was made. */
export const nameForTime = (time: Instant): string => new Date(time).toISOString().slice(0, 19).replaceAll(':', '');

const journalPaths = (id: string): string[] => [livePath(id), archivedPath(id), `deleted/${archivedPath(id)}`];

export const headerIn = (journal: string): Opened<JournalHeader> =>
  unsealText(journalFormat, journal.split('\n', 1)[0] ?? '');

/** The id that the run was begun with; or the file's name, if its first line cannot be read. */
function firstIdOf(path: string, bytes: Buffer): string {
  const header = unsealText(journalFormat, bytes.toString('utf8', 0, bytes.indexOf('\n') + 1));
  return header.ok ? header.data.id : idOf(path);
}

/** Moves a second journal, if one is there, out of the way: to the Archive as a run of its own, if it holds anything new. */
export function moveSpareJournal(store: Store, path: string): void {
  const { disk, alert } = store;
  const bytes = contentOf(disk, path);
  if (!bytes) return;
  const id = firstIdOf(path, bytes);
  const startsWithIt = (other: string): boolean =>
    other !== path && Boolean(contentOf(disk, other)?.subarray(0, bytes.length).equals(bytes));
  if (journalPaths(id).some(startsWithIt)) {
    const copy = placeFor(disk, `copies/${path}`, bytes);
    disk.move(path, copy);
    alert(() =>
      t('{path} was a spare copy of a run, perhaps from a synced folder. It has been moved to {copy}.', { path, copy }),
    );
    return;
  }
  const isFree = (name: string): boolean => ![...journalPaths(name), recordPath(name)].some(disk.has);
  const copyId = freeName(`${id.replace(/[^\w-]/g, '').slice(0, 55)}-copy`, isFree);
  // The record may be this journal's, and is about to be written afresh.
  const record = path === archivedPath(id) && contentOf(disk, recordPath(id));
  if (record) keepCopy(store, recordPath(id), `copies/${recordPath(id)}`, record);
  disk.move(path, archivedPath(copyId));
  alert(() =>
    t('{path} was another version of a run, perhaps from a synced folder. It is now a separate run in the Archive.', {
      path,
    }),
  );
}

/** A copy that was resumed from the Archive has a record under its new name. */
function isRenamedCopy(disk: Disk, path: string): boolean {
  if (firstIdOf(path, disk.read(path)) === idOf(path)) return false;
  const record = unsealText(recordFormat, String(contentOf(disk, recordPath(idOf(path)))));
  return !record.ok || record.data.id !== idOf(path);
}

/** Whether a file in the live folder is a copy, and not a run that was on. Of two with one name, the longer is the run. */
export function isStray(disk: Disk, path: string): boolean {
  const isOvertaken = (other: string): boolean =>
    other !== path && disk.has(other) && disk.read(other).length >= disk.read(path).length;
  return isRenamedCopy(disk, path) || journalPaths(idOf(path)).some(isOvertaken);
}

export const journalPathOf = (disk: Disk, id: string): string =>
  disk.has(livePath(id)) && !isStray(disk, livePath(id)) ? livePath(id) : archivedPath(id);

export function hasNewerRecord(disk: Disk, id: string): boolean {
  const record = unsealText(recordFormat, String(contentOf(disk, recordPath(id))));
  return !record.ok && record.cause === 'newer';
}
