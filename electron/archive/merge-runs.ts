import { randomUUID } from 'node:crypto';
import { dequal } from 'dequal';
import type { Keep } from '../../shared/archive/answers';
import { detailOf } from '../../shared/archive/runs';
import type { RunRecord } from '../../shared/documents/record';
import { mapReferences } from '../../shared/library/references';
import { dateInWords } from '../../shared/util/time';
import { t } from '../../shared/words/words';
import type { Merged } from '../library/merge-file';
import { type Change, keepFor, withIdsOfHere } from '../library/merge-shelves';
import type { Parts } from '../stage/parts';
import { mapGently } from '../storage/map-gently';
import { recordText } from '../storage/run-files';
import { type IncomingRun, unpackJournal } from './unpack';

const RUNS_AT_ONCE = 16;

export interface RunChange extends Change {
  make(): Promise<void> | void;
}

type Archive = Parts<'records' | 'deleted' | 'store' | 'activities'>;
type Renaming = Pick<Merged, 'ids' | 'shelves'>;

function renamedJournal(text: string, renaming: Renaming): string {
  const oldIds = [...renaming.ids].flatMap(([key, here]) => (key.endsWith(`/${here}`) ? [] : `"${key.split('/')[1]}"`));
  return text.replace(/^.+$/gm, (line) => {
    if (!oldIds.some((id) => line.includes(id))) return line;
    try {
      return JSON.stringify(withIdsOfHere(JSON.parse(line), renaming));
    } catch {
      // A torn line is kept as it is, for replay to deal with.
      return line;
    }
  });
}

async function addRun({ records, store }: Archive, run: IncomingRun, id: string, renaming: Renaming): Promise<void> {
  const paths = records.pathsOf(id);
  const record = { ...withIdsOfHere(run.record, renaming), id };
  // The header comes first, and its id is the first in it.
  const lines = run.journal && unpackJournal(run.journal).replace(`"id":"${run.record.id}"`, `"id":"${id}"`);
  if (lines) await store.disk.replace(paths.journal, renamedJournal(lines, renaming));
  try {
    await store.disk.replace(paths.record, recordText(record));
  } catch (error) {
    // Half a run would look to the next try like one that is already here.
    store.disk.remove(paths.journal);
    throw error;
  }
  records.remember(record);
}

/** A run is never replaced: one that has gone on differently elsewhere can only be kept beside it. */
export async function runChanges(archive: Archive, runs: IncomingRun[], merged: Renaming): Promise<RunChange[]> {
  const { records, deleted, activities } = archive;
  const [ids, deletedIds] = [new Set(records.ids()), new Set(deleted.ids())];
  // A run has its own copies of what is drawn from, which keep the ids that they had.
  const renaming = { ...merged, shelves: merged.shelves.filter(({ copiesField }) => !copiesField) };
  // The same run names its class and its material by other ids on another computer.
  const bare = (record: RunRecord): unknown => mapReferences({ ...record, id: '' }, renaming.shelves, () => null);
  const changes = await mapGently(runs, (run): RunChange[] => {
    const { id, startedAt } = run.record;
    const isSame = (mine: RunRecord | string): boolean =>
      typeof mine !== 'string' && dequal(bare(mine), bare(run.record));
    const copyIds = [id, ...[2, 3, 4, 5, 6, 7, 8, 9].map((number) => `${id.slice(0, 60)}-${number}`)];
    if (copyIds.some((one) => ids.has(one) && isSame(records.get(one)))) return [];
    const isDeleted = deletedIds.has(id) && !ids.has(id) && isSame(deleted.get(id));
    const freeId = copyIds.find((one) => !ids.has(one) && !deletedIds.has(one)) ?? `${id.slice(0, 27)}-${randomUUID()}`;
    const day = dateInWords(startedAt, { day: 'numeric', month: 'long', year: 'numeric' });
    return [
      {
        key: `run/${id}`,
        label: ids.has(id)
          ? t('The run “{title}” of {day}', { title: detailOf(run.record, activities).title, day })
          : '',
        choices: ids.has(id) ? ['mine', 'both'] : [],
        make: () => (isDeleted ? deleted.handOver(id, records) : addRun(archive, run, freeId, renaming)),
      },
    ];
  });
  return changes.flat();
}

export async function addRuns(changes: RunChange[], chosen: Record<string, Keep>): Promise<void> {
  const wanted = changes.filter((change) => keepFor(change, chosen) !== 'mine');
  for (let done = 0; done < wanted.length; done += RUNS_AT_ONCE) {
    const batch = wanted.slice(done, done + RUNS_AT_ONCE).map(async (change) => change.make());
    for (const outcome of await Promise.allSettled(batch)) if (outcome.status === 'rejected') throw outcome.reason;
  }
}
