import { unsealText } from '../../shared/documents/format';
import { type Entry, type JournalHeader, journalFormat, openEntry } from '../../shared/documents/journal';
import type { Activity } from '../../shared/engine/activity';
import { Run } from '../../shared/evening/run';
import type { Instant } from '../../shared/util/time';
import { t } from '../../shared/words/words';
import { keepCopy } from './copies';
import { leftUnopened, wordedError } from './errors';
import { listFolder } from './folders';
import { Journal } from './journal';
import { idOf, isStray, LIVE_FOLDER, moveSpareJournal } from './run-files';
import type { Store } from './store';

const unplayable = (): Error =>
  wordedError(() =>
    t(
      'cannot be played by this version. It may be from a newer Make Haste: update this one to open it.|follows the name of a file or a document',
    ),
  );

export interface Reopened {
  run: Run;
  journal: Journal;
  lastUsed: Instant;
}

function readLine(line: string): Entry | 'newer' | 'damaged' {
  try {
    const value = JSON.parse(line);
    const opened = openEntry(value);
    if (opened.ok) return opened.data;
    if (typeof value.type === 'string') return 'newer';
  } catch {
    // It is not JSON.
  }
  return 'damaged';
}

function play(header: JournalHeader, entries: Entry[], activities: readonly Activity[]): Run {
  try {
    const run = new Run(header, activities);
    for (const entry of entries) run.apply(entry);
    return run;
  } catch {
    throw unplayable();
  }
}

interface Replayed {
  run: Run;
  lastUsed: Instant;
  /** How many of the bytes were played. */
  length: number;
  isDamaged: boolean;
}

/**
 * Plays a journal as far as it can be read. A torn last line is not damage.
 * If this version cannot play it, the error completes a sentence about the file.
 */
export function replayJournal(bytes: Buffer, id: string, activities: readonly Activity[]): Replayed {
  const [first = '', ...lines] = bytes.toString().split('\n').slice(0, -1);
  const header = unsealText(journalFormat, first);
  if (!header.ok) throw wordedError(() => header.reason);
  const opened = lines.map(readLine);
  if (opened.includes('newer')) throw unplayable();

  const entries: Entry[] = [];
  let length = bytes.indexOf('\n') + 1;
  for (const line of opened) {
    if (typeof line === 'string') break;
    entries.push(line);
    length = bytes.indexOf('\n', length) + 1;
  }
  const run = play({ ...header.data, id }, entries, activities);
  const lastUsed = entries.at(-1)?.wall ?? header.data.startedAt;
  return { run, lastUsed, length, isDamaged: entries.length < lines.length };
}

/** Replays a journal in order to add to it. Of a damaged one a copy is kept; one that cannot be played is not touched. */
export function reopenJournal(store: Store, path: string, activities: readonly Activity[]): Reopened {
  const bytes = store.disk.read(path);
  const { run, lastUsed, length, isDamaged } = replayJournal(bytes, idOf(path), activities);
  if (isDamaged) {
    const copy = keepCopy(store, path, `damaged/${idOf(path)}-${bytes.length}.jsonl`, bytes);
    store.alert(() =>
      t('{path} is damaged. The run is back as far as it could be read, and the whole file is kept as {copy}.', {
        path,
        copy,
      }),
    );
  }
  return { run, journal: new Journal(store, path, bytes, length), lastUsed };
}

/** Hands over each run that was on when the app last stopped. One that cannot be played is named, and left alone. */
export function recoverJournals(store: Store, activities: readonly Activity[], take: (found: Reopened) => void): void {
  for (const name of listFolder(store, LIVE_FOLDER).filter((file) => file.endsWith('.jsonl'))) {
    const path = `${LIVE_FOLDER}/${name}`;
    try {
      // An empty file is a run that was killed before anything was shown.
      if (store.disk.read(path).length === 0) store.writer.schedule(path, () => store.disk.remove(path));
      else if (isStray(store.disk, path)) moveSpareJournal(store, path);
      else take(reopenJournal(store, path, activities));
    } catch (error) {
      store.alert(() => leftUnopened(path, error));
    }
  }
}
