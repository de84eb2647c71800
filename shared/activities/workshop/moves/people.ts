import * as z from 'zod';
import type { EventOf } from '../../../engine/move';
import type { Option, Question } from '../../../engine/offer';
import { type Ruling, refuse } from '../../../engine/ruling';
import { type Bond, EVERYONE, shareSchema, withBond, withSittingOut } from '../../../people/class-wishes';
import { changeRoster, idSchema, isHere, playerOptions } from '../../../people/roster';
import { rosterMoves } from '../../../people/roster-moves';
import type { Pair } from '../../../people/wishes';
import { askOne, askSome } from '../../../stagecraft/questions';
import { msg, t } from '../../../words/words';
import { type Context, move, type State, unlessEnded, type Workshop, withProgress } from '../context';
import { reviewSwap, swapped } from '../groups/swapping';
import { givenTo, recounted, unbegun, withPlayers } from '../groups/who-plays';
import { titleOf } from '../plan/blocks';
import { hasGroups } from '../timing/lengths';

const MOST_BLOCKS_OFFERED = 24;
const MOST_PICKS_OFFERED = 8;

/** Applies a change to who takes part, and mends the groups that it upsets. */
function withPeople(before: Context, changes: Partial<Context>, { choose, turnsInGames }: EventOf<Workshop>): Context {
  const changed = { ...before, ...changes };
  const context = { ...changed, ahead: recounted(changed) };
  if (!context.current) return context;
  const current = withPlayers(context, context.current, choose, turnsInGames?.());
  if (!hasGroups(current.block)) return { ...context, current };
  return { ...context, current: withProgress(current, { groups: choose.mendedGroups(context, current, false) }) };
}

const bonded = ({ apart, together = [] }: Context, bond: Bond, pair: Pair, isMade: boolean): Record<Bond, Pair[]> =>
  withBond({ apart, together }, bond, pair, isMade);

const pairSchema = z.tuple([idSchema, idSchema]);
const reviewPair = ({ context }: State, { pair }: { pair: Pair }): Ruling | null =>
  context.roster.filter(({ id }) => pair.includes(id)).length === 2
    ? null
    : refuse(() => t('Choose two different people.'));

// Anyone may see the Undo button and the offers, so their labels do not say who sits out or is kept apart.
const label = msg('Change the groups');
const GROUP = msg('Groups');
const everyone = ({ context }: State): Option[] => playerOptions(context.roster);
const whichTwo = (state: State): Question<'pair'>[] => [askSome('pair', t('Which two?'), everyone(state), 2, 2)];

export const people = {
  ...rosterMoves<Workshop>((context, event) => {
    const sittingOut = context.sittingOut.filter(
      (id) => id !== (event.type === 'leave' ? event.player : event.person.id),
    );
    return withPeople(context, { roster: changeRoster(context.roster, event), sittingOut }, event);
  }),

  shuffle: move({
    label: msg('Shuffle the groups'),
    notNow: unlessEnded(msg('Groups can be shuffled while the instructions are up.')),
    effect(context, { choose, turnsInGames }) {
      const { current, met } = context;
      if (!current || !hasGroups(current.block)) return {};
      // Counting the present groups as met makes the new ones differ from them.
      const groups = choose.groups(
        { ...context, met: [...met, ...current.progress.groups] },
        current.block,
        turnsInGames?.(),
      );
      return { current: withProgress(current, { groups }) };
    },
    offers: ({ context }) =>
      context.current?.progress.groups.flat().length ? [{ label: t('Shuffle'), key: 'S' }] : [],
  }),

  sitOut: move({
    fields: { player: idSchema, isSittingOut: z.boolean() },
    label,
    ruling: ({ context }, { player }) =>
      isHere(context.roster, player) ? null : refuse(() => t('They are not here today.')),
    effect: (context, event) =>
      withPeople(context, { sittingOut: withSittingOut(context.sittingOut, event.player, event.isSittingOut) }, event),
    offers: (state) =>
      [true, false].map((isSittingOut) => ({
        ...(isSittingOut ? { id: 'out', label: t('Sit someone out') } : { id: 'in', label: t('Bring someone in') }),
        group: t(GROUP),
        with: { isSittingOut },
        asks: [askOne('player', t('Who?'), everyone(state))],
      })),
  }),

  keepApart: move({
    fields: { pair: pairSchema, isApart: z.boolean() },
    label,
    ruling: reviewPair,
    effect(context, event) {
      const { apart, together } = bonded(context, 'apart', event.pair, event.isApart);
      return withPeople(context, { apart, ...(context.together && { together }) }, event);
    },
    offers: (state) =>
      (everyone(state).length < 2 ? [] : [true, false]).map((isApart) => ({
        ...(isApart ? { id: 'apart', label: t('Keep two apart') } : { id: 'meet', label: t('Let two meet') }),
        group: t(GROUP),
        with: { isApart },
        asks: whichTwo(state),
      })),
  }),

  keepTogether: move({
    fields: { pair: pairSchema, isTogether: z.boolean() },
    label,
    ruling: reviewPair,
    effect: (context, event) => withPeople(context, bonded(context, 'together', event.pair, event.isTogether), event),
    offers: (state) =>
      (everyone(state).length < 2 ? [] : [true, false]).map((isTogether) => ({
        ...(isTogether ? { id: 'together', label: t('Keep two together') } : { id: 'part', label: t('Let two part') }),
        group: t(GROUP),
        with: { isTogether },
        asks: whichTwo(state),
      })),
  }),

  swap: move({
    fields: { pair: pairSchema },
    label: msg('Swap two people'),
    ruling: (state, command) => reviewPair(state, command) ?? reviewSwap(state.context, command.pair),
    effect: (context, { pair }) => swapped(context, pair),
    offers: (state) =>
      state.context.current?.progress.groups.flat().length && everyone(state).length > 1
        ? [{ label: t('Swap two people'), group: t(GROUP), asks: whichTwo(state) }]
        : [],
  }),

  giveBlock: move({
    fields: { item: idSchema, share: shareSchema },
    label: msg('Change who plays a block'),
    ruling({ context }, { item }) {
      if (unbegun(context).some(({ id }) => id === item)) return null;
      return refuse(() => t('Who plays can be chosen for a drill, turns or a game that has not begun.'));
    },
    effect(context, { item, share, choose, turnsInGames }) {
      const { current, ahead } = context;
      if (current?.id !== item)
        return { ahead: ahead.map((one) => (one.id === item ? givenTo(one, share, context) : one)) };
      const cleared = withProgress(givenTo(current, share, context), { players: undefined, groups: [] });
      const open = withPlayers(context, cleared, choose, turnsInGames?.());
      if (!hasGroups(open.block)) return { current: open };
      const groups = choose.groups({ ...context, current: open }, open.block, turnsInGames?.());
      return { current: withProgress(open, { groups }) };
    },
    offers(state) {
      const { context } = state;
      const blocks = unbegun(context)
        .slice(0, MOST_BLOCKS_OFFERED)
        .map(({ id, block }) => ({ value: id, label: titleOf(block, context.guests) }));
      const few = everyone(state)
        .slice(1, MOST_PICKS_OFFERED + 1)
        .map((_, index) => ({
          value: { only: [], count: index + 1 },
          label: t('{number}, with fewest turns', { number: index + 1 }),
        }));
      const asks = [
        askOne('item', t('Which block?'), blocks),
        askOne('share', t('How many of the class?'), [{ value: EVERYONE, label: t('Everyone') }, ...few]),
      ];
      return few.length > 0 ? [{ label: t('Give a block to a few'), group: t(GROUP), asks }] : [];
    },
  }),
};
