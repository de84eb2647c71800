import { lazy, type ReactNode } from 'react';
import { DialogAction } from '../kit/action';
import { OnAsking } from '../kit/private-notes';

const PagesForm = lazy(() => import('./pages-form'));

/** Without `run`, for the run that has just ended. */
export function PagesAction({ run }: { run?: string }): ReactNode {
  return (
    <DialogAction label="Players’ pages" isWide>
      <OnAsking what="the pages">
        <PagesForm run={run} />
      </OnAsking>
    </DialogAction>
  );
}
