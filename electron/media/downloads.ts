import { randomUUID } from 'node:crypto';
import { setCapped } from '../../shared/util/lists';

interface Download {
  name: string;
  content(): AsyncIterable<Buffer>;
}

/** Each holds a backup's text, so only the latest few wait. */
const MOST_WAITING = 3;

/** Files too large for the link, which wait to be streamed to the operator. */
export class Downloads {
  private readonly files = new Map<string, Download>();

  add(file: Download): string {
    const id = randomUUID();
    setCapped(this.files, id, file, MOST_WAITING);
    return id;
  }

  get(id: string): Download | undefined {
    return this.files.get(id);
  }
}
