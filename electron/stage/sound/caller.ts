import type { Moment } from '../../../shared/engine/activity';
import type { Cue } from '../../../shared/engine/cue';
import { type RunCall, type Script, scriptOf } from '../../../shared/evening/calls';
import { forReader } from '../../../shared/evening/retelling';
import type { Speech } from '../../../shared/protocol/messages';
import type { Countdown } from '../../../shared/protocol/pacing';
import type { Show } from '../../../shared/show/show';
import { Latest } from '../../../shared/util/remember';
import { inLanguage, language } from '../../../shared/words/words';
import type { Library } from '../../storage/library';
import { type Client, type Clients, tell } from '../clients';
import type { Languages } from '../languages';
import type { LiveRun } from '../run/live-run';
import { currentTroupe } from '../setup/company';
import type { Snapshot } from '../views/snapshot';

export interface CallerSurroundings {
  readonly clients: Clients;
  readonly languages: Languages;
  readonly library: Library;
  readonly live: LiveRun | null;
  readonly evening: { readonly isHeld: boolean };
  readonly moment: Moment;
  readonly navigation: { readonly show: Show };
  readonly pacer: { readonly countdown: Countdown | undefined };
}

interface Manner {
  /** Calls go by unsaid. */
  isSilent: boolean;
  /** New calls are kept back until the room can see what they are about. */
  isDark: boolean;
}

/** A call to be said, with the number that the page will know it by. */
type Fresh = RunCall & { number: number };

/** The voice. It compares each round's calls with the last's, so that each is said once, and only while it holds. */
export class Caller {
  needsVoice = false;
  private readonly voiceless = new WeakMap<Client, boolean>();
  private live: LiveRun | null = null;
  /** The calls that have been said, or passed over in silence. */
  private known = new Set<string>();
  /** Those that were sent to be said and still stand, by the number that the page knows them by. */
  private readonly sent = new Map<number, string>();
  private count = 0;
  private fresh: Fresh[] = [];
  private stale: number[] = [];

  constructor(private readonly stage: CallerSurroundings) {}

  noteVoice(page: Client, isVoiceMissing: boolean): void {
    this.voiceless.set(page, isVoiceMissing);
  }

  lacksVoiceAt(page: Client | undefined): boolean {
    return this.needsVoice && page !== undefined && this.voiceless.get(page) === true;
  }

  follow(cues: readonly Cue[], { isSilent, isDark }: Manner): void {
    const { live, library } = this.stage;
    // A call is known by its words, so they must not change with any reader's language.
    const script = live?.run.inOwnLanguage(() => this.script());
    const calls = script?.calls ?? [];
    this.needsVoice = script?.needsVoice ?? currentTroupe(library).speaksCalls === true;
    // Any other run that is opened again is on Hold.
    const isReopenedAtEnd = live !== this.live && live?.run.hasEnded === true;
    if (live !== this.live) this.known.clear();
    this.live = live;
    const isQuiet = isSilent || isReopenedAtEnd || live?.run.notebook.isInReview === true;
    const standing = new Set(calls.map(({ id }) => id));
    this.dropStale(isQuiet || isDark ? new Set() : standing);
    if (!isQuiet && !isDark) this.sayDue(calls, cues);
    this.known = isDark ? new Set([...standing].filter((id) => this.known.has(id))) : standing;
  }

  send(soundPage: Client | undefined, { show, settings: { isMuted, volume } }: Snapshot): void {
    const { fresh, stale } = this;
    this.fresh = [];
    this.stale = [];
    const { clients, languages } = this.stage;
    const scripts = new Latest<Script | null>();
    const speechOf = ({ number, place, text }: Fresh): Speech => ({
      id: number,
      text: scripts.of([], () => this.script())?.calls.find((call) => call.place === place)?.text ?? text,
      language: language(),
    });
    const aloud = fresh.filter(({ isForHouse }) => !isMuted && (isForHouse || !show.hasAudience));
    if (soundPage && aloud.length + stale.length > 0)
      tell(soundPage, { type: 'speak', calls: inLanguage(languages.room, () => aloud.map(speechOf)), stale, volume });
    if (fresh.length === 0) return;
    for (const phone of [...clients.inRole('player'), ...clients.inRole('remote')])
      tell(phone, { type: 'calls', calls: clients.wordFor(phone, () => fresh.map(speechOf)) });
  }

  /** In the present language. */
  private script(): Script | null {
    const { live, library, moment, pacer, navigation } = this.stage;
    const { countdown } = pacer;
    const paced = countdown && { countdown, show: navigation.show };
    return live && scriptOf(forReader(live.run.games), moment, currentTroupe(library), paced);
  }

  private dropStale(standing: ReadonlySet<string>): void {
    for (const [number, id] of this.sent) {
      if (standing.has(id)) continue;
      this.sent.delete(number);
      this.stale.push(number);
    }
  }

  private sayDue(calls: readonly RunCall[], cues: readonly Cue[]): void {
    const isDue = ({ id, cue }: RunCall): boolean =>
      cue ? cues.some(({ name, isMuted }) => name === cue && !isMuted) : !this.known.has(id);
    for (const call of calls.filter(isDue)) {
      // A block and its game often have one name.
      if (this.fresh.some(({ text }) => text === call.text)) continue;
      this.sent.set(++this.count, call.id);
      this.fresh.push({ ...call, number: this.count });
    }
  }
}
