import { type ReactNode, useState } from 'react';
import { type Troupe, troupeFormat } from '../../../shared/documents/troupe';
import { removedFrom, withPutBack } from '../../../shared/people/removal';
import { t } from '../../../shared/words/words';
import { Action } from '../kit/action';
import { notify } from '../kit/feedback';
import { saveDocument } from '../kit/library';
import { PutBackAction } from '../library/bin';

/** Whoever has just been removed has a button of their own. Those of other days are not named until asked for. */
export function RemovedNames({ troupeId, troupe }: { troupeId: string; troupe: Troupe }): ReactNode {
  const removed = removedFrom(troupe)
    .map(({ id, name }) => ({ id, name: name.trim() || t('Unnamed') }))
    .reverse();
  const [earlier] = useState(removed);
  const latest = removed.find(({ id }) => earlier.every((one) => one.id !== id));
  function putBack(id: string): void {
    const changed = withPutBack(troupe, id);
    if (typeof changed === 'string') notify(changed);
    else saveDocument(troupeFormat, troupeId, changed);
  }
  return (
    <>
      {latest && <Action label={t('Put {name} back', { name: latest.name })} onPress={() => putBack(latest.id)} />}
      {removed.some((one) => one !== latest) && (
        <PutBackAction label={t('Put a name back')} items={removed} onPutBack={putBack} />
      )}
    </>
  );
}
