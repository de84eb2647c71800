import { type ComponentType, type ReactNode, useEffect } from 'react';
import { createRoot } from 'react-dom/client';
import { type Message, t } from '../../shared/words/words';
import { loadFonts } from '../components/fonts';
import { reportUncaughtErrors } from '../link/faults';
import { connect, useLinkState, useView } from '../link/link';
import { whyTurnedAway } from '../link/turned-away';
import { setupKeys } from './keys';
import './page.css';

/** Starts a page that is one picture. When the link drops, the picture stays and its clocks go on counting. */
export function openScreen<View>(Picture: ComponentType<{ view: View }>, title: Message): void {
  function Screen(): ReactNode {
    const view = useView<View>();
    const { reason } = useLinkState();
    useEffect(() => {
      document.title = t(title);
    });
    return (
      <main className="audience">
        {view ? <Picture view={view} /> : <p className="audience-refusal">{reason && whyTurnedAway(reason)}</p>}
      </main>
    );
  }
  connect();
  setupKeys();
  reportUncaughtErrors();
  // Fetched now, so that the first clock and the first italic do not appear in another face.
  loadFonts();
  createRoot(document.getElementById('root') as HTMLElement).render(<Screen />);
}
