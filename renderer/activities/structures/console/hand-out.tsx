import type { ReactNode } from 'react';
import type { OperatorView } from '../../../../shared/activities/structures/views/operator';
import { t } from '../../../../shared/words/words';
import { DialogAction } from '../../../operator/kit/action';
import { PeekAction } from '../../../operator/kit/peek';
import { SecretCard } from '../secret-card';

/** It keeps its size while it is covered, so that nothing moves under the held button. */
function Peeked({ view: { peeked }, cover }: { view: OperatorView; cover: string }): ReactNode {
  return <div className="peeked">{peeked ? <SecretCard {...peeked} /> : <p dir="auto">{cover}</p>}</div>;
}

export function HandOut({ view }: { view: OperatorView }): ReactNode {
  const { called } = view;
  return (
    called && (
      <>
        <Peeked view={view} cover={t('Turn the laptop to {player}, and look away.', { player: called.name })} />
        <div className="actions hold-to-see">
          <PeekAction key={called.id} label={t('Hold to see your secret')} keyName="P" secret={called.id} />
        </div>
      </>
    )
  );
}

/** For a player who has forgotten theirs or whose phone has died, and for whoever judges a guess. */
export function RemindAction({ view }: { view: OperatorView }): ReactNode {
  if (view.called || view.mayPeek.length === 0) return null;
  return (
    <DialogAction label={t('See a secret again')} keyName="P">
      <Peeked view={view} cover={t('Turn the laptop to whoever needs to see, who holds down their own button.')} />
      <div className="who-played">
        {view.mayPeek.map(({ id, name }) => (
          <PeekAction key={id} label={name} secret={id} />
        ))}
      </div>
    </DialogAction>
  );
}
