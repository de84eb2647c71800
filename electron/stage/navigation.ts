import type { SharePreview } from '../../shared/archive/answers';
import type { Activity } from '../../shared/engine/activity';
import type { Cue } from '../../shared/engine/cue';
import { guestsOf } from '../../shared/engine/guests';
import type { Run } from '../../shared/engine/run';
import { scoreProblem } from '../../shared/engine/score';
import { companyProblem, type Member, rosterOf } from '../../shared/people/roster';
import type { HomePlace, SetupPlace } from '../../shared/protocol/views';
import { type Show, showOf } from '../../shared/show/show';
import { type Duration, HOUR } from '../../shared/util/time';
import { Journal } from '../storage/journal';
import { recoverJournals, reopenJournal } from '../storage/replay';
import { journalPathOf } from '../storage/run-files';
import type { Store } from '../storage/store';
import { billboard } from './billboard';
import { adoptWishes, carryOver } from './class-memory';
import type { Clock } from './clock';
import { tonight } from './company';
import { usualGuests } from './guest-games';
import { LiveRun } from './live-run';
import { newRun, type RunSources } from './new-run';
import { retakeRoll } from './roll';
import { setupOf, wholeSetupOf } from './setups';
import type { Snapshot } from './snapshot';

/** A run left for longer than this belongs to another evening. */
export const ONE_EVENING: Duration = 12 * HOUR;

type Place = { at: 'home' | 'archive' } | { at: 'setup'; activity: Activity } | { at: 'run'; live: LiveRun };

interface Services extends RunSources {
  clock: Clock;
  store: Store;
  publish(cues: Cue[]): void;
}

/** Where the operator is, and the ways from one place to another. */
export class Navigation {
  private place: Place = { at: 'home' };
  private unfinished: HomePlace['unfinished'] = null;
  private archive = { revision: 0, incoming: null as SharePreview | null };
  /** Runs that have been left, until the disk has taken all of them. */
  private readonly leaving = new Map<string, LiveRun>();

  constructor(private readonly services: Services) {}

  get at(): Place['at'] {
    return this.place.at;
  }

  get live(): LiveRun | null {
    return this.place.at === 'run' ? this.place.live : null;
  }

  /** The activity that is being set up. */
  get settingUp(): Activity | null {
    return this.place.at === 'setup' ? this.place.activity : null;
  }

  get archiveRevision(): number {
    return this.archive.revision;
  }

  /** The run's roster, or before one, those who are here tonight. */
  get roster(): Member[] {
    const { place } = this;
    if (place.at !== 'run')
      return rosterOf(tonight(this.services.library, place.at === 'setup' ? place.activity : null));
    const { activity, state } = place.live.run.games.host;
    return activity.roster(state);
  }

  get show(): Show {
    const { place } = this;
    if (place.at === 'run') return showOf(place.live.run.games.host.activity, place.live.run.header.setup);
    return place.at === 'setup' ? showOf(place.activity, wholeSetupOf(this.services, place.activity)) : {};
  }

  get showTitle(): string {
    const { place } = this;
    if (place.at === 'run') return place.live.run.games.host.activity.billedAs?.(place.live.run.header.setup) ?? '';
    return (place.at === 'setup' && place.activity.billedAs?.(wholeSetupOf(this.services, place.activity))) || '';
  }

  describe(): Snapshot['place'] {
    const { place, unfinished } = this;
    if (place.at === 'run')
      return { at: 'run', run: place.live.run, holdCause: place.live.holdCause, sideTimer: place.live.sideTimer };
    if (place.at === 'setup') return this.describeSetup(place.activity);
    const archive = { isOpen: place.at === 'archive', ...this.archive };
    return { at: 'home', activities: this.services.activities.map(billboard), unfinished, archive };
  }

  /** Puts back, held, the run that was on when the app last stopped. One that waits in the dark has yet to show its end. */
  recover(waitingInTheDark: string | undefined): void {
    const { store, clock, activities } = this.services;
    recoverJournals(store, activities, ({ run, journal, lastUsed }) => {
      this.enter(run, journal);
      const isOver = run.hasEnded && !run.notebook.isWalking && run.header.id !== waitingInTheDark;
      if (isOver || clock.wall() - lastUsed > ONE_EVENING) this.goTo({ at: 'home' });
    });
  }

  /** A run that is on goes to the Archive. */
  goTo(place: Exclude<Place, { at: 'run' }>): void {
    const { live } = this;
    live?.walkTo(null);
    this.place = place;
    if (!live) return;
    const { header, hasEnded, games } = live.run;
    this.leaving.set(header.id, live);
    live.suspend(() => this.leaving.delete(header.id));
    this.services.records.remember(live.record);
    this.noteArchiveChange();
    if (!hasEnded) this.unfinished = { id: header.id, title: games.host.activity.title, startedAt: header.startedAt };
  }

  /** Begins the activity that is being set up, or says why it cannot. */
  begin(): string | null {
    const { place, services } = this;
    if (place.at !== 'setup') return 'Nothing is being set up.';
    const { problem } = this.describeSetup(place.activity);
    if (problem) return problem;
    adoptWishes(services.library, services.activities);
    this.beginWith(place.activity, wholeSetupOf(services, place.activity));
    return null;
  }

  beginWith(activity: Activity, setup: unknown): void {
    const { services } = this;
    const run = newRun(activity, setup, services, services.clock.wall());
    this.enter(run, Journal.create(services.store, run.header)).resume();
  }

  /** Brings a run back from the Archive, held. Throws with the reason if it cannot. */
  reopen(id: string): void {
    const { store, activities } = this.services;
    const { run, journal } = this.leaving.get(id) ?? reopenJournal(store, journalPathOf(store.disk, id), activities);
    const live = this.enter(run, journal);
    retakeRoll(this.services.library, live);
    if (this.unfinished?.id === id) this.unfinished = null;
    live.resume();
    if (!run.hasEnded) live.hold('reopened');
  }

  /** The journal of the run that is on, or of one that was left and is not yet all on the disk. */
  openJournal(id: string): Journal | undefined {
    return (this.live?.run.header.id === id ? this.live : this.leaving.get(id))?.journal;
  }

  /** A run that has moved in or out of the Archive is no longer offered on the home screen. */
  noteArchiveChange(movedRun?: string): void {
    if (this.unfinished?.id === movedRun) this.unfinished = null;
    this.archive.revision += 1;
  }

  showIncoming(preview: SharePreview | null): void {
    this.archive.incoming = preview;
  }

  private describeSetup(activity: Activity): SetupPlace {
    const { library, activities } = this.services;
    const setup = wholeSetupOf(this.services, activity);
    const players = tonight(library, activity);
    const guests = guestsOf(activity, activities);
    const problem =
      companyProblem(players, activity.title, activity.fewestPlayers) ??
      activity.setupProblem(setup, players, guests) ??
      scoreProblem(activity, setup, players, activities);
    const lesson = activity.lesson?.ofSetup(setup) ?? null;
    return {
      at: 'setup',
      activity: billboard(activity),
      title: activity.titleOf?.(setup) ?? activity.title,
      setup: setupOf(library, activity),
      players,
      guests: usualGuests(this.services, activity, players),
      lesson,
      problem,
    };
  }

  private enter(run: Run, journal: Journal): LiveRun {
    const { clock, library } = this.services;
    this.goTo({ at: 'home' });
    let before = run.games.host;
    const live = new LiveRun(run, journal, clock, (cues) => {
      carryOver(library, run.header.troupe, before, run.games.host);
      before = run.games.host;
      this.services.publish(cues);
    });
    this.place = { at: 'run', live };
    return live;
  }
}
