import type { ReactNode } from 'react';
import type { Offer } from '../../../../shared/engine/offer';
import { t } from '../../../../shared/words/words';
import { Action, DialogAction } from '../../../operator/kit/action';
import { Section } from '../../../operator/kit/console';
import { sendOffer } from '../../../operator/kit/feedback';
import { OfferAction, useOffers } from '../../../operator/kit/offers';
import { HiddenUntilAsked } from '../../../operator/kit/private-notes';
import { useRunPlace } from '../../../operator/kit/stage-view';
import type { FormProps, ViewProps } from './send-move';

/** For the finish, or for a block's fixed time. */
const useIsLate = (): boolean => !!useRunPlace()?.summary.outlook?.isLate;

function Ways({ view: { ways, outlook }, offers, onDone }: FormProps & { offers: Offer[] }): ReactNode {
  const nothing = useIsLate()
    ? t('Nothing that is left may give. Skip a block, or change the finish time.')
    : t('There is nothing to change.');
  return (
    <>
      <p>
        {outlook.text}. {offers.length === 0 && nothing}
      </p>
      <div className="offers">
        {offers.map((offer, index) => {
          const way = ways.find(({ id }) => offer.id === `workshop.catchUp.${id}`);
          return (
            <section key={offer.id} className="tile offer" aria-label={offer.label}>
              <strong dir="auto">{offer.label}</strong>
              <ul>
                {way?.lines.map(({ title, change }, place) => (
                  // biome-ignore lint/suspicious/noArrayIndexKey: a way with other lines has another id.
                  <li key={place}>
                    <bdi>{title}</bdi>
                    <span className="digits hint">{change}</span>
                  </li>
                ))}
                {!!way?.unlisted && <li className="hint">{t('and {count} more', { count: way.unlisted })}</li>}
              </ul>
              <p className={way?.isEnough ? 'on-time' : 'problem'}>{way?.result}</p>
              <Action
                label={t('Do this')}
                look={index === 0 ? 'primary' : undefined}
                onPress={async () => (await sendOffer(offer)) && onDone()}
              />
            </section>
          );
        })}
      </div>
      {offers.length > 0 && <p className="hint">{t('The room sees none of this, and Undo takes it back.')}</p>}
    </>
  );
}

export function Finish({ view }: ViewProps): ReactNode {
  const { outlook } = view;
  const isLate = useIsLate();
  const offers = useOffers().filter(({ command }) => command.type === 'catchUp');
  return (
    <Section title={t('The finish')}>
      <p className={`outlook ${isLate ? 'problem' : 'on-time'}`}>{outlook.text}</p>
      <div className="halves">
        <DialogAction
          label={offers[0]?.group ?? t('Catch up')}
          keyName="C"
          look={offers.length > 0 ? 'primary' : undefined}
          isWide={offers.length > 1}
        >
          {(close) => (
            <HiddenUntilAsked label={t('Show the forecast')}>
              <Ways view={view} offers={offers} onDone={close} />
            </HiddenUntilAsked>
          )}
        </DialogAction>
        <OfferAction id="setFinish" form={{ title: t('The finish time') }} />
      </div>
    </Section>
  );
}
