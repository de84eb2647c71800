import type { SharePreview } from '../../shared/archive/answers';
import type { NewHeader } from '../../shared/documents/journal';
import type { Activity } from '../../shared/engine/activity';
import { fewestFor } from '../../shared/engine/activity';
import type { Cue } from '../../shared/engine/cue';
import { gameForReader } from '../../shared/engine/retelling';
import type { Reason } from '../../shared/engine/ruling';
import { guestsOf } from '../../shared/evening/guests';
import { showOf } from '../../shared/evening/host';
import type { Run } from '../../shared/evening/run';
import { scoreProblem } from '../../shared/evening/score';
import { companyProblem, type Member, rosterOf } from '../../shared/people/roster';
import type { SetupPlace } from '../../shared/protocol/views';
import type { Show } from '../../shared/show/show';
import { type Duration, HOUR } from '../../shared/util/time';
import { t } from '../../shared/words/words';
import { Journal } from '../storage/journal';
import { recoverJournals, reopenJournal } from '../storage/replay';
import { journalPathOf } from '../storage/run-files';
import type { Store } from '../storage/store';
import type { Clock } from './clock';
import type { Evening } from './run/evening';
import type { LiveRun } from './run/live-run';
import { newRun, type RunSources } from './run/new-run';
import { retakeRoll } from './run/roll';
import { adoptWishes, carryOver } from './setup/class-memory';
import { handsFreeIn, tonight } from './setup/company';
import { usualGuests } from './setup/guest-games';
import { neededIn } from './setup/needs';
import { setupOf, wholeSetupOf } from './setup/setups';
import { activityLabel, homeChoices } from './views/activity-label';
import type { Snapshot } from './views/snapshot';

/** A run left for longer than this belongs to another evening. */
export const ONE_EVENING: Duration = 12 * HOUR;

type Destination = { at: 'home' | 'archive'; isClass?: true } | { at: 'setup'; activity: Activity };
type Place = Destination | { at: 'run'; live: LiveRun };

const WAYS = { home: 'goHome', archive: 'openArchive', setup: 'setUp' } as const;

interface Services extends RunSources {
  clock: Clock;
  store: Store;
  evening: Evening;
  publish(cues: Cue[]): void;
}

/** Where the operator is, and the ways from one place to another. */
export class Navigation {
  private chosen: Activity | null = null;
  private unfinished: (Pick<NewHeader, 'id' | 'startedAt' | 'setup'> & { activity: Activity }) | null = null;
  private archive = { revision: 0, isClass: false, incoming: null as SharePreview | null };
  /** Runs that have been left, until the disk has taken all of them. */
  private readonly leaving = new Map<string, LiveRun>();

  constructor(private readonly services: Services) {}

  private get place(): Place {
    const { live, state } = this.services.evening;
    if (live) return { at: 'run', live };
    if (this.chosen && state.matches({ place: 'setup' })) return { at: 'setup', activity: this.chosen };
    return { at: state.matches({ place: 'archive' }) ? 'archive' : 'home' };
  }

  get at(): Place['at'] {
    return this.place.at;
  }

  /** The activity that is being set up. */
  get settingUp(): Activity | null {
    return this.at === 'setup' ? this.chosen : null;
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
    if (place.at === 'run') return gameForReader(place.live.run.games.host).description.showTitle ?? '';
    return (
      (place.at === 'setup' && place.activity.describe(wholeSetupOf(this.services, place.activity), 0).showTitle) || ''
    );
  }

  describe(): Snapshot['place'] {
    const { place, unfinished: left } = this;
    const { holdCause, timer } = this.services.evening.state.context;
    if (place.at === 'run') return { at: 'run', run: place.live.run.shown, holdCause, sideTimer: timer ?? undefined };
    if (place.at === 'setup') return this.describeSetup(place.activity);
    const unfinished = left && {
      id: left.id,
      title: activityLabel(left.activity, left.setup).title,
      startedAt: left.startedAt,
    };
    const archive = { isOpen: place.at === 'archive', ...this.archive };
    return { at: 'home', activities: homeChoices(this.services.activities), unfinished, archive };
  }

  /** Puts back, held, the run that was on when the app last stopped. One that waits in the dark has yet to show its end. */
  recover(waitingInTheDark: string | undefined): void {
    const { store, clock, activities } = this.services;
    recoverJournals(store, activities, ({ run, journal, lastUsed }) => {
      this.enter(run, journal);
      const isOver = run.hasEnded && !run.notebook.isInReview && run.header.id !== waitingInTheDark;
      if (isOver || clock.wall() - lastUsed > ONE_EVENING) this.goTo({ at: 'home' });
    });
  }

  /** A run that is on goes to the Archive. */
  goTo(place: Destination): void {
    if (place.at === 'setup') this.chosen = place.activity;
    else this.archive.isClass = place.isClass ?? false;
    const live = this.services.evening.leave(WAYS[place.at]);
    if (!live) return;
    const { header, hasEnded, games } = live.run;
    this.leaving.set(header.id, live);
    live.suspend(() => this.leaving.delete(header.id));
    this.services.records.remember(live.record);
    this.noteArchiveChange();
    if (!hasEnded) this.unfinished = { ...header, activity: games.host.activity };
  }

  /** Begins the activity that is being set up, or says why it cannot. */
  begin(): Reason | null {
    const { place, services } = this;
    if (place.at !== 'setup') return () => t('Nothing is being set up.');
    const { problem } = this.describeSetup(place.activity);
    if (problem) return () => this.describeSetup(place.activity).problem ?? problem;
    adoptWishes(services.library, services.activities);
    this.beginWith(place.activity);
    return null;
  }

  beginWith(activity: Activity, adapt?: (setup: unknown) => unknown): void {
    const { services } = this;
    const run = newRun(activity, services, services.clock, adapt);
    this.enter(run, Journal.create(services.store, run.header));
    services.evening.send({ type: 'resume' });
  }

  /** Brings a run back from the Archive, held. Throws with the reason if it cannot. */
  reopen(id: string): void {
    const { store, activities, evening } = this.services;
    const { run, journal } = this.leaving.get(id) ?? reopenJournal(store, journalPathOf(store.disk, id), activities);
    const live = this.enter(run, journal);
    retakeRoll(this.services.library, live);
    if (this.unfinished?.id === id) this.unfinished = null;
    // The clock runs for an instant, so that the journal says when the run was last used.
    evening.send({ type: 'resume' });
    evening.send({ type: 'hold', cause: 'reopened' });
  }

  /** The journal of the run that is on, or of one that was left and is not yet all on the disk. */
  openJournal(id: string): Journal | undefined {
    const { live } = this.services.evening;
    return (live?.run.header.id === id ? live : this.leaving.get(id))?.journal;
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
      companyProblem(players, t(activity.title), fewestFor(activity, setup)) ??
      activity.setupProblem(setup, players, guests) ??
      scoreProblem(activity, setup, players, activities);
    const { title, lesson = null } = activity.describe(setup, players.length);
    return {
      at: 'setup',
      activity: activityLabel(activity, setup),
      title: title ?? activityLabel(activity, setup).title,
      setup: setupOf(library, activity),
      players,
      guests: usualGuests(this.services, activity, players),
      lesson,
      needed: handsFreeIn(library).isOn ? neededIn(this.services, activity, setup, players.length) : [],
      problem,
    };
  }

  private enter(run: Run, journal: Journal): LiveRun {
    const { evening, library } = this.services;
    if (evening.live) this.goTo({ at: 'home' });
    let before = run.games.host;
    return evening.enter(run, journal, (cues) => {
      carryOver(library, run.header.troupe, before, run.games.host);
      before = run.games.host;
      this.services.publish(cues);
    });
  }
}
