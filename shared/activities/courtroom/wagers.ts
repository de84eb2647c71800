import { type Ruling, refuse } from '../../engine/ruling';
import { nameIn, type PlayerId } from '../../people/roster';
import { t } from '../../words/words';
import { chipsOf, sizeOf } from './bank';
import type { Bet, Context, Round, Side } from './context';
import { juryOf } from './seating';
import type { Setup } from './setup';
import { yetToBet } from './trial';

export type Chips = Record<Side, number>;

export const noBet = (player: PlayerId = ''): Bet => ({ player, defence: 0, prosecution: 0 });

const upTo = (most: number): number[] => [...Array(most + 1).keys()];

/** Every way to place up to so many chips. */
export const wagersUpTo = (most: number): Chips[] =>
  upTo(most).flatMap((defence) => upTo(most - defence).map((prosecution) => ({ defence, prosecution })));

const mostIn = (setup: Setup, round: Round): number => (round === 'bets' ? setup.mostBet : setup.mostRaise);

/** Why a juror who holds so many chips may not place these, or null. */
function betProblem(chips: Chips, setup: Setup, round: Round, juror: { name: string; held: number }): string | null {
  const { name, held } = juror;
  const [isOpening, size, most] = [round === 'bets', sizeOf(chips), mostIn(setup, round)];
  if (chips.defence > 0 && chips.prosecution > 0 && (isOpening || !setup.maySplit)) {
    return isOpening
      ? t('An opening bet goes on one side only.')
      : t('By the house rules, a bet goes on one side only.');
  }
  if (size > most) return t('A bet is {count, plural, one {# chip} other {# chips}} at most.', { count: most });
  if (size > held)
    return t('Nobody bets more than they have, and {player} has {count, plural, one {# chip} other {# chips}}.', {
      player: name,
      count: held,
    });
  const least = isOpening ? Math.min(setup.leastBet, held) : 0;
  return size < least
    ? t('An opening bet is at least {count, plural, one {# chip} other {# chips}}.', { count: least })
    : null;
}

export function rulingOn(context: Context, round: Round, bet: Bet): Ruling | null {
  const { roster, setup, open } = context;
  const [name, held] = [nameIn(roster, bet.player), chipsOf(context, bet.player)];
  if (!open || !juryOf(context, open).includes(bet.player)) return refuse(() => t('Only jurors bet.'));
  if (open[round].some(({ player }) => player === bet.player)) {
    return refuse(() => t('Each juror bets once in a round, and {player} has.', { player: name }));
  }
  if (held === 0) return refuse(() => t('{player} has no chips, and the broke skip betting.', { player: name }));
  const up = round === 'bets' && yetToBet(context, round)[0];
  if (up && up !== bet.player) {
    return refuse(() =>
      t(
        '{from, select, left {Jurors bet in turn from the Judge’s left, and {player} is next.} other {Jurors bet in turn from the Judge’s right, and {player} is next.}}',
        { from: setup.betsFrom, player: nameIn(roster, up) },
      ),
    );
  }
  const fault = betProblem(bet, setup, round, { name, held });
  return fault ? refuse(() => fault) : null;
}

export const withBets = (context: Context, round: Round, bets: Bet[]): Context => ({
  ...context,
  open: context.open && { ...context.open, [round]: [...context.open[round], ...bets] },
});

/** The smallest opening bet, on the side with fewer backers. */
export function mildestBet(context: Context, juror: PlayerId = ''): Bet {
  const { setup, open } = context;
  const bets = open?.bets ?? [];
  const backers = (side: Side): number => bets.filter((made) => made[side] > 0).length;
  // Counting sealed bets would give them away, so then the sides alternate.
  const isDefence = setup.areBetsPublic ? backers('defence') <= backers('prosecution') : bets.length % 2 === 0;
  const least = Math.min(setup.leastBet, chipsOf(context, juror));
  return { ...noBet(juror), [isDefence ? 'defence' : 'prosecution']: least };
}

export interface WaitingJuror {
  player: PlayerId;
  name: string;
  /** All that they may place. */
  choices: Chips[];
}

export function waitingJurors(context: Context, round: Round): WaitingJuror[] {
  const { roster, setup } = context;
  return yetToBet(context, round).map((player) => {
    const juror = { name: nameIn(roster, player), held: chipsOf(context, player) };
    const choices = wagersUpTo(mostIn(setup, round)).filter((chips) => !betProblem(chips, setup, round, juror));
    return { player, name: juror.name, choices };
  });
}
