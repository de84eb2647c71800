import type { Moment, Seat } from '../engine/moment';
import type { Offer } from '../engine/offer';
import { type Games, gameWithGo } from './host-and-guest';
import { isScoreClosed } from './score';

/** The guest's, the host's and then the score's. With a seat, those of that phone, which sees only the game on stage. */
export function offersOf(games: Games, moment: Moment, seat?: Seat): Offer[] {
  const { host, guest, score } = games;
  const leader = gameWithGo(games, moment);
  const offered = seat === undefined ? [guest, host, isScoreClosed(games, moment) ? null : score] : [guest ?? host];
  const all = offered.flatMap((game) => {
    const offers = game?.activity.offers(game.state, moment, seat) ?? [];
    return game === leader ? offers : offers.map(({ isGo: _, ...offer }) => offer);
  });
  // While a scene is marked, the digits are its marks and nothing else.
  const isScores = ({ activity }: Offer): boolean => activity === score?.activity.id;
  const taken = all.filter(isScores).flatMap(({ key }) => key ?? []);
  return all.map((offer) =>
    !isScores(offer) && taken.includes(offer.key ?? '') ? { ...offer, key: undefined } : offer,
  );
}
