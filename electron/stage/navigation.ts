import type { SharePreview } from '../../shared/archive/answers';
import type { NewHeader } from '../../shared/documents/journal';
import type { Activity } from '../../shared/engine/activity';
import type { Cue } from '../../shared/engine/cue';
import { gameForReader } from '../../shared/engine/retelling';
import type { Reason } from '../../shared/engine/ruling';
import { showOf } from '../../shared/evening/host';
import type { Run } from '../../shared/evening/run';
import { type Member, rosterOf } from '../../shared/people/roster';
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
import { tonight } from './setup/company';
import { describeSetup } from './setup/describe-setup';
import { wholeSetupOf } from './setup/setups';
import { adoptWishes, keepWishChanges } from './setup/wishes';
import { activityLabel, homeChoices } from './views/activity-label';
import type { Snapshot } from './views/snapshot';

/** A run left for longer than this belongs to another evening. */
export const ONE_EVENING: Duration = 12 * HOUR;

type Destination = { at: 'home' | 'archive'; isClass?: true } | { at: 'setup'; activity: Activity };
type Place = Destination | { at: 'run'; live: LiveRun };

const WAYS = { home: 'goHome', archive: 'openArchive', setup: 'setUp' } as const;

interface Surroundings extends RunSources {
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

  constructor(private readonly stage: Surroundings) {}

  private get place(): Place {
    const { live, state } = this.stage.evening;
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
    if (place.at !== 'run') return rosterOf(tonight(this.stage.library, place.at === 'setup' ? place.activity : null));
    const { activity, state } = place.live.run.games.host;
    return activity.roster(state);
  }

  get show(): Show {
    const { place } = this;
    if (place.at === 'run') return showOf(place.live.run.games.host.activity, place.live.run.header.setup);
    return place.at === 'setup' ? showOf(place.activity, wholeSetupOf(this.stage, place.activity)) : {};
  }

  get showTitle(): string {
    const { place } = this;
    if (place.at === 'run') return gameForReader(place.live.run.games.host).description.showTitle ?? '';
    return (
      (place.at === 'setup' && place.activity.describe(wholeSetupOf(this.stage, place.activity), 0).showTitle) || ''
    );
  }

  describe(): Snapshot['place'] {
    const { place, unfinished: left } = this;
    const { holdCause, timer } = this.stage.evening.state.context;
    if (place.at === 'run') return { at: 'run', run: place.live.run.shown, holdCause, sideTimer: timer ?? undefined };
    if (place.at === 'setup') return describeSetup(this.stage, place.activity);
    const unfinished = left && {
      id: left.id,
      title: activityLabel(left.activity, left.setup).title,
      startedAt: left.startedAt,
    };
    const archive = { isOpen: place.at === 'archive', ...this.archive };
    return { at: 'home', activities: homeChoices(this.stage.activities), unfinished, archive };
  }

  /** Puts back, held, the run that was on when the app last stopped. One that waits in the dark has yet to show its end. */
  recover(waitingInTheDark: string | undefined): void {
    const { store, clock, activities } = this.stage;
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
    const live = this.stage.evening.leave(WAYS[place.at]);
    if (!live) return;
    const { header, hasEnded, games } = live.run;
    this.leaving.set(header.id, live);
    live.suspend(() => this.leaving.delete(header.id));
    this.stage.records.remember(live.record);
    this.noteArchiveChange();
    if (!hasEnded) this.unfinished = { ...header, activity: games.host.activity };
  }

  /** Begins the activity that is being set up, or says why it cannot. */
  begin(): Reason | null {
    const { place, stage } = this;
    if (place.at !== 'setup') return () => t('Nothing is being set up.');
    const { problem } = describeSetup(this.stage, place.activity);
    if (problem) return () => describeSetup(this.stage, place.activity).problem ?? problem;
    adoptWishes(stage.library, stage.activities);
    this.beginWith(place.activity);
    return null;
  }

  beginWith(activity: Activity, adapt?: (setup: unknown) => unknown): void {
    const { stage } = this;
    const run = newRun(activity, stage, stage.clock, adapt);
    this.enter(run, Journal.create(stage.store, run.header));
    stage.evening.send({ type: 'resume' });
  }

  /** Brings a run back from the Archive, held. Throws with the reason if it cannot. */
  reopen(id: string): void {
    const { store, activities, evening } = this.stage;
    const { run, journal } = this.leaving.get(id) ?? reopenJournal(store, journalPathOf(store.disk, id), activities);
    const live = this.enter(run, journal);
    retakeRoll(this.stage.library, live);
    if (this.unfinished?.id === id) this.unfinished = null;
    // The clock runs for an instant, so that the journal says when the run was last used.
    evening.send({ type: 'resume' });
    evening.send({ type: 'hold', cause: 'reopened' });
  }

  /** The journal of the run that is on, or of one that was left and is not yet all on the disk. */
  openJournal(id: string): Journal | undefined {
    const { live } = this.stage.evening;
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

  private enter(run: Run, journal: Journal): LiveRun {
    const { evening, library } = this.stage;
    if (evening.live) this.goTo({ at: 'home' });
    let before = run.games.host;
    return evening.enter(run, journal, (cues) => {
      keepWishChanges(library, run.header.troupe, before, run.games.host);
      before = run.games.host;
      this.stage.publish(cues);
    });
  }
}
