import * as z from 'zod';
import { refuse } from '../../../engine/ruling';
import type { PlayerId } from '../../../people/roster';
import { presentIds } from '../../../stagecraft/company';
import { msg, t } from '../../../words/words';
import { chipsOf, settle } from '../bank';
import type { Card } from '../content/cards';
import { ADJOURNED, type Hand, move, SIDES, type Side, type State, unlessAdjourned } from '../context';
import { comingBench, drawLeaders, FEWEST_PLAYERS, hasQuorum } from '../seating';
import { setupProblem, setupSchema } from '../setup';
import { winnerOf } from '../trial';

const noQuorum = (): string =>
  t('A case needs {fewest} players: a Judge, two attorneys and a juror.', { fewest: FEWEST_PLAYERS });
const notDrawing = unlessAdjourned(msg('Only the first Judge is drawn for. After that, the deck passes to the left.'));
const notDealing = unlessAdjourned(msg('A case is dealt once there is a Judge, and the last case has been paid.'));

function isJudge(state: State, seat: PlayerId): boolean {
  const { open, docket } = state.context;
  return seat === (state.matches('payout') ? docket.at(-1) : (open ?? comingBench(state.context)))?.judge;
}

const byTheJudge = { phone: isJudge, topic: 'go' };
const toReveal = (state: State): { side: Side } => ({ side: state.matches('allRise') ? 'defence' : 'prosecution' });

export const presiding = {
  configure: move({
    fields: { setup: setupSchema },
    label: msg('Change the house rules'),
    notNow: unlessAdjourned(msg('The house rules are settled once the cards are drawn.')),
    ruling(_, { setup }) {
      const problem = setupProblem(setup);
      return problem ? refuse(() => problem) : null;
    },
    effect: (_, { setup }) => ({ setup }),
    offers: ({ context: { setup } }) => [{ label: t('House rules'), key: 'L', with: { setup }, needsForm: true }],
  }),

  draw: move({
    label: ({ context: { drawsMade } }) =>
      drawsMade === 0 ? t('Draw for Judge') : t('Draw again, round {number}', { number: drawsMade + 1 }),
    notNow(state) {
      if (!state.matches('seating') && !state.matches('drawing')) return notDrawing(state);
      return hasQuorum(state.context) ? t('The highest card has chosen the Judge.') : noQuorum();
    },
    effect(context, { choose }) {
      const leaders = drawLeaders(context);
      const players = leaders.length > 0 ? leaders : presentIds(context);
      const cards = choose.draw(context.setup.deck, players.length);
      const draw = players.map((player, index) => ({ player, card: cards[index] as Card }));
      return { draw, drawsMade: context.drawsMade + 1 };
    },
  }),

  deal: move({
    ...byTheJudge,
    label: ({ context }) => t('Deal case {number}', { number: context.docket.length + 1 }),
    notNow(state) {
      if (!state.matches('drawing') && !state.matches('recess')) return notDealing(state);
      if (!hasQuorum(state.context)) return noQuorum();
      return state.matches('drawing') ? t('Tied leaders draw again.') : t('The last case has been tried.');
    },
    effect(context, { at, choose }) {
      const bench = comingBench(context);
      if (!bench) return {};
      const deck = [...choose.deck(context.setup.deck)];
      const handFor = (attorney: PlayerId): Hand => {
        const [witness, evidence] = deck.splice(0, 2) as [Card, Card];
        const stake = Math.min(context.setup.stake, chipsOf(context, attorney));
        return { attorney, stake, witness, faceUp: [evidence], struck: null, hasRested: false, hasHadObjection: false };
      };
      const hands = { defence: handFor(bench.defence), prosecution: handFor(bench.prosecution) };
      const dealt = { judge: bench.judge, hands, deck };
      return { open: { ...dealt, bets: [], raises: [], lastToAct: 'prosecution', news: null, startedAt: at } };
    },
  }),

  reveal: move({
    ...byTheJudge,
    fields: { side: z.enum(SIDES) },
    label: (_, { side }) =>
      t('{side, select, defence {Reveal the defence’s witness} other {Reveal the prosecution’s witness}}', { side }),
    notNow: unlessAdjourned(msg('The Surprise Witnesses are shown once, after deliberation.')),
    ruling: (state, { side }) =>
      side === toReveal(state).side
        ? null
        : refuse(() => t('The defence’s witness is shown first, then the prosecution’s.')),
    go: toReveal,
    offers: (state) => [{ with: toReveal(state) }],
  }),

  payOut: move({
    ...byTheJudge,
    label: msg('Pay out'),
    notNow: unlessAdjourned(msg('Chips are paid once, after the verdict.')),
    effect({ open, docket, setup }, { at }) {
      if (!open) return {};
      const winner = winnerOf(open, setup);
      const ledger = settle(open, winner, setup.attorneyShare);
      return { open: null, docket: [...docket, { ...open, deck: [], winner, ledger, endedAt: at }] };
    },
  }),

  recess: move({
    ...byTheJudge,
    label: msg('Show the standings'),
    notNow: unlessAdjourned(msg('The standings follow the payout.')),
  }),

  adjourn: move({
    label: ({ context }) => (hasQuorum(context) ? t('Adjourn the court') : t('Adjourn: too few players')),
    key: 'X',
    isRare: true,
    notNow: ADJOURNED,
    effect: () => ({ open: null }),
    offers: () => [
      {
        submit: t('Adjourn now'),
        warning: t(
          'The game ends, and most chips wins. A case with no verdict yet is dropped, and its stakes go back.',
        ),
      },
    ],
  }),
};
