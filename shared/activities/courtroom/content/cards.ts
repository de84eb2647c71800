import { sum } from '../../../util/lists';
import { msg, t } from '../../../words/words';

const SUITS = ['spades', 'hearts', 'diamonds', 'clubs'] as const;

export interface Card {
  /** From 1, the ace, to 13, the king. */
  rank: number;
  suit: (typeof SUITS)[number];
}

export type DeckName = 'five' | 'six' | 'seven' | 'blackjack';

/** The highest total that can win. */
export const LIMIT = 12;

const TOP_RANK: Record<DeckName, number> = { five: 5, six: 6, seven: 7, blackjack: 13 };
const RANK_NAMES: Record<number, string> = { 1: 'ace', 11: 'jack', 12: 'queen', 13: 'king' };
const SUIT_NAMES = {
  spades: msg('spades|suit'),
  hearts: msg('hearts|suit'),
  diamonds: msg('diamonds|suit'),
  clubs: msg('clubs|suit'),
};

export const deckOf = (deck: DeckName): Card[] =>
  SUITS.flatMap((suit) => Array.from({ length: TOP_RANK[deck] }, (_, index) => ({ rank: index + 1, suit })));

export const enoughDecks = (deck: DeckName, cards: number): Card[] =>
  Array.from({ length: Math.ceil(cards / deckOf(deck).length) }, () => deckOf(deck)).flat();

const valuesOf = ({ rank, suit }: Card): Record<'rank' | 'suit', string> => ({
  rank: RANK_NAMES[rank] ?? `${rank}`,
  suit: t(SUIT_NAMES[suit]),
});

export const cardName = (card: Card): string =>
  t(
    '{rank, select, ace {ace of {suit}} jack {jack of {suit}} queen {queen of {suit}} king {king of {suit}} other {{rank} of {suit}}}',
    valuesOf(card),
  );

export const theCard = (card: Card): string =>
  t(
    '{rank, select, ace {the ace of {suit}} jack {the jack of {suit}} queen {the queen of {suit}} king {the king of {suit}} other {the {rank} of {suit}}}|what is called or struck',
    valuesOf(card),
  );

/** With every ace as 1, and a picture as 10. */
export const leastTotal = (cards: readonly Card[]): number => sum(cards.map(({ rank }) => Math.min(rank, 10)));

/** With blackjack values, an ace is 11 whenever that does not take the hand over. */
export function bestTotal(cards: readonly Card[], deck: DeckName): number {
  const least = leastTotal(cards);
  const hasHighAce = deck === 'blackjack' && cards.some(({ rank }) => rank === 1) && least + 10 <= LIMIT;
  return hasHighAce ? least + 10 : least;
}
