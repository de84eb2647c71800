import { type Format, seal, unsealText } from '../../shared/documents/format';
import { type LibraryDocument, ONLY } from '../../shared/documents/library';
import { keepCopy, nameCopies } from './copies';
import { Drafts } from './drafts';
import { leftUnopened, wordedError } from './errors';
import { listFolder } from './folders';
import type { Store } from './store';

/** `troupe~1.json` stands in for a `troupe.json` that could not be read. */
const FILE_NAME = /^([\w-]+)(?:~\d+)?\.json$/;

/** A kind with one document never has a second. */
const OUR_NAME = new RegExp(`^(?!${ONLY}-)${FILE_NAME.source.slice(1)}`);

type Listener = (document: LibraryDocument) => void;

/** People, casts, plans and settings: one JSON file each, written as they change. */
export class Library {
  /** Rises with every change. */
  revision = 0;
  private readonly drafts: Drafts;
  private readonly kinds = new Map<string, Map<string, { path: string; data: unknown }>>();
  private readonly unreadable = new Set<string>();
  private readonly listeners: Listener[] = [];

  constructor(
    private readonly store: Store,
    formats: readonly Format[],
  ) {
    this.drafts = new Drafts(store);
    const folders = listFolder(store, 'library');
    for (const format of formats) {
      this.kinds.set(format.kind, new Map());
      if (!folders.includes(format.kind)) continue;
      const files = this.drafts.recover(`library/${format.kind}`);
      nameCopies(store, `library/${format.kind}`, [...files.keys()], OUR_NAME);
      for (const [name, read] of files) this.load(format, name, read);
    }
  }

  get<Data>(format: Format<Data>, id: string): Data | undefined {
    return this.kinds.get(format.kind)?.get(id)?.data as Data | undefined;
  }

  all<Data>(format: Format<Data>): (LibraryDocument & { data: Data })[] {
    return [...(this.kinds.get(format.kind) ?? [])].map(([id, { data }]) => ({
      kind: format.kind,
      id,
      data: data as Data,
    }));
  }

  save<Data>(format: Format<Data>, id: string, data: Data): void {
    const ofKind = this.kinds.get(format.kind);
    const path = ofKind?.get(id)?.path ?? this.freePath(format, id);
    ofKind?.set(id, { path, data });
    this.drafts.write(path, `${JSON.stringify(seal(format, data), null, 2)}\n`);
    this.announce({ kind: format.kind, id, data });
  }

  discard({ kind }: Format, id: string): void {
    const path = this.kinds.get(kind)?.get(id)?.path;
    if (!path) return;
    this.kinds.get(kind)?.delete(id);
    this.drafts.write(path, null);
    this.announce({ kind, id, data: null });
  }

  onChange(listener: Listener): void {
    this.listeners.push(listener);
  }

  private announce(document: LibraryDocument): void {
    this.revision += 1;
    for (const listener of this.listeners) this.store.shield(() => listener(document));
  }

  private load(format: Format, name: string, read: () => Buffer): void {
    const id = FILE_NAME.exec(name)?.[1];
    if (!id) return;
    const path = `library/${format.kind}/${name}`;
    try {
      const bytes = read();
      const opened = unsealText(format, bytes.toString());
      if (!opened.ok) throw wordedError(() => opened.reason);
      if (opened.wasMigrated || format.isFormer)
        keepCopy(this.store, path, `before-update/${format.kind}/${name}`, bytes);
      this.kinds.get(format.kind)?.set(id, { path, data: opened.data });
    } catch (error) {
      this.unreadable.add(path);
      this.store.alert(() => leftUnopened(path, error));
    }
  }

  private freePath(format: Format, id: string, attempt = 0): string {
    const path = `library/${format.kind}/${id}${attempt > 0 ? `~${attempt}` : ''}.json`;
    return this.unreadable.has(path) ? this.freePath(format, id, attempt + 1) : path;
  }
}
