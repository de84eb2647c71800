import { dequal } from 'dequal';
import { wordsOf } from '../../shared/archive/notes';
import type { Reason } from '../../shared/engine/ruling';
import { isUnder } from '../../shared/evening/notebook';
import type { CommandOf } from '../../shared/protocol/commands';
import type { Viewer } from '../../shared/protocol/views';
import { clipOfNote } from '../../shared/recording/chapters';
import type { Trouble } from '../../shared/recording/commands';
import { scenesOn, whyNotCaptured } from '../../shared/recording/consent';
import type { Devices, Take } from '../../shared/recording/format';
import { explain } from '../../shared/recording/troubles';
import type {
  CaptureOrder,
  Pause,
  RecordingMark,
  RecordingView,
  Watchable,
  Watching,
} from '../../shared/recording/views';
import { unique } from '../../shared/util/lists';
import { Latest } from '../../shared/util/remember';
import { type Duration, SECOND } from '../../shared/util/time';
import { t } from '../../shared/words/words';
import type { Alerts } from '../stage/alerts';
import type { Client, Clients } from '../stage/clients';
import type { Cancel, Clock } from '../stage/clock';
import type { Follower } from '../stage/follower';
import type { Navigation } from '../stage/navigation';
import { notesReviewIn } from '../stage/notes/review';
import type { Evening } from '../stage/run/evening';
import type { LiveRun } from '../stage/run/live-run';
import { troupeOfRun } from '../stage/setup/troupes';
import type { Recorded } from '../stage/views/snapshot';
import type { Library } from '../storage/library';
import type { Store } from '../storage/store';
import { Capture } from './capture';
import { indexOf } from './paths';
import { Reel } from './reel';
import type { Screening } from './screening';
import { UndoneScenes } from './undone-scenes';
import { unrecordedIn } from './unrecorded';

const NEWS: Duration = 8 * SECOND;

interface Surroundings {
  readonly clients: Clients;
  readonly clock: Clock;
  readonly evening: Evening;
  readonly library: Library;
  readonly navigation: Navigation;
  readonly store: Store;
  readonly alerts: Alerts;
  publish(): void;
}

/** Decides when the camera and the microphone are open, and what is kept. It exists only once a recording is wanted. */
export class Studio implements Follower {
  devices: Devices = { microphone: '', camera: '' };
  screening: Screening | null = null;
  /** That of the run that is on, if Record has ever been ticked for it. */
  reel: Reel | null = null;
  capture: Capture | null = null;
  /** Record is ticked at a set-up, so the devices are open and nothing is kept. */
  private isPreviewing = false;
  private live: LiveRun | null = null;
  private pause: Pause | null = null;
  private page: { id: string; client: Client } | null = null;
  private session = 0;
  private troubles: Trouble[] = [];
  /** The room’s notice that recording has begun. Null until it has been shown. */
  private news: { isUp: boolean; cancel: Cancel } | null = null;
  private readonly reels = new Map<string, Reel>();
  private readonly undone = new UndoneScenes();
  private readonly playable = new Latest<Pick<RecordingView, 'scenes' | 'notes'>>();

  /** Only a run that a restart has put back goes on recording. One that is resumed from the Archive does not. */
  constructor(
    private readonly stage: Surroundings,
    isRecovering: boolean,
  ) {
    if (isRecovering) this.enter(stage.evening.live, 'recovered');
  }

  get isOn(): boolean {
    return this.isPreviewing || this.reel?.data.isOn === true;
  }

  /** What the capturing page may open just now. */
  get allowedDevices(): Devices | null {
    return this.order && this.devices;
  }

  private get order(): CaptureOrder | null {
    return this.capture?.order ?? (this.isPreviewing ? { session: this.session, take: null } : null);
  }

  private get mark(): RecordingMark | undefined {
    const works = (device: Trouble['device']): boolean => this.troubles.every((one) => one.device !== device);
    const hasPicture = this.devices.camera !== null && works('camera');
    if (!this.capture || !(hasPicture || works('microphone'))) return undefined;
    return { hasPicture, isNews: this.news?.isUp === true };
  }

  private get watching(): Watching | undefined {
    const view = this.screening?.view;
    const review = view && this.live && notesReviewIn(this.live.run);
    return review ? { ...view, title: review.scene.title } : undefined;
  }

  get view(): Recorded | undefined {
    if (!this.isPreviewing && !this.reel) return undefined;
    const { isOn, devices, pause, order, troubles, reel, live } = this;
    const [takes, notes] = [reel?.data.takes ?? [], live?.run.notebook.notes ?? []];
    const kept = takes.filter(({ length }) => length !== 0);
    const playable = this.playable.of(
      [notes, JSON.stringify(kept.map(({ length, scenes }) => [length, scenes]))],
      () => ({
        scenes: unique(kept.flatMap(({ scenes }) => scenes.map(({ id }) => id))),
        notes: notes.flatMap((note) => (clipOfNote(kept, note) ? note.id : [])),
      }),
    );
    return {
      mark: this.mark,
      console: { isOn, devices, pause, page: this.page?.id ?? null, order, troubles, ...playable },
      watching: this.watching,
      watchable: this.watchable(playable),
    };
  }

  reelOf(run: string): Reel {
    const { store, navigation } = this.stage;
    const around = {
      disk: store.disk,
      alert: (news: Reason) => this.stage.alerts.add(news),
      onChange: () => {
        if (!this.live) navigation.noteArchiveChange();
        this.stage.publish();
      },
    };
    const reel = this.reels.get(run) ?? new Reel(around, run);
    this.reels.set(run, reel);
    return reel;
  }

  /** Its files have been changed from outside. */
  forget(run: string): void {
    if (this.reel?.run !== run) this.reels.delete(run);
  }

  /** Where a take is, if this viewer may have it: the console any, and the host's audience window what it is showing. */
  fileFor({ role }: Viewer, run: string, id: string): string | undefined {
    const isShown = this.reel?.run === run && this.screening?.clip.takes.some((take) => take.id === id);
    const reel = role === 'operator' || (role === 'audience' && isShown) ? this.reels.get(run) : undefined;
    const take = reel?.takes.find((one) => one.id === id);
    return take && reel?.pathOf(take);
  }

  turnOn(devices = this.devices): void {
    if (!this.isOn || !dequal(devices, this.devices)) this.reopen();
    this.devices = devices;
    if (this.reel) this.changeReel({ isOn: true, devices });
    else this.isPreviewing = true;
  }

  turnOff(): void {
    this.isPreviewing = false;
    this.reopen();
    this.news?.cancel();
    this.news = null;
    if (this.reel?.data.isOn) this.changeReel({ isOn: false });
  }

  /** Ends what is being captured. If more is allowed, the next round of views opens the devices again. */
  reopen(): void {
    this.capture?.cut();
    this.capture = null;
    this.session += 1;
  }

  offerPage(id: string, client: Client): void {
    this.page ??= { id, client };
  }

  noteDevices({ session, troubles }: CommandOf<'reportDevices'>, client: Client): void {
    if (client !== this.page?.client || session !== this.session) return;
    const fresh = troubles.filter((trouble) => !this.troubles.some((known) => dequal(known, trouble)));
    this.troubles = troubles;
    if (!this.isPreviewing)
      for (const trouble of fresh)
        this.stage.alerts.add(() => t('{problem} The run goes on.', { problem: explain(trouble) }));
  }

  addPiece(piece: CommandOf<'recordPiece'>, client: Client): void {
    if (client !== this.page?.client || this.capture?.add(piece) !== false) return;
    this.reopen();
    this.stage.publish();
  }

  /** Capture stops in the same round as the press that forbids it, so nothing after that press is kept. */
  follow(): void {
    const { evening, navigation, clients } = this.stage;
    if (this.page && !clients.has(this.page.client)) {
      this.page = null;
      this.reopen();
    }
    // A run that is resumed is held at first, and is not the one that Record was ticked for.
    if (evening.live !== this.live)
      this.enter(evening.live, this.isPreviewing && !evening.isHeld ? 'ticked' : 'resumed');
    if (this.isPreviewing && navigation.at !== 'setup') this.turnOff();
    const { live, reel } = this;
    if (live && reel) this.record(live, reel);
    if (this.screening && !(live && this.screening.isFor(notesReviewIn(live.run)))) this.stopScreening();
    const { isBlackout, message, card } = evening.overlay;
    this.screening?.follow(evening.isHeld || isBlackout || message !== null || card !== null);
  }

  stopScreening(): void {
    this.screening?.stop();
    this.screening = null;
  }

  /** Record stays on for the next start. */
  async close(): Promise<void> {
    this.page = null;
    this.reopen();
    this.news?.cancel();
    this.stopScreening();
    await this.settled();
  }

  async settled(): Promise<void> {
    for (const reel of this.reels.values()) await reel.settled();
  }

  private changeReel(changes: Partial<Reel['data']>): void {
    if (!this.reel || this.reel.problem) return;
    Object.assign(this.reel.data, changes);
    this.reel.saveSoon();
  }

  private enter(live: LiveRun | null, how: 'ticked' | 'resumed' | 'recovered'): void {
    this.turnOff();
    this.stopScreening();
    this.live = live;
    this.pause = null;
    this.troubles = [];
    const run = live?.run.header.id;
    this.reel = run && (how === 'ticked' || this.stage.store.disk.has(indexOf(run))) ? this.reelOf(run) : null;
    if (!this.reel) return;
    const { problem } = this.reel;
    if (problem) this.stage.alerts.add(() => t('{problem} Nothing more of this run will be recorded.', { problem }));
    if (how === 'ticked') this.turnOn();
    else this.devices = this.reel.data.devices;
    if (how === 'resumed') this.turnOff();
  }

  private record(live: LiveRun, reel: Reel): void {
    const { evening, library, navigation } = this.stage;
    const { games, header } = live.run;
    if (this.undone.follow(live.run, unique([...reel.data.takes, ...(this.capture?.takes ?? [])]))) reel.saveSoon();
    const people = troupeOfRun(library, header)?.people ?? [];
    this.pause = this.isOn
      ? whyNotCaptured(evening.state, games, unrecordedIn(library, people, navigation.roster))
      : null;
    if (!this.isOn || this.pause || !this.page) {
      if (this.capture) this.reopen();
      return;
    }
    const scenes = live.run.inOwnLanguage(() => scenesOn(games)).map(({ id, title }) => ({ id, title }));
    this.capture ??= this.begin(live, reel, scenes);
    this.capture.follow(scenes);
  }

  private begin(live: LiveRun, reel: Reel, scenes: Take['scenes']): Capture {
    const { stage, session } = this;
    const { clock, store } = stage;
    this.news ??= {
      isUp: true,
      cancel: clock.after(NEWS, () => {
        if (this.news) this.news.isUp = false;
        stage.publish();
      }),
    };
    const onFailure = (cause: () => string): void => {
      if (this.reel !== reel || !this.isOn) return;
      this.turnOff();
      stage.alerts.add(() =>
        t('Recording has stopped, because {cause}. What was recorded is kept, and the run goes on.', {
          cause: cause(),
        }),
      );
      stage.publish();
    };
    const onChange = (): void => stage.publish();
    return new Capture({ session, clock, disk: store.disk, live, reel, onChange, onFailure }, scenes);
  }

  private watchable({ scenes, notes }: Pick<RecordingView, 'scenes' | 'notes'>): Watchable | undefined {
    const run = this.live?.run;
    const review = run && notesReviewIn(run);
    if (!run || !review) return undefined;
    const view = this.watching;
    return {
      hasScene: scenes.includes(review.scene.id),
      notes: run.notebook.kept
        .filter((note) => isUnder(review.scene, note) && notes.includes(note.id))
        .map((note) => ({ id: note.id, words: wordsOf(note), wall: note.wall })),
      watching: view ? { title: view.title, playhead: view.playhead, length: view.length } : null,
    };
  }
}
