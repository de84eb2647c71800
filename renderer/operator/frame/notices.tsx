import type { ReactNode } from 'react';
import { t } from '../../../shared/words/words';
import { breach, notice } from '../../link/rulings';
import { useSignal } from '../../link/signal';
import { Action } from '../kit/action';
import { Dialog } from '../kit/dialog';

/** Passing remarks, and the question that a breach of the rules asks. */
export function Notices(): ReactNode {
  const remark = useSignal(notice);
  const question = useSignal(breach);
  return (
    <>
      <p className="notice" role="alert">
        {remark?.text}
      </p>
      {question && (
        <Dialog title={t('That is against the rules')} onClose={() => question.answer(false)}>
          <p>{question.reason}</p>
          <p className="hint">{t('If you allow it, the record will say so.')}</p>
          <div className="row form-buttons">
            <Action label={t('Keep to the rule')} look="primary" onPress={() => question.answer(false)} />
            <Action label={t('Allow anyway')} onPress={() => question.answer(true)} />
          </div>
        </Dialog>
      )}
    </>
  );
}
