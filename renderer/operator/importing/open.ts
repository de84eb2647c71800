import { checkSize } from '../../../shared/importing/limits';
import type { readList } from '../../../shared/importing/read-list';
import type { Encoding } from '../../../shared/importing/reading';
import type { Sheet } from '../../../shared/importing/sources/blocks';
import { t } from '../../../shared/words/words';

/** What was typed or pasted. A word processor also puts HTML on the clipboard. */
export interface Pasted {
  text: string;
  html?: string;
}

export type Source = File | Pasted;

export interface OpenedList {
  source: Source;
  /** The file's name without its ending, or nothing for pasted text. */
  name: string;
  sheets: Sheet[];
  read: typeof readList;
}

export function pastedIn(clipboard: DataTransfer | null): Pasted {
  return { text: clipboard?.getData('text/plain') ?? '', html: clipboard?.getData('text/html') ?? '' };
}

/** The readers are large, so they load only when there is something to read. */
export async function openList(source: Source, encoding?: Encoding): Promise<OpenedList> {
  const [{ sheetsFromFile, sheetsFromPaste }, { readList: read }] = await Promise.all([
    import('../../../shared/importing/open-list'),
    import('../../../shared/importing/read-list'),
  ]);
  if (!(source instanceof File))
    return { source, name: '', sheets: await sheetsFromPaste(source.text, source.html), read };
  checkSize(source.size);
  const bytes = await source.arrayBuffer().catch(() => {
    throw new Error(
      t('{file} could not be opened. If it is a folder, choose a file inside it.', { file: source.name }),
    );
  });
  const sheets = await sheetsFromFile(source.name, new Uint8Array(bytes), encoding);
  return { source, name: source.name.replace(/\.\w+$/, ''), sheets, read };
}
