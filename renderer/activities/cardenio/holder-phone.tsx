import type { ReactNode } from 'react';
import { LAST_LINE } from '../../../shared/activities/cardenio/sheepskin';
import type { PhoneView } from '../../../shared/activities/cardenio/views/phone';
import { Digits } from '../../components/digits';
import { Line, PhoneScreen, TapButton } from '../../phone/kit';
import { sendOffer } from '../../phone/offers';
import { type Choose, OfferButton, OtherOffers, UrgentButtons, useOffer } from './phone-offers';

/** For whoever holds the Sheepskin. Its words are here only if this phone carries it. */
export function Holder({ view, choose }: { view: PhoneView; choose: Choose }): ReactNode {
  const { title, roles, sheepskin, holding, wrap } = view;
  const back = useOffer('turnLine.back');
  const next = useOffer('turnLine.next');
  const skip = useOffer('turnLine.last');
  const signal = useOffer('signalWrap');
  const end = useOffer('endScene');

  return (
    <PhoneScreen
      tone="parchment"
      corner={`${roles.find(({ isHolder }) => isHolder)?.character} · ${title}`}
      aside={wrap ? <Digits timer={wrap} /> : sheepskin && `${sheepskin.line} of ${LAST_LINE}`}
      onTap={next && (() => sendOffer(next))}
      actions={
        <>
          <UrgentButtons />
          {!next && <OfferButton offer={wrap ? end : signal} look="go" />}
          {sheepskin && !wrap && <TapButton label="Back" isDisabled={!back} onTap={() => back && sendOffer(back)} />}
          {!wrap && <OfferButton offer={skip ?? end} />}
          <OtherOffers placed={['turnLine', 'signalWrap', 'endScene', 'jot']} choose={choose} />
        </>
      }
    >
      <Line as="big">{sheepskin?.phrase.words ?? 'You hold the Sheepskin'}</Line>
      <Line as="text">{sheepskin?.phrase.hint}</Line>
      {next && <Line as="hint">Tap anywhere once you have spoken</Line>}
      {sheepskin && !next && !holding?.mayEnd && <Line as="lead">Some have yet to enter. Hand it on.</Line>}
    </PhoneScreen>
  );
}
