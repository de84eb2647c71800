import { type ReactNode, useEffect } from 'react';
import type { HomePage } from '../../shared/protocol/pages';
import { t } from '../../shared/words/words';
import { savePage, useFontsForFiles } from '../keepsake/home-file';
import { HomeSheet } from '../keepsake/home-sheet';
import { useArrival } from './arrival';
import { useBuzz } from './buzz';
import { TapButton } from './kit';
import './home-page.css';

/** A player's own page. `children` are buttons to go beside Save. */
export default function OwnPage({ page, children }: { page: HomePage; children: ReactNode }): ReactNode {
  const scroller = useArrival();
  const notes = page.notes.map(({ id }) => id).join();
  useFontsForFiles();
  useBuzz('message', notes || null);
  // Notes head the page, and may come while it is being read further down.
  useEffect(() => {
    if (notes) scroller.current?.scrollTo(0, 0);
  }, [notes, scroller]);
  return (
    <div className="screen home-screen">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section ref={scroller} className="home-scroller" aria-label={t('Your page')} tabIndex={0}>
        <HomeSheet page={page} />
      </section>
      <div className="screen-actions">
        {children}
        <TapButton
          label={notes ? t('Save it, with your notes') : t('Save this page')}
          look="chosen"
          onTap={() => savePage(page)}
        />
      </div>
    </div>
  );
}
