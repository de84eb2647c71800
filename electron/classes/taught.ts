import type { Taught } from '../../shared/archive/answers';
import { sittingsIn } from '../../shared/archive/meetings';
import { unsealText } from '../../shared/documents/format';
import { journalFormat } from '../../shared/documents/journal';
import type { RunRecord } from '../../shared/documents/record';
import { PLANNED } from '../../shared/show/evenings';
import { sortBy } from '../../shared/util/lists';
import type { Parts, Storing } from '../stage/parts';
import { unlessSystemError } from '../storage/errors';
import { mapGently } from '../storage/map-gently';
import { journalPathOf } from '../storage/run-files';

const planIds = new WeakMap<RunRecord, string | null>();

function planIdOf({ store: { disk } }: Parts<Storing>, { id }: RunRecord): string | null {
  try {
    const header = unsealText(journalFormat, disk.read(journalPathOf(disk, id)).toString().split('\n', 1)[0] ?? '');
    return (header.ok && (header.data.setup as { planId?: string }).planId) || null;
  } catch (error) {
    unlessSystemError(error);
    return null;
  }
}

/** The plans that a class has met for, the latest first. */
export async function taughtTo(stage: Parts<Storing>, troupe: string): Promise<Taught[]> {
  // A run that was only just left may still be on its way to the archive.
  await stage.store.writer.settled();
  const records = (await stage.records.all()).filter(
    (record) =>
      record.troupe === troupe && record.activity === PLANNED && sittingsIn(record, stage.activities).length > 0,
  );
  return mapGently(
    sortBy(records, ({ startedAt }) => [-startedAt]),
    (record) => {
      if (!planIds.has(record)) planIds.set(record, planIdOf(stage, record));
      return { planId: planIds.get(record) ?? null, facts: record.facts };
    },
  );
}
