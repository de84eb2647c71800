import type { Format } from '../documents/format';
import type { Documents, Filed } from './shelf';

export interface Editable extends Documents {
  save<Data>(format: Format<Data>, id: string, data: Data): void;
  discard(format: Format, id: string): void;
}

type Placed<Data = unknown> = Filed<Data> & { format: Format };

/** Documents in memory: those of a file, or the changes that one would make to the library underneath. */
export class LooseDocuments implements Editable {
  /** By kind and then id. One that has been discarded has no data. */
  private readonly changes = new Map<string, Map<string, Placed>>();

  constructor(private readonly underneath: Documents) {}

  get<Data>(format: Format<Data>, id: string): Data | undefined {
    const changed = this.changes.get(format.kind)?.get(id);
    return changed ? (changed.data as Data | undefined) : this.underneath.get(format, id);
  }

  all<Data>(format: Format<Data>): Filed<Data>[] {
    const changed = this.changes.get(format.kind) ?? new Map<string, Placed>();
    const unchanged = this.underneath.all(format).filter(({ id }) => !changed.has(id));
    return [...unchanged, ...([...changed.values()] as Placed<Data>[]).filter(({ data }) => data !== undefined)];
  }

  save<Data>(format: Format<Data>, id: string, data: Data | undefined): void {
    const changed = this.changes.get(format.kind) ?? new Map<string, Placed>();
    this.changes.set(format.kind, changed.set(id, { format, id, data }));
  }

  discard(format: Format, id: string): void {
    this.save(format, id, undefined);
  }

  /** Saves first, so that a kill part-way loses nothing. */
  applyTo(library: Editable): void {
    const changes = [...this.changes.values()].flatMap((changed) => [...changed.values()]);
    for (const { format, id, data } of changes) if (data !== undefined) library.save(format, id, data);
    for (const { format, id, data } of changes) if (data === undefined) library.discard(format, id);
  }
}
