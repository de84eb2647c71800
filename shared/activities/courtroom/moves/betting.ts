import * as z from 'zod';
import type { Stamped } from '../../../engine/moment';
import type { Variant } from '../../../engine/move';
import { idSchema, nameIn, type PlayerId } from '../../../people/roster';
import { askOne } from '../../../stagecraft/questions';
import { msg, t } from '../../../words/words';
import { betInWords } from '../bank';
import { type Bet, type Context, isOwnPhone, move, type Round, SIDES, type State, unlessAdjourned } from '../context';
import { onSide, sidesInWords } from '../in-words';
import { playerUp, yetToBet } from '../trial';
import { mildestBet, noBet, rulingOn, wagersUpTo, withBets } from '../wagers';

/** The top two rows of the keyboard. The second stops short of I, which is How to play. */
const KEYS = { defence: '123456789', prosecution: 'QWERTYU' };
const notBetting = unlessAdjourned(msg('Opening bets come straight after the deal.'));
const notDeliberating = unlessAdjourned(msg('Jurors bet more only in deliberation, after objections.'));
const chips = z
  .int({ error: () => t('Bet a whole number of chips.') })
  .min(0, { error: () => t('A bet cannot be less than nothing.') });

const betFields = { player: idSchema, defence: chips, prosecution: chips };

const aWager = (kind: 'bet' | 'raise') => ({
  fields: betFields,
  label: ({ context }: State, bet: Bet) => betInWords(context, bet),
  phone: isOwnPhone,
  ruling: ({ context }: State, bet: Bet) => rulingOn(context, `${kind}s`, bet),
  effect({ open }: Context, { player, defence, prosecution, at }: Stamped<Bet>) {
    const bet = { player, defence, prosecution };
    return { open: open && { ...open, [`${kind}s`]: [...open[`${kind}s`], bet], news: { kind, bet, at } } };
  },
});

type Table = { bets: Bet[] };

/** Several jurors' bets as one move, for one press and one undo. Its form starts with the bets that GO would place. */
const aTable = (round: Round, mildest: (context: Context, juror: PlayerId) => Bet) => ({
  fields: { bets: z.array(z.object(betFields)).min(1, { error: () => t('There is no bet to place.') }) },
  ruling: ({ context }: State, { bets }: Table) =>
    bets.map((bet, index) => rulingOn(withBets(context, round, bets.slice(0, index)), round, bet)).find(Boolean) ??
    null,
  effect(context: Context, { bets, at }: Stamped<Table>) {
    const { open } = withBets(context, round, bets);
    return { open: open && { ...open, news: { kind: 'table' as const, at } } };
  },
  offers({ context }: State): Variant<Table>[] {
    const bets: Bet[] = [];
    for (const juror of yetToBet(context, round)) bets.push(mildest(withBets(context, round, bets), juror));
    return bets.length > 1 ? [{ label: t('All the bets at once'), key: 'V', with: { bets }, needsForm: true }] : [];
  },
});

const onOneSide = (player: PlayerId | undefined, most: number): Variant<Bet>[] =>
  SIDES.flatMap((side) =>
    Array.from({ length: most }, (_, index) => ({
      id: `${side}.${index + 1}`,
      label: t('Bet {chips}', { chips: index + 1 }),
      group: onSide(side),
      key: KEYS[side][index],
      with: { ...noBet(player), [side]: index + 1 },
    })),
  );

export const betting = {
  bet: move({
    ...aWager('bet'),
    topic: 'bet',
    notNow: notBetting,
    go: (state) => mildestBet(state.context, playerUp(state)),
    offers: (state) => onOneSide(playerUp(state), state.context.setup.mostBet),
  }),

  raise: move({
    ...aWager('raise'),
    // Jurors raise all at once, each on their own phone.
    topic: (seat) => (seat === undefined ? 'raise' : null),
    notNow: notDeliberating,
    go: (state) => noBet(playerUp(state)),
    offers({ context }, _, seat) {
      const { mostRaise, maySplit } = context.setup;
      const options = yetToBet(context, 'raises').map((value) => ({ value, label: nameIn(context.roster, value) }));
      const anyWager = wagersUpTo(mostRaise).map<Variant<Bet>>((wager) => ({
        id: `${wager.defence}.${wager.prosecution}`,
        label: sidesInWords(wager) || t('Nothing|no chips'),
        group: maySplit && mostRaise > 1 ? t('A split, or another juror') : t('Another juror'),
        with: wager,
        asks: [askOne('player', t('Which juror?'), options, { present: options[0]?.value })],
      }));
      const player = seat ?? options[0]?.value;
      return [...onOneSide(player, mostRaise), { label: t('No more|chips to bet'), with: noBet(player) }, ...anyWager];
    },
  }),

  tableBets: move({
    ...aTable('bets', mildestBet),
    label: msg('The jury’s bets'),
    topic: 'bet',
    notNow: notBetting,
  }),

  tableRaises: move({
    ...aTable('raises', (_, juror) => noBet(juror)),
    label: msg('The jury’s further bets'),
    topic: 'raise',
    notNow: notDeliberating,
  }),

  closeBets: move({
    label: msg('Close the betting'),
    notNow: notDeliberating,
    offers: () => [{ label: t('Nobody else bets'), key: 'L' }],
  }),
};
