import { lazy, type ReactNode } from 'react';
import { t } from '../../../shared/words/words';
import { KeysList } from '../dialogs/keys-list';
import { DialogAction } from '../kit/action';

const Manual = lazy(() => import('./manual'));

/** `opensAt` is an address under docs/. */
interface Props {
  opensAt: string;
  /** No topic was asked for, so a quick start in the reader's language comes first. */
  isGeneral?: boolean;
  keyName?: string;
}

export function HelpAction({ opensAt, isGeneral = false, keyName }: Props): ReactNode {
  return (
    <DialogAction label={t('Help')} keyName={keyName} look="quiet" isWide>
      <Manual opensAt={opensAt} isGeneral={isGeneral} />
      {isGeneral && (
        <div className="dialog-help">
          <DialogAction label={t('All the keys')} look="quiet" isWide>
            <KeysList />
          </DialogAction>
        </div>
      )}
    </DialogAction>
  );
}
