import { lazy, type ReactNode } from 'react';
import { t } from '../../../shared/words/words';
import { DialogAction } from '../kit/action';

const Manual = lazy(() => import('./manual'));

/** `opensAt` is an address under docs/. */
export function HelpAction({ opensAt, keyName }: { opensAt: string; keyName?: string }): ReactNode {
  return (
    <DialogAction label={t('Help')} keyName={keyName} look="quiet" isWide>
      <Manual opensAt={opensAt} />
    </DialogAction>
  );
}
