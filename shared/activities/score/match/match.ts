import { type MatchCard, type MatchDeck, USUAL_PERIOD } from '../../../show/match-deck';
import type { ScoreSetup } from '../../../show/score';
import { sum } from '../../../util/lists';
import { type Duration, MINUTE, type RunTime, SECOND, type Timer } from '../../../util/time';
import type { PenaltyId } from './penalties';

export const HUDDLE: Duration = 20 * SECOND;
/** To read a card, huddle, give penalties and vote. */
const ROUND_A_CARD: Duration = 90 * SECOND;
/** With no more than this left, a period has no time for another card. */
const TOO_LITTLE: Duration = 2 * MINUTE;

export interface Improvisation {
  /** Its place in the deck. */
  card: number;
  /** The key of its block. */
  period: string;
  drawnAt: RunTime;
  /** The places of the teams that the vote gave a point, once it has been taken. */
  winners: number[] | null;
}

export interface Penalty {
  /** The team's place. */
  team: number;
  name: PenaltyId | null;
  /** How many improvisations there had been, with the one that was on. */
  during: number;
  givesPoint: boolean;
}

export interface Match {
  deckId: string | undefined;
  deck: MatchDeck;
  isByLot: boolean;
  improvisations: Improvisation[];
  /** The places of the cards that were drawn and put aside. */
  putAside: number[];
  penalties: Penalty[];
  /** The keys of the periods so far, and of those that have had their time. */
  periods: string[];
  periodsOver: string[];
  /** The huddle's, or the improvisation's. */
  timer: Timer | null;
}

export const ONLY_PERIOD = 'alone';

export const beginMatch = ({ matchDeckId, matchDeck, isInOrder }: ScoreSetup, isAlone: boolean): Match => ({
  deckId: matchDeckId,
  deck: matchDeck ?? { name: '', cards: [] },
  isByLot: !isInOrder,
  improvisations: [],
  putAside: [],
  penalties: [],
  periods: isAlone ? [ONLY_PERIOD] : [],
  periodsOver: [],
  timer: null,
});

export function cardsLeft({ deck, improvisations, putAside }: Match): number[] {
  const drawn = new Set([...improvisations.map(({ card }) => card), ...putAside]);
  return deck.cards.flatMap((_, place) => (drawn.has(place) ? [] : place));
}

export const cardOf = ({ deck }: Match, improvisation: Improvisation | undefined): MatchCard | undefined =>
  improvisation && deck.cards[improvisation.card];

/** The one that was last drawn. */
export const latestCard = (match: Match): MatchCard | undefined => cardOf(match, match.improvisations.at(-1));

const allowanceFor = (card: MatchCard | undefined): Duration =>
  ROUND_A_CARD + (card ? card.seconds * SECOND * (card.nature === 'compared' ? 2 : 1) : 0);

/** By the clock, or by its cards' own lengths if they were cut short, so that a quick run-through reaches the end too. */
export function hasHadItsTime(match: Match, period: string, seconds: number | undefined, now: RunTime): boolean {
  const played = match.improvisations.filter((one) => one.period === period);
  const spent = Math.max(now - (played[0]?.drawnAt ?? now), sum(played.map((one) => allowanceFor(cardOf(match, one)))));
  return spent + TOO_LITTLE >= (seconds ? seconds * SECOND : USUAL_PERIOD);
}
