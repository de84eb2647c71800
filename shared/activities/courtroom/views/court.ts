import { nameIn, type PlayerId } from '../../../people/roster';
import { type Duration, type RunTime, SECOND } from '../../../util/time';
import { t } from '../../../words/words';
import { allBets, backingFor, betInWords, betOf, sizeOf } from '../bank';
import { type Card, cardName, LIMIT } from '../content/cards';
import { type Case, type Context, otherSide, SIDES, type Side, type State } from '../context';
import { juryOf } from '../seating';
import type { Setup } from '../setup';
import { playerUp, showing, targetInWords, totalOf, winnerOf } from '../trial';

const OBJECTION: Duration = 3 * SECOND;

export type CardView = Card & { name: string };

export interface BenchView {
  side: Side;
  attorney: string;
  stake: number;
  /** Null until it is revealed. */
  witness: CardView | null;
  isWitnessStruck: boolean;
  faceUp: { card: CardView; isStruck: boolean }[];
  showing: number;
  /** Null until the Surprise Witness is revealed. */
  total: number | null;
  isOver: boolean;
  hasRested: boolean;
  isUp: boolean;
  /** The jury's chips on this side. Null while bets are sealed. */
  backing: number | null;
}

export interface JurorView {
  id: PlayerId;
  name: string;
  staked: number;
  /** Null while bets are sealed. */
  on: Record<Side, number> | null;
  isUp: boolean;
}

export interface Verdict {
  winner: Side | null;
  headline: string;
  reason: string;
}

/** A case as the whole room may see it. */
export interface CourtView {
  judge: string;
  benches: BenchView[];
  jury: JurorView[];
  /** What the court is waiting for. */
  prompt: string;
  news: string | null;
  objection: { side: Side; until: RunTime } | null;
  /** From "All rise" to the verdict. */
  isRevealing: boolean;
  verdict: Verdict | null;
}

export const cardView = (card: Card): CardView => ({ rank: card.rank, suit: card.suit, name: cardName(card) });

/** For the attorney's eyes alone. */
export type Secret = { side: Side; witness: CardView; total: number; isOver: boolean };

export function secretOf({ open, setup }: Context, side: Side | undefined): Secret | null {
  if (!open || !side) return null;
  const total = totalOf(open.hands[side], setup);
  return { side, witness: cardView(open.hands[side].witness), total, isOver: total > LIMIT };
}

export function verdictOf(tried: Case, setup: Setup): Verdict {
  const winner = winnerOf(tried, setup);
  const total = (side: Side): number => totalOf(tried.hands[side], setup);
  if (!winner) {
    const reason =
      total('defence') > LIMIT
        ? t('Both are over {limit}', { limit: LIMIT })
        : t('Both have {total}', { total: total('defence') });
    return { winner, headline: t('Mistrial'), reason };
  }
  const [won, lost] = [total(winner), total(otherSide(winner))];
  const margin =
    won === lost
      ? t('A tie goes to the defence')
      : t('{winningTotal} beats {losingTotal}', { winningTotal: won, losingTotal: lost });
  return {
    winner,
    headline: t('{side, select, defence {The defence wins} other {The prosecution wins}}', { side: winner }),
    reason: lost > LIMIT ? t('{losingTotal} is over {limit}', { losingTotal: lost, limit: LIMIT }) : margin,
  };
}

function benchOf(state: State, open: Case, side: Side, showsBets: boolean): BenchView {
  const { roster, setup } = state.context;
  const hand = open.hands[side];
  const isRevealed = state.matches('verdict') || (state.matches('halfRevealed') && side === 'defence');
  const total = isRevealed ? totalOf(hand, setup) : null;
  return {
    side,
    attorney: nameIn(roster, hand.attorney),
    stake: hand.stake,
    witness: isRevealed ? cardView(hand.witness) : null,
    isWitnessStruck: hand.struck === 'witness',
    faceUp: hand.faceUp.map((card, index) => ({ card: cardView(card), isStruck: hand.struck === index })),
    showing: showing(hand),
    total,
    isOver: (total ?? showing(hand)) > LIMIT,
    hasRested: hand.hasRested,
    isUp: playerUp(state) === hand.attorney,
    backing: showsBets ? backingFor(open, side) : null,
  };
}

function newsOf(context: Context, { news, hands }: Case): string | null {
  if (!news) return null;
  if (news.kind === 'table') return t('The jury’s bets are in');
  if ('bet' in news) return betInWords(context, news.bet);
  const { attorney, faceUp, hasRested } = hands[news.side];
  const opponent = hands[otherSide(news.side)];
  const player = nameIn(context.roster, attorney);
  const called = { player, card: targetInWords(hands[news.side], faceUp.length - 1) };
  return {
    call: hasRested ? t('{player} calls {card}, and must rest', called) : t('{player} calls {card}', called),
    rest: t('{player} rests|their case', { player }),
    object: t('{player} strikes {card}', { player, card: targetInWords(opponent, opponent.struck) }),
    decline: t('{player} has no objection', { player }),
  }[news.kind];
}

function promptOf(state: State, open: Case): string {
  const { roster, setup } = state.context;
  const up = nameIn(roster, playerUp(state) ?? '');
  if (state.matches('betting')) return t('{player}, place your bet', { player: up });
  if (state.matches('witnesses')) return t('{player}, call a witness or rest', { player: up });
  if (state.matches('objections'))
    return setup.mayDecline
      ? t('{player}, any objection?', { player: up })
      : t('{player}, make your objection', { player: up });
  if (state.matches('deliberation')) return t('{player}, will you bet more?', { player: up });
  if (state.matches('allRise')) return t('All rise for the Surprise Witnesses');
  if (state.matches('verdict')) return verdictOf(open, setup).headline;
  const total = totalOf(open.hands.defence, setup);
  return total > LIMIT
    ? t('The defence is over, with {total}. And the prosecution…', { total })
    : t('The defence has {total}. And the prosecution…', { total });
}

export function courtView(state: State): CourtView | null {
  const { context } = state;
  const { open, roster, setup } = context;
  if (!open) return null;
  const isDecided = state.matches('verdict');
  const showsBets = setup.areBetsPublic || isDecided;
  const present = juryOf(context, open);
  const gone = allBets(open).filter(({ player }) => !present.includes(player));
  const up = playerUp(state);
  const { news } = open;
  const isTurning = isDecided || state.matches('halfRevealed');
  return {
    judge: nameIn(roster, open.judge),
    benches: SIDES.map((side) => benchOf(state, open, side, showsBets)),
    jury: [...present.map((id) => betOf(open, id)), ...gone].map((bet) => ({
      id: bet.player,
      name: nameIn(roster, bet.player),
      staked: sizeOf(bet),
      on: showsBets ? { defence: bet.defence, prosecution: bet.prosecution } : null,
      isUp: bet.player === up,
    })),
    prompt: promptOf(state, open),
    news: isTurning ? null : newsOf(context, open),
    objection: news?.kind === 'object' && !isTurning ? { side: news.side, until: news.at + OBJECTION } : null,
    isRevealing: isTurning || state.matches('allRise'),
    verdict: isDecided ? verdictOf(open, setup) : null,
  };
}
