import type { Moment } from '../../../shared/engine/activity';
import { innerGame, onStage } from '../../../shared/evening/host-and-guest';
import { nextIn } from '../../../shared/evening/running-order';
import { stagingOf } from '../../../shared/evening/staging';
import type { ActivityLabel, PerformersView, RoomView, SetupPlace } from '../../../shared/protocol/views';
import { messageToPerformers } from './messages';
import type { Snapshot } from './snapshot';

/** A show has its own title and no tagline, since taglines are written for the operator. */
function withShowTitle({ showTitle, place }: Snapshot, { id, title }: ActivityLabel): ActivityLabel {
  const isGuest = place.at === 'run' && place.run.games.guest !== null;
  return { id, title: (!isGuest && showTitle.trim()) || title, tagline: '' };
}

/** An activity that hosts others is only a frame, so the room reads the name of what is planned in it. */
export const announced = (snapshot: Snapshot, { activity, guests }: SetupPlace): ActivityLabel =>
  guests.length > 0 ? withShowTitle(snapshot, activity) : activity;

/** A rehearsal's picture, made fit for an audience. Notes, How to play and the join code are the performers'. */
export function forHouse(snapshot: Snapshot, room: RoomView, moment: Moment, isPreview: boolean): RoomView {
  const { place } = snapshot;
  const game = place.at === 'run' && onStage(place.run.games);
  const showsClock = place.at === 'run' && !stagingOf(place.run.games, snapshot.show, moment).isClockBackstage;
  return {
    ...room,
    hasAudience: true,
    activity: room.activity && withShowTitle(snapshot, room.activity),
    slide: game ? game.activity.audienceView(game.state, moment, { isPreview, isHouse: true, showsClock }) : null,
    countdown: undefined,
    join: null,
    lesson: null,
    review: null,
  };
}

/** `preview` is a rehearsal's picture as the operator has it, so it holds no secret. */
export function forPerformers(snapshot: Snapshot, preview: RoomView, moment: Moment): PerformersView {
  const { place, show } = snapshot;
  const games = place.at === 'run' && !preview.review ? place.run.games : null;
  const game = games && onStage(games);
  const own = game?.activity.summary(game.state, moment);
  const sight = { isPreview: true, isWings: true, isHouse: false, showsClock: true };
  const slide = game?.activity.audienceView(game.state, moment, sight) ?? null;
  const host = games && innerGame(games) && games.host;
  const { theme, isHeld, card, join, lesson, review, score, sideTimer, countdown } = preview;
  const activity =
    preview.activity && (show.hasAudience ? withShowTitle(snapshot, preview.activity) : preview.activity);
  return {
    role: 'performers',
    picture: {
      ...{ theme, isHeld, card, join, lesson, review, score, sideTimer, countdown, activity, slide },
      ...{ isBlackout: false, message: null, hasAudience: false, face: {}, recording: preview.recording },
    },
    on: own?.on ?? [],
    next: (games && nextIn(games, moment)?.text) ?? null,
    timer: (!own?.isLeadersTimer && own?.timer) || null,
    blockTimer: host?.activity.summary(host.state, moment).timer ?? null,
    message: messageToPerformers(snapshot),
    isBlackout: preview.isBlackout,
  };
}
