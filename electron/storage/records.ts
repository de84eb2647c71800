import { seal } from '../../shared/documents/format';
import { type RunRecord, recordFormat } from '../../shared/documents/record';
import type { Store } from './store';

export const recordPath = (id: string): string => `records/${id}.json`;

export function saveRecord({ disk, writer }: Store, record: RunRecord): void {
  const path = recordPath(record.id);
  writer.schedule(path, () => disk.replace(path, `${JSON.stringify(seal(recordFormat, record), null, 2)}\n`));
}
