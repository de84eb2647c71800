import type { ReactNode } from 'react';
import { useOffers } from '../../phone/offers';
import { type Choose, OfferButtons } from '../../phone/questions';

/** These may fall to anyone at a moment's notice, holding or not. */
const URGENT = ['showPlace', 'callFinish'];

/** The urgent offers, the screen's own buttons, and then every offer but the moves that it has `placed` itself. */
export function Moves({
  placed,
  choose,
  children,
}: {
  placed: string[];
  choose: Choose;
  children?: ReactNode;
}): ReactNode {
  const offers = useOffers().filter(({ command }) => !placed.includes(command.type));
  const urgent = offers.filter(({ command }) => URGENT.includes(command.type));
  return (
    <>
      <OfferButtons offers={urgent} look={() => 'go'} />
      {children}
      <OfferButtons offers={offers.filter((offer) => !urgent.includes(offer))} choose={choose} />
    </>
  );
}
