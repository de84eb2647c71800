import type { Answers, Offer } from '../../shared/engine/offer';
import { wasTaken } from '../../shared/protocol/messages';
import type { PhoneView } from '../../shared/protocol/views';
import { t } from '../../shared/words/words';
import { keyOf } from '../components/answers';
import { currentView, useView } from '../link/link';
import { notify } from '../link/rulings';
import { send } from './kit';

const offersIn = (view: PhoneView | null): Offer[] =>
  view && 'offers' in view ? view.offers.filter(({ needsForm }) => !needsForm) : [];

/** The moves that this phone may make now. */
export const useOffers = (): Offer[] => offersIn(useView<PhoneView>());

export const isStanding = (offer: Offer, offers: Offer[]): boolean =>
  offers.some((one) => one.id === offer.id && keyOf(one) === keyOf(offer));

/** Resolves with whether it was taken. */
export async function sendOffer(offer: Offer, answers?: Answers): Promise<boolean> {
  if (isStanding(offer, offersIn(currentView<PhoneView>())))
    return wasTaken(await send({ type: 'takeOffer', id: offer.id, answers }));
  notify(t('The game has moved on since you chose that, so it was not sent.'));
  return false;
}
