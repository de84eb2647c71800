import { dequal } from 'dequal';
import type { Option, Question } from '../../../engine/offer';
import { advise, type Ruling, refuse } from '../../../engine/ruling';
import { idSchema } from '../../../people/roster';
import { askOne } from '../../../stagecraft/questions';
import { firstFew, movedBefore, patchById, sum } from '../../../util/lists';
import { remembering } from '../../../util/remember';
import { lengthText } from '../../../util/time';
import { type Message, msg, t } from '../../../words/words';
import { type Context, type Item, itemOf, itemsLeft, move, type State } from '../context';
import { titleOf, unknownGameIn } from '../plan/blocks';
import { BOUNDS } from '../plan/bounds';
import { type Block, blockSchema, eveningOf } from '../plan/plan';
import { endLabel } from '../plan/wording';
import { isPlainTimer, timerBlock } from '../quick-timer';

const MOST_OPTIONS = 24;
const GROUP = msg('Skip or reorder');
const quickTimers = (): Option[] =>
  [30, 60, 120, 180, 300, 600].map((seconds) => ({
    label: lengthText(seconds),
    value: timerBlock({ rounds: 1, seconds }),
  }));

const turnsLeftIn = ({ block, progress }: Item): number =>
  block.kind === 'turns' && progress ? progress.groups.length - (progress.place?.round ?? -1) - 1 : 0;

/** The leader may end turns early, but is told how many were not played. */
export function lostTurns(items: (Item | null)[]): Ruling | null {
  const left = sum(items.map((item) => (item ? turnsLeftIn(item) : 0)));
  return left > 0
    ? advise(() =>
        t('{count, plural, one {# turn was not played.} other {# turns were not played.}} Undo goes back.', {
          count: left,
        }),
      )
    : null;
}

const unlessToCome = ({ context }: State, { item }: { item: string }): Ruling | null =>
  context.ahead.some(({ id }) => id === item) ? null : refuse(() => t('That block is no longer to come.'));

/** An offer with one question, which is answered by picking. */
function picking<Field extends string>(
  label: string,
  field: Field,
  options: Option[],
  prompt = t('Which block?'),
): { label: string; asks: Question<Field>[] } {
  return { label, asks: [askOne(field, prompt, options)] };
}

/** What the moves that name a block to come have in common. */
const onBlock = (named: Message, unnamed: Message, isListed = (_: Item) => true) => ({
  fields: { item: idSchema },
  label({ context: { ahead, guests } }: State, { item }: { item: string }): string {
    const block = ahead.find(({ id }) => id === item)?.block;
    return block ? t(named, { title: titleOf(block, guests) }) : t(unnamed);
  },
  ruling: unlessToCome,
  offers({ context: { ahead, guests } }: State) {
    const listed = firstFew(ahead, MOST_OPTIONS, isListed);
    const options = listed.map(({ id, block }) => ({ value: id, label: titleOf(block, guests) }));
    return [{ ...picking(t(unnamed), 'item', options), group: t(GROUP) }];
  },
});

const addBlock = {
  fields: { block: blockSchema },
  label: ({ context }: State, { block }: { block: Block }): string =>
    t('Add {title}', { title: titleOf(block, context.guests) }),
  ruling({ context: { ahead, guests } }: State, { block }: { block: Block }): Ruling | null {
    if (ahead.length >= BOUNDS.blocks)
      return refuse(() => t('A plan can have up to {blocks} blocks.', { blocks: BOUNDS.blocks }));
    const problem = unknownGameIn([block], guests);
    return problem ? refuse(problem) : null;
  },
  effect({ past, current, ahead }: Context, { block }: { block: Block }): Partial<Context> {
    const number = past.length + ahead.length + (current ? 2 : 1);
    return { ahead: [itemOf(block, number, true), ...ahead] };
  },
};

const cutInto = remembering((ahead: readonly Item[]) => ahead.filter(({ progress, out }) => progress && !out));

const skipped = (item: Item): Item => ({ ...item, out: item.out ?? 'skipped' });

/** What a jump leaves behind, which may include turns that another block cut into. */
function passedBy({ current, ahead }: Context, item: string): (Item | null)[] {
  const place = ahead.findIndex(({ id }) => id === item);
  return [current, ...ahead.slice(0, place).filter(({ out }) => !out)];
}

export const ordering = {
  skip: move({
    ...onBlock(msg('Skip {title}'), msg('Skip a block'), ({ out }) => !out),
    ruling: (state, command) =>
      unlessToCome(state, command) ?? lostTurns([state.context.ahead.find(({ id }) => id === command.item) ?? null]),
    effect: ({ ahead }, { item }) => ({ ahead: patchById(ahead, item, { out: 'skipped' }) }),
  }),

  putBack: move({
    ...onBlock(msg('Put back {title}'), msg('Put back a block'), ({ out }) => out !== null),
    effect: ({ ahead }, { item }) => ({ ahead: patchById(ahead, item, { out: null }) }),
  }),

  jump: move({
    ...onBlock(msg('Jump to {title}'), msg('Jump to a block')),
    // A block keeps the number that it has in the plan, however the order changes on the day.
    destinations: ({ context }) =>
      [...context.past, ...itemsLeft(context)].map((item) => ({
        number: item.isAdded ? null : Number(item.id.replace('item-', '')),
        title: titleOf(item.block, context.guests),
        with: context.ahead.includes(item) ? { item: item.id } : null,
      })),
    topic: 'go',
    ruling: (state, command) => unlessToCome(state, command) ?? lostTurns(passedBy(state.context, command.item)),
    effect({ ahead }, { item }) {
      const place = ahead.findIndex(({ id }) => id === item);
      return { ahead: patchById(ahead, item, { out: null }).map((one, index) => (index < place ? skipped(one) : one)) };
    },
  }),

  move: move({
    ...onBlock(msg('Move {title}'), msg('Move a block')),
    fields: { item: idSchema, before: idSchema.nullable() },
    effect: ({ ahead }, { item, before }) => ({ ahead: movedBefore(ahead, item, before) }),
    offers(state) {
      const before = state.context.ahead[0]?.id;
      const isListed = ({ id, out }: Item): boolean => id !== before && !out;
      const offers = onBlock(msg('Move {title}'), msg('Play a block next'), isListed).offers(state);
      return offers.map((offer) => ({ ...offer, with: { before } }));
    },
  }),

  addNext: move({
    ...addBlock,
    offers({ context: { past, guests } }) {
      const blocks = past.slice(-MOST_OPTIONS).map(({ planned }) => planned);
      const once = blocks.filter((block, place) => blocks.findIndex((one) => dequal(one, block)) === place);
      const played = once.map((value) => ({ label: titleOf(value, guests), value }));
      return [
        { id: 'drill', label: t('Add a drill'), key: 'D', needsForm: true },
        { id: 'again', group: t(GROUP), ...picking(t('Play one again'), 'block', played) },
      ];
    },
  }),

  cutIn: move({
    ...addBlock,
    key: 'Q',
    ruling(state, command) {
      const { plan, current } = state.context;
      if (state.matches('live.game')) return refuse(() => t('A game is open. Add it as the next block.'));
      const isRound = plan.show?.score?.kind === 'standing' && current?.block.score === 'contest';
      // A plain timer runs beside a round.
      if (isRound && !isPlainTimer(command.block))
        return refuse(() => t('A round of the contest is open. Add it as the next block.'));
      return addBlock.ruling(state, command);
    },
    offers: () => [picking(t('Quick timer'), 'block', quickTimers(), t('How long?'))],
  }),

  finish: move({
    label: ({ context }) => endLabel(context.plan),
    ruling: ({ context: { current, ahead } }) => lostTurns([current, ...cutInto(ahead)]),
    effect: ({ ahead }) => ({ ahead: ahead.map(skipped) }),
    offers: ({ context }) => [
      {
        label: t(
          '{evening, select, workshop {End the workshop now} rehearsal {End the rehearsal now} other {End the show now}}',
          { evening: eveningOf(context.plan) },
        ),
        group: t(GROUP),
        warning: t('The blocks that are left are skipped.'),
      },
    ],
  }),
};
