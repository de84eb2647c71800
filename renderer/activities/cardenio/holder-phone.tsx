import type { ReactNode } from 'react';
import type { PhoneView } from '../../../shared/activities/cardenio/views/phone';
import type { Offer } from '../../../shared/engine/offer';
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
      aside={wrap ? <Digits timer={wrap} /> : sheepskin && `${sheepskin.line} of ${sheepskin.of}`}
      onTap={next && (() => sendOffer(next))}
      actions={
        <Moves placed={['turnLine', 'signalWrap', 'endScene', 'jot']} choose={choose}>
          {!next && <OfferButtons offers={named(wrap ? 'endScene' : 'signalWrap')} look={() => 'go'} />}
          {sheepskin && !wrap && <TapButton label="Back" isDisabled={!back} onTap={() => back && sendOffer(back)} />}
          {!wrap && <OfferButtons offers={skip.length > 0 ? skip : named('endScene')} />}
        </Moves>
      }
    >
      {isFinishing && <Line as="big">Finish it!</Line>}
      <Line as={isFinishing ? 'lead' : 'big'}>{sheepskin?.phrase.words ?? `You hold the ${view.sheepskinName}`}</Line>
      <Line as="text">{!isFinishing && sheepskin?.phrase.hint}</Line>
      {next && <Line as="hint">Tap anywhere once you have spoken</Line>}
      {sheepskin && !next && !holding?.mayEnd && <Line as="lead">Some have yet to enter. Hand it on.</Line>}
    </PhoneScreen>
  );
}
