import { type AttendedRun, sittingsIn } from '../../shared/archive/meetings';
import type { RunRecord, Sitting } from '../../shared/documents/record';
import type { Parts } from '../stage/parts';
import { mapGently } from '../storage/map-gently';
import { replayJournal } from '../storage/replay';
import { journalPathOf } from '../storage/run-files';

type StageParts = Parts<'activities' | 'records' | 'store'>;

const replayed = new WeakMap<RunRecord, Sitting[]>();

function replay({ store: { disk }, activities }: StageParts, record: RunRecord): Sitting[] {
  try {
    const { run, isDamaged } = replayJournal(disk.read(journalPathOf(disk, record.id)), record.id, activities);
    if (!isDamaged) return run.rollCall.sittings;
  } catch {
    // Its journal is gone, or cannot be played.
  }
  return sittingsIn(record, activities);
}

/** A troupe's runs, with who was at each. An older record does not say, so its journal is asked. */
export async function attendedRuns(stage: StageParts, troupe: string): Promise<AttendedRun[]> {
  const records = (await stage.records.all()).filter((record) => record.troupe === troupe);
  return mapGently(records, (record) => {
    const sittings = record.sittings ?? replayed.get(record) ?? replay(stage, record);
    replayed.set(record, sittings);
    return { record, sittings };
  });
}
