import { lazy, type ReactNode } from 'react';
import { t } from '../../../shared/words/words';
import { DialogAction } from '../kit/action';
import { OnAsking } from '../kit/private-notes';

const PagesForm = lazy(() => import('./pages-form'));

/** Without `run`, for the run that has just ended. */
export function PagesAction({ run }: { run?: string }): ReactNode {
  return (
    <DialogAction label={t('Players’ pages')} isWide>
      <OnAsking label={t('Show the pages')}>
        <PagesForm run={run} />
      </OnAsking>
    </DialogAction>
  );
}
