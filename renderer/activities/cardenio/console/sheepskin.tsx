import type { ReactNode } from 'react';
import type { OperatorView, Peek } from '../../../../shared/activities/cardenio/views/operator';
import { Parchment } from '../../../components/parchment';
import { sendOffer } from '../../../operator/kit/feedback';
import { OfferAction, useOffers } from '../../../operator/kit/offers';
import { PeekAction } from '../../../operator/kit/peek';
import { NoPaperAction } from './moves';

type Props = NonNullable<OperatorView['sheepskin']> & { name: string; goTurns: boolean };

function LineActions({ on, of, goTurns }: Props): ReactNode {
  const types = useOffers().map(({ command }) => command.type);
  if (types.includes('showPlace')) return <OfferAction id="showPlace" look="primary" />;
  if (!types.includes('turnLine')) return null;
  return (
    <>
      <OfferAction id="cardenio.turnLine.back" keyName="[" disabledLabel="Back" />
      {!goTurns && <OfferAction id="cardenio.turnLine.next" keyName="]" disabledLabel="Next" />}
      {on === 'laptop' && <OfferAction id="cardenio.turnLine.last" keyName="9" disabledLabel={`Skip to ${of}`} />}
    </>
  );
}

export function Sheepskin(props: Props): ReactNode {
  const { on, where, line, of, phrase, name, goTurns } = props;
  const next = useOffers().find(({ id }) => id === 'cardenio.turnLine.next');
  if (on === 'paper')
    return (
      <div className="row on-paper">
        <p className="hint">
          The {name} is {where.charAt(0).toLowerCase() + where.slice(1)}, who opens each line with its next phrase.
        </p>
        <NoPaperAction />
      </div>
    );
  return (
    <>
      {on === 'laptop' && <Parchment phrase={phrase} goTurns={goTurns} onTurn={next && (() => sendOffer(next))} />}
      <div className="panel">
        <div>
          <p>
            {where} · line {line} of {of}
          </p>
          {on === 'phone' && (
            <p className={phrase ? 'problem' : 'hint'}>{phrase?.words ?? 'The words stay hidden here'}</p>
          )}
        </div>
        <LineActions {...props} />
        {on === 'phone' && <PeekAction label="Hold to peek" keyName="P" secret={'sheepskin' satisfies Peek} />}
      </div>
    </>
  );
}
