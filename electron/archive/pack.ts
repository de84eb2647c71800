import { gzipSync } from 'node:zlib';
import { portableSettings, type ShareFile } from '../../shared/archive/share';
import { type Format, seal, unsealText } from '../../shared/documents/format';
import { editableFormats, formerFormats, type LibraryDocument } from '../../shared/documents/library';
import { recordFormat } from '../../shared/documents/record';
import { type Settings, settingsFormat } from '../../shared/documents/settings';
import { idSchema } from '../../shared/people/roster';
import { type Media, mediaIn } from '../../shared/show/media';
import { unique } from '../../shared/util/lists';
import { t } from '../../shared/words/words';
import type { Parts, Storing } from '../stage/parts';
import { codeOf } from '../storage/errors';
import { mapGently } from '../storage/map-gently';
import { archivedPath, livePath } from '../storage/run-files';
import { mediaInJournal } from './journal-media';

/** Marks are most of a journal, and only the last says anything: where the clock stands. */
const SPENT_MARKS = /^\{"type":"mark".*\n(?=.*\n)/gm;
/** A copied journal still has its original's id in its header. */
const FIRST_ID = /"id":"[\w-]+"/;
const MOST_NAMED = 10;

/** What a backup may hold, and a file may bring. The keys are not among them. */
export const sharedFormats = ({ activities }: Parts<Storing>): Format[] => [
  ...editableFormats(activities),
  ...formerFormats(activities),
  settingsFormat,
];

function documentsOf({ library }: Parts<Storing>, format: Format): LibraryDocument[] {
  if (format !== settingsFormat) return library.all(format);
  return library
    .all(settingsFormat)
    .map((document) => ({ ...document, data: portableSettings(document.data as Partial<Settings>) }))
    .filter(({ data }) => Object.keys(data).length > 0);
}

export function packedDocument(format: Format, { kind, id, data }: LibraryDocument): ShareFile['documents'][number] {
  return { kind, id, file: seal(format, data) };
}

/** A share that lists the pictures and sounds of its documents, and those of its runs that are given. */
export function withMedia(share: ShareFile, others: Media[] = []): ShareFile {
  const media = mediaIn([share.documents, others]);
  return media.length > 0 ? { ...share, media } : share;
}

/** A file that was renamed by hand can have an id that no share file may hold. */
export const hasShareableId = ({ id }: LibraryDocument): boolean => idSchema.safeParse(id).success;

/** One backup in the making. No part that fails stops the rest. */
export class Packing {
  /** Paths in the data folder. */
  readonly leftOut: string[] = [];
  /** Those of every record and journal, since a finished run can be reopened. */
  readonly mediaOfRuns: Media[] = [];

  constructor(private readonly stage: Parts<Storing>) {
    // The library and the Archive pass over a folder that cannot be read, but a backup must name it.
    for (const folder of ['library', 'records', 'journals']) this.namesIn(folder);
  }

  documents(format: Format): ShareFile['documents'] {
    const { library, store } = this.stage;
    const folder = `library/${format.kind}`;
    const ids = library
      .all(format)
      .filter(hasShareableId)
      .map(({ id }) => id);
    for (const name of this.namesIn(folder).filter((one) => /^[^.].*\.json$/.test(one))) {
      const path = `${folder}/${name}`;
      // The file is out of date, and what is in memory is packed.
      if (store.writer.hasFailed(path)) continue;
      const isOnShelf = ids.includes(name.replace(/(~\d+)?\.json$/, ''));
      // Another file can stand in for a damaged one, under the same id.
      const opened = this.attempt(path, () => unsealText(format, store.disk.read(path).toString()));
      if (!isOnShelf || !opened?.ok) this.leftOut.push(path);
    }
    return documentsOf(this.stage, format)
      .filter(hasShareableId)
      .map((document) => packedDocument(format, document));
  }

  async runs(ids: string[]): Promise<ShareFile['runs']> {
    const { records } = this.stage;
    const packed = await mapGently(ids, (id) => {
      const record = records.get(id);
      if (typeof record === 'string') {
        this.leftOut.push(records.pathsOf(id).record);
        return [];
      }
      const lines = this.journal(id);
      this.mediaOfRuns.push(...mediaIn([record, mediaInJournal(lines ?? '')]));
      const journal = lines === null ? null : gzipSync(lines).toString('base64');
      return [{ id, record: seal(recordFormat, record), journal }];
    });
    return packed.flat();
  }

  private journal(id: string): string | null {
    const inMemory = this.stage.navigation.openJournal(id)?.text;
    for (const path of [livePath(id), archivedPath(id)]) {
      const text = inMemory ?? this.attempt(path, () => this.stage.store.disk.read(path).toString());
      if (text !== undefined) return text.replace(SPENT_MARKS, '').replace(FIRST_ID, `"id":"${id}"`);
    }
    return null;
  }

  private namesIn(folder: string): string[] {
    return this.attempt(folder, () => this.stage.store.disk.list(folder)) ?? [];
  }

  /** A failure goes into `leftOut`, unless the file does not exist. */
  private attempt<Result>(path: string, read: () => Result): Result | undefined {
    try {
      return read();
    } catch (error) {
      if (codeOf(error) !== 'ENOENT') this.leftOut.push(path);
      return undefined;
    }
  }
}

export function warningAbout(paths: readonly string[], kind: 'backup' | 'file' = 'backup'): string | null {
  if (paths.length === 0) return null;
  const named = paths.slice(0, MOST_NAMED).join(', ');
  const count = paths.length - MOST_NAMED;
  const files = count > 0 ? t('{files}, and {count, plural, other {# more}}', { files: named, count }) : named;
  return kind === 'backup'
    ? t('The backup leaves out what could not be read: {files}.', { files })
    : t('The file leaves out what could not be read: {files}.', { files });
}

/** The library and the Archive. `warning` names what had to be left out. */
export async function packEverything(stage: Parts<Storing>): Promise<{ share: ShareFile; warning: string | null }> {
  await stage.store.writer.settled();
  if (stage.live) stage.records.remember(stage.live.record);
  const packing = new Packing(stage);
  const documents = sharedFormats(stage).flatMap((format) => packing.documents(format));
  const runs = await packing.runs(stage.records.ids());
  const leftOut = unique(packing.leftOut);
  const share = withMedia({ documents, runs, ...(leftOut.length > 0 && { leftOut }) }, packing.mediaOfRuns);
  return { share, warning: warningAbout(leftOut) };
}
