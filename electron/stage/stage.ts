import { coverFormat } from '../../shared/documents/cover';
import { keysFormat } from '../../shared/documents/keys';
import { editableFormats, formerFormats } from '../../shared/documents/library';
import { settingsFormat } from '../../shared/documents/settings';
import { type Activity, type Moment, SHARED_PHONE } from '../../shared/engine/activity';
import type { Cue } from '../../shared/engine/cue';
import { maySend, requestSchema, type StageCommand, stageCommandSchema } from '../../shared/protocol/commands';
import type { Answer, ClockReading } from '../../shared/protocol/messages';
import { parseInput, problemWith } from '../../shared/protocol/parse-input';
import type { Status, Viewer } from '../../shared/protocol/views';
import { Latest } from '../../shared/util/remember';
import { type Duration, SECOND } from '../../shared/util/time';
import type { Language } from '../../shared/words/languages';
import { t } from '../../shared/words/words';
import { MediaStore } from '../media/media-store';
import type { Studio } from '../recording/studio';
import type { Disk } from '../storage/disk';
import { logError } from '../storage/error-log';
import { Library } from '../storage/library';
import { Records } from '../storage/records';
import type { Store } from '../storage/store';
import { Writer } from '../storage/writer';
import { Alerts } from './alerts';
import { Answers } from './answers';
import { type Client, Clients, tell } from './clients';
import { type Cancel, type Clock, every } from './clock';
import type { Follower } from './follower';
import { dispatch, type Handlers, refusal } from './handlers';
import { Languages } from './languages';
import { Navigation } from './navigation';
import { Pages } from './notes/pages';
import { accessIn } from './phones/phone-access';
import { seatingOf } from './phones/seating';
import { Evening } from './run/evening';
import { goStep } from './run/go';
import { keepCover, keptCover } from './run/kept-cover';
import type { LiveRun } from './run/live-run';
import { Pacer } from './run/pacer';
import { StaleGuard } from './run/stale-guard';
import { hoursIn } from './settings';
import { handsFreeIn } from './setup/company';
import { gamesMessage } from './setup/guest-games';
import { Soundboard } from './sound/soundboard';
import { NO_REPORTS, type Reports, statusOf } from './status';
import { forSeated } from './views/messages';
import type { Snapshot } from './views/snapshot';
import { snapshotOf } from './views/snapshot-of';
import { viewFor } from './views/views';

/** Lets screens correct their drift, and moves whatever follows the time of day. */
const HEARTBEAT: Duration = 10 * SECOND;
/** A tap that took longer than this to arrive was meant for a moment that has gone. */
const LATEST_TAP: Duration = 2 * SECOND;
/** Phones that come and go within this time reach the other views together. */
const PHONE_LIST_DELAY: Duration = 100;

const isPhone = ({ viewer }: Client): boolean => viewer.role === 'player' || viewer.role === 'visitor';

/** The one owner of live state. Every link ends here: commands come in one at a time, and views go out. */
export class Stage {
  readonly store: Store;
  readonly library: Library;
  readonly records: Records;
  readonly deleted: Records;
  readonly media: MediaStore;
  readonly navigation: Navigation;
  readonly guard: StaleGuard;
  readonly alerts = new Alerts();
  readonly clients = new Clients((client) => this.languages.of(client));
  readonly languages: Languages;
  readonly soundboard: Soundboard = new Soundboard(this);
  readonly pacer: Pacer = new Pacer(this);
  readonly pages: Pages = new Pages(this);
  readonly evening: Evening;
  /** In order: a film changes what GO means, which the pacer reads, and the voice calls the pacer’s countdown. */
  readonly followers: Follower[] = [this.soundboard.projector, this.pacer, this.pages, this.soundboard];
  /** Null until a recording is wanted. */
  studio: Studio | null = null;
  /** Null until start-up has made them all. */
  handlers: Handlers | null = null;
  messages: Snapshot['messages'] = {};
  private reports = NO_REPORTS;
  private readonly answers = new Answers();
  private readonly cueListeners: ((cue: Cue) => void)[] = [];
  private readonly publishListeners: ((snapshot: Snapshot) => void)[] = [];
  /** While a command is being carried out: its cues so far. The views are built once, at its end. */
  private gathered: Cue[] | null = null;
  private phoneListTimer: NodeJS.Timeout | undefined;
  private readonly stopHeartbeat: Cancel;

  constructor(
    readonly activities: readonly Activity[],
    readonly clock: Clock,
    disk: Disk,
  ) {
    this.store = {
      disk,
      writer: new Writer(() => this.publish()),
      alert: (alert) => this.alerts.add(alert),
      shield: (listen) => this.shield(listen),
    };
    this.library = new Library(this.store, [
      settingsFormat,
      keysFormat,
      coverFormat,
      ...editableFormats(activities),
      ...formerFormats(activities),
    ]);
    this.languages = new Languages(this.library, clock.language());
    this.languages.follow();
    this.records = new Records(this.store, activities);
    this.deleted = new Records(this.store, activities, 'deleted/');
    this.media = new MediaStore(disk.root, clock);
    this.evening = new Evening(clock);
    this.navigation = new Navigation(this);
    this.guard = new StaleGuard(clock);
    this.stopHeartbeat = every(clock, HEARTBEAT, () => this.beat());
  }

  get live(): LiveRun | null {
    return this.evening.live;
  }

  /** A run is on and has not ended. It may be held. */
  get isInPlay(): boolean {
    return this.live?.run.hasEnded === false;
  }

  get moment(): Moment {
    const seats = (this.reports.arePhonesOn && accessIn(this.library)?.seats) || [];
    const handsFree = handsFreeIn(this.library);
    return {
      ...(handsFree.isOn && { handsFree }),
      now: this.live?.now ?? 0,
      wall: this.clock.wall(),
      isInTheDark: this.evening.isWaiting,
      hours: hoursIn(this.library, this.clock.hours()),
      ...seatingOf(seats, this.clients, this.live?.run.header.id),
    };
  }

  get clockReading(): ClockReading {
    const { live } = this;
    return { now: live?.now ?? 0, isRunning: live?.isRunning ?? false, host: Math.round(this.clock.monotonic()) };
  }

  get status(): Status {
    return statusOf(this, this.reports);
  }

  get snapshot(): Snapshot {
    return snapshotOf(this);
  }

  /** Puts back the run that was on when the app last stopped, under whatever covered it. */
  recover(): void {
    const { messages, film, ...cover } = keptCover(this.library, this.clock.wall());
    this.messages = messages;
    this.soundboard.projector.restore(film);
    this.navigation.recover(cover.waiting?.run);
    this.pages.recover();
    this.evening.restore(cover);
  }

  onCue(listener: (cue: Cue) => void): void {
    this.cueListeners.push(listener);
  }

  /** For a part that follows the show, once the screens have been told. */
  onPublish(listener: (snapshot: Snapshot) => void): void {
    this.publishListeners.push(listener);
  }

  report(changes: Partial<Reports>): void {
    this.reports = { ...this.reports, ...changes };
    this.publish();
  }

  /** An unexpected error goes to the log and to the operator, never to the room. */
  fault(error: unknown): void {
    logError(this.store.disk.root, this.clock.wall(), error);
    this.alerts.addFault(error);
    try {
      // Not `publish`, which would call a listener that is at fault again.
      if (!this.gathered) this.show(this.clients.all);
    } catch {
      // The fault is in a view. The screens keep their last picture, and Undo still works.
    }
  }

  connect(viewer: Viewer, send: (text: string) => void, preferred?: Language): Client {
    const client = { viewer, send, language: preferred, peek: null };
    if (viewer.role === 'operator' && preferred) this.languages.preferred = preferred;
    this.languages.follow();
    this.clients.add(client);
    if (viewer.role === 'operator') {
      const documents = editableFormats(this.activities).flatMap((format) => this.library.all(format));
      tell(client, { type: 'library', documents, isWhole: true });
      tell(client, gamesMessage(this.library, this.activities));
    }
    this.live?.catchUp();
    this.noteLink(client);
    return client;
  }

  disconnect(client: Client): void {
    if (this.clients.remove(client)) this.noteLink(client);
  }

  /** Takes a request from a link, and answers on it. A retry counts once. */
  async receive(client: Client, message: unknown): Promise<void> {
    const { data: request } = parseInput(requestSchema, message);
    if (!request) return this.clients.answer(client, '', refusal(problemWith(requestSchema, message)));
    const { id, command, sentAt, seen } = request;
    const isLate = sentAt !== undefined && this.clock.monotonic() - sentAt > LATEST_TAP;
    const answer = await this.answers.once(`${JSON.stringify(client.viewer)} ${id}`, async () =>
      isLate
        ? refusal(() => t('That tap took too long to arrive, so it was not counted.'))
        : this.command(client, command, seen),
    );
    this.clients.answer(client, id, answer);
  }

  /** The one path for every change. It resolves once the write is flushed. */
  async command(client: Client, unchecked: { type: string }, seen?: number): Promise<Answer> {
    const answer = await this.carryOut(client, unchecked, seen).catch((error: unknown) => {
      this.fault(error);
      return refusal(() => t('Something went wrong, and that was not done.'));
    });
    const isAwayFromConsole = ['audience', 'performers', 'remote', 'control'].includes(client.viewer.role);
    const { ruling } = answer;
    if (ruling && isAwayFromConsole) this.clients.notifyOperators(() => ruling.reason);
    await this.store.writer.settled();
    return answer;
  }

  /** For a change that a timer makes. As with a command, what is overdue comes first and the views are built once. */
  changeByTimer(work: () => void): void {
    this.shield(() => {
      this.live?.catchUp();
      this.publishingOnce(work);
    });
  }

  /** For a command that the stage gives itself, in the course of another change. */
  handle(command: StageCommand, sender: Client): void {
    if (this.handlers) void dispatch(this.handlers, command, sender);
  }

  /** The one route to the screens: views, and then cues. */
  publish(raised: readonly Cue[] = []): void {
    if (this.gathered) return void this.gathered.push(...raised);
    this.languages.follow();
    const round = this.evening.nextRound(raised);
    this.messages = forSeated(this.messages, accessIn(this.library)?.seats);
    for (const follower of this.followers) this.shield(() => follower.follow(round));
    const covering = { ...this.evening.cover, ...this.soundboard.projector.cover, messages: this.messages };
    keepCover(this.library, covering, this.clock.wall());
    const snapshot = this.show(this.clients.all);
    for (const listener of this.publishListeners) this.shield(() => listener(snapshot));
    for (const cue of round.cues) for (const listener of this.cueListeners) this.shield(() => listener(cue));
    this.soundboard.send(snapshot);
  }

  /** Re-reads the clocks and sends what has changed. */
  beat(): void {
    this.store.writer.retry();
    this.live?.catchUp();
    this.publish();
    for (const client of this.clients.all) tell(client, { type: 'clock', clock: this.clockReading });
  }

  async close(): Promise<void> {
    this.stopHeartbeat();
    clearTimeout(this.phoneListTimer);
    for (const client of this.clients.all) this.clients.remove(client);
    this.live?.suspend();
    this.store.writer.retry();
    await Promise.all([this.store.writer.settled(), ...this.followers.map((follower) => follower.close?.())]);
  }

  /** A listener runs after the change is made, so its fault must not fail the command or stop other listeners. */
  private shield(listen: () => void): void {
    try {
      listen();
    } catch (error) {
      this.fault(error);
    }
  }

  private show(clients: Client[]): Snapshot {
    const { snapshot, moment } = this;
    const run = this.live?.run.header.id;
    const revision = this.guard.nextRevision(JSON.stringify([run, goStep(snapshot, moment)]));
    const snapshots = new Latest<Snapshot>();
    snapshots.of([], () => snapshot);
    const viewOf = (client: Client): unknown =>
      viewFor(
        snapshots.of([], () => this.snapshot),
        client,
        moment,
      );
    this.clients.show(clients, viewOf, revision, this.clockReading, run);
    return snapshot;
  }

  /** Only the shared phone's link changes another phone's view, so a crowd that rejoins costs one view a phone. */
  private noteLink(client: Client): void {
    const isShared = client.viewer.role === 'player' && client.viewer.seat === SHARED_PHONE;
    if (!isPhone(client) || isShared || this.gathered) return void this.publish();
    if (this.clients.has(client)) this.show([client]);
    // In real time, since it waits on the network and not on the show.
    this.phoneListTimer ??= setTimeout(() => {
      this.phoneListTimer = undefined;
      this.show(this.clients.all.filter((one) => !isPhone(one)));
    }, PHONE_LIST_DELAY).unref();
  }

  private async carryOut(client: Client, unchecked: { type: string }, seen: number | undefined): Promise<Answer> {
    const { handlers } = this;
    if (!handlers) return refusal(() => t('Make Haste is still starting.'));
    if (!maySend(client.viewer.role, unchecked.type)) return refusal(() => t('That cannot be done from here.'));
    const { data: command } = parseInput(stageCommandSchema, unchecked);
    if (!command) return refusal(problemWith(stageCommandSchema, unchecked));
    this.live?.catchUp();
    if ('changesNoView' in handlers[command.type]) return (await dispatch(handlers, command, client, seen)) ?? {};
    const pending = this.publishingOnce(() => dispatch(handlers, command, client, seen));
    if (!(pending instanceof Promise)) return pending ?? {};
    const answer = await pending;
    this.publish();
    return answer ?? {};
  }

  private publishingOnce<Result>(work: () => Result): Result {
    const cues: Cue[] = [];
    this.gathered = cues;
    try {
      return work();
    } finally {
      this.gathered = null;
      this.publish(cues);
    }
  }
}
