import type { Backups } from '../../shared/archive/answers';
import { SHARE_EXTENSION, sizeProblem } from '../../shared/archive/share-file';
import { settingsFormat } from '../../shared/documents/settings';
import { type Duration, HOUR, MINUTE } from '../../shared/util/time';
import { t } from '../../shared/words/words';
import { type Cancel, every } from '../stage/clock';
import type { Parts, Storing } from '../stage/parts';
import { Queue } from '../stage/queue';
import { causeOf } from '../storage/errors';
import { nameForTime } from '../storage/run-files';
import { packEverything, sharedFormats, warningAbout } from './pack';
import { shareText } from './share-text';

export const BACKUP_FOLDER = 'backups';
/** The name warns whoever copies the file out of the folder by hand. */
const WITHOUT_MEDIA = '-without-pictures-or-sounds';
const BACKUP_NAME = new RegExp(String.raw`^(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)(\d\d)Z(?:${WITHOUT_MEDIA})?\.makehaste$`);
/** Also the wait after start-up, which must not pay for a backup. */
const LOOK_EVERY: Duration = MINUTE;
const SHORTEST_GAP: Duration = 10 * MINUTE;
const ONE_DAY: Duration = 24 * HOUR;
const NEWEST_KEPT = 3;
const DAYS_KEPT = 10;
const LINE_BREAK = 0x0a;

/** Of names, newest first: the latest few stay, and so does the last of each recent day that has one. */
function spareBackups(names: readonly string[]): string[] {
  const lastOfDay = names.filter((name, place) => name.slice(0, 10) !== names[place - 1]?.slice(0, 10));
  const kept = new Set([...names.slice(0, NEWEST_KEPT), ...lastOfDay.slice(0, DAYS_KEPT)]);
  return names.filter((name) => !kept.has(name));
}

/** Rolling backups, made when something has changed and no room is watching. */
export class AutomaticBackups {
  private readonly stopLooking: Cancel;
  private edits = 0;
  private readonly stateAtStart: string;
  /** Null until the first look, since the last sitting may have ended without a backup. */
  private stateBackedUp: string | null = null;
  private lastTry = Number.NEGATIVE_INFINITY;
  private readonly queue = new Queue();

  constructor(private readonly stage: Parts<Storing | 'alerts' | 'clock' | 'isInPlay'>) {
    this.stateAtStart = this.state;
    const kinds = sharedFormats(stage).map(({ kind }) => kind);
    stage.library.onChange(({ kind }) => {
      if (kinds.includes(kind)) this.edits += 1;
    });
    this.stopLooking = every(stage.clock, LOOK_EVERY, () => this.look());
  }

  /** Newest first. One that is cut short is left alone, and never takes the place of a whole one. */
  list(): Backups['automatic'] {
    return this.stage.store.disk
      .list(BACKUP_FOLDER)
      .filter((name) => BACKUP_NAME.test(name) && this.isWhole(name))
      .map((name) => ({ name, madeAt: Date.parse(name.replace(BACKUP_NAME, '$1T$2:$3:$4Z')) }))
      .reverse();
  }

  /** One at a time. Rejects if it could not be written. */
  make(): Promise<void> {
    return this.queue.add(() => this.write());
  }

  /** Resolves once no backup is being made. */
  settled(): Promise<unknown> {
    return this.queue.settled;
  }

  /** A troupe that quits straight after each play still gets a backup a day. */
  async close(): Promise<void> {
    this.stopLooking();
    await this.settled();
    try {
      const hasChanged = this.state !== (this.stateBackedUp ?? this.stateAtStart);
      if (hasChanged && this.stage.clock.wall() - (this.list()[0]?.madeAt ?? 0) > ONE_DAY) await this.make();
    } catch {
      // Nobody is left to tell. The next start tries again, and says so if it fails.
    }
  }

  private get state(): string {
    const { navigation, live } = this.stage;
    return `${this.edits} ${navigation.archiveRevision} ${live?.run.lastTime}`;
  }

  /** A backup is one line, so only a whole one ends with a line break. */
  private isWhole(name: string): boolean {
    try {
      return this.stage.store.disk.lastByte(`${BACKUP_FOLDER}/${name}`) === LINE_BREAK;
    } catch {
      return false;
    }
  }

  private look(): void {
    const { isInPlay, clock, store } = this.stage;
    const isTooSoon = clock.monotonic() - this.lastTry < SHORTEST_GAP;
    if (isInPlay || isTooSoon || store.writer.failure || this.state === this.stateBackedUp) return;
    this.lastTry = clock.monotonic();
    this.make().catch((error: unknown) => {
      this.stage.alerts.add(() =>
        t('The automatic backup could not be made ({cause}). It will be tried again.', { cause: causeOf(error) }),
      );
    });
  }

  private async write(): Promise<void> {
    const { stage, state } = this;
    const { disk } = stage.store;
    const { share, warning } = await packEverything(stage);
    const bytes = Buffer.from(shareText(share));
    const tooLarge = sizeProblem(t('The backup'), bytes.length, 'disk');
    if (tooLarge) throw new Error(tooLarge);
    const earlier = this.list().map(({ name }) => name);
    // A backup that is the same as the last would only push an older one out.
    const isEmpty = share.runs.length === 0 && share.documents.every(({ kind }) => kind === settingsFormat.kind);
    if (!isEmpty && !(earlier[0] && disk.read(`${BACKUP_FOLDER}/${earlier[0]}`).equals(bytes))) {
      const name = `${nameForTime(stage.clock.wall())}Z${share.media ? WITHOUT_MEDIA : ''}${SHARE_EXTENSION}`;
      await disk.replace(`${BACKUP_FOLDER}/${name}`, bytes);
      const names = [name, ...earlier.filter((one) => one !== name)];
      for (const spare of spareBackups(names)) disk.remove(`${BACKUP_FOLDER}/${spare}`);
    }
    if (warning) stage.alerts.add(() => warningAbout(share.leftOut ?? []) ?? warning);
    this.stateBackedUp = state;
  }
}
