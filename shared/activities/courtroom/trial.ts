import { isHere, type PlayerId } from '../../people/roster';
import { t } from '../../words/words';
import { chipsOf } from './bank';
import { bestTotal, type Card, LIMIT, leastTotal, theCard } from './content/cards';
import { type Case, type Context, type Hand, otherSide, SIDES, type Side, type State, type Target } from './context';
import { juryOf } from './seating';
import type { Setup } from './setup';

export const sideOf = (open: Case | null, player: PlayerId): Side | undefined =>
  SIDES.find((side) => open?.hands[side].attorney === player);

const standingCards = ({ faceUp, struck }: Hand): Card[] => faceUp.filter((_, index) => index !== struck);

/** What the room can count. */
export const showing = (hand: Hand): number => leastTotal(standingCards(hand));

/** With the Surprise Witness, and so a secret until the reveal. */
export const totalOf = (hand: Hand, { deck }: Setup): number =>
  bestTotal([...standingCards(hand), ...(hand.struck === 'witness' ? [] : [hand.witness])], deck);

export function winnerOf({ hands }: Case, setup: Setup): Side | null {
  const [defence = 0, prosecution = 0] = SIDES.map((side) => totalOf(hands[side], setup));
  if (defence > LIMIT) return prosecution > LIMIT ? null : 'prosecution';
  if (defence === prosecution) return setup.ties === 'defence' ? 'defence' : null;
  return prosecution > LIMIT || defence > prosecution ? 'defence' : 'prosecution';
}

/** The jurors who have yet to bet, or to raise, in order. The broke are passed over. */
export function yetToBet(context: Context, round: 'bets' | 'raises'): PlayerId[] {
  const { open, setup } = context;
  if (!open || (round === 'raises' && setup.mostRaise === 0)) return [];
  const isWaiting = (juror: PlayerId): boolean => open[round].every(({ player }) => player !== juror);
  return juryOf(context, open).filter((juror) => isWaiting(juror) && chipsOf(context, juror) > 0);
}

/** Whose turn it is to call or rest. An attorney who has left is passed over, and their cards stand. */
export function sideToCall(context: Context): Side | undefined {
  const { open } = context;
  if (!open || open.deck.length === 0) return undefined;
  return [otherSide(open.lastToAct), open.lastToAct].find(
    (side) => !open.hands[side].hasRested && isHere(context.roster, open.hands[side].attorney),
  );
}

export function sideToObject(context: Context): Side | undefined {
  const { open } = context;
  if (!open) return undefined;
  return SIDES.find((side) => !open.hands[side].hasHadObjection && isHere(context.roster, open.hands[side].attorney));
}

/** The player whom the court is waiting for. */
export function playerUp(state: State): PlayerId | undefined {
  const { context } = state;
  if (state.matches('betting')) return yetToBet(context, 'bets')[0];
  if (state.matches('deliberation')) return yetToBet(context, 'raises')[0];
  const side = state.matches('witnesses') ? sideToCall(context) : state.matches('objections') && sideToObject(context);
  return side ? context.open?.hands[side].attorney : undefined;
}

export function targetInWords(hand: Hand | undefined, target: Target | null): string {
  const card = typeof target === 'number' && hand?.faceUp[target];
  return card ? theCard(card) : t('the Surprise Witness|what is struck');
}
