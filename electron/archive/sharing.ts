import { rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Backups, Keep } from '../../shared/archive/answers';
import { shelvesOf } from '../../shared/documents/library';
import { withCopiesAsShared } from '../../shared/library/privacy';
import type { Answer } from '../../shared/protocol/messages';
import type { Media } from '../../shared/show/media';
import { describeMedia } from '../../shared/show/media-files';
import { listOf } from '../../shared/util/text';
import { t } from '../../shared/words/words';
import { clearUnused, mediaUse } from '../media/unused';
import { advice, type Handlers, type Outcome, refusal } from '../stage/handlers';
import type { Parts, Storing } from '../stage/parts';
import { Queue } from '../stage/queue';
import { takeCopies } from '../stage/setup/setups';
import { adoptWishes } from '../stage/setup/wishes';
import { causeOf } from '../storage/errors';
import { AutomaticBackups, BACKUP_FOLDER } from './backups';
import { bringIn, wantedFrom } from './carried-media';
import { previewOf, takeFile } from './merge';
import { sharedFormats, warningAbout, withMedia } from './pack';
import { answerWith, fileOf, packBackup, packCopy } from './packed-files';
import { type Carrier, readShare, type ShareSource, unopened } from './share-source';
import { remindersIn, shareableIn, sharedDocument } from './shared-document';
import { type Unpacked, unpack } from './unpack';

type StageParts = Parts<Storing | 'alerts' | 'clients' | 'clock' | 'isInPlay' | 'publish'>;

interface Incoming {
  file: Unpacked;
  carrier: Carrier | undefined;
  /** A file that the page sent waits in the data folder. */
  ourCopy: string | undefined;
}

/** One that cannot be removed now goes at the next start. */
const removeCopy = async (incoming: Incoming | null): Promise<unknown> =>
  incoming?.ourCopy && rm(incoming.ourCopy, { force: true }).catch(() => {});

/** Files going out, and the one coming in, which waits on the home screen until it is taken or closed. */
export class Sharing {
  readonly backups: AutomaticBackups;
  readonly handlers: Handlers<'sharing'> = {
    listBackups: () => ({ result: this.overview() }),
    packEverything: ({ hasRecordings }) => packBackup(this.stage, hasRecordings),
    packBackupCopy: ({ name }) => packCopy(this.stage, this.backups, name),
    packDocument: ({ kind, id, hasReminders }) => this.packDocument(kind, id, hasReminders),
    findReminders: ({ kind, id }) => ({ result: remindersIn(this.stage, kind, id) }),
    takeCopies: ({ data, hasReminders }) => ({
      result: withCopiesAsShared(takeCopies(this.stage, data), shelvesOf(this.stage.activities), { hasReminders }),
    }),
    openShare: ({ name, text }) => this.open(name, { text }),
    openSentShare: ({ name, file }) => this.openSent(name, file),
    openBackup: ({ name }) => this.openPath(join(this.stage.store.disk.root, BACKUP_FOLDER, basename(name))),
    takeShare: ({ choices }) => this.take(choices),
    closeShare: () => this.closeIncoming().then(() => ({})),
    surveyMedia: () => mediaUse(this.stage),
    clearMedia: () => this.mediaWork.add(() => clearUnused(this.stage)),
  };
  private waiting: Incoming | null = null;
  /** Media that are being brought in look unused until their documents follow, so clearing waits its turn. */
  private readonly mediaWork = new Queue();

  constructor(private readonly stage: StageParts) {
    this.backups = new AutomaticBackups(stage);
  }

  /** For a file that the system has handed to the app. It never interrupts a run. */
  async receive(path: string): Promise<void> {
    const { stage } = this;
    const { ruling } = (await this.openPath(path)) ?? {};
    const { navigation } = stage;
    if (ruling) stage.alerts.add(() => ruling.reason);
    else if (stage.isInPlay) {
      const text = (): string =>
        t('{file} will be waiting on the home screen when this run is over.', { file: basename(path) });
      if (stage.clients.inRole('operator').length > 0) stage.clients.notifyOperators(text);
      else stage.alerts.add(text);
    } else if (navigation.at !== 'archive') navigation.goTo({ at: 'home' });
    stage.publish();
  }

  async close(): Promise<void> {
    await this.backups.close();
    await removeCopy(this.waiting);
  }

  private overview(): Backups {
    const { stage } = this;
    return { folder: stage.store.disk.root, automatic: this.backups.list(), shareable: shareableIn(stage) };
  }

  private async packDocument(kind: string, id: string, hasReminders: boolean): Promise<Answer> {
    const sharing = { hasReminders };
    const shared = sharedDocument(this.stage, kind, id, sharing);
    if (!shared) return refusal(() => t('That is not in the library, so it cannot be shared.'));
    const { result, lost } = await fileOf(
      this.stage,
      shared.title,
      withMedia({ documents: shared.documents, runs: [], sharing }),
    );
    return answerWith(result, [warningAbout(lost, 'file')]);
  }

  private async openPath(path: string, name = basename(path), isOurCopy = false): Promise<Outcome> {
    const source = await readShare(name, path);
    return typeof source === 'string' ? refusal(source) : this.open(name, source, isOurCopy ? path : undefined);
  }

  private async openSent(name: string, id: string): Promise<Outcome> {
    const path = this.stage.media.uploads.claim(id);
    if (!path) return refusal(() => t('{file} did not arrive. Open it again.', { file: name }));
    try {
      return await this.openPath(path, name, true);
    } finally {
      if (this.waiting?.ourCopy !== path) await rm(path, { force: true });
    }
  }

  private async open(name: string, { text, carrier }: ShareSource, ourCopy?: string): Promise<Outcome> {
    const { stage } = this;
    const file = await unpack(text, sharedFormats(stage));
    if (typeof file === 'string') return refusal(unopened(name, file));
    const { media, bytes, problems } = await wantedFrom(carrier, stage.media, file.media);
    const preview = await previewOf(stage, name, file);
    if (media.length > 0)
      preview.additions.push({ key: 'media', label: describeMedia({ count: media.length, bytes }) });
    const recorded = await this.recordedRuns(file, carrier);
    if (recorded.length > 0)
      preview.additions.push({
        key: 'recordings',
        label: t('{count, plural, one {# recording} other {# recordings}}', { count: recorded.length }),
      });
    void this.closeIncoming();
    stage.navigation.showIncoming({ ...preview, problems: [...preview.problems, ...problems] });
    this.waiting = { file, carrier, ourCopy };
  }

  private closeIncoming(): Promise<unknown> {
    const { waiting } = this;
    this.waiting = null;
    this.stage.navigation.showIncoming(null);
    return removeCopy(waiting);
  }

  /** Resolves with how many were copied, and with those that were damaged in the file. */
  private async takeMedia({ file, carrier }: Incoming): Promise<{ copied: number; damaged: Media[] }> {
    if (!carrier) return { copied: 0, damaged: [] };
    const { media } = await wantedFrom(carrier, this.stage.media, file.media);
    const damaged = media.length > 0 ? await bringIn(carrier, this.stage.media, media) : [];
    return { copied: media.length - damaged.length, damaged };
  }

  private async recordedRuns({ runs }: Unpacked, carrier: Carrier | undefined): Promise<string[]> {
    if (!carrier?.recordings.length) return [];
    const { recordingsWanted } = await import('../recording/carried');
    return recordingsWanted(
      this.stage,
      carrier.recordings,
      runs.map(({ record }) => record.id),
    );
  }

  /** Resolves with how many runs' were copied. */
  private async takeRecordings({ file, carrier }: Incoming): Promise<number> {
    const runs = await this.recordedRuns(file, carrier);
    if (!carrier || runs.length === 0) return 0;
    const [{ withZip }, { bringRecordings }] = await Promise.all([import('./unzip'), import('../recording/carried')]);
    const damaged = await withZip(carrier.path, ({ recordings }) => bringRecordings(this.stage, recordings, runs));
    if (damaged > 0)
      this.stage.alerts.add(() =>
        t('Damaged in the file, and left out: {count, plural, one {# part} other {# parts}} of its recordings.', {
          count: damaged,
        }),
      );
    return runs.length;
  }

  private async take(choices: Record<string, Keep>): Promise<Answer> {
    const { stage, waiting } = this;
    if (!waiting) return refusal(() => t('No file is waiting to be added.'));
    // A second press finds nothing to take.
    this.waiting = null;
    try {
      const { made, damaged } = await this.mediaWork.add(async () => {
        // First, so that no document arrives without them.
        const { copied, damaged } = await this.takeMedia(waiting);
        const taken = await takeFile(stage, waiting.file, choices, () => this.backups.make());
        return { made: copied + taken + (await this.takeRecordings(waiting)), damaged };
      });
      // Another file may have been opened meanwhile.
      if (!this.waiting) stage.navigation.showIncoming(null);
      await removeCopy(waiting);
      if (damaged.length > 0)
        stage.alerts.add(() =>
          t('Damaged in the file, and left out: {files}.', { files: listOf(damaged.map(({ name }) => name)) }),
        );
      return advice(() =>
        made > 0
          ? t('Done: {count, plural, one {# thing} other {# things}} taken from the file.', { count: made })
          : t('Nothing was changed.'),
      );
    } catch (error) {
      this.waiting ??= waiting;
      return refusal(() =>
        t('Not all of it could be added ({cause}). Try again to add the rest.', { cause: causeOf(error) }),
      );
    } finally {
      adoptWishes(stage.library, stage.activities);
      stage.navigation.noteArchiveChange();
    }
  }
}
