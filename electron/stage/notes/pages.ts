import type { PhoneAccess } from '../../../shared/documents/keys';
import { type Activity, type Seat, SHARED_PHONE } from '../../../shared/engine/activity';
import type { Reason } from '../../../shared/engine/ruling';
import { commonPage, ownPage } from '../../../shared/evening/pages';
import { Run } from '../../../shared/evening/run';
import { type HomePage, NOBODYS, type PageNote, type Proofs } from '../../../shared/protocol/pages';
import { legibleAccent } from '../../../shared/show/accent';
import { Latest } from '../../../shared/util/remember';
import { messageOf } from '../../../shared/util/text';
import type { Instant } from '../../../shared/util/time';
import { t } from '../../../shared/words/words';
import type { Library } from '../../storage/library';
import type { Records } from '../../storage/records';
import { replayJournal } from '../../storage/replay';
import { journalPathOf } from '../../storage/run-files';
import type { Store } from '../../storage/store';
import type { Clients } from '../clients';
import type { Clock } from '../clock';
import type { Follower } from '../follower';
import { type Handlers, type Outcome, refusal } from '../handlers';
import { digestOf } from '../keys';
import { type Navigation, ONE_EVENING } from '../navigation';
import { accessIn, saveAccess } from '../phones/phone-access';
import type { Evening } from '../run/evening';
import { troupeOfRun } from '../setup/troupes';

interface Surroundings {
  activities: readonly Activity[];
  clients: Clients;
  clock: Clock;
  evening: Evening;
  library: Library;
  navigation: Navigation;
  records: Records;
  deleted: Records;
  store: Store;
}

type Drafts = Pick<Proofs, 'common'> & { players: Omit<Proofs['players'][number], 'onPhone'>[] };

const NO_PAGES = refusal(() => t('There are no pages to take home from this run.'));

/** Covers a note's words, so that one which is changed leaves the phone until it is sent again. */
const fingerprintOf = (run: Run, { id, text }: PageNote): string => digestOf(JSON.stringify([run.header.id, id, text]));
const editionOf = (run: Run, { players }: Drafts): string =>
  digestOf([run.header.id, ...players.flatMap(({ notes }) => notes.map((note) => fingerprintOf(run, note)))].join());

/**
 * The pages that go home. Those of the last run to end stay on the phones until another run is on.
 * Notes are sent to phones and not to seats, so one that takes a seat afterwards has none.
 */
export class Pages implements Follower {
  private last: { run: Run; at: Instant } | null = null;
  private archiveRevision = 0;
  private readonly latest = new Latest<Drafts | null>();

  constructor(private readonly stage: Surroundings) {}

  /** The run whose pages the phones show just now. */
  private get shown(): Run | null {
    const { evening, clock } = this.stage;
    const { last } = this;
    if (evening.live) return evening.live.run === last?.run && !evening.isWaiting ? last.run : null;
    return last && clock.wall() - last.at < ONE_EVENING ? last.run : null;
  }

  /** Puts back the pages that the phones had when the app stopped. */
  recover(): void {
    const { library, clock, store } = this.stage;
    // Recovery passes through runs that ended on other evenings.
    this.last = null;
    const kept = accessIn(library)?.pages;
    if (!kept || clock.wall() - kept.at > ONE_EVENING || !store.disk.has(journalPathOf(store.disk, kept.run))) return;
    const run = this.replay(kept.run);
    if (run instanceof Run && run.hasEnded) this.last = { run, at: kept.at };
  }

  follow(): void {
    const { evening, library, clock, navigation, records } = this.stage;
    const run = evening.live?.run;
    if (run && !run.hasEnded && run.header.id === this.last?.run.header.id) this.last = null;
    if (run?.hasEnded && run !== this.last?.run && this.draftsOf(run)) this.last = { run, at: clock.wall() };
    const { last } = this;
    if (!last) return;
    const { id } = last.run.header;
    const access = accessIn(library);
    if (access && access.pages?.run !== id)
      saveAccess(library, { ...access, pages: { run: id, at: last.at, leftOut: [] } });
    if (run || navigation.archiveRevision === this.archiveRevision) return;
    this.archiveRevision = navigation.archiveRevision;
    if (!records.ids().includes(id)) this.last = null;
  }

  /** Gives each seat its page. The shared phone's has no name on it. */
  get forPhones(): ((seat: Seat) => HomePage | undefined) | undefined {
    const run = this.shown;
    const drafts = run && this.draftsOf(run);
    if (!drafts) return undefined;
    return (seat) => {
      if (seat === SHARED_PHONE) return { ...drafts.common, ...NOBODYS };
      const own = drafts.players.find(({ id }) => id === seat);
      const notes = (own && this.onPhone(run, seat, own.notes)) ?? [];
      return own && { ...drafts.common, name: own.name, played: own.played, notes };
    };
  }

  readonly handlers: Handlers<'page'> = {
    readPages: ({ run: id }, client) => {
      const { shown } = this;
      if (id === undefined || id === shown?.header.id)
        return shown ? this.stage.clients.wordFor(client, () => this.proofsOf(shown)) : NO_PAGES;
      if (client.viewer.role !== 'operator') return refusal(() => t('That cannot be done from here.'));
      return this.stage.store.writer.settled().then(() => {
        const run = this.replay(id);
        return run instanceof Run ? this.proofsOf(run) : refusal(run);
      });
    },
    sendNotes: ({ edition, leftOut }) => {
      const { library } = this.stage;
      const run = this.shown;
      const drafts = run && this.draftsOf(run);
      if (!drafts) return refusal(() => t('Notes can be sent once the run has ended.'));
      const access = accessIn(library);
      if (!access?.pages) return refusal(() => t('Phones are off. Save or print the pages instead.'));
      if (edition !== editionOf(run, drafts))
        return refusal(() => t('The notes have just changed. Look again, and then send.'));
      const seats = access.seats.map((one): PhoneAccess['seats'][number] => {
        const notes = drafts.players.find(({ id }) => id === one.seat)?.notes ?? [];
        return {
          ...one,
          notes: notes.filter(({ id }) => !leftOut.includes(id)).map((note) => fingerprintOf(run, note)),
        };
      });
      saveAccess(library, { ...access, seats, pages: { ...access.pages, leftOut } });
    },
  };

  /** Null when no phone has the seat. */
  private onPhone(run: Run, seat: Seat, notes: PageNote[]): PageNote[] | null {
    const phone = accessIn(this.stage.library)?.seats.find((one) => one.seat === seat);
    return phone ? notes.filter((note) => phone.notes?.includes(fingerprintOf(run, note))) : null;
  }

  private proofsOf(run: Run): Outcome {
    const drafts = this.draftsOf(run);
    if (!drafts) return NO_PAGES;
    const kept = accessIn(this.stage.library)?.pages;
    const onPhone = (seat: Seat, notes: PageNote[]): string[] | null =>
      (run === this.shown && this.onPhone(run, seat, notes)?.map(({ id }) => id)) || null;
    const result: Proofs = {
      edition: editionOf(run, drafts),
      common: drafts.common,
      players: drafts.players.map((own) => ({ ...own, onPhone: onPhone(own.id, own.notes) })),
      leftOut: kept?.run === run.header.id ? kept.leftOut : [],
    };
    return { result };
  }

  private draftsOf(run: Run): Drafts | null {
    const face = troupeOfRun(this.stage.library, run.header)?.face;
    return this.latest.of([run.games, run.notebook.notes, face], () => {
      const { shown } = run;
      const common = commonPage(shown.games, shown.record(run.lastTime));
      if (!common) return null;
      const { activity, state } = run.games.host;
      const people = activity.roster(state).filter(({ name }) => name !== '');
      const ink = face?.accent ? legibleAccent(face.accent, 'light') : null;
      return {
        common: { ...common, troupe: face?.name?.trim() ?? '', ink },
        players: people.map(({ id, name }) => ({ id, ...ownPage(run, id, name) })),
      };
    });
  }

  /** A record has no drill's words and no list of who played what, so the journal is read. Failing that, why it cannot be. */
  private replay(id: string): Run | Reason {
    const { store, deleted, activities } = this.stage;
    const path = [journalPathOf(store.disk, id), deleted.pathsOf(id).journal].find(store.disk.has);
    if (!path) return () => t('This run came without its journal, which the players’ pages are made from.');
    try {
      return replayJournal(store.disk.read(path), id, activities).run;
    } catch (error) {
      return () => `${path} ${messageOf(error)}`;
    }
  }
}
