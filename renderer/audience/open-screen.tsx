import type { ComponentType, ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { reportUncaughtErrors } from '../link/faults';
import { connect, useLinkState, useView } from '../link/link';
import { setupKeys } from './keys';
import './page.css';

/** Starts a page that is one picture. When the link drops, the picture stays and its clocks go on counting. */
export function openScreen<View>(Picture: ComponentType<{ view: View }>): void {
  function Screen(): ReactNode {
    const view = useView<View>();
    const { reason } = useLinkState();
    return (
      <main className="audience">{view ? <Picture view={view} /> : <p className="audience-refusal">{reason}</p>}</main>
    );
  }
  connect();
  setupKeys();
  reportUncaughtErrors();
  // Fetched now, so that the first clock and the first italic do not appear in another face.
  for (const font of ['italic 1em "EB Garamond Variable"', '1em "Inter Variable"'])
    void document.fonts.load(font).catch(() => {});
  createRoot(document.getElementById('root') as HTMLElement).render(<Screen />);
}
