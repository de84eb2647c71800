import { type Opened, unsealText } from '../../shared/documents/format';
import { type RunRecord, recordFormat } from '../../shared/documents/record';
import type { Activity } from '../../shared/engine/activity';
import type { Reason } from '../../shared/engine/ruling';
import { unique } from '../../shared/util/lists';
import { t } from '../../shared/words/words';
import { keepCopy, nameCopies } from './copies';
import { codeOf, whyNotOpened } from './errors';
import { listFolder } from './folders';
import { mapGently } from './map-gently';
import { reopenJournal } from './replay';
import { archivedPath, recordPath } from './run-files';
import type { Store } from './store';

const RUN_FILE = /^([\w-]{1,64})\.jsonl?$/;

/** The runs that are kept, or those that were deleted. Nothing is read until it is asked for, and then only once. */
export class Records {
  private readonly known = new Map<string, RunRecord | Reason>();

  constructor(
    private readonly store: Store,
    private readonly activities: readonly Activity[],
    private readonly prefix: '' | 'deleted/' = '',
  ) {}

  /** Newest first, since an id begins with its date. */
  ids(): string[] {
    const files = [`${this.prefix}records`, `${this.prefix}journals`].flatMap((folder) => {
      const names = listFolder(this.store, folder);
      nameCopies(this.store, folder, names, RUN_FILE);
      return names;
    });
    const onDisk = files.flatMap((name) => RUN_FILE.exec(name)?.[1] ?? []);
    return unique([...onDisk, ...this.known.keys()])
      .sort()
      .reverse();
  }

  pathsOf(id: string): { record: string; journal: string } {
    return { record: this.prefix + recordPath(id), journal: this.prefix + archivedPath(id) };
  }

  /** `id` is one of `ids()`. A string says why the run cannot be read. */
  get(id: string): RunRecord | string {
    const found = this.known.get(id) ?? this.load(id);
    // A run may be deleted while a search is on its way to it.
    if (typeof found !== 'function' || Object.values(this.pathsOf(id)).some(this.store.disk.has))
      this.known.set(id, found);
    return typeof found === 'function' ? found() : found;
  }

  newest(count: number): RunRecord[] {
    const ids = this.ids().slice(0, count);
    return ids.map((id) => this.get(id)).filter((found) => typeof found !== 'string');
  }

  async all(): Promise<RunRecord[]> {
    return (await mapGently(this.ids(), (id) => this.get(id))).filter((found) => typeof found !== 'string');
  }

  /** For a record that has just been written, or is on its way to the disk. */
  remember(record: RunRecord): void {
    this.known.set(record.id, record);
  }

  /** Moves a run's files to the other shelf or, with none, removes them for good. */
  handOver(id: string, other: Records | null): void {
    const { disk } = this.store;
    const taken = other && Object.values(other.pathsOf(id)).find(disk.has);
    if (taken) throw new Error(t('{file} is in the way.', { file: taken }));
    for (const part of ['journal', 'record'] as const) {
      const path = this.pathsOf(id)[part];
      if (!other) disk.remove(path);
      else if (disk.has(path)) disk.move(path, other.pathsOf(id)[part]);
    }
    this.known.delete(id);
    other?.known.delete(id);
  }

  private load(id: string): RunRecord | Reason {
    const paths = this.pathsOf(id);
    const opened = this.open(paths.record);
    // The file's name is what every command goes by, even in a copy that someone made by hand.
    if (opened?.ok) return { ...opened.data, id };
    const problem = (): string =>
      opened ? `${paths.record} ${opened.reason}` : t('{file} is missing.', { file: paths.record });
    if (opened?.cause === 'newer' || !this.store.disk.has(paths.journal)) return problem;
    try {
      const { run } = reopenJournal(this.store, paths.journal, this.activities);
      if (opened) {
        // Resuming the run writes its record afresh.
        keepCopy(this.store, paths.record, `damaged/${id}.json`, this.store.disk.read(paths.record));
        this.store.alert(() => t('{problem} The run has been read from its journal instead.', { problem: problem() }));
      }
      return run.record(run.lastTime);
    } catch (error) {
      return opened ? problem : () => `${paths.journal} ${whyNotOpened(error)}`;
    }
  }

  private open(path: string): Opened<RunRecord> | null {
    try {
      return unsealText(recordFormat, this.store.disk.read(path).toString());
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return null;
      return { ok: false, cause: 'damaged', reason: whyNotOpened(error) };
    }
  }
}
