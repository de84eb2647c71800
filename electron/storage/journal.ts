import { seal } from '../../shared/documents/format';
import { type Entry, type JournalHeader, journalFormat, sealEntry } from '../../shared/documents/journal';
import type { RunRecord } from '../../shared/documents/record';
import { t } from '../../shared/words/words';
import type { OpenFile } from './disk';
import { contentOf } from './folders';
import { archivedPath, hasNewerRecord, idOf, livePath, moveSpareJournal, recordPath, recordText } from './run-files';
import type { Store } from './store';

/** Writes a run's file of JSON lines, and its record. Whatever the disk refuses is kept, and written once it can be. */
export class Journal {
  private readonly id: string;
  private file: OpenFile | null = null;
  private written: string;
  private unwritten = '';
  /** A failed write leaves the file's size unknown. */
  private isSizeKnown = false;
  private unsavedRecord: RunRecord | null = null;
  private onArchived: (() => void) | null = null;

  constructor(
    private readonly store: Store,
    private path: string,
    /** What the file should hold when it is next opened, of which `length` bytes are valid. */
    private found: Buffer | null = null,
    private length = 0,
  ) {
    this.id = idOf(path);
    this.written = found?.toString('utf8', 0, length) ?? '';
  }

  static create(store: Store, header: JournalHeader): Journal {
    const journal = new Journal(store, livePath(header.id));
    journal.add(seal(journalFormat, header), true);
    return journal;
  }

  /** All of it, with whatever the disk has refused. */
  get text(): string {
    return this.written + this.unwritten;
  }

  append(entry: Entry): void {
    this.add(sealEntry(entry), entry.type !== 'mark');
  }

  /** With `onArchived`, the journal then moves to the archive. So an archived journal is never ahead of its record. */
  saveRecord(record: RunRecord, onArchived: (() => void) | null = null): void {
    this.unsavedRecord = record;
    this.onArchived = onArchived;
    this.store.writer.schedule(this.id, () => this.save());
  }

  private add(line: object, needsFlush: boolean): void {
    this.unwritten += `${JSON.stringify(line)}\n`;
    try {
      this.write();
      if (!needsFlush) return;
    } catch {
      // The job below meets the same failure, reports it and tries again.
    }
    this.store.writer.schedule(this.id, () => this.save());
  }

  private async save(): Promise<void> {
    const record = this.unsavedRecord;
    try {
      await this.write().flush();
    } finally {
      if (record) await this.writeRecord(record);
    }
    if (record !== this.unsavedRecord) return;
    this.unsavedRecord = null;
    if (!this.onArchived) return;
    this.closeFile();
    this.moveTo(archivedPath(this.id));
    this.onArchived();
  }

  /** A newer version's record may hold what this one cannot write. */
  private async writeRecord(record: RunRecord): Promise<void> {
    const { disk, alert } = this.store;
    const path = recordPath(this.id);
    if (!hasNewerRecord(disk, this.id)) return disk.replace(path, recordText(record));
    alert(() =>
      t('{path} was saved by a newer Make Haste, and has been left as it is. The run is still saved in its journal.', {
        path,
      }),
    );
  }

  private write(): OpenFile {
    if (this.file && this.isSizeKnown && this.store.disk.size(this.path) !== this.length) {
      this.closeFile();
      this.found = Buffer.from(this.written);
    }
    this.file ??= this.open();
    this.isSizeKnown = false;
    const bytes = Buffer.from(this.unwritten);
    // A retry starts from the same place, and so covers whatever a failed write left.
    this.file.writeAt(this.length, bytes);
    this.length += bytes.length;
    this.written += this.unwritten;
    this.unwritten = '';
    this.isSizeKnown = true;
    return this.file;
  }

  private open(): OpenFile {
    const { disk } = this.store;
    // A sync service may have replaced the file. The run is then written out afresh.
    if (this.found && !contentOf(disk, this.path)?.equals(this.found)) {
      for (const path of [this.path, livePath(this.id)]) moveSpareJournal(this.store, path);
      this.unwritten = this.text;
      this.written = '';
      this.length = 0;
      this.found = null;
      this.path = livePath(this.id);
    }
    this.moveTo(livePath(this.id));
    moveSpareJournal(this.store, archivedPath(this.id));
    const file = disk.open(this.path);
    file.truncate(this.length);
    this.found = null;
    return file;
  }

  private closeFile(): void {
    this.file?.close();
    this.file = null;
  }

  private moveTo(path: string): void {
    if (path === this.path) return;
    moveSpareJournal(this.store, path);
    this.store.disk.move(this.path, path);
    this.path = path;
  }
}
