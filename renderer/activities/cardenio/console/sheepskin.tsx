import type { ReactNode } from 'react';
import type { OperatorView, Peek } from '../../../../shared/activities/cardenio/views/operator';
import { t } from '../../../../shared/words/words';
import { Parchment } from '../../../components/parchment';
import { KeyCap } from '../../../operator/kit/action';
import { sendOffer } from '../../../operator/kit/feedback';
import { useKey } from '../../../operator/kit/keys';
import { OfferAction, useOffers } from '../../../operator/kit/offers';
import { PeekAction } from '../../../operator/kit/peek';
import { NoPaperAction } from './moves';

type Props = NonNullable<OperatorView['sheepskin']> & { goTurns: boolean };

function LineActions({ on }: Props): ReactNode {
  const types = useOffers().map(({ command }) => command.type);
  if (types.includes('showPlace')) return <OfferAction id="showPlace" look="primary" />;
  if (!types.includes('turnLine')) return null;
  return (
    <>
      <OfferAction id="cardenio.turnLine.back" keyName="[" disabledLabel={t('Back|to the line before')} />
      {on === 'phone' && <OfferAction id="cardenio.turnLine.next" keyName="]" disabledLabel={t('Next|line')} />}
    </>
  );
}

export function Sheepskin(props: Props): ReactNode {
  const { on, where, line, of, phrase, goTurns } = props;
  const next = useOffers().find(({ id }) => id === 'cardenio.turnLine.next');
  const turn = next && (() => sendOffer(next));
  useKey(on === 'laptop' ? next?.key : undefined, next?.label ?? '', () => turn?.());
  if (on === 'paper')
    return (
      <div className="row on-paper">
        <p className="hint">{where}</p>
        <NoPaperAction />
      </div>
    );
  return (
    <>
      {on === 'laptop' && (
        <Parchment phrase={phrase} goTurns={goTurns} onTurn={turn} cap={<KeyCap name={next?.key} />} />
      )}
      <div className="panel">
        <div>
          <p>
            {where} · {t('line {line} of {total}', { line, total: of })}
          </p>
          {on === 'phone' && (
            <p className={phrase ? 'problem' : 'hint'}>{phrase?.words ?? t('The words stay hidden here')}</p>
          )}
        </div>
        <LineActions {...props} />
        {on === 'phone' && <PeekAction label={t('Hold to peek')} keyName="P" secret={'sheepskin' satisfies Peek} />}
      </div>
    </>
  );
}
