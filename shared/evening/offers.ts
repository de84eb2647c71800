import type { Game } from '../engine/game';
import type { Moment, Seat } from '../engine/moment';
import type { Offer } from '../engine/offer';
import { remembering } from '../util/remember';
import { type Games, gameWithGo } from './host-and-guest';
import { isScoreClosed } from './score';

function offersIn(game: Game | null | undefined, games: Games, moment: Moment, seat?: Seat): Offer[] {
  const offers = game?.activity.offers(game.state, moment, seat) ?? [];
  if (game === gameWithGo(games, moment)) return offers;
  return offers.map((offer) => (offer.isGo ? { ...offer, isGo: undefined } : offer));
}

/** The console, the remotes and the desks share these. They are kept by the moment, so for one round of views. */
const leadersOffers = remembering((moment: Moment, games: Games): Offer[] => {
  const { host, guest, score } = games;
  const all = [guest, host, isScoreClosed(games, moment) ? null : score].flatMap((game) =>
    offersIn(game, games, moment),
  );
  // While a scene is marked, the digits are its marks and nothing else.
  const isScores = ({ activity }: Offer): boolean => activity === score?.activity.id;
  const taken = all.filter(isScores).flatMap(({ key }) => key ?? []);
  return all.map((offer) =>
    !isScores(offer) && taken.includes(offer.key ?? '') ? { ...offer, key: undefined } : offer,
  );
});

/** The guest's, the host's and then the score's. With a seat, those of that phone, which sees only the game on stage. */
export const offersOf = (games: Games, moment: Moment, seat?: Seat): Offer[] =>
  seat === undefined ? leadersOffers(moment, games) : offersIn(games.guest ?? games.host, games, moment, seat);
