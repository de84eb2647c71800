import { lazy, type ReactNode, Suspense, useEffect, useRef } from 'react';
import type { OperatorView } from '../../shared/protocol/views';
import { SCORE } from '../../shared/show/score-view';
import { t } from '../../shared/words/words';
import { ErrorBoundary } from '../link/faults';
import { useLinkState, useView } from '../link/link';
import { whyTurnedAway } from '../link/turned-away';
import { useSounds } from '../sound/use-sounds';
import { Banners } from './frame/banners';
import { Header } from './frame/header';
import { Home } from './frame/home';
import { Notices } from './frame/notices';
import { OneScreen } from './frame/one-screen';
import { RunPage } from './frame/run-page';
import { Transport } from './frame/transport';
import { PrivacyKey } from './kit/private-notes';
import { useRoomsLanguage } from './kit/troupe-shelf';
import { Notebook } from './notes/notebook';
import { ReviewPage } from './notes/review-page';
import { SoundKeys } from './show/sound-tools';
import './frame/frame.css';

const ScoreBar = lazy(() => import('./show/score-panel'));
const Capturer = lazy(() => import('./recording/capturer'));
const SetupPage = lazy(() => import('./setup/setup-page'));

function Place({ place }: Pick<OperatorView, 'place'>): ReactNode {
  switch (place.at) {
    case 'home':
      return <Home place={place} />;
    case 'setup':
      return <SetupPage key={place.activity.id} place={place} />;
    case 'run':
      if (place.notes.review) return <ReviewPage place={place} scene={place.notes.review.scene} />;
      return <RunPage key={`${place.id} ${place.activity.id}`} place={place} />;
  }
}

/** Changes of state, for a screen reader. The clocks are left out, so that it does not speak every second. */
function spokenState({ place, transport }: OperatorView): string {
  if (place.at !== 'run') return '';
  if (transport.isHeld) return t('On Hold.');
  const { review } = place.notes;
  return review
    ? t('Giving notes. {title}', { title: review.scene.title })
    : `${place.summary.title}. ${place.summary.detail}`;
}

export function App(): ReactNode {
  const view = useView<OperatorView>();
  const link = useLinkState();
  const main = useRef<HTMLElement>(null);
  const page = view?.place.at;
  useEffect(() => {
    // The button that was pressed has gone with its page, and Tab should go on from the new one.
    if (page && document.activeElement === document.body) main.current?.focus();
  }, [page]);
  useSounds(view?.place.at === 'run', view?.transport.isHeld ?? false, useRoomsLanguage());
  if (!view || link.phase === 'turnedAway')
    return <main className="frame-message">{link.reason && whyTurnedAway(link.reason)}</main>;
  const isLinked = link.phase === 'live';
  const isInArchive = view.place.at === 'home' && view.place.archive.isOpen;
  return (
    <div className="frame">
      <Header view={view} isLinked={isLinked} />
      <Banners isLinked={isLinked} />
      <main ref={main} tabIndex={-1}>
        <ErrorBoundary
          attempt={`${view.place.at} ${view.transport.go} ${view.transport.undo}`}
          fallback={
            <p className="frame-message">
              {t('This part of the console could not be drawn. GO, Hold and Undo still work.')}
            </p>
          }
        >
          <Suspense>
            <Place place={view.place} />
          </Suspense>
        </ErrorBoundary>
        <p className="unseen" aria-live="polite">
          {spokenState(view)}
        </p>
      </main>
      <div>
        {view.place.at === 'run' && view.place.activity.id !== SCORE && view.room.score?.isOver === false && (
          <Suspense>
            <ScoreBar score={view.room.score} />
          </Suspense>
        )}
      </div>
      {!isInArchive && <Transport view={view} />}
      {view.place.at === 'run' && <Notebook key={view.place.id} place={view.place} />}
      <Suspense>{view.recording && isLinked && <Capturer recording={view.recording} />}</Suspense>
      <PrivacyKey />
      {view.sound && !isInArchive && <SoundKeys sound={view.sound} />}
      <Notices />
      <OneScreen view={view} />
    </div>
  );
}
