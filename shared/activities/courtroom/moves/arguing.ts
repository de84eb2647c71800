import * as z from 'zod';
import type { Stamped } from '../../../engine/moment';
import { type Ruling, refuse } from '../../../engine/ruling';
import { idSchema, nameIn, type PlayerId } from '../../../people/roster';
import { type Message, msg, t } from '../../../words/words';
import { LIMIT, leastTotal } from '../content/cards';
import {
  type Argument,
  type Case,
  type Context,
  type Hand,
  isOwnPhone,
  move,
  otherSide,
  type Side,
  type State,
  type Target,
  unlessAdjourned,
} from '../context';
import { playerUp, sideOf, targetInWords } from '../trial';

type By = { player: PlayerId };

const attorneyUp = (state: State): By => ({ player: playerUp(state) ?? '' });
const says = (message: Message) => (state: State, by: By) =>
  t(message, { player: nameIn(state.context.roster, by.player) });
const offered = (label: Message, key: string) => (state: State) => [{ label: t(label), key, with: attorneyUp(state) }];
const opponentOf = ({ context: { open } }: State, { player }: By): Hand | undefined =>
  open?.hands[otherSide(sideOf(open, player) ?? 'defence')];

function outOfTurn(state: State, { player }: By): Ruling | null {
  const { open, roster } = state.context;
  const [side, up] = [sideOf(open, player), attorneyUp(state).player];
  if (!side) return refuse(() => t('Only the attorneys argue the case.'));
  if (player === up) return null;
  return state.matches('witnesses') && open?.hands[side].hasRested
    ? refuse(() => t('An attorney who has rested calls no more witnesses.'))
    : refuse(() =>
        t(
          '{side, select, defence {The attorneys take turns, and it is {player}’s, for the defence.} other {The attorneys take turns, and it is {player}’s, for the prosecution.}}',
          { player: nameIn(roster, up), side: otherSide(side) },
        ),
      );
}

/** The effect of an attorney's move, which also becomes the news. */
function argue<Fields extends By>(kind: Argument, change: (open: Case, side: Side, of: Fields & Context) => Case) {
  return (context: Context, event: Stamped<Fields>): Partial<Context> => {
    const { open } = context;
    const side = sideOf(open, event.player);
    if (!open || !side) return {};
    return { open: { ...change(open, side, { ...event, ...context }), news: { kind, side, at: event.at } } };
  };
}

const withHand = (open: Case, side: Side, changes: Partial<Hand>): Case => ({
  ...open,
  hands: { ...open.hands, [side]: { ...open.hands[side], ...changes } },
});

const strike = (open: Case, side: Side, struck: Target | null): Case =>
  withHand(withHand(open, side, { hasHadObjection: true }), otherSide(side), { struck });

const inTurn = { fields: { player: idSchema }, phone: isOwnPhone, ruling: outOfTurn, go: attorneyUp };
const notCalling = unlessAdjourned(msg('Attorneys call witnesses or rest once the jury has bet.'));
const notObjecting = unlessAdjourned(msg('Objections come straight after both sides have rested.'));
const onWitnesses = { ...inTurn, topic: 'witness', notNow: notCalling };
const onObjections = { ...inTurn, topic: 'objection', notNow: notObjecting };

export const arguing = {
  call: move({
    ...onWitnesses,
    label: says(msg('{player} calls a witness')),
    effect: argue('call', (open, side, { setup }) => {
      const faceUp = [...open.hands[side].faceUp, ...open.deck.slice(0, 1)];
      // Only face-up cards can force a rest: the whole total would give the Surprise Witness away.
      const hasRested = setup.restsAtLimit && leastTotal(faceUp) >= LIMIT;
      return { ...withHand(open, side, { faceUp, hasRested }), deck: open.deck.slice(1), lastToAct: side };
    }),
    offers: offered(msg('Call the next witness'), 'C'),
  }),

  rest: move({
    ...onWitnesses,
    label: says(msg('{player} rests|their case')),
    effect: argue('rest', (open, side) => ({ ...withHand(open, side, { hasRested: true }), lastToAct: side })),
    offers: offered(msg('Rest my case'), 'R'),
  }),

  object: move({
    ...onObjections,
    fields: { player: idSchema, target: z.union([z.int().min(0), z.literal('witness')]) },
    label: (state, by) =>
      t('{player} strikes {card}', {
        player: nameIn(state.context.roster, by.player),
        card: targetInWords(opponentOf(state, by), by.target),
      }),
    ruling(state, { target, ...by }) {
      const [isAllowed, rule] =
        target === 'witness'
          ? [state.context.setup.mayStrikeWitness, msg('Only a face-up card can be struck.')]
          : [opponentOf(state, by)?.faceUp[target], msg('An objection strikes one of the other’s cards.')];
      return outOfTurn(state, by) ?? (isAllowed ? null : refuse(() => t(rule)));
    },
    effect: argue<By & { target: Target }>('object', (open, side, { target }) => strike(open, side, target)),
    go(state) {
      const ranks = opponentOf(state, attorneyUp(state))?.faceUp.map(({ rank }) => rank) ?? [];
      return { ...attorneyUp(state), target: ranks.indexOf(Math.min(...ranks)) };
    },
    offers(state) {
      const opponent = opponentOf(state, attorneyUp(state));
      return [...(opponent?.faceUp.keys() ?? []), 'witness' as const].map((target, index) => ({
        id: `${target}`,
        label: t('Strike {card}', { card: targetInWords(opponent, target) }),
        key: '123456789'[index],
        with: { ...attorneyUp(state), target },
      }));
    },
  }),

  decline: move({
    ...onObjections,
    label: says(msg('{player} has no objection')),
    notNow: (state) =>
      state.matches('objections') ? t('By the house rules, each attorney must object.') : notObjecting(state),
    effect: argue('decline', (open, side) => strike(open, side, null)),
    offers: offered(msg('No objection'), '0'),
  }),
};
