import { dequal } from 'dequal';
import type { Cue } from '../../../shared/engine/cue';
import type { SoundBed, SoundOrder } from '../../../shared/protocol/messages';
import type { SoundView } from '../../../shared/protocol/views';
import { isBackstageCue } from '../../../shared/show/backstage';
import { isFilm } from '../../../shared/show/films';
import type { Media } from '../../../shared/show/media';
import type { Show } from '../../../shared/show/show';
import {
  audible,
  hasSounds,
  isFile,
  type Playable,
  padOf,
  soundsOfCue,
  titleOfSound,
} from '../../../shared/show/sounds';
import { type Client, tell } from '../clients';
import type { Follower, Round } from '../follower';
import type { Snapshot } from '../views/snapshot';
import { Caller, type CallerSurroundings } from './caller';
import { hasFilmSound, Projector, type ProjectorSurroundings } from './projector';

type Surroundings = CallerSurroundings & ProjectorSurroundings;

/** What a page has said of itself. Until it does, it is taken to be able to play. */
interface PageAudio {
  isBlocked: boolean;
  isSpeakerGone: boolean;
}

/** An item's own sound takes the place of these cues' sounds. */
const STARTS = ['scene-start', 'block-start'];

/** Decides what is heard, and which one page plays it. Nothing here is journaled, so nothing replays. */
export class Soundboard implements Follower {
  readonly caller: Caller;
  readonly projector: Projector;
  private readonly audio = new WeakMap<Client, PageAudio>();
  private readonly beds = new WeakMap<Client, SoundBed | null>();
  /** The items and the intermission that have begun, with or without a sound. */
  private begun: string[] = [];
  /** Those of them that were given a sound of their own. */
  private sounding: string[] = [];
  private music: { id: number; tracks: Media[] } | null = null;
  private musicStarts = 0;
  /** From the last round of views, since a bell belongs to the block that it ends and not to the one that follows. */
  private wasClockBackstage = false;
  private sounds: Playable[] = [];
  private orders: SoundOrder[] = [];

  constructor(private readonly stage: Surroundings) {
    this.projector = new Projector(stage);
    this.caller = new Caller(stage);
  }

  /** The newest console that may sound, since it can choose the output; failing that, an audience page that may. */
  private get soundPage(): Client | undefined {
    const { clients } = this.stage;
    const pages = [...clients.inRole('audience'), ...clients.inRole('operator')];
    return pages.filter((page) => !this.audio.get(page)?.isBlocked).at(-1);
  }

  get problem(): 'blocked' | 'speakerGone' | undefined {
    const { soundPage } = this;
    if (soundPage) return this.audio.get(soundPage)?.isSpeakerGone ? 'speakerGone' : undefined;
    return this.stage.clients.inRole('operator').length > 0 ? 'blocked' : undefined;
  }

  get isVoiceMissing(): boolean {
    return this.caller.lacksVoiceAt(this.soundPage);
  }

  /** Absent in a rehearsal that has asked for none of this. */
  view(show: Show): SoundView | undefined {
    const { intermission, items, coming } = this.projector.staging;
    const hasEffects = coming.length > 0 || items.some(({ effects }) => effects);
    if (!show.hasAudience && !hasSounds(show) && !hasEffects) return undefined;
    return {
      pad: padOf(show).map(titleOfSound),
      mayPlayMusic: !!intermission && !intermission.isSilent && !this.music,
      mayPlayFilm: this.projector.mayPlay,
    };
  }

  noteAudio(page: Client, audio: PageAudio): void {
    this.audio.set(page, audio);
  }

  play(sounds: Playable[]): void {
    this.sounds.push(...sounds);
  }

  playPad(pad: number): void {
    this.orders.push({ type: 'sounds', sounds: audible(padOf(this.stage.navigation.show)[pad - 1]), pad });
  }

  playSting(): void {
    const own = this.projector.staging.items.map(({ effects }) => effects?.sting).find(Boolean);
    this.play(audible(own ?? this.stage.navigation.show.cueSounds?.['blackout-line'] ?? 'sting'));
  }

  /** False when there is none to play. */
  playMusic(): boolean {
    const { intermission } = this.projector.staging;
    if (!intermission || intermission.isSilent) return false;
    this.music ??= { id: ++this.musicStarts, tracks: intermission.music ?? [] };
    return true;
  }

  fade(): void {
    this.music = null;
    this.projector.hush();
    this.orders.push({ type: 'fadeSounds' });
  }

  /** Decides what starts and what fades. Whatever an Undo or a Redo brings back stays silent. */
  follow({ cues, isRewind }: Round): void {
    const { live, navigation, evening } = this.stage;
    const isDark = evening.isWaiting;
    const show = live ? navigation.show : {};
    const { intermission, items } = this.projector.staging;
    const keyOf = (key: string): string => `${live?.run.header.id} ${key}`;
    const started = items.filter(({ hasStarted }) => hasStarted);
    const present = [...started.map(({ key }) => key), ...(intermission ? [intermission.kind] : [])].map(keyOf);
    const isSilent = isRewind || evening.isHeld;
    const isNew = (key: string): boolean => !isSilent && !isDark && !this.begun.includes(keyOf(key));

    if (!intermission || !this.begun.includes(keyOf(intermission.kind))) this.music = null;
    if (intermission && isNew(intermission.kind)) this.playMusic();
    for (const item of this.sounding.filter((key) => !present.includes(key)))
      this.orders.push({ type: 'fadeSounds', item });
    this.sounding = this.sounding.filter((key) => present.includes(key));
    const fresh = started.filter(({ key, effects }) => (effects?.sound || isFilm(effects?.picture)) && isNew(key));
    for (const { key, effects } of fresh) {
      this.sounding.push(keyOf(key));
      this.orders.push({ type: 'sounds', sounds: audible(effects?.sound), item: keyOf(key) });
    }
    const heard = cues.filter(({ name }) => fresh.length === 0 || !STARTS.includes(name));
    const isForHouse = ({ name }: Cue): boolean => !this.wasClockBackstage || !isBackstageCue(name);
    this.play(heard.flatMap((cue) => soundsOfCue(show, cue, isForHouse(cue))));
    this.wasClockBackstage = this.projector.staging.isClockBackstage;
    this.begun = isDark ? this.begun.filter((key) => present.includes(key)) : present;
    this.caller.follow(cues, { isSilent, isDark });
  }

  /** Tells the pages, once the screens have their views. */
  send(snapshot: Snapshot): void {
    const { soundPage, sounds } = this;
    const { clients } = this.stage;
    const { isMuted, volume, soundDevice: device } = snapshot.settings;
    const orders: SoundOrder[] = [...this.orders, { type: 'sounds', sounds }];
    this.orders = [];
    this.sounds = [];
    // A page that has handed over may still have something ringing.
    for (const page of [...clients.inRole('operator'), ...clients.inRole('audience')]) {
      const bed = page === soundPage ? this.bedFor(snapshot) : null;
      if (!dequal(bed, this.beds.get(page) ?? null)) tell(page, { type: 'soundBed', bed });
      this.beds.set(page, bed);
      for (const order of orders) {
        if (order.type === 'fadeSounds') tell(page, order);
        else if (page === soundPage && !isMuted && order.sounds.length > 0) tell(page, { ...order, volume, device });
      }
    }
    this.caller.send(soundPage, snapshot);
  }

  private bedFor({ show, settings, recorded }: Snapshot): SoundBed | null {
    const { items, coming } = this.projector.staging;
    const effects = [...items.flatMap((item) => item.effects ?? []), ...coming];
    const ready = [
      ...effects.flatMap(({ sound, sting }) => [sound, sting]),
      ...this.projector.coming.filter(hasFilmSound),
      ...(show.pad ?? []),
      ...Object.values(show.cueSounds ?? {}),
      ...[show.walkIn, show.interval].map((intermission) => intermission?.music?.[0]),
    ].filter(isFile);
    const { isMuted, volume, soundDevice: device } = settings;
    const speaks = this.caller.needsVoice && !isMuted;
    const film = this.projector.sound;
    const take = recorded?.watching?.frame;
    if (!this.music && !take && !film && ready.length === 0 && !device && !speaks) return null;
    const music = this.music && { ...this.music, isPaused: this.stage.evening.isHeld || film?.isHushed === false };
    return { music, film, take, ready, speaks, volume: isMuted ? 0 : volume, device };
  }
}
