import { deepEqual } from 'fast-equals';
import type { Option, Question } from '../../../engine/offer';
import { advise, type Ruling, refuse } from '../../../engine/ruling';
import { idSchema } from '../../../people/roster';
import { askOne } from '../../../stagecraft/questions';
import { firstFew, movedBefore, patchById, sum } from '../../../util/lists';
import { remembering } from '../../../util/remember';
import { countOf } from '../../../util/text';
import { spoken } from '../../../util/time';
import { type Context, type Item, itemOf, itemsLeft, move, type State } from '../context';
import { titleOf, unknownGameIn } from '../plan/blocks';
import { BOUNDS } from '../plan/bounds';
import { type Block, blockSchema, eveningOf } from '../plan/plan';
import { isPlainTimer, timerBlock } from '../quick-timer';

const MOST_OPTIONS = 24;
const group = 'Skip or reorder';
const QUICK_TIMERS = [30, 60, 120, 180, 300, 600].map((seconds) => ({
  label: spoken(seconds),
  value: timerBlock({ rounds: 1, seconds }),
}));

const turnsLeftIn = ({ block, progress }: Item): number =>
  block.kind === 'turns' && progress ? progress.groups.length - (progress.place?.round ?? -1) - 1 : 0;

/** The leader may end turns early, but is told how many were not played. */
export function lostTurns(items: (Item | null)[]): Ruling | null {
  const left = sum(items.map((item) => (item ? turnsLeftIn(item) : 0)));
  return left > 0 ? advise(`${countOf(left, 'turn was', 'turns were')} not played. Undo goes back.`) : null;
}

const unlessToCome = ({ context }: State, { item }: { item: string }): Ruling | null =>
  context.ahead.some(({ id }) => id === item) ? null : refuse('That block is no longer to come.');

/** An offer with one question, which is answered by picking. */
function picking<Field extends string>(
  label: string,
  field: Field,
  options: Option[],
  prompt = 'Which block?',
): { label: string; asks: Question<Field>[] } {
  return { label, asks: [askOne(field, prompt, options)] };
}

/** What the moves that name a block to come have in common. */
const onBlock = (verb: string, isListed = (_: Item) => true) => ({
  fields: { item: idSchema },
  label({ context: { ahead, guests } }: State, { item }: { item: string }): string {
    const block = ahead.find(({ id }) => id === item)?.block;
    return `${verb} ${block ? titleOf(block, guests) : 'a block'}`;
  },
  ruling: unlessToCome,
  offers({ context: { ahead, guests } }: State) {
    const listed = firstFew(ahead, MOST_OPTIONS, isListed);
    const options = listed.map(({ id, block }) => ({ value: id, label: titleOf(block, guests) }));
    return [{ ...picking(`${verb} a block`, 'item', options), group }];
  },
});

const addBlock = {
  fields: { block: blockSchema },
  label: ({ context }: State, { block }: { block: Block }): string => `Add ${titleOf(block, context.guests)}`,
  ruling({ context: { ahead, guests } }: State, { block }: { block: Block }): Ruling | null {
    if (ahead.length >= BOUNDS.blocks) return refuse(`A plan can have up to ${BOUNDS.blocks} blocks.`);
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
    ...onBlock('Skip', ({ out }) => !out),
    ruling: (state, command) =>
      unlessToCome(state, command) ?? lostTurns([state.context.ahead.find(({ id }) => id === command.item) ?? null]),
    effect: ({ ahead }, { item }) => ({ ahead: patchById(ahead, item, { out: 'skipped' }) }),
  }),

  putBack: move({
    ...onBlock('Put back', ({ out }) => out !== null),
    effect: ({ ahead }, { item }) => ({ ahead: patchById(ahead, item, { out: null }) }),
  }),

  jump: move({
    ...onBlock('Jump to'),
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
    ...onBlock('Move'),
    fields: { item: idSchema, before: idSchema.nullable() },
    effect: ({ ahead }, { item, before }) => ({ ahead: movedBefore(ahead, item, before) }),
    offers(state) {
      const before = state.context.ahead[0]?.id;
      const others = onBlock('Move', ({ id, out }) => id !== before && !out).offers(state);
      return others.map((offer) => ({ ...offer, label: 'Play a block next', with: { before } }));
    },
  }),

  addNext: move({
    ...addBlock,
    offers({ context: { past, guests } }) {
      const blocks = past.slice(-MOST_OPTIONS).map(({ planned }) => planned);
      const once = blocks.filter((block, place) => blocks.findIndex((one) => deepEqual(one, block)) === place);
      const played = once.map((value) => ({ label: titleOf(value, guests), value }));
      return [
        { id: 'drill', label: 'Add a drill', key: 'D', needsForm: true },
        { id: 'again', group, ...picking('Play one again', 'block', played) },
      ];
    },
  }),

  cutIn: move({
    ...addBlock,
    key: 'Q',
    ruling(state, command) {
      const { plan, current } = state.context;
      if (state.matches('live.game')) return refuse('A game is open. Add it as the next block.');
      const isRound = plan.show?.score?.kind === 'standing' && current?.block.score === 'contest';
      // A plain timer runs beside a round.
      if (isRound && !isPlainTimer(command.block))
        return refuse('A round of the contest is open. Add it as the next block.');
      return addBlock.ruling(state, command);
    },
    offers: () => [picking('Quick timer', 'block', QUICK_TIMERS, 'How long?')],
  }),

  finish: move({
    label: ({ context }) => `End the ${eveningOf(context.plan)}`,
    ruling: ({ context: { current, ahead } }) => lostTurns([current, ...cutInto(ahead)]),
    effect: ({ ahead }) => ({ ahead: ahead.map(skipped) }),
    offers: ({ context }) => [
      { label: `End the ${eveningOf(context.plan)} now`, group, warning: 'The blocks that are left are skipped.' },
    ],
  }),
};
