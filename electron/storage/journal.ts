import type { Activity } from '../../shared/activity';
import { playOf } from '../../shared/bill';
import { seal, unsealText } from '../../shared/documents/format';
import { type Entry, entrySchema, type JournalHeader, journalFormat } from '../../shared/documents/journal';
import { Run } from '../../shared/run';
import type { Instant } from '../../shared/time';
import { messageOf } from '../../shared/words';
import type { OpenFile } from './disk';
import type { Store } from './store';

const NEWLINE = 0x0a;

/** The run that is on has a folder to itself, so that starting up never reads the archive. */
export const LIVE_FOLDER = 'live';
export const livePath = (id: string): string => `${LIVE_FOLDER}/${id}.jsonl`;
export const archivedPath = (id: string): string => `journals/${id}.jsonl`;

/** A run's file of JSON lines. Whatever the disk refuses is kept, and written once it can be. */
export class Journal {
  private readonly store: Store;
  private readonly id: string;
  private path: string;
  private file: OpenFile | null = null;
  private length: number;
  private unwritten = '';

  /** `length` is how much of the file at `path` is sound. */
  constructor(store: Store, id: string, path: string, length: number) {
    this.store = store;
    this.id = id;
    this.path = path;
    this.length = length;
  }

  static create(store: Store, header: JournalHeader): Journal {
    const journal = new Journal(store, header.id, livePath(header.id), 0);
    journal.add(seal(journalFormat, header), true);
    return journal;
  }

  append(entry: Entry): void {
    this.add(entry, entry.type !== 'mark');
  }

  /** Moves the file to the archive, once all of it is written. */
  close(): void {
    this.store.writer.schedule(this.id, async () => {
      await this.write().flush();
      this.file?.close();
      this.file = null;
      this.moveTo(archivedPath(this.id));
    });
  }

  private add(line: object, needsFlush: boolean): void {
    this.unwritten += `${JSON.stringify(line)}\n`;
    try {
      this.write();
      if (!needsFlush) return;
    } catch {
      // The job below meets the same failure, reports it and tries again.
    }
    this.store.writer.schedule(this.id, () => this.write().flush());
  }

  private write(): OpenFile {
    if (!this.file) {
      this.moveTo(livePath(this.id));
      const file = this.store.disk.open(this.path);
      file.truncate(this.length);
      this.file = file;
    }
    const bytes = Buffer.from(this.unwritten);
    // A retry starts from the same place, and so covers whatever a failed write left.
    this.file.writeAt(this.length, bytes);
    this.length += bytes.length;
    this.unwritten = '';
    return this.file;
  }

  private moveTo(path: string): void {
    if (path !== this.path) this.store.disk.move(this.path, path);
    this.path = path;
  }
}

export interface Reopened {
  run: Run;
  journal: Journal;
  lastUsed: Instant;
}

function applyLine(run: Run, line: string): Entry {
  const entry = entrySchema.parse(JSON.parse(line));
  if (entry.type === 'press') playOf(run.bill, entry.activity)?.activity.commandSchema.parse(entry.command);
  run.apply(entry);
  return entry;
}

/** Replays a journal. A torn last line is dropped; worse damage keeps a copy and recovers what came before it. */
export function reopenJournal(store: Store, path: string, activities: readonly Activity[]): Reopened {
  const bytes = store.disk.read(path);
  let length = bytes.indexOf(NEWLINE) + 1;
  const header = unsealText(journalFormat, bytes.toString('utf8', 0, length));
  if (!header.ok) throw new Error(header.reason);
  const run = new Run(header.data, activities);
  let lastUsed = header.data.startedAt;

  for (let end = bytes.indexOf(NEWLINE, length); end >= 0; end = bytes.indexOf(NEWLINE, length)) {
    try {
      lastUsed = applyLine(run, bytes.toString('utf8', length, end)).wall;
    } catch {
      keepDamagedCopy(store, `damaged/${header.data.id}-${bytes.length}.jsonl`, path, bytes);
      break;
    }
    length = end + 1;
  }
  return { run, journal: new Journal(store, header.data.id, path, length), lastUsed };
}

function keepDamagedCopy({ disk, writer, alert }: Store, copy: string, path: string, bytes: Buffer): void {
  try {
    disk.copy(path, copy);
  } catch (error) {
    writer.schedule(copy, () => disk.replace(copy, bytes));
    alert(`A copy of ${path} could not be made yet: ${messageOf(error)}`);
  }
  alert(`${path} is damaged. The run is back as far as it could be read, and the whole file is kept as ${copy}.`);
}
