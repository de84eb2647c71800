import * as z from 'zod';
import type { Variant } from '../../../engine/move';
import { type Ruling, refuse } from '../../../engine/ruling';
import { askOne, askText } from '../../../stagecraft/questions';
import { typedText } from '../../../stagecraft/text-fields';
import { LONGEST_CARD } from '../../../util/limits';
import { midSentence } from '../../../util/text';
import { t } from '../../../words/words';
import { isGuessed } from '../beats';
import { type Context, move, type Slot, type State, withCurrent } from '../context';
import { promptOf, withCards } from '../dealing';
import { isPublic, mayKnow, promptView } from '../secrets';
import { cardsIn } from '../setup';

/** More than a few buttons would bury the scene's other moves. */
const MOST_IN_SIGHT = 3;

/** Those that the room was to be asked for, and that a deck can fill. */
export const blanksIn = ({ current, structure }: Context): Slot[] =>
  current?.slots.filter((slot) => slot.text === '' && cardsIn(structure, promptOf(current, slot).deck).length > 0) ??
  [];

/** "a quirk for Ines". It never gives the text, or names who has a secret role. */
function slotName({ context }: State, place: number): string {
  const slot = context.current?.slots[place];
  if (!slot || !context.current) return t('a prompt');
  const { label, owner } = promptView(context, context.current, slot);
  return owner ? t('{prompt} for {owner}', { prompt: midSentence(label), owner }) : midSentence(label);
}

function reviewChange(state: State, { slot: place }: { slot: number }): Ruling | null {
  const { current } = state.context;
  const slot = current?.slots[place];
  if (!current || !slot) return refuse(() => t('This scene has no such prompt.'));
  const isOld = slot.text !== '' && current.keptBy.length > 0;
  if (isPublic(current, slot) || (state.hasTag('dealing') && !isOld)) return null;
  return refuse(() => t('That secret has been given out, so it can no longer be changed.'));
}

function reviewAsking(state: State, command: { slot: number }): Ruling | null {
  const { current } = state.context;
  const slot = current?.slots[command.slot];
  const isOverheard =
    current && slot && state.matches('places.casting') && isGuessed(current.beat, promptOf(current, slot));
  return isOverheard ? refuse(() => t('Send the guesser out before you ask the room.')) : reviewChange(state, command);
}

/** A secret that changes has to be told again. */
function withSlots(context: Context, slots: Slot[], changed: Slot | undefined): Partial<Context> {
  const isOpen = context.current && changed && isPublic(context.current, changed);
  return { ...withCurrent(context, { slots }), calledUp: isOpen ? context.calledUp : [] };
}

export const prompts = {
  give: move({
    fields: {
      slot: z.int().min(0),
      text: typedText(LONGEST_CARD).min(1, { error: () => t('Type what was called out.') }),
    },
    label: (state, { slot }) => t('Take {prompt}|from the room', { prompt: slotName(state, slot) }),
    phone(state, seat, { handsFree }, { slot: place = -1 }) {
      const { current } = state.context;
      const slot = current?.slots[place];
      if (!handsFree || !current || !slot || !state.matches('places') || !promptOf(current, slot).isAsked) return false;
      return isPublic(current, slot) || mayKnow(current, slot, seat);
    },
    ruling: reviewAsking,
    effect(context, { slot, text }) {
      const slots = context.current?.slots ?? [];
      return withSlots(
        context,
        slots.map((one, place) => (place === slot ? { ...one, text, isTyped: true } : one)),
        slots[slot],
      );
    },
    offers(state) {
      const { current } = state.context;
      const open = (current?.slots ?? []).flatMap(({ text }, slot) =>
        reviewAsking(state, { slot }) ? [] : { slot, isBlank: text === '' },
      );
      const blanks = open.filter(({ isBlank }) => isBlank);
      return open.map(
        (one): Variant<{ slot: number; text: string }> => ({
          id: `${one.slot}`,
          label: t('Type {prompt}', { prompt: slotName(state, one.slot) }),
          ...(one === blanks[0] && { key: 'S' }),
          ...(!blanks.slice(0, MOST_IN_SIGHT).includes(one) && { isRare: true }),
          with: { slot: one.slot },
          asks: [askText('text', t('What was called out'), LONGEST_CARD)],
        }),
      );
    },
  }),

  redraw: move({
    fields: { slot: z.int().min(0) },
    label: (state, { slot }) => t('Redraw {prompt}', { prompt: slotName(state, slot) }),
    ruling(state, command) {
      const { current, structure } = state.context;
      const slot = current?.slots[command.slot];
      const hasDeck = !current || !slot || cardsIn(structure, promptOf(current, slot).deck).length > 0;
      return hasDeck ? reviewChange(state, command) : refuse(() => t('That prompt has no deck to draw from.'));
    },
    effect(context, { slot, choose }) {
      const { current } = context;
      const changed = current?.slots[slot];
      if (!current || !changed) return {};
      const isChanged = ({ prompt, player }: Slot): boolean => prompt === changed.prompt && player === changed.player;
      return withSlots(context, withCards(context, current, isChanged, choose), changed);
    },
    offers(state) {
      const options = (state.context.current?.slots ?? []).flatMap(({ text }, value) =>
        text ? { value, label: slotName(state, value) } : [],
      );
      const [only] = options;
      return only && options.length === 1
        ? [{ key: 'D', with: { slot: only.value } }]
        : [
            {
              key: 'D',
              label: t('Redraw a prompt'),
              asks: [askOne('slot', t('Redraw which?'), options)],
            },
          ];
    },
  }),

  drawTheRest: move({
    label(state) {
      const [blank, ...more] = blanksIn(state.context);
      const place = (blank && state.context.current?.slots.indexOf(blank)) ?? 0;
      return more.length > 0
        ? t('Draw the prompts')
        : t('Draw {prompt}|from a deck', { prompt: slotName(state, place) });
    },
    effect: (context, { choose }) =>
      context.current
        ? withCurrent(context, { slots: withCards(context, context.current, ({ text }) => text === '', choose) })
        : {},
  }),
};
