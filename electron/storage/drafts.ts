import { t } from '../../shared/words/words';
import { placeFor } from './copies';
import { contentOf, listFolder } from './folders';
import type { Store } from './store';

const DRAFT = '.draft';
const UNFINISHED_DRAFT = '.part';
/** The draft of a deletion. */
const GONE = 'null';
/** Stands for whatever a recovered draft was meant to replace. */
const RECOVERED = '';

/**
 * Makes a change to a document outlive a kill from the moment that it is made, without waiting for the
 * disk. A draft is put beside the file at once, and removed when the slow, flushed write has caught up.
 */
export class Drafts {
  /** The newest content of each file that is not yet flushed. */
  private readonly pending = new Map<string, string>();
  /** What each file held when we last read or wrote it. */
  private readonly known = new Map<string, string>();

  constructor(private readonly store: Store) {}

  /** Null removes the file. */
  write(path: string, text: string | null): void {
    const { disk } = this.store;
    try {
      const file = disk.open(path + UNFINISHED_DRAFT);
      try {
        file.truncate(0);
        file.writeAt(0, Buffer.from(text ?? GONE));
      } finally {
        file.close();
      }
      disk.move(path + UNFINISHED_DRAFT, path + DRAFT);
    } catch {
      // The flushed write meets the same failure, reports it and tries again.
    }
    this.flush(path, text ?? GONE);
  }

  /** The files in a folder as they were last written, by name. Drafts that a kill left are finished. */
  recover(folder: string): Map<string, () => Buffer> {
    const { disk, writer } = this.store;
    const names = listFolder(this.store, folder);
    const files = new Map(names.map((name) => [name, (): Buffer => this.read(`${folder}/${name}`)]));
    for (const draft of names.filter((name) => name.endsWith(DRAFT))) {
      const name = draft.slice(0, -DRAFT.length);
      const path = `${folder}/${name}`;
      const text = this.readDraft(path);
      if (text === null) {
        writer.schedule(path, () => disk.remove(path + DRAFT));
        continue;
      }
      this.known.set(path, RECOVERED);
      if (text === GONE) files.delete(name);
      else files.set(name, () => Buffer.from(text));
      this.flush(path, text);
    }
    return files;
  }

  private read(path: string): Buffer {
    const bytes = this.store.disk.read(path);
    this.known.set(path, bytes.toString());
    return bytes;
  }

  /** A sync service may have changed the file, or its folder may not have been readable at the start. */
  private async keepUnknownContent(path: string, text: string): Promise<void> {
    const { disk, alert } = this.store;
    const found = this.known.get(path) === RECOVERED ? null : contentOf(disk, path);
    if (!found || [this.known.get(path), text].includes(found.toString())) return;
    const copy = placeFor(disk, `copies/${path}`, found);
    await disk.replace(copy, found);
    alert(() =>
      t('{path} was changed outside Make Haste while it was open. That version is kept as {copy}.', { path, copy }),
    );
  }

  /** A draft is not flushed, so a power cut can spoil it. It was then never acknowledged. */
  private readDraft(path: string): string | null {
    try {
      const text = this.store.disk.read(path + DRAFT).toString();
      JSON.parse(text);
      return text;
    } catch {
      return null;
    }
  }

  private flush(path: string, text: string): void {
    const { disk, writer } = this.store;
    this.pending.set(path, text);
    writer.schedule(path, async () => {
      await this.keepUnknownContent(path, text);
      if (text === GONE) disk.remove(path);
      else await disk.replace(path, text);
      this.known.set(path, text);
      if (this.pending.get(path) !== text) return;
      disk.remove(path + DRAFT);
      this.pending.delete(path);
    });
  }
}
