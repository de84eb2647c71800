import { t } from '../../shared/words/words';
import { Mark } from '../recording/mark';
import '../styles/base.css';
import { type ReactNode, useEffect } from 'react';
import { createRoot } from 'react-dom/client';
import type { PerformersView, PhoneView, RoomView } from '../../shared/protocol/views';
import { guardAgainstDoublePresses } from '../components/double-press';
import { ErrorBoundary } from '../link/faults';
import { switchTo, useLanguage } from '../link/language';
import { useLinkState, useView } from '../link/link';
import { notice } from '../link/rulings';
import { useSignal } from '../link/signal';
import { whyTurnedAway } from '../link/turned-away';
import { connectPhone, phonesLanguage } from './credentials';
import { CodeEntry, SeatChoice } from './joining';
import { Line, PhoneScreen } from './kit';
import { LanguageChoice } from './language-choice';
import { Player } from './player';
import { Remote } from './remote/remote';
import { SpokenCalls } from './spoken-calls';
import { stayAwake } from './stay-awake';
import './page.css';

function Waiting({ text }: { text: string }): ReactNode {
  return (
    <PhoneScreen corner="Make Haste">
      <Line as="lead">{text}</Line>
    </PhoneScreen>
  );
}

function Page({ view }: { view: PhoneView | RoomView | PerformersView | null }): ReactNode {
  // One address serves for every code, so a screen's code moves on to its own page.
  const path = view && ('role' in view ? view.role === 'performers' && '/performers' : '/screen');
  useEffect(() => {
    if (path) location.replace(`${path}${location.hash}`);
  }, [path]);
  if (!view || !('role' in view) || view.role === 'performers') return <Waiting text={t('Connecting…')} />;
  if (view.role === 'visitor') return <SeatChoice view={view} />;
  return view.role === 'remote' ? <Remote view={view} /> : <Player view={view} />;
}

function Phone(): ReactNode {
  const view = useView<PhoneView | RoomView | PerformersView>();
  const link = useLinkState();
  useLanguage();
  const remark = useSignal(notice);
  return (
    <main className="phone">
      {view && 'recording' in view && <Mark mark={view.recording} />}
      <p className="phone-notice" role="alert">
        {link.phase === 'lost' ? t('Reconnecting… Taps do not count until this goes.') : remark?.text}
      </p>
      <ErrorBoundary attempt={view} fallback={<Waiting text={t('Follow the big screen for a moment.')} />}>
        {link.phase === 'turnedAway' ? (
          <CodeEntry reason={link.reason ? whyTurnedAway(link.reason) : ''} />
        ) : (
          <Page view={view} />
        )}
      </ErrorBoundary>
      <LanguageChoice />
      <SpokenCalls />
    </main>
  );
}

connectPhone();
stayAwake();
guardAgainstDoublePresses();
void switchTo(phonesLanguage()).then(() =>
  createRoot(document.getElementById('root') as HTMLElement).render(<Phone />),
);
