import type { Reason } from '../../shared/engine/ruling';
import type { Disk } from './disk';
import type { Writer } from './writer';

/** What each part of storage is handed. */
export interface Store {
  disk: Disk;
  writer: Writer;
  /** Tells the operator about a file, by name. */
  alert(news: Reason): void;
  /** Calls a listener, whose fault is reported and goes no further. */
  shield(listen: () => void): void;
}
