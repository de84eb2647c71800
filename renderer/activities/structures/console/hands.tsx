import type { ReactNode } from 'react';
import { t } from '../../../../shared/words/words';
import { Action } from '../../../operator/kit/action';
import { Section } from '../../../operator/kit/console';
import { sendOffer } from '../../../operator/kit/feedback';
import { useOffers } from '../../../operator/kit/offers';

export function Hands(): ReactNode {
  const offers = useOffers().filter(({ command }) => command.type === 'countHand');
  return (
    <Section title={t('Hands · one press for each')}>
      <div className="who-played">
        {offers.map((offer) => (
          <Action key={offer.id} label={offer.label} isRepeatable onPress={() => sendOffer(offer)} />
        ))}
      </div>
    </Section>
  );
}
