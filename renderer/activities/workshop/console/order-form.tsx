import type { ReactNode } from 'react';
import type { MoveCommand } from '../../../../shared/activities/workshop/moves';
import { lengthText } from '../../../../shared/util/time';
import { msg, t } from '../../../../shared/words/words';
import { shownTime } from '../../../components/shown-time';
import { Action } from '../../../operator/kit/action';
import { sendOffer } from '../../../operator/kit/feedback';
import { Sortable } from '../../../operator/kit/fields/sortable';
import { useOffers } from '../../../operator/kit/offers';
import { type FormProps, sendMove } from './send-move';

const OUT = { skipped: msg('skipped|a block'), dropped: msg('dropped|a block') };

export function OrderForm({ view: { ahead }, onDone }: FormProps): ReactNode {
  const offers = useOffers();
  const finish = offers.find(({ id }) => id === 'workshop.finish');
  const again = offers.find(({ id }) => id === 'workshop.addNext.again');
  const [played] = again?.asks ?? [];
  const playAndClose = async (move: MoveCommand): Promise<unknown> => (await sendMove(move)) && onDone();
  return (
    <>
      <p className="hint">
        {ahead.length > 0 ? t('Drag a block to move it, or press Alt with ↑ or ↓.') : t('No block is left.')}
      </p>
      <Sortable
        label={t('Blocks to come')}
        rows={ahead}
        onMove={(item, before) => sendMove({ type: 'move', item, before })}
      >
        {({ id: item, title, startsAt, seconds, out, give }) => (
          <>
            <span className="digits hint">{startsAt && shownTime(startsAt)}</span>
            <bdi className="row-title" data-out={out ?? undefined}>
              {title}
            </bdi>
            <span className="hint">{out ? t(OUT[out]) : give}</span>
            <span className="digits row-length">{seconds !== null && lengthText(seconds)}</span>
            <span className="row-actions">
              <Action
                label={out ? t('Put back') : t('Skip')}
                look="quiet"
                onPress={() => sendMove({ type: out ? 'putBack' : 'skip', item })}
              />
              <Action label={t('Jump here')} look="quiet" onPress={() => playAndClose({ type: 'jump', item })} />
            </span>
          </>
        )}
      </Sortable>
      {again && played?.kind === 'one' && (
        <fieldset className="field">
          <legend>{t('Play one again, next')}</legend>
          <div className="row">
            {played.options.map(({ label, value }) => (
              <Action key={JSON.stringify(value)} label={label} onPress={() => sendOffer(again, { block: value })} />
            ))}
          </div>
        </fieldset>
      )}
      <div className="row form-buttons">
        {finish && <Action label={finish.label} look="danger" onPress={() => playAndClose({ type: 'finish' })} />}
        <Action label={t('Done')} look="primary" onPress={onDone} />
      </div>
    </>
  );
}
