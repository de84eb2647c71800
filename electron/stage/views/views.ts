import { type Moment, type Seat, SHARED_PHONE } from '../../../shared/engine/activity';
import type { Keepsake } from '../../../shared/engine/keepsake';
import { wholeRun } from '../../../shared/engine/participation';
import { innerGame, nextStepOf, onStage } from '../../../shared/evening/host-and-guest';
import { offersOf } from '../../../shared/evening/offers';
import { nextIn, runningOrder } from '../../../shared/evening/running-order';
import { scoreViewOf, withScore } from '../../../shared/evening/score';
import { type Member, presentIn } from '../../../shared/people/roster';
import type {
  ControlView,
  OperatorView,
  PerformersView,
  PhoneView,
  RoomView,
  RunPlace,
  Transport,
  Viewer,
  WithHours,
} from '../../../shared/protocol/views';
import { remembering } from '../../../shared/util/remember';
import { t } from '../../../shared/words/words';
import { notesReviewIn, notesView, reviewOf, reviewSummary, stepTo } from '../notes/review';
import { goStep } from '../run/go';
import { activityLabel } from './activity-label';
import { messageToPhone, recipientsIn } from './messages';
import { gameIn, remoteParts } from './remote-view';
import { announced, forHouse, forPerformers } from './room-views';
import type { Running, Snapshot } from './snapshot';

export interface Watcher {
  viewer: Viewer;
  /** The secret that this operator is holding a key to see. */
  peek: string | null;
}

const runIn = ({ place }: Snapshot): Running['run'] | null => (place.at === 'run' ? place.run : null);
const isHeld = ({ place }: Snapshot): boolean => place.at === 'run' && place.holdCause !== null;

/** Every seat that a phone could take, by name. */
function seatsFor(roster: readonly Member[]): { seat: Seat; name: string }[] {
  const players = presentIn(roster).filter(({ name }) => name !== '');
  return [...players.map(({ id, name }) => ({ seat: id, name })), { seat: SHARED_PHONE, name: t('The shared phone') }];
}

export const seatNames = remembering(
  (roster: readonly Member[]): ReadonlyMap<Seat, string> =>
    new Map(seatsFor(roster).map(({ seat, name }) => [seat, name])),
);

function rehearsalView(snapshot: Snapshot, moment: Moment, isPreview: boolean): RoomView {
  const { place, overlay, settings, status } = snapshot;
  const game = place.at === 'run' ? onStage(place.run.games) : null;
  const review = place.at === 'run' ? notesReviewIn(place.run) : null;
  const sight = { isPreview, isHouse: false, showsClock: true };
  const lesson = place.at === 'setup' ? place.lesson : game?.description.lesson;
  return {
    theme: settings.theme,
    isHeld: isHeld(snapshot),
    ...(place.at === 'run' && (place.holdCause === 'pressed' || place.holdCause === 'phone') && { isHoldCalled: true }),
    ...overlay,
    join: overlay.card === 'join' ? (status.door?.join ?? null) : null,
    activity:
      place.at === 'setup'
        ? announced(snapshot, place)
        : game && activityLabel(game.activity, runIn(snapshot)?.header.setup),
    slide: game && !review ? game.activity.audienceView(game.state, moment, sight) : null,
    review: review && reviewOf(review),
    watching: snapshot.recorded?.watching,
    recording: snapshot.recorded?.mark,
    pictures: snapshot.pictures,
    sideTimer: place.at === 'run' ? place.sideTimer : undefined,
    countdown: snapshot.countdown,
    score: place.at === 'run' && !review ? scoreViewOf(place.run.games, moment) : null,
    lesson: (overlay.card === 'howToPlay' && lesson) || null,
    hasAudience: false,
    face: snapshot.face,
  };
}

function roomView(snapshot: Snapshot, moment: Moment, isPreview: boolean): RoomView {
  const room = rehearsalView(snapshot, moment, isPreview);
  return snapshot.show.hasAudience ? forHouse(snapshot, room, moment, isPreview) : room;
}

const performersView = (snapshot: Snapshot, moment: Moment): PerformersView =>
  forPerformers(snapshot, rehearsalView(snapshot, moment, true), moment);

function transport(snapshot: Snapshot, moment: Moment): Transport {
  const step = goStep(snapshot, moment);
  const run = runIn(snapshot);
  const review = run && notesReviewIn(run);
  return {
    go: step?.label ?? null,
    step: step?.id ?? null,
    undo: review ? stepTo(review.scene) : (run?.undoLabel ?? null),
    redo: review ? null : (run?.redoLabel ?? null),
    isHeld: isHeld(snapshot),
  };
}

function keepsakeOf(run: Running['run']): Keepsake {
  const record = run.record(run.lastTime);
  const { host, score } = run.games;
  return withScore(
    host.activity.fromFacts.parse(record.facts).keepsake(wholeRun(record)),
    record,
    score ? [score.activity] : [],
  );
}

function withWholeTurns({ games: { host, guest, pastGuests } }: Running['run'], moment: Moment): Moment {
  if (guest || pastGuests.length === 0) return moment;
  const { players } = wholeRun({
    participation: host.activity.record(host.state, moment.now).participation,
    guests: pastGuests,
  });
  return { ...moment, wholeTurns: Object.fromEntries(players.map(({ id, turns }) => [id, turns])) };
}

function runPlace(
  { run, holdCause }: Running,
  { roster, face, showTitle, pageFor }: Snapshot,
  moment: Moment,
  peek: string | null,
): RunPlace {
  const { host } = run.games;
  const { activity, state } = onStage(run.games);
  return {
    at: 'run',
    id: run.header.id,
    activity: activityLabel(activity, run.header.setup),
    view: activity.operatorView(state, withWholeTurns(run, moment), peek),
    summary: activity.summary(state, moment),
    title: showTitle.trim() || t(host.activity.title),
    order: runningOrder(run.games, moment),
    next: nextIn(run.games, moment),
    offers: offersOf(run.games, moment),
    roster,
    holdCause,
    host: innerGame(run.games) && {
      activity: activityLabel(host.activity, run.header.setup),
      summary: host.activity.summary(host.state, moment),
      next: nextStepOf(host, moment),
    },
    keepsake: run.hasEnded ? { ...keepsakeOf(run), face } : null,
    hasPages: pageFor !== undefined,
    notes: notesView(run),
  };
}

function playerView(snapshot: Snapshot, moment: Moment, seat: Seat): PhoneView {
  const run = runIn(snapshot);
  const games = run?.games;
  const game = games ? onStage(games) : null;
  const name = seatNames(snapshot.roster).get(seat) ?? '';
  return {
    role: 'player',
    recording: snapshot.recorded?.mark,
    countdown: snapshot.countdown && { ...snapshot.countdown, taps: snapshot.tapsFor(seat) },
    name,
    isHeld: isHeld(snapshot),
    message: messageToPhone(snapshot, seat),
    isInPlay: run?.hasEnded === false,
    game: gameIn(snapshot),
    activity: game && activityLabel(game.activity, run?.header.setup),
    view: game && name ? game.activity.phoneView(game.state, moment, seat) : null,
    offers: games && name ? offersOf(games, moment, seat) : [],
    page: snapshot.pageFor?.(seat),
  };
}

/** The remote leads the whole run: during a game block it shows the game, and keeps its host's forecast. */
function leadersView(snapshot: Snapshot, moment: Moment): ControlView {
  const run = runIn(snapshot);
  const notes = run && {
    marks: run.notebook.kept.filter(({ text }) => !text).length,
    areBeingGiven: run.notebook.isInReview,
  };
  const frame = {
    role: 'remote',
    transport: transport(snapshot, moment),
    notes,
    score: run && scoreViewOf(run.games, moment),
  } as const;
  if (!run) return { ...frame, summary: null, next: null, offers: [], blockTimer: null };
  const review = notesReviewIn(run);
  if (review)
    return {
      ...frame,
      summary: reviewSummary(run, review),
      next: review.next?.title ?? null,
      offers: [],
      blockTimer: null,
    };
  const { games } = run;
  const host = games.host.activity.summary(games.host.state, moment);
  const inner = innerGame(games);
  const own = inner?.activity.summary(inner.state, moment) ?? host;
  return {
    ...frame,
    summary: { ...own, outlook: host.outlook ?? null, notes: own.notes ?? host.notes ?? null },
    next: nextIn(games, moment)?.text ?? null,
    offers: offersOf(games, moment).filter(({ needsForm }) => !needsForm),
    blockTimer: (inner && host.timer) ?? null,
  };
}

/** A program is told times of day as HH:MM, whatever the screens show. */
export const controlView = (snapshot: Snapshot, moment: Moment): ControlView =>
  leadersView(snapshot, moment.hours === 12 ? { ...moment, hours: 24 } : moment);

/** The one filter between the stage and everyone who watches it. */
export function viewFor(snapshot: Snapshot, watcher: Watcher, moment: Moment): ReturnType<typeof ownView> & WithHours {
  const view = ownView(snapshot, watcher, moment);
  return watcher.viewer.role === 'control' ? view : { ...view, hours: moment.hours };
}

function ownView(
  snapshot: Snapshot,
  { viewer, peek }: Watcher,
  moment: Moment,
): RoomView | PerformersView | OperatorView | PhoneView | ControlView {
  const { place, roster, settings, status } = snapshot;
  switch (viewer.role) {
    case 'audience':
    case 'screen':
      return roomView(snapshot, moment, false);
    case 'performers':
    case 'wings':
      return performersView(snapshot, moment);
    case 'operator':
      return {
        place: place.at === 'run' ? runPlace(place, snapshot, moment, peek) : place,
        room: roomView(snapshot, moment, true),
        performers: snapshot.show.hasAudience || status.performersScreens > 0 ? performersView(snapshot, moment) : null,
        recipients: recipientsIn(snapshot),
        transport: transport(snapshot, moment),
        sound: snapshot.sound,
        recording: snapshot.recorded?.console,
        handsFree: snapshot.handsFree,
        countdown: snapshot.countdown,
        settings,
        status,
      };
    case 'player':
      return playerView(snapshot, moment, viewer.seat);
    case 'remote':
      return { ...leadersView(snapshot, moment), ...remoteParts(snapshot), recording: snapshot.recorded?.mark };
    case 'control':
      return controlView(snapshot, moment);
    case 'visitor':
      return {
        role: 'visitor',
        recording: snapshot.recorded?.mark,
        seats: seatsFor(roster).map((one) => ({
          ...one,
          isTaken: status.door?.seats.some(({ seat }) => seat === one.seat) ?? false,
        })),
        takesNewcomers: status.door?.takesNewcomers ?? false,
      };
  }
}
