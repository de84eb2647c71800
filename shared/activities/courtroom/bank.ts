import { nameIn, type PlayerId } from '../../people/roster';
import { sortBy, sum, unique } from '../../util/lists';
import { t } from '../../words/words';
import { type Bet, type Case, type Context, otherSide, type Payment, SIDES, type Side } from './context';
import { sidesInWords } from './in-words';

type Stakes = Pick<Case, 'bets' | 'raises'> & { hands: Record<Side, { attorney: PlayerId; stake: number }> };

export const sizeOf = (bet: Record<Side, number>): number => bet.defence + bet.prosecution;

export function betInWords({ roster, setup }: Context, bet: Bet): string {
  const player = nameIn(roster, bet.player);
  if (sizeOf(bet) === 0) return t('{player} bets no more', { player });
  return setup.areBetsPublic
    ? t('{player} bets {chipsOnSides}', { player, chipsOnSides: sidesInWords(bet) })
    : t('{player} bets {chips}, sealed', { player, chips: sizeOf(bet) });
}

/** A juror's bet and raise, taken together. */
export function betOf({ bets, raises }: Stakes, player: PlayerId): Bet {
  const own = [...bets, ...raises].filter((bet) => bet.player === player);
  const on = (side: Side): number => sum(own.map((bet) => bet[side]));
  return { player, defence: on('defence'), prosecution: on('prosecution') };
}

export function allBets(stakes: Stakes): Bet[] {
  const jurors = unique([...stakes.bets, ...stakes.raises].map(({ player }) => player));
  return jurors.map((player) => betOf(stakes, player)).filter((bet) => sizeOf(bet) > 0);
}

export const backingFor = ({ bets, raises }: Stakes, side: Side): number =>
  sum([...bets, ...raises].map((bet) => bet[side]));

function stakedBy(stakes: Stakes, player: PlayerId): number {
  const hand = SIDES.map((side) => stakes.hands[side]).find(({ attorney }) => attorney === player);
  return hand ? hand.stake : sizeOf(betOf(stakes, player));
}

/** Chips in hand. They are worked out from the docket, so a case that is dropped gives every stake back. */
export function chipsOf({ setup, docket, open }: Context, player: PlayerId): number {
  const gains = docket.map(({ ledger }) => {
    const payment = ledger.find((one) => one.player === player);
    return payment ? payment.paid - payment.staked : 0;
  });
  return setup.chips + sum(gains) - (open ? stakedBy(open, player) : 0);
}

/** Jurors' shares round down and the winning attorney takes what is left, so no chip is made or lost. */
export function settle(stakes: Stakes, winner: Side | null, attorneyShare: number): Payment[] {
  const bets = allBets(stakes);
  if (winner === null) {
    const players = [...SIDES.map((side) => stakes.hands[side].attorney), ...bets.map(({ player }) => player)];
    return players.map((player) => ({ player, staked: stakedBy(stakes, player), paid: stakedBy(stakes, player) }));
  }
  const [won, lost] = [stakes.hands[winner], stakes.hands[otherSide(winner)]];
  const winnings = backingFor(stakes, otherSide(winner)) + lost.stake;
  const shares = backingFor(stakes, winner) + attorneyShare;
  const shareOf = (bet: Bet): number => Math.floor((bet[winner] * winnings) / shares);
  return [
    { player: won.attorney, staked: won.stake, paid: won.stake + winnings - sum(bets.map(shareOf)) },
    { player: lost.attorney, staked: lost.stake, paid: 0 },
    ...bets.map((bet) => ({ player: bet.player, staked: sizeOf(bet), paid: bet[winner] + shareOf(bet) })),
  ];
}

export interface Standing {
  id: PlayerId;
  name: string;
  chips: number;
  /** Equal chips share a place. */
  place: number;
  /** In the last case. */
  change: number;
}

/** As they stood after the last closed case. Those who left keep their place if they ever played. */
export function standings(context: Context): Standing[] {
  const { roster, docket } = context;
  const played = new Set(docket.flatMap(({ ledger }) => ledger.map(({ player }) => player)));
  const rows = roster
    .filter(({ id, present }) => present || played.has(id))
    .map(({ id, name }) => {
      const last = docket.at(-1)?.ledger.find(({ player }) => player === id);
      return { id, name, chips: chipsOf({ ...context, open: null }, id), change: last ? last.paid - last.staked : 0 };
    });
  return sortBy(rows, ({ chips }) => [-chips]).map((row) => ({
    ...row,
    place: rows.filter(({ chips }) => chips > row.chips).length + 1,
  }));
}
