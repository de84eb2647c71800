import { lazy, type ReactNode } from 'react';
import { t } from '../../../shared/words/words';
import { DialogAction } from '../kit/action';
import { HiddenUntilAsked } from '../kit/private-notes';

const PagesForm = lazy(() => import('./pages-form'));

/** Without `run`, for the run that has just ended. */
export function PagesAction({ run }: { run?: string }): ReactNode {
  return (
    <DialogAction label={t('Players’ pages')} isWide>
      <HiddenUntilAsked label={t('Show the pages')}>
        <PagesForm run={run} />
      </HiddenUntilAsked>
    </DialogAction>
  );
}
