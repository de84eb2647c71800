import type { ReactNode } from 'react';
import type { PhoneView } from '../../../shared/activities/cardenio/views/phone';
import type { Offer } from '../../../shared/engine/offer';
import { t } from '../../../shared/words/words';
import { Digits } from '../../components/digits';
import { Line, PhoneScreen, TapButton } from '../../phone/kit';
import { sendOffer, useOffers } from '../../phone/offers';
import { type Choose, OfferButtons } from '../../phone/questions';
import { Moves } from './phone-offers';

/** For whoever holds the Sheepskin. Its words are here only if this phone carries it. */
export function Holder({ view, choose }: { view: PhoneView; choose: Choose }): ReactNode {
  const { title, roles, sheepskin, holding, wrap } = view;
  const isFinishing = view.fight === 'finishIt';
  const offers = useOffers();
  const named = (name: string): Offer[] => offers.filter(({ id }) => id === `cardenio.${name}`);
  const [[back], [next], skip] = [named('turnLine.back'), named('turnLine.next'), named('turnLine.last')];
  return (
    <PhoneScreen
      tone={isFinishing ? 'blood' : 'parchment'}
      corner={`${roles.find(({ isHolder }) => isHolder)?.character} · ${title}`}
      aside={
        wrap ? (
          <Digits timer={wrap} />
        ) : (
          sheepskin && t('{number} of {total}', { number: sheepskin.line, total: sheepskin.of })
        )
      }
      onTap={next && (() => sendOffer(next))}
      actions={
        <Moves placed={['turnLine', 'signalWrap', 'endScene', 'jot']} choose={choose}>
          {!next && <OfferButtons offers={named(wrap ? 'endScene' : 'signalWrap')} look={() => 'go'} />}
          {sheepskin && !wrap && (
            <TapButton label={t('Back|to the line before')} isDisabled={!back} onTap={() => back && sendOffer(back)} />
          )}
          {!wrap && <OfferButtons offers={skip.length > 0 ? skip : named('endScene')} />}
        </Moves>
      }
    >
      {isFinishing && <Line as="big">{t('Finish it!')}</Line>}
      <Line as={isFinishing ? 'lead' : 'big'}>
        {sheepskin?.phrase.words ??
          t('You hold {sheet, select, usual {the Sheepskin} other {the {sheetName}}}', view.sheepskinName)}
      </Line>
      <Line as="text">{!isFinishing && sheepskin?.phrase.hint}</Line>
      {next && <Line as="hint">{t('Tap anywhere once you have spoken')}</Line>}
      {sheepskin && !next && !holding?.mayEnd && <Line as="lead">{t('Some have yet to enter. Hand it on.')}</Line>}
    </PhoneScreen>
  );
}
