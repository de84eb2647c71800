import { type CSSProperties, lazy, type ReactNode, Suspense } from 'react';
import { coversPicture } from '../../shared/evening/covers';
import type { RoomView } from '../../shared/protocol/views';
import { legibleAccent } from '../../shared/show/accent';
import { Digits } from '../components/digits';
import { ErrorBoundary } from '../link/faults';
import { Mark } from '../recording/mark';
import { audienceScreens } from './activity-screens';
import { Backdrop } from './backdrop';
import { HoldCard, HowToPlayCard, JoinCard, MessageCard, TestCard, TitleCard } from './cards';
import { WithCountdown } from './countdown-band';
import { Films } from './films';
import { House } from './house';
import { ReviewCard } from './review-card';
import { Board, WithScore } from './score';

import { teachingOf } from './teaching';

const OnTheProjector = lazy(() => import('../recording/on-the-projector'));

const isCovered = (room: RoomView): boolean => coversPicture(room) || room.isHeld || room.review !== null;

function Picture({ room }: { room: RoomView }): ReactNode {
  const { activity, card, join, message, slide } = room;
  const screens = activity && audienceScreens(activity.id);
  if (room.isBlackout && !room.isHoldCalled) return null;
  // A message may be the reason for a Hold, so it shows through one.
  if (message && !room.isBlackout) return <MessageCard text={message} />;
  if (card === 'test') return <TestCard />;
  if (join) return <JoinCard join={join} />;
  if (room.isHeld) return <HoldCard />;
  const teaching = card === 'howToPlay' && !room.hasAudience && activity && teachingOf(activity, room.lesson);
  if (teaching) return <HowToPlayCard {...teaching} />;
  if (room.watching)
    return (
      <Suspense>
        <OnTheProjector watching={room.watching} />
      </Suspense>
    );
  if (room.review) return <ReviewCard review={room.review} />;
  if (card === 'score' && room.score) return <Board score={room.score} />;
  if (!screens || !slide) return <TitleCard activity={activity} />;
  return (
    <WithCountdown countdown={room.countdown}>
      <WithScore score={room.score}>
        <screens.Slides view={slide} />
      </WithScore>
    </WithCountdown>
  );
}

/** What the room sees. It is sized by its container, so the operator's preview is this same component. */
export function Room({ room }: { room: RoomView }): ReactNode {
  const accent = room.face.accent && legibleAccent(room.face.accent, room.theme);
  return (
    <div
      className="room"
      data-theme={room.theme}
      data-house={room.hasAudience || undefined}
      data-accent={accent}
      style={{ '--accent': accent } as CSSProperties}
    >
      <House value={room}>
        {room.pictures && <Backdrop pictures={room.pictures} isCovered={isCovered(room)} />}
        <ErrorBoundary attempt={JSON.stringify(room)} fallback={<TitleCard activity={room.activity} />}>
          <Picture room={room} />
        </ErrorBoundary>
        {room.pictures && <Films pictures={room.pictures} isCovered={isCovered(room)} />}
        {room.sideTimer && !room.isBlackout && !room.isHeld && (
          <p className="side-timer">
            <Digits timer={room.sideTimer} />
          </p>
        )}
      </House>
      <Mark mark={room.recording} />
    </div>
  );
}
