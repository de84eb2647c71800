import type { Taught } from '../../shared/archive/answers';
import { sittingsIn } from '../../shared/archive/meetings';
import type { RunRecord } from '../../shared/documents/record';
import { PLANNED } from '../../shared/show/evenings';
import { sortBy } from '../../shared/util/lists';
import type { Parts, Storing } from '../stage/parts';
import { contentOf } from '../storage/folders';
import { mapGently } from '../storage/map-gently';
import { headerIn, journalPathOf } from '../storage/run-files';

const planIds = new WeakMap<RunRecord, string | null>();

/** Null for a run that came without its journal, as a colleague’s may. */
function planIdOf({ store: { disk } }: Parts<Storing>, { id }: RunRecord): string | null {
  const journal = contentOf(disk, journalPathOf(disk, id));
  const header = journal && headerIn(journal.toString());
  return (header?.ok && (header.data.setup as { planId?: string }).planId) || null;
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
