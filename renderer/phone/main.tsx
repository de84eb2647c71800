import { t } from '../../shared/words/words';
import { Mark } from '../recording/mark';
import '../styles/base.css';
import { type ReactNode, useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';
import type { PerformersView, PhoneView, RemoteView, RoomView } from '../../shared/protocol/views';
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

/** A player's phone never needs the remote's script. The remote has it before it shows its first button. */
function FetchedRemote({ view }: { view: RemoteView }): ReactNode {
  const [script, setScript] = useState<typeof import('./remote/remote') | 'partLost'>();
  useEffect(() => void import('./remote/remote').then(setScript, () => setScript('partLost')), []);
  if (typeof script === 'object') return <script.Remote view={view} />;
  return <Waiting text={script ? whyTurnedAway(script) : t('Connecting…')} />;
}

function Page({ view }: { view: PhoneView | RoomView | PerformersView | null }): ReactNode {
  // One address serves for every code, so a screen's code moves on to its own page.
  const path = view && ('role' in view ? view.role === 'performers' && '/performers' : '/screen');
  useEffect(() => {
    if (path) location.replace(`${path}${location.hash}`);
  }, [path]);
  if (!view || !('role' in view) || view.role === 'performers') return <Waiting text={t('Connecting…')} />;
  if (view.role === 'visitor') return <SeatChoice view={view} />;
  return view.role === 'remote' ? <FetchedRemote view={view} /> : <Player view={view} />;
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
