import type { Cover } from '../../../shared/documents/cover';
import type { Moment } from '../../../shared/engine/activity';
import { coversPicture } from '../../../shared/evening/covers';
import {
  NOTHING_STAGED,
  type Pictures,
  picturesOf,
  type RunStaging,
  stagingOf,
  unnamed,
} from '../../../shared/evening/staging';
import type { SoundBed } from '../../../shared/protocol/messages';
import { filmLength, isFilm, type Playhead, positionOf, turnAt } from '../../../shared/show/films';
import type { Media } from '../../../shared/show/media';
import type { Show } from '../../../shared/show/show';
import type { Duration } from '../../../shared/util/time';
import { t } from '../../../shared/words/words';
import type { MediaStore } from '../../media/media-store';
import type { Alerts } from '../alerts';
import type { Cancel, Clock } from '../clock';
import type { Follower, Round } from '../follower';
import type { Evening } from '../run/evening';

export interface ProjectorSurroundings {
  readonly clock: Clock;
  readonly evening: Evening;
  readonly media: MediaStore;
  readonly navigation: { readonly show: Show };
  readonly alerts: Alerts;
  readonly moment: Moment;
  publish(): void;
}

/** An item's one film, or the pictures and films of a walk-in, which go round. */
interface Programme {
  key: string;
  media: Media[];
  goesRound: boolean;
}

interface Playback extends Programme {
  id: number;
  playhead: Playhead;
  isOver: boolean;
  isHushed: boolean;
}

/** The game's film comes before its block's, and either before the walk-in. */
function programmesIn({ items, intermission }: RunStaging): Programme[] {
  const films = items.flatMap(({ key, effects: { picture } = {}, hasStarted }) =>
    hasStarted && picture && isFilm(picture) ? { key, media: [picture], goesRound: false } : [],
  );
  const hasOwnPicture = items.some(({ effects }) => effects?.picture && !isFilm(effects.picture));
  if (!intermission?.pictures?.length || hasOwnPicture) return films;
  return [...films, { key: `${intermission.kind} ${items[0]?.key}`, media: intermission.pictures, goesRound: true }];
}

export const unplayed = (name: string): string =>
  t('“{name}” is missing or damaged, so it was not played. The show goes on without it.', { name });

/** Decides which film is on, and where it has got to. Nothing here is journaled, so nothing replays. */
export class Projector implements Follower {
  /** What is up, and what may come next. */
  staging: RunStaging = NOTHING_STAGED;
  pictures: Pictures | undefined;
  /** The sound of the film that is on. */
  sound: SoundBed['film'] = null;
  /** The films that may come next. */
  coming: Media[] = [];
  /** All that have been up in this run, so that one which a timer cuts in on goes on from where it was. */
  private readonly playbacks = new Map<string, Playback>();
  private present: Playback[] = [];
  private run: string | undefined;
  private starts = 0;
  /** The one that the stage's chart was told of. GO ends it there. */
  private announced: Playback | undefined;
  /** The last that was announced, which a timer may have cut in on. */
  private latest: Playback | undefined;
  /** The keys of the items that are on, and the film that has outlasted its own. */
  private items = '';
  private overrun: Playback | undefined;
  /** The one that was on when the app last stopped, until its item is back. */
  private interrupted: Cover['film'];
  private checked: Media | undefined;
  private readonly lost = new Set<string>();
  private cancelChange: Cancel | undefined;

  constructor(private readonly stage: ProjectorSurroundings) {}

  /** One that is over, or that Undo or a recovery has brought back without its sound. */
  private get replayable(): Playback | undefined {
    if (this.announced) return undefined;
    return this.present.find(({ isOver, isHushed, media }) => isOver || (isHushed && media.some(hasFilmSound)));
  }

  get mayPlay(): boolean {
    return this.replayable !== undefined;
  }

  /** What `restore` puts back. */
  get cover(): Pick<Cover, 'film'> {
    const { run, latest, interrupted } = this;
    if (!latest) return interrupted && interrupted.run === run ? { film: interrupted } : {};
    const { key, media, playhead, isOver, isHushed } = latest;
    const [file] = media;
    if (!run || !file || isOver || this.playbacks.get(key) !== latest) return {};
    return { film: { run, key, file, playhead, isHushed, ...(latest === this.overrun && { over: this.items }) } };
  }

  /** Must come before the run is recovered, which would otherwise take its film as over. */
  restore(film: Cover['film']): void {
    this.interrupted = film;
  }

  /** False when there is none to play. */
  play(): boolean {
    const playback = this.replayable;
    if (playback) Object.assign(playback, this.fromTheStart());
    this.lost.clear();
    return playback !== undefined;
  }

  /** A page could not decode it, as when it was added on another computer. */
  lose(hash: string): void {
    const film = [...this.present.flatMap(({ media }) => media), ...this.coming].find((one) => one.hash === hash);
    if (film) void this.check(film, true);
  }

  /** The picture plays on. */
  hush(): void {
    for (const playback of this.present) playback.isHushed = true;
  }

  follow({ isRewind }: Round): void {
    const { evening, navigation, clock, moment } = this.stage;
    const staging = evening.live ? stagingOf(evening.live.run.games, navigation.show, moment) : NOTHING_STAGED;
    this.staging = staging;
    const { now } = moment;
    if (this.announced && !evening.isShowingFilm) this.announced.isOver = true;
    const items = staging.items.map(({ key }) => key).join();
    const overrun = this.overrunIn(staging, items) ?? this.interruptedOver(items);
    this.load(evening.isWaiting ? [] : [...(overrun ? [overrun] : []), ...programmesIn(staging)], isRewind);
    [this.items, this.overrun] = [items, overrun && this.playbacks.get(overrun.key)];
    for (const playback of this.present) {
      const [film] = playback.goesRound ? [] : playback.media;
      if (film && (positionOf(playback.playhead, now) >= filmLength(film) || this.lost.has(film.hash)))
        playback.isOver = true;
    }
    const playback = this.present.find(({ isOver }) => !isOver);
    const isCovered = coversPicture({ ...evening.overlay, hasAudience: navigation.show.hasAudience === true });
    const moving = evening.live?.isRunning && !isCovered ? playback : undefined;
    for (const one of this.playbacks.values())
      if ((one === moving) !== (one.playhead.since !== null))
        one.playhead = { at: positionOf(one.playhead, now), since: one === moving ? now : null };

    this.announced = playback?.goesRound === false ? playback : undefined;
    this.latest = this.announced ?? this.latest;
    if (evening.isShowingFilm !== Boolean(this.announced))
      evening.send({ type: this.announced ? 'startFilm' : 'endFilm' });
    const left = this.describe(staging, playback, now);
    this.cancelChange?.();
    if (moving?.media.some(isFilm)) this.cancelChange = clock.after(left, () => this.stage.publish());
  }

  close(): void {
    this.cancelChange?.();
  }

  /** A film that was held up plays to its end when its block runs on into the next. A press that moves on ends it. */
  private overrunIn(staging: RunStaging, items: string): Playback | undefined {
    const { announced: playback } = this;
    const { live } = this.stage.evening;
    if (
      !playback ||
      playback.isOver ||
      !live ||
      live.run.hasEnded ||
      staging.items.some(({ key }) => key === playback.key)
    )
      return undefined;
    return (items === this.items ? playback === this.overrun : live.hasMovedByItself) ? playback : undefined;
  }

  /** No item brings back a film that had outlasted its own. */
  private interruptedOver(items: string): Programme | undefined {
    const { interrupted: film } = this;
    if (film?.over !== items || film.run !== this.stage.evening.live?.run.header.id) return undefined;
    return { key: film.key, media: [film.file], goesRound: false };
  }

  private fromTheStart(): Omit<Playback, keyof Programme> {
    return { id: ++this.starts, playhead: { at: 0, since: null }, isOver: false, isHushed: false };
  }

  private load(programmes: Programme[], isRewind: boolean): void {
    const { live, isHeld } = this.stage.evening;
    if (this.run !== live?.run.header.id) {
      this.playbacks.clear();
      this.lost.clear();
    }
    this.run = live?.run.header.id;
    // After Undo, an item that is started again has its film again.
    for (const { key, goesRound } of this.playbacks.values())
      if ((isRewind || goesRound) && !programmes.some((one) => one.key === key)) this.playbacks.delete(key);
    this.present = programmes.map((programme) => {
      const known = this.playbacks.get(programme.key);
      // The plan may be edited during the run.
      const isSame = programme.goesRound || known?.media[0]?.hash === programme.media[0]?.hash;
      const playback = Object.assign(known && isSame ? known : this.fromTheStart(), programme);
      const isBroughtBack = !this.present.includes(playback) && (isRewind || (isHeld && !known));
      if (isBroughtBack || (known && !isSame)) Object.assign(playback, { isOver: !playback.goesRound, isHushed: true });
      this.playbacks.set(playback.key, playback);
      return playback;
    });
    if (isRewind) this.interrupted = undefined;
    this.pickUp();
  }

  private pickUp(): void {
    const { interrupted } = this;
    if (!interrupted || interrupted.run !== this.run || !this.playbacks.has(interrupted.key)) return;
    this.interrupted = undefined;
    const { key, file, playhead, isHushed } = interrupted;
    const playback = this.playbacks.get(key);
    if (playback?.media[0]?.hash !== file.hash) return;
    // A kill can put the run's clock back to before the playhead was set.
    const at = Math.max(playhead.at, positionOf(playhead, this.stage.moment.now));
    Object.assign(playback, { playhead: { at, since: null }, isOver: false, isHushed });
  }

  /** Returns how long this will hold. */
  private describe(staging: RunStaging, playback: Playback | undefined, now: number): Duration {
    const { media = [], playhead = { at: 0, since: null } } = playback ?? {};
    const position = positionOf(playhead, now);
    const { place, into, left } = playback?.goesRound
      ? turnAt(media, position)
      : { place: 0, into: position, left: filmLength(media[0] ?? { kind: 'film' }) - position };
    const due = media[place];
    const file = due && isFilm(due) && into >= 0 && !this.lost.has(due.hash) ? due : undefined;
    const own = { ...playhead, at: playhead.at - (position - into) };
    const ahead = [
      ...[...media.slice(file ? place + 1 : place), ...media].filter(isFilm).slice(0, 1),
      ...staging.items.flatMap(({ key, effects }) => (this.playbacks.has(key) ? [] : (effects?.picture ?? []))),
      ...staging.coming.flatMap(({ picture }) => picture ?? []),
    ];
    this.coming = ahead.filter((one) => isFilm(one) && one.hash !== file?.hash);
    const pictures = picturesOf(staging);
    this.pictures = (pictures || file || this.coming.length > 0 || undefined) && {
      ...(pictures ?? { layout: 'behind', shown: [] }),
      coming: [...(pictures?.coming ?? []), ...this.coming.map(unnamed)],
      ...(playback?.goesRound && { playhead }),
      ...(file && { film: { hash: file.hash, playhead: own } }),
    };
    this.sound =
      playback && file && hasFilmSound(file)
        ? { id: playback.id, file, playhead: own, isHushed: playback.isHushed }
        : null;
    if (file && file !== this.checked) void this.check(file, false);
    this.checked = file;
    return left;
  }

  /** A room must not sit through the length of a film that it cannot see. */
  private async check({ hash, name }: Media, hasFailed: boolean): Promise<void> {
    const { media } = this.stage;
    const isWhole = (await media.sizeOf(hash)) && !(await media.isKnownDamaged(hash));
    if (isWhole && !hasFailed) return;
    this.lost.add(hash);
    this.stage.alerts.add(() =>
      isWhole
        ? t(
            'This computer cannot play “{name}”, so the show goes on without it. Export it as MP4 in H.264, and add that.',
            { name },
          )
        : unplayed(name),
    );
    this.stage.publish();
  }
}

export const hasFilmSound = (media: Media): boolean => isFilm(media) && !media.isSilent;
