import type { ReactNode } from 'react';
import type { OperatorView, Peek } from '../../../../shared/activities/cardenio/views/operator';
import { t } from '../../../../shared/words/words';
import { Parchment } from '../../../components/parchment';
import { sendOffer } from '../../../operator/kit/feedback';
import { OfferAction, useOffers } from '../../../operator/kit/offers';
import { PeekAction } from '../../../operator/kit/peek';
import { NoPaperAction } from './moves';

type Props = NonNullable<OperatorView['sheepskin']> & { goTurns: boolean };

function LineActions({ on, of, goTurns }: Props): ReactNode {
  const types = useOffers().map(({ command }) => command.type);
  if (types.includes('showPlace')) return <OfferAction id="showPlace" look="primary" />;
  if (!types.includes('turnLine')) return null;
  return (
    <>
      <OfferAction id="cardenio.turnLine.back" keyName="[" disabledLabel={t('Back|to the line before')} />
      {!goTurns && <OfferAction id="cardenio.turnLine.next" keyName="]" disabledLabel={t('Next|line')} />}
      {on === 'laptop' && (
        <OfferAction id="cardenio.turnLine.last" keyName="9" disabledLabel={t('Skip to {line}', { line: of })} />
      )}
    </>
  );
}

export function Sheepskin(props: Props): ReactNode {
  const { on, where, line, of, phrase, goTurns } = props;
  const next = useOffers().find(({ id }) => id === 'cardenio.turnLine.next');
  if (on === 'paper')
    return (
      <div className="row on-paper">
        <p className="hint">{where}</p>
        <NoPaperAction />
      </div>
    );
  return (
    <>
      {on === 'laptop' && <Parchment phrase={phrase} goTurns={goTurns} onTurn={next && (() => sendOffer(next))} />}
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
