import type { Disk } from './disk';
import type { Writer } from './writer';

/** What each part of storage is handed. */
export interface Store {
  disk: Disk;
  writer: Writer;
  /** Tells the operator about a file, by name. */
  alert(text: string): void;
  /** Calls a listener, whose fault is reported and goes no further. */
  shield(listen: () => void): void;
}
